#pragma once

#include "engine/core/types.h"

#include <QString>

namespace rr::app {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For a name that comes from QML or a stored setting: an unknown one gives the first game.
inline GameId gameOf(const QString& name) {
    for (const GameId game : kGames) {
        if (qt(nameOf(game)) == name)
            return game;
    }
    return kGames.front();
}

} // namespace rr::app
