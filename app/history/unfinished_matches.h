#pragma once

#include "app/base/model.h"
#include "app/history/match_line.h"

namespace rr::app {

/// The match to offer at home, for each game: the unfinished one that was played last.
class UnfinishedMatches : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    /// Blank for a game that has none.
    Q_PROPERTY(rr::app::MatchLine affinage READ affinage NOTIFY changed)
    Q_PROPERTY(rr::app::MatchLine ring READ ring NOTIFY changed)
    /// The game of the latest of them, or None.
    Q_PROPERTY(rr::app::Game::Id latestGame READ latestGame NOTIFY changed)
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)

public:
    using Model::Model;

    [[nodiscard]] MatchLine affinage() const { return latestOf(GameId::Affinage); }
    [[nodiscard]] MatchLine ring() const { return latestOf(GameId::Ring); }
    [[nodiscard]] Game::Id latestGame() const;
    [[nodiscard]] bool loaded() const { return loaded_; }

signals:
    void changed();

private:
    void begin() override;
    [[nodiscard]] MatchLine latestOf(GameId game) const;

    std::vector<db::MatchSummary> matches_; ///< The last played comes last.
    bool loaded_ = false;
};

} // namespace rr::app
