#pragma once

#include "engine/core/event.h"
#include "engine/core/piles.h"
#include "engine/core/powers.h"

#include <functional>

namespace rr {

/// A whole position. Table is a game's own part: everything that both players see, cards aside.
template <class Table>
struct BasicState {
    Table table;
    std::array<Piles, 2> piles;
    Random chance;

    bool operator==(const BasicState&) const = default;
};

/// What one player knows. It has no room for a hidden card's place or for the seed.
template <class Table>
struct BasicView {
    Table table;
    std::array<SeenPiles, 2> piles;
    Seat seat = 0;

    bool operator==(const BasicView&) const = default;
};

/// Told of each event, with the state as it stands at that moment.
template <class Table>
using BasicObserver = std::function<void(const BasicState<Table>&, const Event&)>;

/// The observer that search uses: the compiler removes every report made to it.
struct NoObserver {
    template <class State>
    void operator()(const State& /*state*/, const Event& /*event*/) const {}
};

using DeckPair = std::array<CardStack, 2>;

/// Each seat has its own stream, so changing one deck leaves the other's deal alone.
constexpr Random openingShuffle(std::uint64_t seed, Seat seat) {
    return Random(deriveSeed(seed, seat));
}

/// A recorded match gives its decks in order of permanent number. A deck's card among `leaders`
/// is laid face up, before the seat's other powers.
template <class Table>
void layOutCards(BasicState<Table>& state, const DeckPair& decks, const CardMask& leaders,
                 const Openings& openings, std::uint64_t seed) {
    const auto isLeader = [&](CardIndex card) { return leaders.has(card); };
    for (const Seat seat : {0, 1}) {
        Powers& powers = state.table.powers[seat];
        CardStack& deck = state.piles[seat].deck = decks[seat];
        auto* leader = leaders.any() ? std::ranges::find_if(deck, isLeader) : deck.end();
        if (leader != deck.end()) {
            powers.add(*leader);
            std::shift_left(leader, deck.end(), 1);
            deck.pop();
        }
        for (const CardIndex card : openings[seat].powers) {
            if (powers.placeOf(card) < 0)
                powers.add(card);
        }
        openingShuffle(seed, seat).shuffle(deck);
    }
    state.chance = Random(deriveSeed(seed, 2));
}

/// Whether a move took chance, or a card off that player's deck: nothing after it is sure.
template <class Table>
bool dependsOnLuck(const BasicState<Table>& before, const BasicState<Table>& after, Seat seat) {
    return after.chance != before.chance ||
           after.piles[seat].deck.size() != before.piles[seat].deck.size();
}

/// A world that fits the view, for search and forecasts.
template <class Table>
BasicState<Table> sampleWorld(const BasicView<Table>& view, Random& chance) {
    return {view.table,
            {samplePiles(view.piles[0], chance), samplePiles(view.piles[1], chance)},
            Random(chance.next())};
}

} // namespace rr
