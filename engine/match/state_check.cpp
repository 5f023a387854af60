#include "engine/match/state_check.h"

namespace rr {
namespace {

using CopiesByCard = std::array<int, kNoCard + 1>;

CopiesByCard copiesIn(const std::array<Piles, 2>& both) {
    CopiesByCard copies{};
    const auto add = [&](CardIndex card) { ++copies[card]; };
    for (const Piles& piles : both) {
        piles.hand.forEachCopy(add);
        piles.discard.forEachCopy(add);
        std::ranges::for_each(piles.deck, add);
    }
    return copies;
}

CopiesByCard copiesIn(const affinage::Game& game, const affinage::Game::State& state) {
    CopiesByCard copies = copiesIn(state.piles);
    forEachBit(state.table.occupied, [&](int cell) { ++copies[state.table.board[cell].card]; });
    copies[game.sealCard()] += std::popcount(state.table.sealed & affinage::periodMask(1));
    return copies;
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
           table.sealed == affinage::wholeLanes(table.sealed);
}

} // namespace

bool followsSoundly(const affinage::Game& game, const affinage::Game::State& before,
                    const affinage::Game::State& after) {
    return copiesIn(game, before) == copiesIn(game, after) && holdWhatIsKnown(after.piles) &&
           agreesWithMasks(game, after.table);
}

bool followsSoundly(const ring::Game& /*game*/, const ring::Game::State& before,
                    const ring::Game::State& after) {
    return copiesIn(before.piles) == copiesIn(after.piles) && holdWhatIsKnown(after.piles);
}

} // namespace rr
