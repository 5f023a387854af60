#include "app/art/fonts.h"

#include <QCoreApplication>
#include <QFile>

namespace rr::art {

void useBundledFonts() {
    // The archive has its own fontconfig, which could not read the settings of a newer system.
    const QString settings = QCoreApplication::applicationDirPath() + "/fonts/fonts.conf";
    if (QFile::exists(settings))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(settings));
}

} // namespace rr::art
