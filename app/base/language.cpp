#include "app/base/language.h"

#include <QCoreApplication>

namespace rr::app {

QString uiLanguage() {
    //: The code of the language of this translation.
    return QCoreApplication::translate("Language", "en");
}

QString inUiLanguage(const Text& text) {
    return QString::fromStdString(text.in(uiLanguage().toStdString()));
}

QLocale uiLocale(const QString& language) {
    return QLocale::system().language() == QLocale::C ? QLocale(language) : QLocale::system();
}

} // namespace rr::app
