#pragma once

#include "engine/ai/thinker.h"
#include "engine/lab/deck_test.h"
#include "engine/match/games.h"

namespace rr::bench {

/// How matches go, whoever wins them.
struct Pace {
    lab::Tally firstSeat;
    lab::Tally onPoints;
    std::vector<int> lengths; ///< In turns, both players' together.
    /// Affinage's turns in which nothing was played, though a card in hand could be.
    lab::Tally idleTurns;
    lab::Tally richTurns; ///< Those that ended with kRich cheese or more.

    static constexpr int kRich = 5;

    [[nodiscard]] int medianLength() const {
        std::vector<int> sorted = lengths;
        std::ranges::sort(sorted);
        return sorted.at(sorted.size() / 2);
    }
};

inline bool canPlayFromHand(const affinage::Game& game, const affinage::Game::State& state) {
    affinage::Game::MoveList moves;
    game.listMoves(state, moves);
    return std::ranges::any_of(moves, [&](Move move) {
        return move.verb == Verb::Play && !game.card(move.card).isPower();
    });
}

/// Gives the first seat's score.
template <class G>
double playPaced(const G& game, const ai::Player& player, const std::array<CardIds, 2>& decks,
                 std::uint64_t seed, Pace& pace) {
    constexpr bool kHasCheese = G::kId == GameId::Affinage;
    int turns = 0;
    bool hasPlayed = false;
    Seat active = 0;
    const typename G::Observer note = [&](const typename G::State& state, const Event& event) {
        hasPlayed |= event.type == EventType::Played;
        if (event.type != EventType::TurnBegan && event.type != EventType::MatchEnded)
            return;
        if constexpr (kHasCheese) {
            if (turns > 0)
                pace.richTurns.add(state.table.players[active].cheese >= Pace::kRich ? 1 : 0);
        }
        turns += event.type == EventType::TurnBegan ? 1 : 0;
        hasPlayed = false;
        active = event.player;
    };
    const auto thinker = std::make_unique<ai::Thinker<G>>(game, player);
    auto state = game.start(stacksOf(game.roster(), decks), seed, note);
    Random seeds(deriveSeed(~seed, 0));
    for (int moves = 0; !state.table.result && moves < kMoveLimit; ++moves) {
        const Move move =
            thinker->decide(viewOf(game, state, state.table.actor()), seeds.next()).move;
        if constexpr (kHasCheese) {
            if (move.verb == Verb::Next && state.table.phase == affinage::Phase::Play)
                pace.idleTurns.add(!hasPlayed && canPlayFromHand(game, state) ? 1 : 0);
        }
        game.apply(state, move, note);
    }
    const Result result = state.table.result.value_or(Result{kNobody, Ending::Limit});
    const double score = ai::winChanceOf(ai::scoreOfResult(result, 0));
    pace.firstSeat.add(score);
    pace.onPoints.add(result.by == Ending::Points ? 1 : 0);
    pace.lengths.push_back(turns);
    return score;
}

/// Gives the score of `deck`. The two take turns to go first, and every match has its own deal.
inline lab::Tally playPaced(const lab::Setup& setup, const CardCounts& deck,
                            const CardCounts& rival, int matches, Pace& pace) {
    std::array decks{cardIds(deck), cardIds(rival)};
    lab::Tally tally;
    std::visit(
        [&](const auto& rules) {
            for (int match = 0; match < matches; ++match) {
                const double first = playPaced(*rules.game, setup.player, decks,
                                               deriveSeed(setup.seed, match), pace);
                tally.add(match % 2 == 0 ? first : 1 - first);
                std::swap(decks[0], decks[1]);
            }
        },
        rulesFor(setup.set, decks));
    return tally;
}

} // namespace rr::bench
