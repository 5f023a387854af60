#include "app/history/unfinished_matches.h"

#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/history/match_line.h"
#include "database/worker.h"

namespace rr::app {

UnfinishedMatches::UnfinishedMatches(QObject* parent) : QObject(parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, &UnfinishedMatches::changed);
    const auto take = [this](std::vector<db::MatchSummary> matches) {
        std::erase_if(matches, [](const auto& match) { return !MatchLine::isResumable(match); });
        std::ranges::sort(matches, {},
                          [](const auto& match) { return std::pair(match.savedAt, match.id); });
        matches_ = std::move(matches);
        loaded_ = true;
        emit changed();
    };
    Services::instance().database().run(
        this, [](db::Database& stored) { return stored.matches().list({.finished = false}); }, take,
        [take](const db::Error& error) {
            Services::instance().get<Problems>().reportFailure(error);
            take({});
        });
}

QVariantMap UnfinishedMatches::byGame() const {
    QVariantMap lines;
    for (auto match = matches_.rbegin(); match != matches_.rend(); ++match) {
        if (const QString game = Game::key(Game::of(match->game)); !lines.contains(game))
            lines[game] = MatchLine::of(*match);
    }
    return lines;
}

Game::Id UnfinishedMatches::latestGame() const {
    return matches_.empty() ? Game::None : Game::of(matches_.back().game);
}

} // namespace rr::app
