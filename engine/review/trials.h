#pragma once

#include "engine/ai/search.h"
#include "engine/match/move_reader.h"
#include "engine/review/review.h"

// Two lines of play, tried in the same deals of the unseen cards.
namespace rr::review {

/// Indices of the two lines.
inline constexpr int kBetter = 0;
inline constexpr int kWorse = 1;

/// Where the lines are compared: at the first decision of the next turn, and of the one after.
inline constexpr int kSoon = 0;
inline constexpr int kLater = 1;

/// One line in one deal, played on by both sides.
template <Game G>
struct Course {
    std::vector<Event> events;
    std::size_t ownEvents = 0;         ///< How many of them the line's own moves caused.
    std::array<std::size_t, 2> ends{}; ///< How many had happened, by horizon.
    std::array<typename G::State, 2> states;
    std::array<double, 2> chances{}; ///< The mover's.

    [[nodiscard]] std::span<const Event> upTo(int horizon) const {
        return std::span(events).first(ends[horizon]);
    }
    [[nodiscard]] bool isWonBy(Seat seat, int horizon) const {
        return states[horizon].table.result && states[horizon].table.result->winner == seat;
    }
};

/// A way in which the better line is better.
template <Game G>
struct Finding {
    /// Takes the difference away: makes the state of `line` like the other line's in this one
    /// respect.
    using Erase = std::function<void(typename G::State& state, const typename G::State& other,
                                     int deal, int line)>;

    std::vector<Text> wordings; ///< The fullest first, with no capital or full stop.
    Text nudge;                 ///< What to look for, without the answer.
    std::vector<Arrow> arrows{};
    /// How well a player can picture it, from 0 to 1. It picks among findings that are all causes.
    double vividness = 0;
    int horizon = kSoon;
    Erase erase{};
    bool isEnding = false; ///< The match ends on one line, so nothing else can be compared.
    /// What it is about, to tell which moves of a long line bring it about.
    std::vector<Cell> cells{};
    CardIndex played = kNoCard; ///< The card whose effect it tells of, if it does.
    CardIndex kept = kNoCard;   ///< The card that it is about, if it is about not playing one.
};

template <Game G>
class Trials {
public:
    using State = typename G::State;
    using Deal = std::array<Course<G>, 2>;
    static constexpr int kDeals = 96;

    /// Both lines must be legal in every deal, as plans are.
    Trials(const G& game, const ViewOf<G>& view, const std::array<Variation, 2>& lines,
           std::uint64_t seed)
        : game_(game), view_(view), judge_(game, *ai::Net::shippedFor(game)) {
        Random chance(seed);
        for (const int line : {kBetter, kWorse}) {
            State state = sampleWorld(view, chance);
            for (const std::string& move : lines[line]) {
                moves_[line].push_back(readMove(game, state, move));
                game.apply(state, moves_[line].back());
            }
        }
        for (int deal = 0; deal < kDeals; ++deal) {
            const State world = sampleWorld(view, chance);
            deals_.push_back({run(world, moves_[kBetter]), run(world, moves_[kWorse])});
        }
    }

    [[nodiscard]] const G& game() const { return game_; }
    [[nodiscard]] const ViewOf<G>& view() const { return view_; }
    [[nodiscard]] const std::vector<Move>& moves(int line) const { return moves_[line]; }
    [[nodiscard]] const std::vector<Deal>& deals() const { return deals_; }

    /// The share of the deals in which `holds(better, worse)`.
    template <class Holds>
    [[nodiscard]] double often(const Holds& holds) const {
        const auto count = std::ranges::count_if(
            deals_, [&](const Deal& deal) { return holds(deal[kBetter], deal[kWorse]); });
        return static_cast<double>(count) / kDeals;
    }

    /// The win chance that the better line gains, over both horizons.
    [[nodiscard]] double gap() const { return (gapAt(kSoon) + gapAt(kLater)) / 2; }

    /// How much of the gap goes when these findings, of one horizon, are taken away. It is the
    /// mean of both ways to do so: giving the worse line what it lacks, and depriving the better.
    double shareOf(std::initializer_list<const Finding<G>*> findings) {
        const int horizon = (*findings.begin())->horizon;
        double closed = 0;
        for (int deal = 0; deal < kDeals; ++deal) {
            for (const int line : {kBetter, kWorse}) {
                const Course<G>& course = deals_[deal][line];
                const State& other = deals_[deal][1 - line].states[horizon];
                State state = course.states[horizon];
                for (const Finding<G>* finding : findings) {
                    if (finding->isEnding || (!state.table.result && !other.table.result))
                        finding->erase(state, other, deal, line);
                }
                if (state != course.states[horizon])
                    closed +=
                        (chanceIn(state) - course.chances[horizon]) * (line == kWorse ? 1 : -1);
            }
        }
        // A horizon at which the lines hardly differ must not make a trifle look like the cause.
        return closed / (2 * kDeals) / std::max({gapAt(horizon), kLeastOfGap * gap(), kLeastGap});
    }

private:
    /// Changed cards might let a turn go on for ever.
    static constexpr int kMaxTurnMoves = 100;
    static constexpr double kLeastOfGap = 0.8;
    static constexpr double kLeastGap = 0.0005;

    [[nodiscard]] double gapAt(int horizon) const {
        double sum = 0;
        for (const Deal& deal : deals_)
            sum += deal[kBetter].chances[horizon] - deal[kWorse].chances[horizon];
        return sum / kDeals;
    }

    template <class... Observer>
    void finishTurn(State& state, int turn, const Observer&... observer) {
        for (int made = 0;
             made < kMaxTurnMoves && !state.table.result && G::Tactics::turnOf(state.table) == turn;
             ++made)
            game_.apply(state, judge_.greedyMove(state), observer...);
    }

    /// The net's view now and a turn later, since the later one sees more but holds more luck.
    double chanceIn(State state) {
        const ai::Score now = judge_.score(state, view_.seat);
        finishTurn(state, G::Tactics::turnOf(state.table));
        return ai::winChanceOf((now + judge_.score(state, view_.seat)) / 2);
    }

    Course<G> run(State state, const std::vector<Move>& line) {
        Course<G> course;
        const typename G::Observer note = [&](const State&, const Event& event) {
            course.events.push_back(event);
        };
        int turn = G::Tactics::turnOf(state.table);
        for (const Move move : line)
            game_.apply(state, move, note);
        course.ownEvents = course.events.size();
        for (const int horizon : {kSoon, kLater}) {
            finishTurn(state, turn, note);
            turn = G::Tactics::turnOf(state.table);
            course.ends[horizon] = course.events.size();
            course.states[horizon] = state;
            course.chances[horizon] = chanceIn(state);
        }
        return course;
    }

    const G& game_;
    const ViewOf<G>& view_;
    ai::Judge<G> judge_;
    std::array<std::vector<Move>, 2> moves_;
    std::vector<Deal> deals_;
};

/// Erases an ending: where only the better line wins, or only the worse one loses, nothing else
/// is left to compare.
template <Game G>
typename Finding<G>::Erase eraseWinOf(Seat winner) {
    return [winner](typename G::State& state, const typename G::State& other, int, int) {
        const auto won = [&](const auto& each) {
            return each.table.result && each.table.result->winner == winner;
        };
        if (won(state) != won(other))
            state = other;
    };
}

/// All that favours the better line, be it a cause or not. Only cards that the mover can see are
/// named.
std::vector<Finding<affinage::Game>> findingsOf(const PlayerView& view,
                                                const Trials<affinage::Game>& trials);
std::vector<Finding<ring::Game>> findingsOf(const PlayerView& view,
                                            const Trials<ring::Game>& trials);

} // namespace rr::review
