#include "app/history/match_line.h"

#include "app/base/dates.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/decks/deck_facts.h"

namespace rr::app {
namespace {

/// kNobody with two people, or with none.
Seat userSeat(const db::MatchSummary& match) {
    const bool first = match.seats[0].isPerson();
    if (first == match.seats[1].isPerson())
        return kNobody;
    return first ? 0 : 1;
}

} // namespace

MatchLine MatchLine::of(const db::MatchSummary& match) {
    const Seat user = userSeat(match);
    const Seat near = user == kNobody ? 0 : user;

    const auto [outcome, verdict] = [&]() -> std::pair<MatchOutcome::Id, QString> {
        if (!match.result)
            return {MatchOutcome::Unfinished, tr("Unfinished")};
        const Seat winner = match.result->winner;
        if (winner == kNobody)
            return {MatchOutcome::Drawn, tr("Draw")};
        const MatchOutcome::Id decided = winner == near ? MatchOutcome::Won : MatchOutcome::Lost;
        if (user == kNobody)
            return {decided, tr("%1 won").arg(playerName(match, winner))};
        return {decided, winner == user ? tr("Victory") : tr("Defeat")};
    }();

    const QString nearDeck = DeckFacts::titleOf(match.game, match.seats.at(near).deckName);
    const QString farDeck = DeckFacts::titleOf(match.game, match.seats.at(other(near)).deckName);
    const bool decksNamed = !nearDeck.isEmpty() && !farDeck.isEmpty();
    return {.key = QString::number(match.id),
            .game = Game::of(match.game),
            .title =
                tr("%1 against %2").arg(playerName(match, near), playerName(match, other(near))),
            .decks = decksNamed ? tr("%1 against %2").arg(nearDeck, farDeck) : QString(),
            .when = whenPlayed(match),
            .outcome = outcome,
            .yours = user != kNobody,
            .verdict = verdict,
            .ending = howEnded(match),
            .assisted = match.assisted,
            .resumable = isResumable(match)};
}

bool MatchLine::isResumable(const db::MatchSummary& match) {
    return !match.result && std::ranges::any_of(match.seats, &Seating::isPerson);
}

QString MatchLine::whoIs(const QString& label) {
    return label == qt(kHumanPlayer) || label.isEmpty() ? tr("A player") : Names::levelName(label);
}

QString MatchLine::playerName(const db::MatchSummary& match, Seat seat) {
    const Seating& seating = match.seats.at(seat);
    if (!seating.name.empty())
        return qt(seating.name);
    if (seat == userSeat(match))
        return tr("You");
    if (seating.player.empty() || seating.isPerson())
        return tr("Player %1").arg(seat + 1);
    return Names::levelName(qt(seating.player).section(':', 0, 0));
}

QString MatchLine::whenPlayed(const db::MatchSummary& match) {
    const QString stamp = match.startedAt.isEmpty() ? match.savedAt : match.startedAt;
    const QDateTime moment = QDateTime::fromString(stamp, Qt::ISODate).toLocalTime();
    const QString time = timeText(moment.time());
    const qint64 daysAgo = moment.date().daysTo(QDate::currentDate());
    if (!moment.isValid())
        return {};
    if (daysAgo == 0)
        return tr("Today, %1").arg(time);
    if (daysAgo == 1)
        return tr("Yesterday, %1").arg(time);
    return momentText(moment);
}

QString MatchLine::howEnded(const db::MatchSummary& match) {
    if (!match.result)
        return tr("%n move(s) so far", nullptr, match.moves);
    switch (match.result->by) {
    case Ending::NoChief: return tr("No chief left");
    case Ending::Knockout: return tr("Knockout");
    case Ending::Points: return tr("On points");
    case Ending::Concede: return tr("Conceded");
    case Ending::Limit: return tr("Too long to finish");
    }
    return {};
}

} // namespace rr::app
