#include "app/play/affinage_model.h"

namespace rr::app {

using namespace affinage;

namespace {

QString withSign(int number) {
    return (number < 0 ? QChar(u'−') : QChar(u'+')) + QString::number(std::abs(number));
}

} // namespace

QString AffinageModel::describe(const Option& option) const {
    const Move& move = option.move;
    const QString card = nameOfCard(view(), move.card);
    const auto troopOn = [&](Cell cell) {
        return QString("%1 (%2)").arg(nameOfCard(view(), table().board[cell].card), cellName(cell));
    };
    switch (move.verb) {
    case Verb::Next: return table().phase == Phase::Play ? tr("Done playing") : tr("Attack");
    case Verb::Sweep: return tr("Sweep");
    case Verb::Attack: return tr("Aim at %1").arg(troopOn(move.first));
    case Verb::MoveChief:
        return tr("Move %1 to %2").arg(troopOn(move.first), cellName(move.second));
    default: break;
    }
    if (move.first == kNoCell)
        return tr("Play %1").arg(card);
    if (isOnLane(option))
        return tr("Play %1 on lane %2").arg(card, lineName(lineOf(move.first)));
    if (move.second != kNoCell)
        return tr("Play %1 on %2 and %3").arg(card, troopOn(move.first), troopOn(move.second));
    return table().holds(move.first) ? tr("Play %1 on %2").arg(card, troopOn(move.first))
                                     : tr("Place %1 on %2").arg(card, cellName(move.first));
}

TableModel::Words AffinageModel::words(bool previewing) const {
    if (!isDeciding())
        return {};
    Words words{.prompt = promptText(), .actionHurts = shown_.loses, .notes = forecastNotes()};
    if (table().phase == Phase::Attack)
        words.action = find(Verb::Sweep) != nullptr ? tr("Sweep") : tr("Choose a target");
    else if (table().phase == Phase::Play)
        words.action = tr("Done playing");
    else
        words.action =
            shown_.turn.empty() && shown_.chooser == kNoCell ? tr("End turn") : tr("Attack");
    if (previewing)
        words.notesTitle = tr("After this move");
    else
        words.notesTitle =
            table().phase == Phase::Attack ? tr("This attack") : tr("If you attack now");
    return words;
}

QString AffinageModel::promptText() const {
    if (showsTime_)
        return tr("Your next time flow, if nothing hits you");
    if (table().phase == Phase::Attack) {
        return tr("Choose a target for %1 (%2)")
            .arg(nameOfCard(view(), table().board[table().attacker].card),
                 cellName(table().attacker));
    }
    if (table().phase == Phase::Move) {
        if (firstCell_ != kNoCell)
            return tr("Choose where this chief goes");
        return litCells() != 0 ? tr("You may move your chiefs") : QString();
    }
    if (selected() == kNoCard)
        return shown_.loses && options().size() > 1 ? tr("Place a chief this turn, or you lose")
                                                    : QString();
    const QString card = nameOfCard(view(), selected());
    if (playsAtOnce())
        return tr("Click the cellar to play %1").arg(card);
    if (firstCell_ != kNoCell)
        return tr("Choose the troop to swap it with");
    return (view().card(selected()).attack ? tr("Choose a cell for %1")
                                           : tr("Choose a target for %1"))
        .arg(card);
}

std::vector<TableModel::Note> AffinageModel::forecastNotes() const {
    if (shown_.loses)
        return {{"warning", tr("No chief: you would lose"), "bad"}};
    if (shown_.wins)
        return {{"trophy", tr("You would win"), "good"}};

    std::vector<Note> notes;
    if (const int chiefs = std::popcount(shown_.endangered); chiefs > 0)
        notes.push_back({"warning", tr("%n chief(s) in danger", nullptr, chiefs), "bad"});
    int hit = 0;
    std::vector<Fate> fallen;
    for (const Fate& fate : shown_.turn) {
        if (fate.falls())
            fallen.push_back(fate);
        else if (!fate.returnsToHand && periodOf(fate.to) > periodOf(fate.from) &&
                 (fate.hitBy != 0 || fate.pushed))
            ++hit;
    }
    if (fallen.size() == 1) {
        const Fate& fate = fallen.front();
        notes.push_back(
            {"skull", tr("%1 falls").arg(narrator().troop(sideOf(fate.from), fate.card)), "warn"});
    } else if (!fallen.empty()) {
        notes.push_back(
            {"skull", tr("%n troop(s) fall", nullptr, static_cast<int>(fallen.size())), "warn"});
    }
    if (hit > 0)
        notes.push_back({"attack", tr("%n enemy troop(s) age", nullptr, hit)});
    if (shown_.chooser != kNoCell)
        notes.push_back({"target", tr("%1 has a choice of targets").arg(cellName(shown_.chooser))});
    else if (hit == 0 && fallen.empty())
        notes.push_back({"attack", tr("No enemy is hurt")});

    notes.push_back({"cheese", tr("Next turn: +%n cheese", nullptr, shown_.cheese)});
    if (const int lost = static_cast<int>(std::ranges::count_if(shown_.time, &Fate::falls));
        lost > 0)
        notes.push_back({"last-turn", tr("Time takes %n of yours", nullptr, lost), "warn"});
    if (shown_.fatigue > 0)
        notes.push_back({"fatigue", tr("Empty deck: fatigue %1").arg(shown_.fatigue), "bad"});
    return notes;
}

QString AffinageModel::fateText(const Fate& fate) const {
    if (fate.returnsToHand)
        return tr("To hand");
    const bool nextTurn = !showsTime_ && std::ranges::find(shown_.turn, fate) == shown_.turn.end();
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

QString AffinageModel::cellText(Cell cell) const {
    const Seat owner = sideOf(cell);
    if (!table().holds(cell)) {
        return company().isYou(owner)
                   ? tr("Your %1, empty").arg(cellName(cell))
                   : tr("%1 of %2, empty").arg(cellName(cell), company().name(owner));
    }
    const Troop& troop = table().board[cell];
    QStringList parts{tr("%1 on %2, attack %3, defence %4")
                          .arg(narrator().troop(owner, troop.card), cellName(cell),
                               QString::number(troop.attack), QString::number(troop.defence))};
    parts += changesOf(cell);
    for (const Fate& fate : shown_.turn) {
        if (fate.from == cell)
            parts.append(tr("Forecast: %1").arg(fateText(fate)));
    }
    return parts.join(". ");
}

QStringList AffinageModel::changesOf(Cell cell) const {
    const Troop& troop = table().board[cell];
    const CardInfo& printed = view().card(troop.card);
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
    if (among(table().sealed))
        changes.append(tr("In a sealed lane"));
    if (among(shown_.lastTurn))
        changes.append(tr("Falls when time next flows"));
    else if (among(shown_.endangered))
        changes.append(tr("Can fall before you play again"));
    return changes;
}

} // namespace rr::app
