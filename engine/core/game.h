#pragma once

#include "engine/core/json_fwd.h"
#include "engine/core/move.h"
#include "engine/core/roster.h"
#include "engine/core/state.h"

#include <concepts>
#include <type_traits>

namespace rr {

/// A game's rules over the cards of one match. An object is immutable, so threads may share it.
template <class G>
concept Game =
    std::same_as<typename G::State, BasicState<typename G::Table>> &&
    std::is_trivially_copyable_v<typename G::State> &&
    requires(const G game, typename G::State state, typename G::Table table,
             typename G::MoveList moves, const BasicObserver<typename G::Table> observer,
             const DeckPair decks, const Json& json, Move move, Seat seat, CardIndex card,
             Cell cell, std::uint64_t seed, Random chance, const Openings openings) {
        { G::kId } -> std::convertible_to<GameId>;
        { table.result } -> std::convertible_to<std::optional<Result>>;
        { table.powers } -> std::convertible_to<std::array<Powers, 2>>;
        /// Who decides next, while there is no result.
        { table.actor() } -> std::same_as<Seat>;
        { game.roster() } -> std::same_as<const Roster&>;
        /// Cards that are known in any hand.
        { game.openCards() } -> std::convertible_to<CardMask>;

        /// Deals, then runs up to the first decision.
        { game.start(decks, seed) } -> std::same_as<typename G::State>;
        { game.start(decks, seed, observer, openings) } -> std::same_as<typename G::State>;
        /// Each legal move once, in an order that depends only on what the actor knows.
        game.listMoves(state, moves);
        /// Makes a legal move, then runs up to the next decision.
        game.apply(state, move);
        game.apply(state, move, observer);
        /// The choice of the `random` player among the listed moves.
        { game.randomMove(state, moves, chance) } -> std::same_as<Move>;
        { game.cost(table, seat, card) } -> std::same_as<int>;
        /// Why the actor cannot play the card, on that cell unless it is kNoCell.
        { game.whyNot(state, card, cell) } -> std::same_as<std::optional<Refusal>>;

        { game.notation(table, move) } -> std::same_as<std::string>;
        { G::isCell(cell) } -> std::same_as<bool>;
        requires std::same_as<decltype(game.writeCell(cell)), Json>;
        requires std::same_as<decltype(game.writePosition(state)), Json>;
        { game.readPosition(json) } -> std::same_as<typename G::State>;
    };

template <Game G>
using ViewOf = BasicView<typename G::Table>;

template <Game G>
ViewOf<G> viewOf(const G& game, const typename G::State& state, Seat seat) {
    return {state.table,
            {seen(state.piles[0], seat == 0, game.openCards()),
             seen(state.piles[1], seat == 1, game.openCards())},
            seat};
}

} // namespace rr
