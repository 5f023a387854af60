#include "app/play/affinage/affinage_words.h"

#include "app/play/common/refusal_words.h"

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
    case Verb::Next: return table_.phase == Phase::Play ? tr("Done playing") : tr("Attack");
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
    return table_.holds(move.first) ? tr("Play %1 on %2").arg(card, troopOn(move.first))
                                    : tr("Place %1 on %2").arg(card, cellName(move.first));
}

QList<TableNote> AffinageWords::forecastNotes() const {
    if (forecast_.loses)
        return {{"warning", tr("No chief: you would lose"), NoteTone::Bad}};
    if (forecast_.wins)
        return {{"trophy", tr("You would win"), NoteTone::Good}};

    QList<TableNote> notes;
    if (const int chiefs = std::popcount(forecast_.endangered); chiefs > 0)
        notes.push_back({"warning", tr("%n chief(s) in danger", nullptr, chiefs), NoteTone::Bad});
    int hit = 0;
    std::vector<Fate> fallen;
    for (const Fate& fate : forecast_.turn) {
        if (fate.falls())
            fallen.push_back(fate);
        else if (!fate.returnsToHand && periodOf(fate.to) > periodOf(fate.from) &&
                 (fate.hitBy != 0 || fate.pushed))
            ++hit;
    }
    if (fallen.size() == 1) {
        const Fate& fate = fallen.front();
        notes.push_back(
            {"skull",
             tr("%1 falls").arg(Narrator(lineup_, view_).troop(sideOf(fate.from), fate.card)),
             NoteTone::Warn});
    } else if (!fallen.empty()) {
        notes.push_back({"skull", tr("%n troop(s) fall", nullptr, static_cast<int>(fallen.size())),
                         NoteTone::Warn});
    }
    if (hit > 0)
        notes.push_back({"attack", tr("%n enemy troop(s) age", nullptr, hit)});
    if (forecast_.chooser != kNoCell)
        notes.push_back(
            {"target", tr("%1 has a choice of targets").arg(cellName(forecast_.chooser))});
    else if (hit == 0 && fallen.empty())
        notes.push_back({"attack", tr("No enemy is hurt")});

    notes.push_back({"cheese", tr("Next turn: +%n cheese", nullptr, forecast_.cheese)});
    if (const int lost = static_cast<int>(std::ranges::count_if(forecast_.time, &Fate::falls));
        lost > 0)
        notes.push_back({"last-turn", tr("Time takes %n of yours", nullptr, lost), NoteTone::Warn});
    if (forecast_.fatigue > 0)
        notes.push_back(
            {"fatigue", tr("Empty deck: fatigue %1").arg(forecast_.fatigue), NoteTone::Bad});
    return notes;
}

QString AffinageWords::fateText(const Fate& fate) const {
    if (fate.returnsToHand)
        return tr("To hand");
    const bool nextTurn =
        !showsTime_ && std::ranges::find(forecast_.turn, fate) == forecast_.turn.end();
    if (fate.falls())
        return nextTurn ? tr("Falls next turn") : tr("Falls");
    if (sideOf(fate.to) != sideOf(fate.from))
        return tr("Swaps");
    if (lineOf(fate.to) != lineOf(fate.from))
        return tr("Moves");
    const int periods = periodOf(fate.to) - periodOf(fate.from);
    if (periods == 0)
        return tr("Holds");
    if (periods < 0)
        return tr("%n younger", nullptr, -periods);
    if (fate.pushed && fate.hitBy == 0)
        return nextTurn ? tr("Pushed next turn") : tr("Pushed");
    return tr("%n older", nullptr, periods);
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
            parts.append(tr("Forecast: %1").arg(fateText(fate)));
    }
    return parts.join(". ");
}

QStringList AffinageWords::changesOf(Cell cell) const {
    const Troop& troop = table_.board[cell];
    const CardInfo& printed = view_.card(troop.card);
    const auto among = [&](CellMask cells) { return (cells & maskOf(cell)) != 0; };
    QStringList changes;
    if (const int change = troop.attack - printed.attack.value_or(0); change != 0)
        changes.append(tr("%1 attack").arg(withSign(change)));
    if (const int change = troop.defence - printed.defence.value_or(0); change != 0)
        changes.append(tr("%1 defence").arg(withSign(change)));
    if (troop.doubled > 0)
        changes.append(tr("Doubled for %n more turn(s)", nullptr, troop.doubled));
    if (troop.blocked > 0)
        changes.append(tr("Blocked for %n more turn(s)", nullptr, troop.blocked));
    if (among(table_.sealed))
        changes.append(tr("In a sealed lane"));
    if (among(forecast_.lastTurn))
        changes.append(tr("Falls when time next flows"));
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
    case CellRefusal::TooEarly: return tr("Chiefs move once you are done playing");
    case CellRefusal::AlreadyMoved: break;
    }
    return tr("This chief cannot move again this turn");
}

} // namespace rr::app
