#include "app/play/affinage/affinage_words.h"

#include "app/play/common/refusal_words.h"
#include "engine/match/forecasts.h"

namespace rr::app {

using namespace affinage;

namespace {

QString withSign(int number) {
    return (number < 0 ? QChar(u'−') : QChar(u'+')) + QString::number(std::abs(number));
}

} // namespace

QString AffinageWords::describe(const Option& option) const {
    const Move& move = option.move;
    const QString card = nameOfCard(view_, move.card);
    const auto troopOn = [&](Cell cell) {
        return QString("%1 (%2)").arg(nameOfCard(view_, table_.board[cell].card), cellName(cell));
    };
    switch (move.verb) {
    case Verb::Next: return tr("End turn");
    case Verb::Sweep: return tr("Sweep");
    case Verb::Attack: return tr("Aim at %1").arg(troopOn(move.first));
    case Verb::MoveChief:
        return tr("Move %1 to %2").arg(troopOn(move.first), cellName(move.second));
    default: break;
    }
    if (move.first == kNoCell)
        return tr("Play %1").arg(card);
    if (option.onLane)
        return tr("Play %1 on lane %2").arg(card, lineName(lineOf(move.first)));
    if (move.second != kNoCell)
        return tr("Play %1 on %2 and %3").arg(card, troopOn(move.first), troopOn(move.second));
    if (view_.card(move.card).attack)
        return tr("Place %1 on %2").arg(card, cellName(move.first));
    return tr("Play %1 on %2")
        .arg(card, table_.holds(move.first) ? troopOn(move.first) : cellName(move.first));
}

QList<TableNote> AffinageWords::forecastNotes() const {
    if (forecast_.loses)
        return {{"warning", tr("No chief: you would lose"), NoteTone::Bad}};
    if (forecast_.wins)
        return {{"trophy", tr("You would win"), NoteTone::Good}};

    QList<TableNote> notes = attackNotes() + threatNotes();
    if (const int lost = std::popcount(forecast_.lostToAge); lost > 0) {
        // The enemy's hits may be what makes them so old.
        const bool certain = (forecast_.lostToAge & ~forecast_.lastTurn) == 0;
        notes.push_back({"last-turn",
                         certain
                             ? tr("%n of your troops die(s) of old age next turn", nullptr, lost)
                             : tr("Then %n of your troops may die of old age", nullptr, lost),
                         NoteTone::Warn});
    }
    notes.push_back(
        {"cheese", forecast_.leastCheese == forecast_.mostCheese
                       ? tr("Next turn: +%n cheese", nullptr, std::max(0, forecast_.mostCheese))
                       : tr("Next turn: +%1 to %n cheese", nullptr, forecast_.mostCheese)
                             .arg(std::max(0, forecast_.leastCheese))});
    if (forecast_.fatigue > 0)
        notes.push_back(
            {"fatigue", tr("Empty deck: fatigue %1").arg(forecast_.fatigue), NoteTone::Bad});
    return notes;
}

QList<TableNote> AffinageWords::attackNotes() const {
    int aged = 0;
    std::array<std::vector<Fate>, 2> fallen;
    for (const Fate& fate : forecast_.turn) {
        const bool own = sideOf(fate.from) == view_.seat();
        if (fate.falls())
            fallen[own ? 1 : 0].push_back(fate);
        else if (!own && !fate.returnsToHand && periodOf(fate.to) > periodOf(fate.from))
            ++aged;
    }
    QList<TableNote> notes;
    for (const bool own : {false, true}) {
        const std::vector<Fate>& some = fallen[own ? 1 : 0];
        const int count = static_cast<int>(some.size());
        const NoteTone::Id tone = own ? NoteTone::Warn : NoteTone::Good;
        if (count == 1) {
            const QString troop =
                Narrator(lineup_, view_).troop(sideOf(some[0].from), some[0].card);
            notes.push_back({"skull", tr("%1 falls").arg(troop), tone});
        } else if (count > 1) {
            notes.push_back({"skull",
                             own ? tr("%n of your troops fall(s)", nullptr, count)
                                 : tr("%n enemy troop(s) fall", nullptr, count),
                             tone});
        }
    }
    if (aged > 0)
        notes.push_back({"attack", tr("%n enemy troop(s) age", nullptr, aged)});
    if (forecast_.chooser != kNoCell)
        notes.push_back(
            {"target", tr("You pick a target for %1").arg(cellName(forecast_.chooser))});
    else if (notes.isEmpty())
        notes.push_back({"attack", tr("No enemy is hurt")});
    return notes;
}

QList<TableNote> AffinageWords::threatNotes() const {
    const auto countOf = [&](auto test) {
        return static_cast<int>(std::ranges::count_if(forecast_.threats, test));
    };
    const int fallen = countOf(&Fate::falls);
    const int aged = countOf([](const Fate& fate) { return fate.to != fate.via; });
    QList<TableNote> notes;
    if (const int chiefs = std::popcount(forecast_.endangered); chiefs > 0)
        notes.push_back({"warning", tr("%n chief(s) in danger", nullptr, chiefs), NoteTone::Bad});
    if (fallen > 0)
        notes.push_back(
            {"skull", tr("They can take %n of your troops", nullptr, fallen), NoteTone::Bad});
    else if (aged > 0)
        notes.push_back(
            {"shield", tr("They can age %n of your troops", nullptr, aged), NoteTone::Warn});
    return notes;
}

QString AffinageWords::fateText(const Fate& fate, When when) const {
    if (when == When::Arriving)
        return nameOfCard(view_, fate.card);
    if (fate.returnsToHand)
        return tr("To hand");
    if (fate.falls()) {
        return when == When::EnemyTurn  ? tr("May fall")
               : when == When::NextTurn ? tr("Falls next turn")
                                        : tr("Falls");
    }
    if (sideOf(fate.to) != sideOf(fate.via))
        return tr("Swaps");
    if (lineOf(fate.to) != lineOf(fate.via))
        return tr("Changes line");
    const int periods = periodOf(fate.to) - periodOf(fate.via);
    if (periods == 0)
        return tr("Holds");
    if (periods < 0)
        return tr("%n younger", nullptr, -periods);
    if (when == When::EnemyTurn)
        return tr("May age by %n", nullptr, periods);
    if (fate.pushed && fate.hitBy == 0)
        return when == When::NextTurn ? tr("Pushed next turn") : tr("Pushed");
    return tr("Ages by %n", nullptr, periods);
}

QString AffinageWords::threatText(const Fate& fate) const {
    QStringList attackers;
    forEachBit(fate.hitBy & table_.occupied, [&](int cell) {
        attackers.prepend(
            QString("%1 (%2)").arg(nameOfCard(view_, table_.board[cell].card), cellName(cell)));
    });
    const QString outcome = fateText(fate, When::EnemyTurn);
    return attackers.isEmpty()
               ? tr("%1 on their next turn").arg(outcome)
               : tr("%1 on their next turn, hit by: %2").arg(outcome, attackers.join(", "));
}

QString AffinageWords::traceText(LastTurn::Trace trace) const {
    const QString card = nameOfCard(view_, trace.by);
    switch (trace.deed) {
    case LastTurn::Deed::Pushed: return tr("Last turn: pushed");
    case LastTurn::Deed::Moved: return tr("Last turn: moved here");
    case LastTurn::Deed::Hit: return tr("Last turn: hit by %1").arg(card);
    case LastTurn::Deed::Targeted: return tr("Last turn: target of %1").arg(card);
    case LastTurn::Deed::Placed: return tr("Last turn: just arrived");
    case LastTurn::Deed::None: break;
    }
    return {};
}

QString AffinageWords::reserveNote(Seat owner) const {
    int held = 0;
    view_.piles(owner).known.forEachCopy(
        [&](CardIndex card) { held += view_.card(card).kind == "chief" ? 1 : 0; });
    // Only what both players know, as two may share the screen.
    const int reserve = chiefsInReserve(view_, owner);
    if (reserve == 0)
        return tr("No chief is left to place.");
    QStringList parts;
    if (held > 0)
        parts << tr("%n chief(s) in hand.", nullptr, held);
    if (reserve > held)
        parts << tr("%n chief(s) in the deck, or drawn and not shown.", nullptr, reserve - held);
    return parts.join(' ');
}

QString AffinageWords::cellText(Cell cell) const {
    const Seat owner = sideOf(cell);
    if (!table_.holds(cell)) {
        return lineup_.isYou(owner)
                   ? tr("Your %1, empty").arg(cellName(cell))
                   : tr("%1 of %2, empty").arg(cellName(cell), lineup_.name(owner));
    }
    const Troop& troop = table_.board[cell];
    QStringList parts{tr("%1 on %2, attack %3, defence %4")
                          .arg(Narrator(lineup_, view_).troop(owner, troop.card), cellName(cell),
                               QString::number(troop.attack), QString::number(troop.defence))};
    parts += changesOf(cell);
    for (const Fate& fate : forecast_.turn) {
        if (fate.from == cell)
            parts.append(tr("Forecast: %1").arg(fateText(fate, When::Now)));
    }
    return parts.join(". ");
}

QStringList AffinageWords::changesOf(Cell cell) const {
    const Troop& troop = table_.board[cell];
    const CardInfo& printed = view_.card(troop.card);
    const auto among = [&](CellMask cells) { return (cells & maskOf(cell)) != 0; };
    QStringList changes;
    if (const int change = troop.ownFigures().attack - printed.attack.value_or(0); change != 0)
        changes.append(tr("%1 attack").arg(withSign(change)));
    if (const int change = troop.ownFigures().defence - printed.defence.value_or(0); change != 0)
        changes.append(tr("%1 defence").arg(withSign(change)));
    if (troop.auraAttack != 0)
        changes.append(tr("%1 attack from an aura").arg(withSign(troop.auraAttack)));
    if (troop.auraDefence != 0)
        changes.append(tr("%1 defence from an aura").arg(withSign(troop.auraDefence)));
    if (troop.doubled > 0)
        changes.append(tr("Doubled for %n more turn(s)", nullptr, troop.doubled));
    if (troop.blocked > 0)
        changes.append(tr("Blocked for %n more turn(s)", nullptr, troop.blocked));
    if (among(table_.sheltered()))
        changes.append(tr("In a sealed lane"));
    if (const QString trace = traceText(lastTurn_.traceOn(cell)); !trace.isEmpty())
        changes.append(trace);
    for (const Fate& fate : forecast_.threats) {
        if (fate.from == cell && fate.to != fate.via)
            changes.append(threatText(fate));
    }
    if (among(forecast_.lastTurn))
        changes.append(tr("Dies of old age next turn"));
    else if (among(forecast_.endangered))
        changes.append(tr("Can fall before you play again"));
    return changes;
}

QString AffinageWords::refusal(CellRefusal why) const {
    switch (why) {
    case CellRefusal::Sealed: return RefusalWords::sentence(view_, kNoCard, {Reason::Sealed});
    case CellRefusal::Occupied: return RefusalWords::sentence(view_, kNoCard, {Reason::Occupied});
    case CellRefusal::OtherLine: return tr("This attacker aims along its own line");
    case CellRefusal::Guarded: return tr("That chief is guarded");
    case CellRefusal::OutOfReach: return tr("This chief cannot reach that cell");
    case CellRefusal::TooEarly: return tr("This chief has nowhere to go");
    case CellRefusal::AlreadyMoved: break;
    }
    return tr("This chief cannot move again this turn");
}

} // namespace rr::app
