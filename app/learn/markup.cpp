#include "app/learn/markup.h"

#include <QRegularExpression>

namespace rr::app {

QString styledText(const QString& markdown) {
    static const QRegularExpression strong(R"(\*\*(.+?)\*\*)");
    static const QRegularExpression slanted(R"(\*(.+?)\*)");
    return markdown.toHtmlEscaped()
        .replace(strong, R"(<b>\1</b>)")
        .replace(slanted, R"(<i>\1</i>)");
}

QString unmarkedText(QString markdown) {
    return markdown.remove('*');
}

} // namespace rr::app
