#pragma once

#include "engine/affinage/features.h"
#include "engine/ai/score.h"
#include "engine/ring/features.h"

namespace rr::ai {

struct ScoredMove {
    Move move;
    Score score;
};

/// Scores positions with a net, and counts how many. For one thread.
template <Game G>
class Judge {
public:
    using State = typename G::State;

    Judge(const G& game, const Net& net)
        : game_(&game), net_(&net), describer_(game, net.label().features), bundles_(net) {}

    [[nodiscard]] const G& game() const { return *game_; }
    [[nodiscard]] const Net& net() const { return *net_; }
    [[nodiscard]] std::int64_t simulations() const { return simulations_; }
    void takeCountOf(Judge& helper) { simulations_ += std::exchange(helper.simulations_, 0); }

    /// Every input of the net, for it to learn from. They last until the next call of any kind.
    const Features& inputs(const State& state, Seat seat, int undrawn = 0) {
        features_.bundles = nullptr;
        describer_.describe(state, seat, features_, undrawn);
        return features_;
    }
    /// The inputs behind logitAfter.
    const Features& inputsAfter(const State& before, const State& after) {
        State blind = after;
        return inputs(blind, before.table.actor(), putBackDrawn(before, blind));
    }

    /// The match must not be over.
    int logit(const State& state, Seat seat, int undrawn = 0) {
        ++simulations_;
        features_.bundles = &bundles_;
        describer_.describe(state, seat, features_, undrawn);
        return net_->logit(features_, bundles_.rows());
    }

    /// How many cards the mover of `before` drew by their move, if the net can weigh a draw without
    /// seeing it; else 0. A look at one lucky card would make every draw seem better than it is.
    [[nodiscard]] int drawnBetween(const State& before, const State& after) const {
        const Seat seat = before.table.actor();
        const Piles& piles = after.piles[seat];
        const int drawn = before.piles[seat].deck.size() - piles.deck.size();
        const bool reshuffled = piles.discard.size() < before.piles[seat].discard.size();
        return drawn > 0 && !reshuffled && net_->label().features == FeatureSet::Abilities ? drawn
                                                                                           : 0;
    }

    /// For the mover of `before`, who cannot know what their move draws.
    int logitAfter(const State& before, const State& after) {
        const Seat seat = before.table.actor();
        if (drawnBetween(before, after) == 0)
            return logit(after, seat);
        State blind = after;
        return logit(blind, seat, putBackDrawn(before, blind));
    }

    /// For the player who makes the move. A result counts as far beyond what the net ever says.
    int logitOf(const State& before, Move move) {
        constexpr int kDecided = 100 * kLogitOne;
        State after = before;
        game_->apply(after, move);
        if (!after.table.result)
            return logitAfter(before, after);
        const Seat winner = after.table.result->winner;
        return winner == kNobody ? 0 : (winner == before.table.actor() ? kDecided : -kDecided);
    }

    Score score(const State& state, Seat seat) {
        return state.table.result ? scoreOfResult(*state.table.result, seat)
                                  : scoreOfLogit(logit(state, seat));
    }

    /// For the player who makes the move.
    Score scoreAfter(const State& state, Move move) {
        State next = state;
        game_->apply(next, move);
        return next.table.result ? scoreOfResult(*next.table.result, state.table.actor())
                                 : scoreOfLogit(logitAfter(state, next));
    }

    /// The actor's best move, looking one move ahead.
    Move greedyMove(const State& state) {
        game_->listMoves(state, moves_);
        return greedyMove(state, moves_);
    }

    /// The same, when the legal moves are already listed.
    Move greedyMove(const State& state, std::span<const Move> moves) {
        ScoredMove best{moves[0], kLoss - 1};
        if (moves.size() == 1)
            return best.move;
        if (best.move.verb == Verb::Keep)
            return redrawMove(state, moves);
        for (const Move move : moves) {
            if (const Score score = scoreAfter(state, move); score > best.score)
                best = {move, score};
        }
        return best.move;
    }

private:
    /// Returns how many of the cards that the mover drew have gone back to the deck.
    int putBackDrawn(const State& before, State& after) const {
        const Seat seat = before.table.actor();
        Piles& piles = after.piles[seat];
        int undrawn = 0;
        for (const CardIndex card :
             std::span(before.piles[seat].deck).last(drawnBetween(before, after))) {
            if (piles.hand.count(card) == 0)
                continue;
            piles.hand.remove(card);
            piles.deck.push(card);
            ++undrawn;
        }
        return undrawn;
    }

    /// Sets aside the card that is worth the least, if the deck's mean card is worth more.
    Move redrawMove(State state, std::span<const Move> moves) {
        const Seat seat = state.table.actor();
        Piles& piles = state.piles[seat];
        while (!piles.aside.empty())
            piles.hand.add(piles.aside.pop());
        CardBag deck;
        for (const CardIndex card : piles.deck)
            deck.add(card);

        ScoredMove best{moves[0], score(state, seat)};
        for (const Move move : moves.subspan(1)) {
            piles.hand.remove(move.card);
            int total = 0;
            deck.kinds().forEach([&](CardIndex drawn) {
                piles.hand.add(drawn);
                total += deck.count(drawn) * score(state, seat);
                piles.hand.remove(drawn);
            });
            piles.hand.add(move.card);
            if (total / deck.size() > best.score)
                best = {move, total / deck.size()};
        }
        return best.move;
    }

    const G* game_;
    const Net* net_;
    typename G::Describer describer_;
    BundleRows bundles_;
    Features features_;
    typename G::MoveList moves_;
    std::int64_t simulations_ = 0;
};

} // namespace rr::ai
