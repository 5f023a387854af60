#include "app/rules/markup.h"

#include <QRegularExpression>

namespace rr::app {

QString styledText(const QString& markdown) {
    static const QRegularExpression strong(R"(\*\*(.+?)\*\*)");
    static const QRegularExpression slanted(R"(\*(.+?)\*)");
    QString text = markdown.toHtmlEscaped();
    text.replace(strong, R"(<b>\1</b>)").replace(slanted, R"(<i>\1</i>)");
    // StyledText would take a bare no-break space for an ordinary one.
    return text.replace(QChar::Nbsp, "&nbsp;");
}

QString unmarkedText(QString markdown) {
    return markdown.remove('*');
}

} // namespace rr::app
