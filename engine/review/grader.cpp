#include "engine/ai/thinker.h"
#include "engine/match/games.h"
#include "engine/match/move_reader.h"
#include "engine/review/review.h"
#include "engine/review/wording.h"

#include <cmath>

// All of the review that searches, and so needs the game's type.
namespace rr::review {
namespace {

constexpr int kLeastWorlds = 24;
constexpr int kPlansPerMove = 4;
constexpr int kProofPositions = 50'000;
/// Changed cards might let a turn go on for ever.
constexpr int kMaxTrialMoves = 200;

/// The mean of some samples, and how far it can be trusted.
class Estimate {
public:
    void add(double sample) {
        ++count_;
        sum_ += sample;
        squares_ += sample * sample;
    }
    [[nodiscard]] double mean() const { return sum_ / count_; }
    [[nodiscard]] double error() const {
        return std::sqrt(std::max(0.0, squares_ - sum_ * mean()) / (count_ - 1) / count_);
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// Compares a move with the best one. Each is chosen and given its best follow-up first; only then
/// are the two scored, in fresh worlds, so that picking the luckiest plan cannot inflate a loss.
template <Game G>
class Grader {
public:
    using State = typename G::State;

    Grader(const TypedView<G>& typed, const Effort& effort, std::uint64_t seed)
        : game_(*typed.rules.game), view_(typed.view), effort_(effort), chance_(seed),
          judge_(game_, *ai::Net::shippedFor(game_)), search_(judge_, styleFor(effort)),
          planner_(judge_), belief_(judge_), trail_(typed.trail),
          world_(sampleWorld(view_, chance_)) {
        belief_.read(trail_, view_, chance_);
        mover_.restart(true);
    }

    Grade grade(std::string_view notation) {
        const Move played = readMove(game_, world_, notation);
        game_.listMoves(world_, moves_);
        Grade grade;
        grade.net = judge_.net().name();
        grade.player = view_.seat;
        grade.forced = moves_.size() == 1;

        const std::optional<ai::Plan> proof = sureWinFrom(world_, {});
        const ai::Plan best = proof ? *proof : bestPlan(grade.forced ? played : pick(), {});
        const std::optional<ai::Plan> playedProof = proof ? sureWinAfter(played) : std::nullopt;
        ai::Plan reply = best;
        if (playedProof)
            reply = *playedProof;
        else if (played != best.moves[0])
            reply = bestPlan(played, reordered(best, played));

        const bool alike = playedProof || endOf(reply) == endOf(best);
        Estimate value;
        Estimate loss;
        for (int worlds = 1; worlds <= std::max(effort_.worlds, kLeastWorlds); ++worlds) {
            const State world = belief_.sample(view_, chance_);
            const double ofBest = proof ? 1 : ai::winChanceOf(playOut(world, best));
            value.add(ofBest);
            loss.add(alike ? 0 : ofBest - ai::winChanceOf(playOut(world, reply)));
            if (worlds % kLeastWorlds == 0 && effort_.stopsEarly && isPlain(loss, value))
                break;
        }

        grade.winChance = value.mean() - std::min(0.0, loss.mean());
        grade.loss = std::max(0.0, loss.mean());
        grade.error = loss.error();
        grade.label = labelFor(grade.loss, grade.error);
        grade.playedLine = lineOf(reply);
        grade.bestLine = grade.loss > 0 ? lineOf(best) : grade.playedLine;
        grade.move = grade.playedLine.front();
        grade.best = grade.bestLine.front();
        return grade;
    }

    double viewersChance() {
        Estimate value;
        for (int worlds = 0; worlds < kLeastWorlds; ++worlds) {
            State world = belief_.sample(view_, chance_);
            double sum = 0;
            for (int turns = 0; turns < effort_.turns; ++turns) {
                const int turn = G::Tactics::turnOf(world.table);
                playOn(world, [&] { return G::Tactics::turnOf(world.table) != turn; });
                sum += ai::winChanceOf(judge_.score(world, view_.seat));
            }
            value.add(sum / effort_.turns);
        }
        return value.mean();
    }

    std::array<Variation, 2> withAndWithout(std::string_view notation) {
        const Move move = readMove(game_, world_, notation);
        const ai::Plan with = sureWinAfter(move).value_or(bestPlan(move, {}));
        game_.listMoves(world_, moves_);
        if (moves_.size() == 1)
            return {lineOf(with), {}};
        // Passing shows what a move does at all. A troop that is left out of a whole turn's plan
        // shows what that one troop does.
        const Move* pass = std::ranges::find_if(moves_, isPass);
        if (pass == moves_.end() || *pass == move)
            return {lineOf(with), lineOf(bestPlan(runnerUp(move), {}))};
        const Move passing = *pass;
        return {lineOf(with),
                lineOf(G::kId == GameId::Ring || passing.verb == Verb::Keep ? bestPlan(passing, {})
                                                                            : shortened(with))};
    }

private:
    static ai::SearchStyle styleFor(const Effort& effort) {
        ai::SearchStyle style = ai::searchStyleOf(G::kId);
        style.turns = effort.turns;
        // The move that it finds is measured in many worlds afterwards.
        style.patientWorlds = 0;
        style.outlookWorlds = 0;
        return style;
    }

    ai::Score playOut(const State& world, const ai::Plan& plan) {
        return ai::playOut(judge_, world, plan, effort_.turns, mover_);
    }

    /// Whether more worlds would neither change the label nor move the graph much.
    static bool isPlain(const Estimate& loss, const Estimate& value) {
        const double margin = 3 * loss.error();
        return value.error() < 0.02 &&
               labelFor(loss.mean() - margin, loss.error()) == labelFor(loss.mean() + margin, 0);
    }

    template <class IsOver>
    void playOn(State& world, const IsOver& isOver) {
        for (int made = 0; made < kMaxTrialMoves && !world.table.result && !isOver(); ++made)
            game_.apply(world, judge_.greedyMove(world));
    }

    /// The likeliest of `moves_` but for `move`: one that does something, if there is any.
    Move runnerUp(Move move) {
        return std::ranges::max(moves_, {}, [&](Move each) {
            return std::tuple(each != move, each.verb != Verb::Spit,
                              judge_.scoreAfter(world_, each));
        });
    }

    /// The plan without its first move, and without those that this makes illegal.
    ai::Plan shortened(const ai::Plan& plan) {
        ai::Plan result;
        State state = world_;
        bool open = true;
        for (const Move move : std::span(plan.moves).subspan(1)) {
            game_.listMoves(state, moves_);
            if (open && moves_.contains(move))
                open = extend(result, state, move);
        }
        game_.listMoves(world_, moves_);
        if (result.moves.empty())
            result.moves.push(*std::ranges::find_if(moves_, isPass));
        return result;
    }

    Move pick() {
        G::Tactics::dropSuicides(game_, world_, moves_);
        return search_.run(view_, moves_, ai::Budget(effort_.simulations, {}), chance_, trail_)
            .move;
    }

    /// False if the move ends the plan.
    bool extend(ai::Plan& plan, State& state, Move move) const {
        const State before = state;
        game_.apply(state, move);
        plan.moves.push(move);
        return !ai::Planner<G>::endsPlan(before, state) && plan.moves.size() < ai::kMaxPlanMoves;
    }

    /// `plan`, which led to `state`, carried on along a proven win.
    std::optional<ai::Plan> sureWinFrom(State state, ai::Plan plan) const {
        for (;;) {
            int positions = 0;
            const std::optional<Move> move =
                G::Tactics::sureWin(game_, viewOf(game_, state, view_.seat),
                                    [&] { return ++positions < kProofPositions; });
            if (!move)
                return std::nullopt;
            if (!extend(plan, state, *move))
                return plan;
        }
    }

    std::optional<ai::Plan> sureWinAfter(Move move) const {
        ai::Plan plan;
        State state = world_;
        return extend(plan, state, move) ? sureWinFrom(state, plan) : std::nullopt;
    }

    /// The same plan with `first` brought to the front, as far as that is legal. The planner
    /// might miss it, and a mere change of order must never look like a loss.
    ai::Plan reordered(const ai::Plan& plan, Move first) {
        ai::Plan result;
        State state = world_;
        bool open = extend(result, state, first);
        bool passed = false;
        for (const Move move : plan.moves) {
            if (move == first && !std::exchange(passed, true))
                continue;
            game_.listMoves(state, moves_);
            if (open && moves_.contains(move))
                open = extend(result, state, move);
        }
        return result;
    }

    /// Races the best few plans that begin with `opening`, and `extra` unless it is empty.
    ai::Plan bestPlan(Move opening, const ai::Plan& extra) {
        const int width = std::clamp(effort_.simulations / 2500, 4, ai::kMaxBeamWidth);
        const std::span<const ai::Plan> found =
            planner_.plan(world_, std::span(&opening, 1), width, [] { return false; });
        std::vector<ai::Plan> plans(
            found.begin(), found.begin() + std::min<std::ptrdiff_t>(kPlansPerMove, found.size()));
        const auto endsAlike = [&](const ai::Plan& plan) { return endOf(plan) == endOf(extra); };
        if (!extra.moves.empty() && std::ranges::none_of(plans, endsAlike))
            plans.push_back(extra);

        std::vector<ai::Score> scores(plans.size(), ai::kDraw);
        ai::Race race(scores);
        while (race.runners().size() > 1 && race.worlds() < std::max(8, effort_.worlds / 12)) {
            const State world = belief_.sample(view_, chance_);
            for (const int option : race.runners())
                scores[option] = playOut(world, plans[option]);
            race.addWorld(scores);
            race.narrow(ai::kMaxRunners);
        }
        return plans[race.runners().front()];
    }

    [[nodiscard]] State endOf(const ai::Plan& plan) const {
        State state = world_;
        for (const Move move : plan.moves)
            game_.apply(state, move);
        return state;
    }

    [[nodiscard]] Variation lineOf(const ai::Plan& plan) const {
        Variation line;
        for (const Move move : plan.moves)
            line.push_back(game_.notation(view_.table, move));
        return line;
    }

    const G& game_;
    const ViewOf<G>& view_;
    Effort effort_;
    Random chance_;
    ai::Judge<G> judge_;
    ai::Search<G> search_;
    ai::QuickMover<G> mover_;
    ai::Planner<G> planner_;
    ai::Belief<G> belief_;
    const Trail<G>& trail_;
    State world_;
    typename G::MoveList moves_;
};

template <class Use>
auto withGrader(const PlayerView& view, const Effort& effort, std::uint64_t seed, const Use& use) {
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            return use(*std::make_unique<Grader<G>>(typed, effort, seed));
        },
        view.typed().typed);
}

} // namespace

Grade compareWithBest(const PlayerView& view, std::string_view move, const Effort& effort,
                      std::uint64_t seed) {
    return withGrader(view, effort, seed, [&](auto& grader) { return grader.grade(move); });
}

double chanceOf(const PlayerView& view, std::uint64_t seed) {
    return withGrader(view, {}, seed, [](auto& grader) { return grader.viewersChance(); });
}

std::array<Variation, 2> linesWithAndWithout(const PlayerView& view, std::string_view move) {
    // A player is waiting, and only the rest of the line is at stake.
    constexpr Effort kBrisk{.simulations = 20'000, .worlds = 96};
    return withGrader(view, kBrisk, 0, [&](auto& grader) { return grader.withAndWithout(move); });
}

} // namespace rr::review
