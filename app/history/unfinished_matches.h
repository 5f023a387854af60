#pragma once

#include "database/match_store.h"

#include "app/base/game.h"

#include <QQmlEngine>
#include <QVariantMap>

namespace rr::app {

/// The match to offer at home, for each game: the unfinished one that was played last.
class UnfinishedMatches : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// A MatchLine by game, for the games that have one.
    Q_PROPERTY(QVariantMap byGame READ byGame NOTIFY changed)
    /// The game of the latest of them, or empty.
    Q_PROPERTY(rr::app::Game::Id latestGame READ latestGame NOTIFY changed)
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)

public:
    explicit UnfinishedMatches(QObject* parent = nullptr);

    [[nodiscard]] QVariantMap byGame() const;
    [[nodiscard]] Game::Id latestGame() const;
    [[nodiscard]] bool loaded() const { return loaded_; }

signals:
    void changed();

private:
    std::vector<db::MatchSummary> matches_; ///< The last played comes last.
    bool loaded_ = false;
};

} // namespace rr::app
