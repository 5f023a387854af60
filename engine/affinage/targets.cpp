#include "engine/affinage/targets.h"

namespace rr::affinage {
namespace {

CellMask maskIfOnBoard(const Mark& mark) {
    return mark.onBoard() ? maskOf(mark.cell) : 0;
}

CellMask oldestInLane(CellMask cells) {
    return std::bit_floor(cells);
}

bool holds(const Game& game, const Game::State& state, const Condition& condition,
           const Origin& origin, const Mark& about) {
    const Table& table = state.table;
    const int amount = condition.amount;
    switch (condition.type) {
    case ConditionType::MinPeriod: return periodOf(about.cell) >= amount;
    case ConditionType::MaxPeriod: return periodOf(about.cell) <= amount;
    case ConditionType::IsMine: return game.card(about.card).yield > 0;
    case ConditionType::NotChief: return game.card(about.card).kind != Kind::Chief;
    case ConditionType::NotToken: return game.card(about.card).kind != Kind::Token;
    case ConditionType::MinOtherTroops:
        return std::popcount(table.occupied & sideMask(origin.seat) &
                             ~maskIfOnBoard(origin.self)) >= amount;
    case ConditionType::MinCheese: return table.players[origin.seat].cheese >= amount;
    case ConditionType::MaxHand: return state.piles[origin.seat].hand.size() <= amount;
    case ConditionType::YourTurn: return table.active == origin.seat;
    case ConditionType::EnemyTurn: return table.active != origin.seat;
    }
    return false;
}

CellMask cellsInScope(const Table& table, Scope scope, const Origin& origin) {
    const CellMask own = sideMask(origin.seat);
    const CellMask enemy = sideMask(other(origin.seat));
    const CellMask here = origin.place() == kNoCell ? 0 : maskOf(origin.place());
    const CellMask lane = wholeLanes(here);
    const CellMask line = wholeLines(here);
    const CellMask troops = table.occupied;
    switch (scope) {
    case Scope::Self: return maskIfOnBoard(origin.self);
    case Scope::Chosen:
    case Scope::Subject:
    case Scope::Attacker: return maskIfOnBoard(origin.other);
    case Scope::ChosenCell:
    case Scope::LastCell:
    case Scope::ChosenPair: return here;
    case Scope::ChosenLane: return troops & lane;
    case Scope::InFront: return troops & lane & here << 1;
    case Scope::Behind: return troops & lane & here >> 1;
    case Scope::OldestEnemy: return oldestInLane(troops & line & enemy & ~table.guardedChiefs());
    case Scope::OldestEnemyOrChief: return oldestInLane(troops & line & enemy);
    case Scope::OwnLane: return troops & line & own;
    case Scope::EnemyLane: return troops & line & enemy;
    case Scope::OwnTroops: return troops & own;
    case Scope::EnemyTroops: return troops & enemy;
    case Scope::AllTroops: return troops;
    case Scope::OwnChiefs: return table.chiefs & own;
    case Scope::EnemyChiefs: return table.chiefs & enemy;
    case Scope::CellBehind: return lane & here >> 1;
    case Scope::CellInFront: return lane & here << 1;
    case Scope::LaneStart: return line & own & periodMask(1);
    case Scope::ThatCell: return maskOf(origin.other.cell);
    }
    return 0;
}

CellMask narrowed(const Game& game, const Table& table, CellMask cells, unsigned only,
                  const Origin& origin) {
    const auto keepIf = [&](Filter filter, CellMask allowed) {
        cells &= (only & filter) != 0 ? allowed : cells;
    };
    keepIf(Others, ~(maskIfOnBoard(origin.self) | maskIfOnBoard(origin.other)));
    keepIf(Young, periodMask(1) | periodMask(2));
    keepIf(Old, periodMask(4) | periodMask(5));
    keepIf(NoChiefs, ~table.chiefs);
    if ((only & (Mines | NoMines)) != 0) {
        const CellMask mines = troopsWhere(
            table, cells, [&](const Troop& troop) { return game.card(troop.card).yield > 0; });
        keepIf(Mines, mines);
        keepIf(NoMines, ~mines);
    }
    return cells;
}

} // namespace

bool conditionsHold(const Game& game, const Game::State& state, const Ability& ability,
                    const Origin& origin, const Mark& about) {
    return std::ranges::all_of(ability.conditions, [&](const Condition& condition) {
        return holds(game, state, condition, origin, about);
    });
}

CellMask cellsReached(const Game& game, const Table& table, const Effect& effect,
                      const Origin& origin) {
    CellMask cells = cellsInScope(table, effect.on, origin);
    if (effect.only != 0)
        cells = narrowed(game, table, cells, effect.only, origin);
    if (sparesGuardedChiefs(effect))
        cells &= ~table.guardedChiefs();
    return cells & (sideMask(origin.seat) | ~table.sheltered());
}

} // namespace rr::affinage
