#include "engine/match/state_check.h"

#include "engine/affinage/auras.h"

namespace rr {
namespace {

using CopiesByCard = std::array<int, kNoCard + 1>;

template <class Table>
CopiesByCard copiesOffTheBoard(const BasicState<Table>& state) {
    CopiesByCard copies{};
    const auto add = [&](CardIndex card) { ++copies[card]; };
    for (const Seat seat : {0, 1}) {
        const Piles& piles = state.piles[seat];
        piles.hand.forEachCopy(add);
        piles.discard.forEachCopy(add);
        std::ranges::for_each(piles.deck, add);
        std::ranges::for_each(piles.aside, add);
        std::ranges::for_each(state.table.powers[seat], add);
    }
    return copies;
}

/// A token counts only where it must never be: off the board.
CopiesByCard copiesIn(const affinage::Game& game, const affinage::Game::State& state) {
    CopiesByCard copies = copiesOffTheBoard(state);
    forEachBit(state.table.occupied, [&](int cell) {
        const CardIndex card = state.table.board[cell].card;
        copies[card] += game.card(card).kind == affinage::Kind::Token ? 0 : 1;
    });
    copies[game.sealCard()] += std::popcount(state.table.sealed & affinage::periodMask(1));
    return copies;
}

bool hasFreshAuras(const affinage::Game& game, affinage::Game::State state) {
    return affinage::applyAuras(game, state) == 0;
}

bool holdWhatIsKnown(const std::array<Piles, 2>& both) {
    bool held = true;
    for (const Piles& piles : both) {
        piles.known.kinds().forEach(
            [&](CardIndex card) { held &= piles.known.count(card) <= piles.hand.count(card); });
    }
    return held;
}

bool agreesWithMasks(const affinage::Game& game, const affinage::Table& table) {
    affinage::CellMask occupied = 0;
    affinage::CellMask chiefs = 0;
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
        if (const CardIndex card = table.board[cell].card; card != kNoCard) {
            if (!affinage::Game::isCell(cell))
                return false;
            occupied |= affinage::maskOf(cell);
            chiefs |= game.chiefCards().has(card) ? affinage::maskOf(cell) : 0;
        }
    }
    return table.occupied == occupied && table.chiefs == chiefs &&
           ((table.waiting | table.used) & ~occupied) == 0 &&
           table.sealed == affinage::wholeLanes(table.sealed);
}

} // namespace

bool followsSoundly(const affinage::Game& game, const affinage::Game::State& before,
                    const affinage::Game::State& after) {
    return copiesIn(game, before) == copiesIn(game, after) && holdWhatIsKnown(after.piles) &&
           agreesWithMasks(game, after.table) && hasFreshAuras(game, after);
}

bool followsSoundly(const ring::Game& /*game*/, const ring::Game::State& before,
                    const ring::Game::State& after) {
    return copiesOffTheBoard(before) == copiesOffTheBoard(after) && holdWhatIsKnown(after.piles);
}

} // namespace rr
