#pragma once

#include "engine/core/types.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// The games as QML names them: `Game.Ring`.
namespace rr::app::Game {
Q_NAMESPACE
QML_ELEMENT

/// None is 0, so that QML can test a game for truth, and a wrong value never passes for a game.
enum Id { None, Affinage, Ring };
Q_ENUM_NS(Id)

constexpr Id of(std::optional<GameId> game) {
    return game ? static_cast<Id>(static_cast<int>(*game) + 1) : None;
}

constexpr std::optional<GameId> chosen(Id game) {
    return game == None ? std::nullopt : std::optional(static_cast<GameId>(game - 1));
}

/// The first game for None.
constexpr GameId id(Id game) {
    return chosen(game).value_or(kGames.front());
}

/// As files and settings name it; empty for None.
inline QString key(Id game) {
    return game == None ? QString() : QString::fromStdString(std::string(nameOf(id(game))));
}

/// For a stored setting: an unknown name gives the first game.
inline Id withKey(const QString& name) {
    return name == key(Ring) ? Ring : Affinage;
}

static_assert(of(GameId::Affinage) == Affinage && of(GameId::Ring) == Ring);

} // namespace rr::app::Game
