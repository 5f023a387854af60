#pragma once

#include "app/base/game.h"

#include <QQmlEngine>

namespace rr::app {

/// The words that every screen shares. A binding that calls one of these must also read
/// Settings.language to follow a switch.
class Names : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString gameName(rr::app::Game::Id game);
    Q_INVOKABLE static QString levelName(const QString& level);
    Q_INVOKABLE static QString kindName(const QString& kind);
    Q_INVOKABLE static QString familyName(const QString& family);
    static QString kindPlural(const QString& kind);
    /// "affinage" or "ring", as the art and the settings name it. Empty for Game.None.
    Q_INVOKABLE static QString gameKey(rr::app::Game::Id game) { return Game::key(game); }
};

} // namespace rr::app
