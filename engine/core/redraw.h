#pragma once

#include "engine/core/move.h"
#include "engine/core/state.h"

// The redraw before the first turn, the same in both games. The table's active player decides.
namespace rr {

/// Keeping comes first. Cards of `undrawn` were never in the deck.
template <class Table, class MoveList>
void listRedraws(const BasicState<Table>& state, const CardMask& undrawn, MoveList& moves) {
    const Piles& piles = state.piles[state.table.active];
    moves.push(makeMove(Verb::Keep));
    if (piles.aside.size() < std::min(piles.deck.size(), kMaxOpeningHand))
        (piles.hand.kinds() & ~undrawn).forEach([&](CardIndex card) {
            moves.push(makeMove(Verb::Redraw, card));
        });
}

/// Makes a move of the redraw. Returns whether both players are then done; the first is active.
template <class Table, class Observer>
bool redraw(BasicState<Table>& state, Move move, const Observer& observer) {
    const Seat seat = state.table.active;
    Piles& piles = state.piles[seat];
    if (move.verb == Verb::Redraw) {
        piles.removeFromHand(move.card);
        piles.aside.push(move.card);
        std::ranges::sort(piles.aside);
        observer(state, Event{.type = EventType::SetAside, .player = seat, .card = move.card});
        return false;
    }
    const int count = piles.aside.size();
    for (int drawn = 0; drawn < count; ++drawn) {
        const CardIndex card = piles.draw();
        observer(state, Event{.type = EventType::Drew, .player = seat, .card = card});
    }
    if (count > 0) {
        while (!piles.aside.empty())
            piles.deck.push(piles.aside.pop());
        // A stream for each seat, so that one player's redraw leaves the other's deal alone.
        Random(deriveSeed(state.chance.seed(), seat)).shuffle(piles.deck);
    }
    observer(state, Event{.type = EventType::Kept, .player = seat, .amount = count});
    state.table.active = other(seat);
    return seat == 1;
}

} // namespace rr
