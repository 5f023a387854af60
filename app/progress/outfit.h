#pragma once

#include "engine/progress/achievements.h"

#include <QString>

namespace rr::app {

class Settings;

/// How a person appears at a table. An empty field leaves the usual.
struct Outfit {
    QString name{};
    QString face{}; ///< A picture of resources/art/portraits, which has a boxer of the same name.
    QString gloves{};
};

/// The setting that holds the user's name.
inline constexpr const char* kPlayerName = "player.name";

/// The user's.
Outfit outfitOf(const Settings& settings);
progress::Look wornLook(const Settings& settings, progress::LookKind kind);
void wearLook(Settings& settings, const progress::Look& look);
/// Empty for the plain avatar, and for an id that is not known.
QString faceOfAvatar(std::string_view id);

} // namespace rr::app
