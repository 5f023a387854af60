#pragma once

#include "engine/ai/learner.h"
#include "engine/ai/logistic.h"
#include "engine/ai/thinker.h"

#include <cmath>

namespace rr::ai {

struct SelfPlayStyle {
    float lambda;
    int randomMovesPerMille;
    /// Whether a position is blamed for the random move that followed it.
    bool learnsThroughRandomMoves;
    int keptOneIn; ///< Neighbouring positions teach much the same, so most may be passed over.
    int planWidth; ///< 0 looks one move ahead.
};

/// Plays a net against itself, and turns the matches into samples. For one thread.
template <Game G>
class SelfPlay {
public:
    SelfPlay(const G& game, const Net& net, const SelfPlayStyle& style)
        : game_(game), style_(style), judge_(game, net), planner_(judge_) {}

    /// From now on `player` takes that seat, and only the other seat's positions are learned.
    void face(const Player& player, Seat seat) {
        rival_ = std::make_unique<Thinker<G>>(game_, player);
        rivalSeat_ = seat;
    }

    /// Gives up once `hurry()` is true, and then returns false; its samples get no target.
    template <class Hurry>
    bool play(const DeckPair& decks, const Openings& openings, Random& chance, Samples& samples,
              const Hurry& hurry) {
        auto state = game_.start(decks, chance.next(), {}, openings);
        moments_.clear();
        plan_.moves.clear();
        while (!state.table.result && std::ssize(moments_) < kMaxMoves) {
            if (hurry())
                return false;
            Moment& moment = moments_.emplace_back();
            for (const Seat seat : {0, 1}) {
                moment.chances[seat] = chanceOf(judge_.logit(state, seat));
                moment.samples[seat] = seat != rivalSeat_ && chance.below(style_.keptOneIn) == 0
                                           ? samples.add(judge_.inputs(state, seat))
                                           : -1;
            }
            const auto before = state;
            game_.apply(state, choose(before, chance, moment));
            if (!state.table.result && before.table.actor() != rivalSeat_ &&
                judge_.drawnBetween(before, state) > 0) {
                moment.drawer = before.table.actor();
                moment.drawSample = samples.add(judge_.inputsAfter(before, state));
            }
        }
        for (const Seat seat : {0, 1})
            setTargets(scoreOfResult(state.table.result.value_or(Result{}), seat), seat, samples);
        return true;
    }

private:
    /// Changed cards might allow a match with no end. It counts as a draw.
    static constexpr int kMaxMoves = 2000;

    struct Moment {
        std::array<float, 2> chances;
        std::array<int, 2> samples;
        bool randomMoveFollows = false;
        /// If the move that followed drew cards: the position after it, with those still unseen.
        Seat drawer = kNobody;
        int drawSample = -1;
    };

    static float chanceOf(int logit) { return logistic(static_cast<float>(logit) / kLogitOne); }

    Move choose(const typename G::State& state, Random& chance, Moment& moment) {
        if (state.table.actor() == rivalSeat_)
            return rival_->decide(viewOf(game_, state, rivalSeat_), chance.next()).move;
        game_.listMoves(state, moves_);
        if (moves_.size() > 1 && chance.below(1000) < style_.randomMovesPerMille) {
            moment.randomMoveFollows = true;
            plan_.moves.clear();
            return game_.randomMove(state, moves_, chance);
        }
        if (!plan_.moves.empty())
            return plan_.moves.pop();
        if (moves_.size() == 1)
            return moves_[0];
        const auto world = sampleWorld(viewOf(game_, state, state.table.actor()), chance);
        if (style_.planWidth == 0)
            return judge_.greedyMove(world);
        plan_ = planner_.plan(world, moves_, style_.planWidth, [] { return false; }).front();
        std::ranges::reverse(plan_.moves);
        return plan_.moves.pop();
    }

    void setTargets(Score outcome, Seat seat, Samples& samples) const {
        auto target = static_cast<float>(winChanceOf(outcome));
        for (auto moment = moments_.rbegin(); moment != moments_.rend(); ++moment) {
            if (moment->drawer == seat)
                samples.setTarget(moment->drawSample, target);
            if (moment->randomMoveFollows && !style_.learnsThroughRandomMoves) {
                target = moment->chances[seat];
                continue;
            }
            if (moment->samples[seat] >= 0)
                samples.setTarget(moment->samples[seat], target);
            target = std::lerp(moment->chances[seat], target, style_.lambda);
        }
    }

    const G& game_;
    SelfPlayStyle style_;
    Judge<G> judge_;
    Planner<G> planner_;
    std::unique_ptr<Thinker<G>> rival_;
    Seat rivalSeat_ = kNobody;
    Plan plan_; ///< What is left of it, the next move last.
    typename G::MoveList moves_;
    std::vector<Moment> moments_;
};

} // namespace rr::ai
