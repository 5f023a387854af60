#include "app/play/affinage_model.h"

#include "app/base/qt_text.h"

namespace rr::app {

using namespace affinage;

namespace {

QStringList traitsOf(const Troop& troop) {
    QStringList names;
    forEachBit(troop.traits, [&](int bit) { names.append(qt(kTraitNames[bit])); });
    return names;
}

} // namespace

TableModel::Words AffinageModel::present() {
    const Option* preview = optionAt(previewCell_);
    if (preview == nullptr)
        preview = untargeted(selected());
    shown_ = isDeciding() ? forecastFor(preview) : AffinageForecast{};
    // No event marks the end of the draw.
    if (step_ == TurnStep::Draw && isAtRest())
        step_ = TurnStep::Play;

    const Seat active = view().active();
    const int turn = std::max(1, (table().turn + 1) / 2);
    turnTitle_ = company().isYou(active)
                     ? tr("Your turn %1").arg(turn)
                     : tr("%1, turn %2").arg(company().name(active), QString::number(turn));
    troops_.setRows(troopRows());
    cells_.setRows(cellRows());
    marks_.setRows(markRows());
    return words(preview != nullptr);
}

RowModel::Row AffinageModel::figuresOf(Seat seat) const {
    const Player& player = table().players[seat];
    return {{"cheese", player.cheese},
            {"chiefs", std::popcount(table().chiefs & sideMask(seat))},
            {"fatigue", player.fatigue},
            {"skipsTurn", player.skipsTurn}};
}

bool AffinageModel::isActing(Cell cell) const {
    return cell == firstCell_ || (isDeciding() && cell == table().attacker);
}

QList<RowModel::Row> AffinageModel::troopRows() const {
    std::map<int, RowModel::Row> byKey;
    forEachBit(table().occupied, [&](int cell) {
        const Troop& troop = table().board[cell];
        const CardInfo& printed = view().card(troop.card);
        const auto among = [&](CellMask cells) { return (cells & maskOf(cell)) != 0; };
        byKey[troopKeys_[cell]] = {{"key", troopKeys_[cell]},
                                   {"cardId", idOf(troop.card)},
                                   {"spot", company().spotOf(cell)},
                                   {"attack", troop.attack},
                                   {"defence", troop.defence},
                                   {"attackChange", troop.attack - printed.attack.value_or(0)},
                                   {"defenceChange", troop.defence - printed.defence.value_or(0)},
                                   {"chief", among(table().chiefs)},
                                   {"traits", traitsOf(troop)},

                                   {"cheese", printed.yield * (troop.doubled > 0 ? 2 : 1)},
                                   {"doubled", static_cast<int>(troop.doubled)},
                                   {"blocked", static_cast<int>(troop.blocked)},
                                   {"lastTurn", among(shown_.lastTurn)},
                                   {"endangered", among(shown_.endangered)},
                                   {"lifted", isActing(cell)}};
    });
    QList<RowModel::Row> rows;
    for (const auto& [key, row] : byKey)
        rows.append(row);
    return rows;
}

QList<RowModel::Row> AffinageModel::cellRows() const {
    const CellMask lit = litCells();
    CellMask hinted = 0;
    for (const Option& option : options())
        hinted |= option.move == hint() ? cellsOf(option) : 0;
    const auto useOf = [&](Cell cell) {
        if (table().phase == Phase::Attack)
            return "attack";
        if (table().phase == Phase::Move)
            return table().holds(cell) ? "pick" : "move";
        return selected() != kNoCard && view().card(selected()).attack ? "place" : "target";
    };

    QList<RowModel::Row> rows;
    forEachBit(sideMask(0) | sideMask(1), [&](int spot) {
        const Cell cell = company().cellAt(spot);
        const auto among = [&](CellMask cells) { return (cells & maskOf(cell)) != 0; };
        rows.append({{"key", spot},
                     {"spot", spot},
                     {"name", (sideOf(spot) == 0 ? "" : "x") + cellName(cell)},
                     {"spoken", cellText(cell)},
                     {"occupied", table().holds(cell)},
                     {"chief", among(table().chiefs)},
                     {"acting", isActing(cell)},
                     {"sealed", among(table().sealed)},
                     {"lit", among(lit)},
                     {"use", QString(among(lit) ? useOf(cell) : "")},
                     {"hinted", among(hinted)}});
    });
    return rows;
}

QList<RowModel::Row> AffinageModel::markRows() const {
    QList<RowModel::Row> rows;
    const auto add = [&](const Fate& fate) {
        QStringList attackers;
        forEachBit(fate.hitBy, [&](int cell) { attackers.prepend(cellName(cell)); });
        rows.append({{"key", QString("%1>%2").arg(fate.from).arg(fate.to)},
                     {"from", company().spotOf(fate.from)},
                     {"to", company().spotOf(fate.returnsToHand ? fate.from : fate.to)},
                     {"cardId", idOf(fate.card)},
                     {"text", fateText(fate)},
                     {"hitBy", attackers.join('+')},
                     {"falls", fate.falls()},
                     {"leavesGhost", fate.to != kNoCell && ((table().occupied | litCells()) &
                                                            maskOf(fate.to)) == 0}});
    };
    CellMask marked = 0;
    if (!showsTime_) {
        for (const Fate& fate : shown_.turn) {
            add(fate);
            marked |= maskOf(fate.from);
        }
    }
    // Plain ageing goes without saying, but a push takes newcomers by surprise.
    for (const Fate& fate : shown_.time) {
        if (showsTime_ || (fate.pushed && (marked & maskOf(fate.from)) == 0))
            add(fate);
    }
    return rows;
}

QVariantMap AffinageModel::inspect(int spot) const {
    const Cell cell = company().cellAt(spot);
    if (cell == kNoCell || !table().holds(cell))
        return {};
    const Troop& troop = table().board[cell];
    QStringList keywords = traitsOf(troop);
    if (troop.doubled > 0)
        keywords.append("doubled");
    if (troop.blocked > 0)
        keywords.append("blocked");
    return {{"cardId", idOf(troop.card)},
            {"attack", troop.attack},
            {"defence", troop.defence},
            {"keywords", keywords},
            {"changes", changesOf(cell)}};
}

} // namespace rr::app
