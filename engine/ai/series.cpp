#include "engine/ai/series.h"

#include "engine/ai/thinker.h"
#include "engine/core/parallel.h"
#include "engine/match/games.h"
#include "engine/match/legality.h"
#include "engine/match/random_deck.h"

#include <cmath>
#include <mutex>

namespace rr::ai {
namespace {

struct PlayedMatch {
    Record record;
    std::vector<Thought> thoughts;
};

/// The first player of the series sits first in even matches.
int playerAt(Seat seat, int index) {
    return seat ^ (index % 2);
}

Record openingOf(const Series& series, int index) {
    Record record;
    record.game = series.set->game();
    record.setHash = series.set->hash();
    record.seed = deriveSeed(series.seed, index / 2);
    record.decks.emplace();
    for (const Seat seat : {0, 1}) {
        const int player = playerAt(seat, index);
        Random chance(deriveSeed(record.seed, 3 + player));
        (*record.decks)[seat] =
            series.decks[player].empty() ? randomDeck(*series.set, chance) : series.decks[player];
        record.seats[seat] = series.seatings[player];
    }
    return record;
}

template <class G>
void playToEnd(const G& game, const Series& series, int index, PlayedMatch& played) {
    const std::array thinkers{
        std::make_unique<Thinker<G>>(game, series.players[playerAt(0, index)]),
        std::make_unique<Thinker<G>>(game, series.players[playerAt(1, index)])};
    Record& record = played.record;
    auto state = game.start(stacksOf(game.roster(), *record.decks), record.seed);
    // The players' seeds owe nothing to the deal's, which would give its cards away.
    Random seeds(deriveSeed(~series.seed, index));
    std::array<Trail<G>, 2> trails;
    for (int moves = 0; !state.table.result && moves < kMoveLimit; ++moves) {
        const Seat seat = state.table.actor();
        const Decision decision =
            thinkers[seat]->decide(viewOf(game, state, seat), seeds.next(), {}, trails[seat]);
        extendTrails(trails, game, state, decision.move);
        if (series.onRecord || series.onThoughts)
            record.moves.push_back(game.notation(state.table, decision.move));
        if (series.onThoughts)
            played.thoughts.push_back({seat, winChanceOf(decision.score)});
        game.apply(state, decision.move);
    }
    record.result = state.table.result.value_or(Result{kNobody, Ending::Limit});
}

/// Adds up matches that finish in any order, and reports them in order.
class Scorekeeper {
public:
    explicit Scorekeeper(const Series& series) : series_(series) {}

    void add(int index, PlayedMatch played) {
        const std::scoped_lock lock(mutex_);
        const Seat winner = played.record.result->winner;
        ++(winner == kNobody ? result_.draws : result_.wins[playerAt(winner, index)]);
        firstSeatWins_ += winner == 0 ? 1 : 0;
        ++result_.games;
        if (series_.onProgress)
            series_.onProgress(result_.games);
        if (!series_.onRecord && !series_.onThoughts)
            return;
        waiting_.emplace(index, std::move(played));
        while (auto next = waiting_.extract(reported_)) {
            if (series_.onRecord)
                series_.onRecord(reported_, next.mapped().record);
            if (series_.onThoughts)
                series_.onThoughts(next.mapped().record, next.mapped().thoughts);
            ++reported_;
        }
    }

    SeriesResult total() {
        result_.score = (result_.wins[0] + result_.draws / 2.0) / result_.games;
        result_.firstSeatScore = (firstSeatWins_ + result_.draws / 2.0) / result_.games;
        result_.interval = intervalOf(result_.score, result_.games);
        return result_;
    }

private:
    const Series& series_;
    std::mutex mutex_;
    SeriesResult result_;
    int firstSeatWins_ = 0;
    std::map<int, PlayedMatch> waiting_;
    int reported_ = 0;
};

} // namespace

std::array<double, 2> intervalOf(double score, int games) {
    constexpr double kZ = 1.959964;
    const double padding = kZ * kZ / games;
    const double centre = (score + padding / 2) / (1 + padding);
    const double half = kZ * std::sqrt((score * (1 - score) + padding / 4) / games) / (1 + padding);
    return {std::clamp(centre - half, 0.0, score), std::clamp(centre + half, score, 1.0)};
}

SeriesResult playSeries(const Series& series) {
    if (series.games < 1)
        throw InputError("a series needs at least one match");
    for (const int player : {0, 1}) {
        if (!series.decks[player].empty())
            requireLegal(*series.set, series.decks[player],
                         phrase(player == 0 ? "deck.first" : "deck.second"));
    }
    Scorekeeper scorekeeper(series);
    forEachInParallel(series.games, series.threads, [&](int index) {
        PlayedMatch played{openingOf(series, index), {}};
        std::visit([&](const auto& rules) { playToEnd(*rules.game, series, index, played); },
                   rulesFor(series.set, *played.record.decks));
        scorekeeper.add(index, std::move(played));
    });
    return scorekeeper.total();
}

} // namespace rr::ai
