#include "app/history/unfinished_matches.h"

#include "app/base/problems.h"
#include "app/base/settings.h"
#include "database/worker.h"

namespace rr::app {

void UnfinishedMatches::begin() {
    connect(&settings(), &Settings::languageChanged, this, &UnfinishedMatches::changed);
    const auto take = [this](std::vector<db::MatchSummary> matches) {
        std::erase_if(matches, [](const auto& match) { return !MatchLine::isResumable(match); });
        std::ranges::sort(matches, {},
                          [](const auto& match) { return std::pair(match.savedAt, match.id); });
        matches_ = std::move(matches);
        loaded_ = true;
        emit changed();
    };
    database().run(
        this, [](db::Database& stored) { return stored.matches().list({.finished = false}); }, take,
        [this, take](const db::Error& error) {
            problems().reportFailure(error);
            take({});
        });
}

MatchLine UnfinishedMatches::latestOf(GameId game) const {
    const auto found =
        std::ranges::find(matches_.rbegin(), matches_.rend(), game, &db::MatchSummary::game);
    return found != matches_.rend() ? MatchLine::of(*found) : MatchLine();
}

Game::Id UnfinishedMatches::latestGame() const {
    return matches_.empty() ? Game::None : Game::of(matches_.back().game);
}

} // namespace rr::app
