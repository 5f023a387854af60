#include "app/history/history_filter.h"

#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/decks/deck_facts.h"
#include "app/history/match_line.h"
#include "engine/ai/player.h"

namespace rr::app {
namespace {

static_assert(Facet::Seat == static_cast<int>(db::Facet::Seat) &&
              MatchKind::Friend - 1 == static_cast<int>(db::MatchKind::Friend) &&
              MatchOutcome::Unfinished - 1 == static_cast<int>(db::Outcome::Unfinished));

std::map<QString, QString> shownNames(const QString& you) {
    std::map<QString, QString> names{{qt(kHumanPlayer), you}};
    for (const ai::Level level : ai::kLevels)
        names[qt(nameOf(level))] = MatchLine::whoIs(qt(nameOf(level)));
    for (const GameId game : kGames) {
        for (const BuiltInDeck& builtIn : builtInDecks(game))
            names[qt(builtIn.deck.name)] += ' ' + DeckFacts::titleOf(game, builtIn.deck.name);
    }
    return names;
}

} // namespace

void HistoryFilter::begin() {
    connect(&settings(), &Settings::languageChanged, this, &HistoryFilter::changed);
}

db::MatchFilter HistoryFilter::filter() const {
    db::MatchFilter filter{.search = search_};
    filter.game = Game::chosen(game_);
    if (kind_ != MatchKind::Any)
        filter.kind = static_cast<db::MatchKind>(kind_ - 1);
    if (outcome_ != MatchOutcome::Any)
        filter.outcome = static_cast<db::Outcome>(outcome_ - 1);
    if (days_ > 0)
        filter.sinceDay = QDateTime::currentDateTimeUtc().date().toJulianDay() - days_ + 1;
    if (!search_.isEmpty())
        filter.aliases = shownNames(tr("You"));
    for (const HistorySlice& pick : picks_) {
        filter.facets[static_cast<db::Facet>(pick.facet)] = pick.value;
        // Only the user's own decks have versions; the others are told apart by name.
        if (pick.facet == Facet::Version && pick.value.toLongLong() == 0)
            filter.facets[db::Facet::Deck] = pick.deck;
    }
    return filter;
}

void HistoryFilter::setPicks(const QList<HistorySlice>& picks) {
    if (picks == picks_.values())
        return;
    picks_.clear();
    for (const HistorySlice& pick : picks)
        picks_[pick.facet] = pick;
    emit changed();
}

bool HistoryFilter::isNarrowed() const {
    return kind_ != MatchKind::Any || outcome_ != MatchOutcome::Any || days_ > 0 ||
           !search_.isEmpty() || !picks_.empty();
}

void HistoryFilter::pick(const HistorySlice& slice) {
    if (slice.facet != Facet::Game)
        picks_[slice.facet] = slice;
    if (slice.game != Game::None)
        game_ = slice.game;
    emit changed();
}

void HistoryFilter::drop(Facet::Id facet) {
    picks_.remove(facet);
    emit changed();
}

void HistoryFilter::clear() {
    kind_ = MatchKind::Any;
    outcome_ = MatchOutcome::Any;
    days_ = 0;
    search_.clear();
    picks_.clear();
    emit changed();
}

} // namespace rr::app
