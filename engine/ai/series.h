#pragma once

#include "engine/ai/player.h"
#include "engine/match/record.h"

namespace rr::ai {

/// What a player thought of one of their moves.
struct Thought {
    Seat seat;
    double winChance;
};

/// Matches between two computer players. Each deal is played twice, with seats swapped.
struct Series {
    CardSetPtr set;
    std::array<Player, 2> players;
    /// Decks follow their players. An empty one means a new random legal deck for each deal.
    std::array<CardIds, 2> decks;
    std::array<Seating, 2> seatings; ///< Copied into the records.
    int games = 1;
    std::uint64_t seed = 0;
    int threads = 1;
    /// If set, gets each match's record, in order and one at a time, on any thread.
    std::function<void(int index, const Record&)> onRecord;
    /// Likewise, with one thought for each move.
    std::function<void(const Record&, const std::vector<Thought>&)> onThoughts;
    /// If set, gets the number of matches finished, one call at a time, on any thread.
    std::function<void(int finished)> onProgress;
};

struct SeriesResult {
    int games = 0;
    std::array<int, 2> wins{};
    int draws = 0;
    double score = 0; ///< The first player's, a draw counting half.
    std::array<double, 2> interval{};
    double firstSeatScore = 0;
};

/// Wilson's 95% interval for a score over that many matches.
std::array<double, 2> intervalOf(double score, int games);

/// Throws InputError for an illegal deck, and passes on what a callback throws.
SeriesResult playSeries(const Series& series);

} // namespace rr::ai
