#include "app/play/common/narrator.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "engine/affinage/table.h"
#include "engine/match/forecasts.h"
#include "engine/review/wording.h"

namespace rr::app {

QString lineName(int line) {
    return qt(affinage::kLineNames[line]);
}

QString cellName(Cell cell) {
    if (cell == kNoCell)
        return {};
    return lineName(affinage::lineOf(cell)) + QString::number(affinage::periodOf(cell));
}

bool isBlow(Cause cause) {
    return cause == Cause::Attack || cause == Cause::Splash || cause == Cause::Sweep;
}

QString idOfCard(const PlayerView& view, CardIndex card) {
    return card == kNoCard ? QString() : qt(view.card(card).id);
}

QString nameOfCard(const PlayerView& view, CardIndex card) {
    if (card == kNoCard)
        return {};
    const std::string language = uiLanguage().toStdString();
    return QString::fromStdString(view.card(card).name.in(language));
}

QString Narrator::say(Seat seat, const QString& ofYou, const QString& ofOther,
                      const QString& second, const QString& third) const {
    // QString::arg fills the lowest numbers present, so the prefix makes all three present.
    const QString name = lineup_.name(seat);
    const QString sentence = "%1%2%3" + (lineup_.isYou(seat) ? ofYou : ofOther);
    return sentence.arg(name, second, third).mid(name.size() + second.size() + third.size());
}

QString Narrator::troop(Seat owner, CardIndex card) const {
    if (card != kNoCard && review::looksPlural(view_.card(card)))
        return say(owner, tr("Your %2 troop"),
                   lineup_.sharesScreen() ? tr("%1’s %2 troop") : tr("The enemy %2 troop"),
                   nameOfCard(view_, card));
    return say(owner, tr("Your %2"), lineup_.sharesScreen() ? tr("%1’s %2") : tr("Enemy %2"),
               nameOfCard(view_, card));
}

QString Narrator::power(CardIndex card) const {
    const QString name = nameOfCard(view_, card);
    const CardInfo& info = view_.card(card);
    return info.startsFaceUp() && review::looksPlural(info) ? tr("The %1 power").arg(name) : name;
}

QString Narrator::troopOn(Cell cell, CardIndex card) const {
    if (card != kNoCard && review::looksPlural(view_.card(card)))
        return say(affinage::sideOf(cell), tr("your %2 troop (%3)"),
                   lineup_.sharesScreen() ? tr("%1’s %2 troop (%3)") : tr("their %2 troop (%3)"),
                   nameOfCard(view_, card), cellName(cell));
    return say(affinage::sideOf(cell), tr("your %2 (%3)"),
               lineup_.sharesScreen() ? tr("%1’s %2 (%3)") : tr("their %2 (%3)"),
               nameOfCard(view_, card), cellName(cell));
}

TableVerdict Narrator::verdict(const Result& result) const {
    return {.headline = headline(result.winner),
            .detail = explain(result),
            .names = {lineup_.name(lineup_.seatOn(0)), lineup_.name(lineup_.seatOn(1))},
            .winnerSide = lineup_.sideOf(result.winner),
            .byKnockout = result.by == Ending::Knockout,
            .happy = lineup_.isPerson(result.winner)};
}

QString Narrator::headline(Seat winner) const {
    if (winner == kNobody)
        return tr("A draw");
    return say(winner, tr("You win!"), tr("%1 wins"));
}

QString Narrator::explain(const Result& result) const {
    if (result.by == Ending::Limit)
        return tr("The match could go on for ever, so it stops here.");
    if (result.winner == kNobody)
        return result.by == Ending::Knockout ? tr("Both boxers went down together.")
                                             : tr("Level on rounds, and level on life.");
    const Seat loser = other(result.winner);
    switch (result.by) {
    case Ending::NoChief:
        return say(loser, tr("You had no chief left in the cellar."),
                   tr("%1 had no chief left in the cellar."));
    case Ending::Knockout: return tr("By knockout.");
    case Ending::Concede: return say(loser, tr("You conceded."), tr("%1 conceded."));
    default: return tr("On points.");
    }
}

QString Narrator::tell(const LogEntry& entry) const {
    const Event& event = entry.event;
    switch (event.type) {
    case EventType::TurnBegan:
        if (entry.turn == 0)
            return say(event.player, tr("Your turn"), tr("%1’s turn"));
        return say(event.player, tr("Turn %2 · you"), tr("Turn %2 · %1"),
                   QString::number(entry.turn));
    case EventType::MatchEnded: return headline(event.player);
    case EventType::AbilityActed: return tellAbility(entry);
    case EventType::Kept:
        if (event.amount == 0)
            return say(event.player, tr("You keep your hand"), tr("%1 keeps their hand"));
        return say(event.player, tr("You redraw %n card(s)", nullptr, event.amount),
                   tr("%1 redraws %n card(s)", nullptr, event.amount));
    case EventType::PowerLost: return tr("%1 is over").arg(nameOfCard(view_, event.card));
    case EventType::Drew:
    case EventType::Played:
    case EventType::Discarded: return tellCards(entry);
    default:
        return view_.cardSet()->game() == GameId::Affinage ? tellAffinage(entry) : tellRing(event);
    }
}

QString Narrator::tellLive(const Event& event) const {
    if (event.type != EventType::Changed || (event.source == kNoCard && event.cause != Cause::Aura))
        return tell({event});
    const affinage::Troop& changed = view_.table<affinage::Table>().board[event.to];
    return tr("%1 (%2) now has attack %3 and defence %4")
        .arg(troop(event.player, event.card), cellName(event.to), QString::number(changed.attack),
             QString::number(changed.defence));
}

QString Narrator::tellAbility(const LogEntry& entry) const {
    const Event& event = entry.event;
    const QString source =
        event.from == kNoCell ? power(event.card) : troop(event.player, event.card);
    if (entry.times > 1)
        return tr("%1 acts on %n troop(s)", nullptr, entry.times).arg(source);
    if (entry.target == kNoCard || event.to == event.from)
        return tr("%1 takes effect").arg(source);
    return tr("%1 acts on %2").arg(source, troopOn(event.to, entry.target));
}

QString Narrator::tellCards(const LogEntry& entry) const {
    const Event& event = entry.event;
    const Seat seat = event.player;
    const QString card = nameOfCard(view_, event.card);
    if (event.type == EventType::Discarded)
        return event.cause == Cause::Card
                   ? say(seat, tr("The punch makes you discard %2"),
                         tr("The punch makes %1 discard %2"), card)
                   : say(seat, tr("You discard %2"), tr("%1 discards %2"), card);
    if (event.type == EventType::Drew) {
        // Two people read one log, so it names a drawn card only to someone who plays alone.
        if (entry.times == 1 && lineup_.isYou(seat))
            return tr("You draw %1").arg(card);
        return say(seat, tr("You draw %n card(s)", nullptr, entry.times),
                   tr("%1 draws %n card(s)", nullptr, entry.times));
    }
    if (view_.card(event.card).attack)
        return {}; // A troop is told of as it is placed.
    if (entry.target == kNoCard)
        return say(seat, tr("You play %2"), tr("%1 plays %2"), card);
    const bool theirOwn = !lineup_.isYou(seat) && affinage::sideOf(event.to) == seat;
    return say(seat, tr("You play %2 on %3"), tr("%1 plays %2 on %3"), card,
               theirOwn
                   ? QString("%1 (%2)").arg(nameOfCard(view_, entry.target), cellName(event.to))
                   : troopOn(event.to, entry.target));
}

QString Narrator::tellHit(const LogEntry& entry) const {
    const Event& event = entry.event;
    // Without the log's help, the view must be that of the hit's own step.
    const CardIndex victim = entry.target != kNoCard
                                 ? entry.target
                                 : view_.table<affinage::Table>().board[event.to].card;
    const QString sentence = event.amount == 0
                                 ? tr("%1 hits %2 to no effect")
                                 : tr("%1 hits %2, who ages by %n", nullptr, event.amount);
    const bool byTroop = view_.card(event.card).attack.has_value();
    return sentence.arg(byTroop ? troop(event.player, event.card) : nameOfCard(view_, event.card),
                        troopOn(event.to, victim));
}

QString Narrator::tellAffinage(const LogEntry& entry) const {
    const Event& event = entry.event;
    const Seat seat = event.player;
    const int amount = event.amount;
    const QString card = nameOfCard(view_, event.card);
    const QString from = cellName(event.from);
    const QString to = cellName(event.to);
    const auto subject = [&] { return troop(seat, event.card); };
    switch (event.type) {
    case EventType::TurnSkipped: return say(seat, tr("You skip a turn"), tr("%1 skips a turn"));
    case EventType::SkipOrdered:
        return say(seat, tr("You will skip a turn"), tr("%1 will skip a turn"));
    case EventType::CheeseGained:
        if (event.card != kNoCard && view_.card(event.card).yield > 0)
            return tr("%1 yields %n cheese", nullptr, amount).arg(subject());
        return say(seat, tr("You gain %n cheese", nullptr, amount),
                   tr("%1 gains %n cheese", nullptr, amount));
    case EventType::CheeseStolen:
        return say(seat, tr("You steal %n cheese", nullptr, amount),
                   tr("%1 steals %n cheese", nullptr, amount));
    case EventType::Fatigued: return tr("Empty deck: fatigue %1").arg(amount);
    case EventType::Placed:
        return say(seat, tr("You place %2 on %3"), tr("%1 places %2 on %3"), card, to);
    case EventType::ChiefMoved: return tr("%1 moves to %2").arg(subject(), to);
    case EventType::Joined:
        return tr("%1 and %2 join up: attack %3").arg(to, from, QString::number(amount));
    case EventType::Hit: return tellHit(entry);
    case EventType::Advanced:
        if (event.cause == Cause::Time || isBlow(event.cause))
            return {};
        return event.cause == Cause::Push ? tr("%1 is pushed to %2").arg(subject(), to)
                                          : tr("%1 ages to %2").arg(subject(), to);
    case EventType::Fell:
        return (event.cause == Cause::Time ? tr("%1 (%2) dies of old age")
                                           : tr("%1 (%2) falls into the pit"))
            .arg(subject(), from);
    case EventType::Sealed: return tr("Lane %1 is sealed").arg(to.left(1));
    case EventType::Unsealed: return tr("The seal on lane %1 melts").arg(from.left(1));
    case EventType::Swapped: return tr("%1 and %2 change sides").arg(from, to);
    case EventType::Rewound: return tr("%1 goes back to %2").arg(subject(), to);
    case EventType::Returned: return tr("%1 returns to hand").arg(subject());
    case EventType::Recalled: return tr("%1 comes back from the pit, to hand").arg(subject());
    case EventType::Appeared: return tr("%1 appears on %2").arg(subject(), to);
    case EventType::Vanished: return tr("%1 (%2) vanishes").arg(subject(), from);
    case EventType::CardStolen:
        return event.card == kNoCard ? tr("There is no card to steal")
                                     : say(seat, tr("You steal %2"), tr("%1 steals %2"), card);
    default: return {};
    }
}

QString Narrator::tellRing(const Event& event) const {
    const Seat seat = event.player;
    const int amount = std::abs(event.amount);
    const QString card = nameOfCard(view_, event.card);
    switch (event.type) {
    case EventType::Spat: return say(seat, tr("You spit %2"), tr("%1 spits %2"), card);
    case EventType::Stopped: return say(seat, tr("You stop %2"), tr("%1 stops %2"), card);
    case EventType::Softened:
        return tr("%1 takes %2 off the punch").arg(card, QString::number(amount));
    case EventType::NextPunchChanged:
        if (event.amount > 0)
            return say(seat, tr("Your next punch gains +%2"), tr("%1’s next punch gains +%2"),
                       QString::number(amount));
        return event.cause == Cause::Bell ? say(seat, tr("Your next punch loses its bonus"),
                                                tr("%1’s next punch loses its bonus"))
                                          : QString();
    case EventType::Revealed: return say(seat, tr("You show %2"), tr("%1 shows %2"), card);
    case EventType::PointsAdded:
        return say(seat, tr("The judges count %2 more for you"),
                   tr("The judges count %2 more for %1"), QString::number(amount));
    case EventType::CombatEnded:
        return say(seat, tr("You can’t punch again this turn"),
                   tr("%1 can’t punch again this turn"));
    case EventType::Damaged:
        if (event.cause == Cause::Card)
            return say(seat, tr("You lose %n life", nullptr, amount),
                       tr("%1 loses %n life", nullptr, amount));
        if (amount == 0)
            return tr("%1 lands, for no damage").arg(card);
        return say(seat, tr("%2 lands: you lose %n life", nullptr, amount),
                   tr("%2 lands: %1 loses %n life", nullptr, amount), card);
    case EventType::Healed:
        return say(seat, tr("You regain %n life", nullptr, amount),
                   tr("%1 regains %n life", nullptr, amount));
    case EventType::EnergyChanged:
        if (amount == 0)
            return {};
        return event.amount > 0 ? say(seat, tr("You gain %n energy", nullptr, amount),
                                      tr("%1 gains %n energy", nullptr, amount))
                                : say(seat, tr("You lose %n energy", nullptr, amount),
                                      tr("%1 loses %n energy", nullptr, amount));
    case EventType::Reshuffled:
        return say(seat, tr("You shuffle a new deck"), tr("%1 shuffles a new deck"));
    case EventType::RoundBegan:
        return ringHouseOf(view_).knockoutsOnly ? tr("Box!") : tr("Round %1").arg(amount);
    case EventType::RoundEnded:
        if (seat == kNobody)
            return tr("Round %1 is level").arg(amount);
        return say(seat, tr("You take round %2"), tr("%1 takes round %2"), QString::number(amount));
    default: return {};
    }
}

} // namespace rr::app
