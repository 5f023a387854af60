#include "app/home/home_outlook.h"

#include "app/base/language.h"
#include "app/base/new_day.h"
#include "app/base/qt_text.h"
#include "app/base/reading.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/learn/curriculum.h"
#include "app/progress/locker.h"
#include "database/worker.h"
#include "engine/ai/player.h"
#include "engine/progress/streak.h"

namespace rr::app {

void HomeOutlook::begin() {
    auto& locker = services().get<Locker>();
    connect(&locker, &Locker::changed, this, &HomeOutlook::changed);
    onNewDay(this, [this] {
        today_ = QDate::currentDate();
        emit changed();
    });
    const auto take = [this](Stored stored) {
        stored_ = std::move(stored);
        loaded_ = true;
        emit changed();
    };
    readOrEmpty(services(), this, &HomeOutlook::read, take);
    locker.catchUp();
}

HomeOutlook::Stored HomeOutlook::read(db::Database& database) {
    Stored stored;
    stored.unfinished = database.matches().list({.finished = false});
    std::erase_if(stored.unfinished,
                  [](const auto& match) { return !MatchLine::isResumable(match); });
    std::ranges::sort(stored.unfinished, std::greater(),
                      [](const auto& match) { return std::pair(match.savedAt, match.id); });
    stored.runs = database.runs().facts();
    stored.drafts = database.drafts().facts();
    for (const GameId game : kGames) {
        if (!database.matches().list({.game = game, .finished = true}, 1).empty())
            stored.played.insert(game);
        if (!database.learning().beaten(game).empty())
            stored.climbed.insert(game);
    }
    return stored;
}

NextStep::Id HomeOutlook::next() const {
    const GameId game = Game::id(game_);
    if (!run().key.isEmpty())
        return NextStep::Run;
    if (!draft().key.isEmpty())
        return NextStep::Draft;
    if (match().resumable)
        return NextStep::Match;
    const auto isBasicToDo = [this](const Lesson& lesson) {
        return lesson.basic && !isDone(settings(), lesson);
    };
    if (!stored_.played.contains(game) && std::ranges::any_of(lessonsOf(game), isBasicToDo))
        return NextStep::Lesson;
    const bool hasRun = std::ranges::count(stored_.runs, game, &db::RunFacts::game) > 0;
    return hasRun || stored_.climbed.contains(game) ? NextStep::StartRun : NextStep::Rival;
}

MatchLine HomeOutlook::latestMatch(bool ofThisGame) const {
    const auto found = std::ranges::find_if(stored_.unfinished, [&](const db::MatchSummary& match) {
        return (match.game == Game::id(game_)) == ofThisGame;
    });
    return found != stored_.unfinished.end() ? MatchLine::of(*found) : MatchLine();
}

HomeRun HomeOutlook::run() const {
    for (const db::RunFacts& run : stored_.runs) {
        const bool isOfAnotherDay = run.day != 0 && run.day != today_.toJulianDay();
        if (run.game != Game::id(game_) || run.over || isOfAnotherDay)
            continue;
        return {.key = run.key,
                .daily = run.day != 0,
                .tier = run.tier,
                .wins = run.wins,
                .fights = run.fights,
                .lives = run.lives,
                .livesLost = std::max(0, run.mostLives - run.lives),
                .leader = CardData(CardSet::builtIn(run.game, Edition::Second), run.leader),
                .bossFace = "portraits/" + qt(run.boss)};
    }
    return {};
}

HomeDraft HomeOutlook::draft() const {
    for (const db::DraftFacts& draft : stored_.drafts) {
        if (draft.game != Game::id(game_) || draft.over)
            continue;
        return {.key = draft.key,
                .standing = draft.picked < draft.picks
                                ? tr("Pick %1 of %2").arg(draft.picked + 1).arg(draft.picks)
                                : tr("%n win(s)", nullptr, draft.wins) + ", " +
                                      tr("%n loss(es)", nullptr, draft.losses),
                .wins = draft.wins,
                .leader = CardData(draft.set, draft.leader)};
    }
    return {};
}

int HomeOutlook::bestTier() const {
    return db::clearedTier(stored_.runs, Game::id(game_));
}

const db::RunFacts* HomeOutlook::dailyRun() const {
    const auto found = std::ranges::find_if(stored_.runs, [this](const db::RunFacts& run) {
        return run.game == Game::id(game_) && run.day == today_.toJulianDay();
    });
    return found == stored_.runs.end() ? nullptr : &*found;
}

bool HomeOutlook::isDailyRunOver() const {
    const db::RunFacts* daily = dailyRun();
    return daily != nullptr && daily->over;
}

int HomeOutlook::streak() const {
    return progress::streakOn(today_.toJulianDay(), services().get<Locker>().dailyDays());
}

QList<HomeDay> HomeOutlook::week() const {
    constexpr int kDaysBeforeToday = 6;
    const QLocale language(uiLanguage());
    QList<HomeDay> days;
    for (QDate day = today_.addDays(-kDaysBeforeToday); day <= today_; day = day.addDays(1)) {
        days << HomeDay{.name = language.dayName(day.dayOfWeek(), QLocale::ShortFormat),
                        .kept = services().get<Locker>().dailyDays().contains(day.toJulianDay())};
    }
    return days;
}

TableRequest HomeOutlook::firstMatch() const {
    const auto entrant = [](std::string_view player) {
        return Entrant{.seating = {std::string(player), "", "standard"}};
    };
    return {NewMatch{.game = Game::id(game_),
                     .seats = {entrant(kHumanPlayer), entrant(ai::nameOf(ai::Level::Novice))}}};
}

} // namespace rr::app
