#include "engine/affinage/auras.h"

#include "engine/affinage/targets.h"

namespace rr::affinage {
namespace {

/// One effect of one card's aura, over all the copies of that card: they do not add up.
struct Glow {
    const Effect* effect;
    CellMask cells;
};
using Glows = FixedList<Glow, 2 * (kLines * kPeriods + kMaxPowers) * kMaxAbilities * kMaxEffects>;

void addGlows(const Game& game, const Game::State& state, const Origin& origin, Glows& glows) {
    for (const Ability& ability : game.card(origin.card).abilities) {
        if (ability.when != Trigger::Always ||
            !conditionsHold(game, state, ability, origin, origin.self))
            continue;
        for (const Effect& effect : ability.effects) {
            const CellMask cells = cellsReached(game, state.table, effect, origin);
            if (auto* same = std::ranges::find(glows, &effect, &Glow::effect); same != glows.end())
                same->cells |= cells;
            else
                glows.push({&effect, cells});
        }
    }
}

} // namespace

CellMask applyAuras(const Game& game, Game::State& state) {
    Table& table = state.table;
    Glows glows;
    CellMask touched = 0;
    forEachBit(table.occupied, [&](int cell) {
        const Troop& troop = table.board[cell];
        touched |= CellMask{(troop.auraAttack | troop.auraDefence) != 0} << cell;
        if (game.reactsTo(troop.card, bitOf(Trigger::Always)))
            addGlows(game, state,
                     {sideOf(cell), troop.card, markTroop(table, cell), markCell(kNoCell)}, glows);
    });
    for (const Seat seat : {0, 1}) {
        for (const CardIndex power : table.powers[seat]) {
            if (game.reactsTo(power, bitOf(Trigger::Always)))
                addGlows(game, state, {seat, power, markCell(kNoCell), markCell(kNoCell)}, glows);
        }
    }
    for (const Glow& glow : glows)
        touched |= glow.cells;

    CellMask changed = 0;
    forEachBit(touched, [&](int cell) {
        Figures bonus;
        for (const Glow& glow : glows) {
            if ((glow.cells & maskOf(cell)) != 0)
                (glow.effect->type == EffectType::AddAttack ? bonus.attack : bonus.defence) +=
                    glow.effect->amount;
        }
        Troop& troop = table.board[cell];
        const Troop before = troop;
        troop.setFigures(troop.ownFigures(), bonus);
        changed |= CellMask{troop != before} << cell;
    });
    return changed;
}

} // namespace rr::affinage
