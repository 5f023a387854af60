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

QString iconOf(LastTurn::Deed deed) {
    switch (deed) {
    case LastTurn::Deed::Pushed: return "push";
    case LastTurn::Deed::Moved: return "step";
    case LastTurn::Deed::Hit: return "attack";
    case LastTurn::Deed::Targeted: return "spell";
    case LastTurn::Deed::Placed: return "plus";
    case LastTurn::Deed::None: break;
    }
    return {};
}

} // namespace

QStringList keywordsOf(const Troop& troop) {
    QStringList keywords = traitsOf(troop);
    if (troop.doubled > 0)
        keywords.append("doubled");
    if (troop.blocked > 0)
        keywords.append("blocked");
    if (troop.auraAttack != 0 || troop.auraDefence != 0)
        keywords.append("aura");
    return keywords;
}

QList<CellarTroop> CellarPicture::troops(const std::array<int, kMaxCells>& keys) const {
    const auto& table = view.table<Table>();
    CellMask threatening = 0;
    for (const Fate& fate : forecast.threats)
        threatening |= fate.to != fate.via ? fate.hitBy : 0;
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
                             .attackFromAura = troop.auraAttack != 0,
                             .defenceFromAura = troop.auraDefence != 0,
                             .emblems =
                                 (among(table.chiefs) ? QStringList{"crown"} : QStringList()) +
                                 traitsOf(troop),
                             .cheese = troop.yield(printed.yield),
                             .idle = !troop.works(),
                             .doubled = troop.doubled > 0,
                             .blocked = troop.blocked > 0,
                             .lastTurn = among(forecast.lastTurn),
                             .endangered = among(forecast.endangered),
                             .lifted = among(acting),
                             .threatens = among(threatening) && !showsTime,
                             .trace = iconOf(lastTurn.traceOn(cell).deed)};
    });
    return byKey.values();
}

QList<CellarCell> CellarPicture::cells() const {
    const auto& table = view.table<Table>();
    const auto useOf = [&](Cell cell) {
        if (table.phase == Phase::Attack)
            return CellUse::Attack;
        if (!holdsCard)
            return table.holds(cell) ? CellUse::Pick : CellUse::Move;
        if (placesTroop)
            return CellUse::Place;
        return picksLane || table.holds(cell) ? CellUse::Target : CellUse::Summon;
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
                           .sealed = among(table.sheltered()),
                           .lit = among(lit),
                           .use = among(lit) ? useOf(cell) : CellUse::None,
                           .hinted = among(hinted),
                           .movable = among(movable)};
    });
    return rows;
}

QList<CellarMark> CellarPicture::marks() const {
    using When = AffinageWords::When;
    const CellMask taken = view.table<Table>().occupied | lit;
    QList<CellarMark> rows;
    CellMask marked = 0;
    const auto add = [&](const Fate& fate, When when) {
        QStringList attackers;
        forEachBit(fate.hitBy, [&](int cell) { attackers.prepend(cellName(cell)); });
        const bool threat = when == When::EnemyTurn;
        const Cell to = fate.returnsToHand ? fate.via : fate.to;
        rows << CellarMark{
            .key = QString("%1>%2/%3").arg(fate.from).arg(fate.to).arg(static_cast<int>(when)),
            .from = lineup.spotOf(fate.via),
            .to = lineup.spotOf(to),
            .cardId = idOfCard(view, fate.card),
            .text = words().fateText(fate, when),
            .hitBy = attackers.join('+'),
            .falls = fate.falls(),
            .leavesGhost = !threat && fate.to != kNoCell && (taken & maskOf(fate.to)) == 0,
            .threat = threat};
        rows.back().leavesGhost |= when == When::Arriving;
        marked |= maskOf(fate.from);
    };
    if (showsTime) {
        for (const Fate& fate : forecast.time)
            add(fate, When::Now);
        return rows;
    }
    for (const Fate& fate : forecast.turn)
        add(fate, When::Now);
    for (const Fate& fate : forecast.arrivals)
        add(fate, When::Arriving);
    for (const Fate& fate : forecast.threats) {
        if (fate.to != fate.via)
            add(fate, When::EnemyTurn);
    }
    // Plain ageing goes without saying, but a push takes newcomers by surprise.
    for (const Fate& fate : forecast.time) {
        if (fate.pushed && (marked & maskOf(fate.from)) == 0)
            add(fate, When::NextTurn);
    }
    return rows;
}

QList<CellarLoss> CellarPicture::losses() const {
    QList<CellarLoss> rows;
    std::array<int, kLines> fallen{};
    for (const Event& fall : lastTurn.falls()) {
        rows << CellarLoss{.key = QString::number(rows.size()),
                           .cardId = idOfCard(view, fall.card),
                           .spot = lineup.spotOf(fall.from),
                           .rank = fallen[lineOf(fall.from)]++,
                           .text = Narrator(lineup, view).tell({fall})};
    }
    return rows;
}

} // namespace rr::app
