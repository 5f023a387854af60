#include "engine/puzzles/proof.h"

#include "engine/match/games.h"
#include "engine/match/move_reader.h"
#include "engine/puzzles/goals.h"

#include <unordered_map>

namespace rr::puzzles {
namespace {

constexpr int kMaxDepth = 100;

template <Game G>
class Prover {
public:
    using State = typename G::State;

    Prover(const TypedMatch<G>& start, const Puzzle& puzzle, int mostPositions)
        : game_(*start.rules.game), task_{game_, start.state, puzzle.goal, puzzle.target},
          draws_(puzzle.draws), mostPositions_(mostPositions) {}

    Proof prove() {
        Proof proof;
        proof.outcome = solve(task_.root, 0);
        if (proof.outcome == Outcome::Met) {
            proof.blindChance = survey(task_.root).blindChance;
            if (doubtful_)
                proof.outcome = Outcome::Unknown;
            else
                proof.solution = mainLine();
        }
        proof.positions = positions_;
        return proof;
    }

    Outcome outcomeAfter(std::span<const std::string> moves) { return solve(after(moves), 0); }

    Standing standingAfter(std::span<const std::string> moves) {
        const State state = after(moves);
        Standing standing{solve(state, 0) == Outcome::Met, verdictOn(state).has_value(), {}};
        if (standing.over)
            return standing;
        if (standing.onTrack) {
            standing.next = game_.notation(state.table, survey(state).move);
        } else if (state.table.actor() != task_.hero()) {
            for (const Move move : movesOf(state)) {
                if (standing.next.empty() && solve(after(state, move), 0) == Outcome::Missed)
                    standing.next = game_.notation(state.table, move);
            }
        }
        return standing;
    }

private:
    /// Of a position from which the goal can be forced.
    struct Survey {
        double blindChance = 1;
        int margin = 0;
        int length = 0;
        Move move = makeMove(Verb::Next);
    };

    /// A copy, as a game's whole move list is too large for each frame of a deep search.
    std::vector<Move> movesOf(const State& state) {
        game_.listMoves(state, moves_);
        return {moves_.begin(), moves_.end()};
    }

    [[nodiscard]] State after(State state, Move move) const {
        game_.apply(state, move);
        return state;
    }

    [[nodiscard]] State after(std::span<const std::string> moves) const {
        State state = task_.root;
        for (const std::string& move : moves)
            game_.apply(state, readMove(game_, state, move));
        return state;
    }

    [[nodiscard]] std::optional<Outcome> verdictOn(const State& state) const {
        if (const std::optional<Outcome> outcome = outcomeOf(task_, state))
            return outcome;
        const auto drewUnseen = [&](Seat seat) {
            return task_.root.piles[seat].deck.size() - state.piles[seat].deck.size() >
                   draws_[seat];
        };
        if (state.chance != task_.root.chance || drewUnseen(0) || drewUnseen(1))
            return Outcome::Unknown;
        return std::nullopt;
    }

    Outcome solve(const State& state, int depth) {
        if (const std::optional<Outcome> verdict = verdictOn(state))
            return *verdict;
        const std::uint64_t key = fingerprintOf(task_, state);
        if (const auto known = solved_.find(key); known != solved_.end())
            return known->second;
        if (++positions_ > mostPositions_ || depth > kMaxDepth)
            return Outcome::Unknown;

        const bool heroDecides = state.table.actor() == task_.hero();
        const Outcome wanted = metIf(heroDecides);
        Outcome outcome = metIf(!heroDecides);
        for (const Move move : movesOf(state)) {
            const Outcome next = solve(after(state, move), depth + 1);
            outcome = heroDecides ? std::max(outcome, next) : std::min(outcome, next);
            if (outcome == wanted || positions_ > mostPositions_) {
                outcome = outcome == wanted ? wanted : Outcome::Unknown;
                break;
            }
        }
        return solved_[key] = outcome;
    }

    /// Walks every line that keeps the goal, and so settles every move that could be tried.
    Survey survey(const State& state) {
        if (doubtful_ || verdictOn(state))
            return {.margin = marginOf(task_, state)};
        const std::uint64_t key = fingerprintOf(task_, state);
        if (const auto known = surveyed_.find(key); known != surveyed_.end())
            return known->second;

        const bool heroDecides = state.table.actor() == task_.hero();
        const auto rank = [&](const Survey& way) {
            return heroDecides ? std::tuple(0.0, way.length, -way.margin)
                               : std::tuple(way.blindChance, way.margin, way.length);
        };
        const std::vector<Move> moves = movesOf(state);
        std::optional<Survey> best;
        double chances = 0;
        for (const Move move : moves) {
            const State next = after(state, move);
            const Outcome outcome = solve(next, 0);
            doubtful_ |= outcome == Outcome::Unknown;
            if (outcome != Outcome::Met)
                continue;
            Survey way = survey(next);
            way.move = move;
            ++way.length;
            chances += way.blindChance;
            if (!best || rank(way) < rank(*best))
                best = way;
        }
        Survey result = best.value_or(Survey{});
        if (heroDecides)
            result.blindChance = chances / static_cast<double>(moves.size());
        return surveyed_[key] = result;
    }

    /// A forced win is played to the match's end, though nothing that the enemy does matters.
    std::vector<std::string> mainLine() {
        std::vector<std::string> line;
        State state = task_.root;
        while (!verdictOn(state) || (task_.goal == Goal::Win && !state.table.result)) {
            const Move move = verdictOn(state) ? movesOf(state).front() : survey(state).move;
            line.push_back(game_.notation(state.table, move));
            game_.apply(state, move);
        }
        return line;
    }

    const G& game_;
    Task<G> task_;
    std::array<int, 2> draws_;
    int mostPositions_;
    int positions_ = 0;
    bool doubtful_ = false;
    std::unordered_map<std::uint64_t, Outcome> solved_;
    std::unordered_map<std::uint64_t, Survey> surveyed_;
    typename G::MoveList moves_;
};

template <class Use>
auto withProver(const Puzzle& puzzle, int mostPositions, const Use& use) {
    const PlayerView view = puzzle.start().view(0);
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            const TypedMatch<G> start{typed.rules,
                                      typed.rules.game->readPosition(*puzzle.position)};
            return use(*std::make_unique<Prover<G>>(start, puzzle, mostPositions));
        },
        view.typed().typed);
}

} // namespace

Proof prove(const Puzzle& puzzle, int mostPositions) {
    return withProver(puzzle, mostPositions, [](auto& prover) { return prover.prove(); });
}

Outcome outcomeAfter(const Puzzle& puzzle, std::span<const std::string> moves, int mostPositions) {
    return withProver(puzzle, mostPositions,
                      [&](auto& prover) { return prover.outcomeAfter(moves); });
}

Standing standingAfter(const Puzzle& puzzle, std::span<const std::string> moves) {
    return withProver(puzzle, kMaxProofPositions,
                      [&](auto& prover) { return prover.standingAfter(moves); });
}

std::string flawOf(const Puzzle& puzzle) {
    try {
        const Outcome outcome = prove(puzzle).outcome;
        if (outcome == Outcome::Missed)
            return "the goal cannot be forced";
        if (outcome == Outcome::Unknown)
            return "some line hangs on what is not shown, or is too long to search";
        const std::span<const std::string> solution = puzzle.solution;
        for (std::size_t made = 1; made <= solution.size(); ++made) {
            if (outcomeAfter(puzzle, solution.first(made), kMaxProofPositions) != Outcome::Met)
                return "move " + std::to_string(made) + " of the solution gives the goal away";
        }
        return standingAfter(puzzle, solution).over ? "" : "the solution stops short of the goal";
    } catch (const InputError& error) {
        return error.what();
    }
}

} // namespace rr::puzzles
