#pragma once

#include "engine/core/text.h"

#include <QLocale>

// The language of the installed translations, which Qt keeps for the whole process, as tr() does.
// Settings::languageChanged tells of a switch.
namespace rr::app {

/// "en" or "fr".
QString uiLanguage();
QString inUiLanguage(const Text& text);
/// For figures and dates: the region's or, where the system names none, the language's.
QLocale uiLocale(const QString& language = uiLanguage());

} // namespace rr::app
