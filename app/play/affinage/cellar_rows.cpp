#include "app/play/affinage/cellar_rows.h"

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

QStringList keywordsOf(const Troop& troop) {
    QStringList keywords = traitsOf(troop);
    if (troop.doubled > 0)
        keywords.append("doubled");
    if (troop.blocked > 0)
        keywords.append("blocked");
    return keywords;
}

QList<CellarTroop> CellarPicture::troops(const std::array<int, kMaxCells>& keys) const {
    const auto& table = view.table<Table>();
    QMap<int, CellarTroop> byKey;
    forEachBit(table.occupied, [&](int cell) {
        const Troop& troop = table.board[cell];
        const CardInfo& printed = view.card(troop.card);
        const auto among = [&](CellMask some) { return (some & maskOf(cell)) != 0; };
        byKey[keys[cell]] = {.key = QString::number(keys[cell]),
                             .cardId = idOfCard(view, troop.card),
                             .spot = lineup.spotOf(cell),
                             .attack = troop.attack,
                             .defence = troop.defence,
                             .attackChange = troop.attack - printed.attack.value_or(0),
                             .defenceChange = troop.defence - printed.defence.value_or(0),
                             .emblems =
                                 (among(table.chiefs) ? QStringList{"crown"} : QStringList()) +
                                 traitsOf(troop),
                             .cheese = troop.yield(printed.yield),
                             .idle = !troop.works(),
                             .doubled = troop.doubled > 0,
                             .blocked = troop.blocked > 0,
                             .lastTurn = among(forecast.lastTurn),
                             .endangered = among(forecast.endangered),
                             .lifted = among(acting)};
    });
    return byKey.values();
}

QList<CellarCell> CellarPicture::cells() const {
    const auto& table = view.table<Table>();
    const auto useOf = [&](Cell cell) {
        if (table.phase == Phase::Attack)
            return CellUse::Attack;
        if (table.phase == Phase::Move)
            return table.holds(cell) ? CellUse::Pick : CellUse::Move;
        return placesTroop ? CellUse::Place : CellUse::Target;
    };

    QList<CellarCell> rows;
    forEachBit(sideMask(0) | sideMask(1), [&](int spot) {
        const Cell cell = lineup.cellAt(spot);
        const auto among = [&](CellMask some) { return (some & maskOf(cell)) != 0; };
        rows << CellarCell{.key = QString::number(spot),
                           .spot = spot,
                           .name = (sideOf(spot) == 0 ? "" : "x") + cellName(cell),
                           .spoken = words().cellText(cell),
                           .occupied = table.holds(cell),
                           .chief = among(table.chiefs),
                           .acting = among(acting),
                           .sealed = among(table.sealed),
                           .lit = among(lit),
                           .use = among(lit) ? useOf(cell) : CellUse::None,
                           .hinted = among(hinted)};
    });
    return rows;
}

QList<CellarMark> CellarPicture::marks() const {
    const CellMask taken = view.table<Table>().occupied | lit;
    QList<CellarMark> rows;
    const auto add = [&](const Fate& fate) {
        QStringList attackers;
        forEachBit(fate.hitBy, [&](int cell) { attackers.prepend(cellName(cell)); });
        rows << CellarMark{.key = QString("%1>%2").arg(fate.from).arg(fate.to),
                           .from = lineup.spotOf(fate.from),
                           .to = lineup.spotOf(fate.returnsToHand ? fate.from : fate.to),
                           .cardId = idOfCard(view, fate.card),
                           .text = words().fateText(fate),
                           .hitBy = attackers.join('+'),
                           .falls = fate.falls(),
                           .leavesGhost = fate.to != kNoCell && (taken & maskOf(fate.to)) == 0};
    };
    CellMask marked = 0;
    if (!showsTime) {
        for (const Fate& fate : forecast.turn) {
            add(fate);
            marked |= maskOf(fate.from);
        }
    }
    // Plain ageing goes without saying, but a push takes newcomers by surprise.
    for (const Fate& fate : forecast.time) {
        if (showsTime || (fate.pushed && (marked & maskOf(fate.from)) == 0))
            add(fate);
    }
    return rows;
}

} // namespace rr::app
