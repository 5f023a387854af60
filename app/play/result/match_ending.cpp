#include "app/play/result/match_ending.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/decks/deck_library.h"
#include "database/worker.h"
#include "engine/ladder/ladder.h"
#include "engine/ladder/rated_match.h"
#include "engine/match/forecasts.h"
#include "engine/run/book.h"

namespace rr::app {

void MatchEnding::setMatch(MatchController* match) {
    match_ = match;
    if (match == nullptr)
        return;
    connect(match, &MatchController::changed, this, &MatchEnding::refresh);
    refresh();
}

void MatchEnding::refresh() {
    if (!match_->isFinished() || !match_->record().result)
        return;
    const Record& record = match_->record();
    const Result result = record.result.value_or(Result{});
    const Seat own = match_->lineup().seatOn(0);
    EndingFacts facts{.ending = endingOf(result),
                      .rated = !match_->isPractice() && ladder::isRated(record, *match_->cardSet()),
                      .hasDeck = !record.seats[own].deckName.empty()};
    facts.counts = facts.rated && (!record.assisted || ladder::isLostByUser(record));
    if (record.assisted && match_->plan().farHost) {
        facts.helpNote = tr("A move was taken back");
    } else if (record.assisted && !match_->mode().isEmpty() && result.winner == own) {
        facts.helpNote = tr("You looked at both hands, so this win counts as a draw");
    } else if (record.assisted) {
        facts.helpNote = facts.rated && result.winner == own
                             ? tr("You used a hint or took a move back, so this win won’t count")
                             : tr("You used a hint or took a move back");
    }
    if (const auto* rival = ladder::Ladder::of(record.game).characterAt(record.seats[other(own)])) {
        facts.rival = qt(rival->id);
        if (result.winner != kNobody)
            facts.partingLine =
                inUiLanguage(result.winner == own ? rival->lines.losing : rival->lines.winning);
    }
    const run::Character* met = run::Book::of(record.game)->named(record.seats[other(own)].name);
    if (met != nullptr && !match_->mode().isEmpty() && result.winner != kNobody)
        facts.partingLine =
            inUiLanguage(result.winner == own ? met->lines.losing : met->lines.winning);
    if (std::exchange(facts_, facts) != facts)
        emit changed();
}

QString MatchEnding::endingOf(const Result& result) const {
    if (result.winner == kNobody || (result.by != Ending::Knockout && result.by != Ending::Points))
        return match_->verdict().detail;
    const PlayerView& view = match_->table()->view();
    const auto& table = view.table<ring::Table>();
    if (ringHouseOf(view).knockoutsOnly)
        return match_->verdict().detail;
    if (result.by == Ending::Knockout)
        return tr("Knockout in round %1").arg(table.round);
    const ring::Boxer& winner = table.players[result.winner];
    const ring::Boxer& loser = table.players[other(result.winner)];
    if (winner.roundsWon == loser.roundsWon)
        return tr("Level on rounds, won on life: %1 to %2").arg(winner.life).arg(loser.life);
    return tr("On points, %n round(s) to %1", nullptr, winner.roundsWon).arg(loser.roundsWon);
}

void MatchEnding::editDeck() {
    const GameId game = match_->record().game;
    const Seat own = match_->lineup().seatOn(0);
    const std::string name = match_->record().seats[own].deckName;
    database().run(
        this,
        [name, version = match_->plan().deckVersions[own]](db::Database& database) {
            // It may have been renamed since the match began.
            const std::optional<db::SavedDeck> saved = database.decks().findByVersion(version);
            return saved ? std::vector{*saved} : database.decks().named(name);
        },
        [this, game, name](const std::vector<db::SavedDeck>& candidates) {
            // No deck of the user's has a built-in one's name.
            db::SavedDeck played{0, 0, {game, name, {}}, {}};
            for (const db::SavedDeck& deck : candidates) {
                if (deck.deck.game == game)
                    played = deck;
            }
            settings().setGame(Game::of(game));
            navigation().replace("builder", {{"deckKey", DeckLibrary::keyOf(played)}});
        });
}

} // namespace rr::app
