#pragma once

#include "engine/puzzles/puzzle.h"

// Exhaustive search of a puzzle, with no net.
namespace rr::puzzles {

/// Unknown: it hangs on a card that is not shown or on other chance, or the search ran out of room.
enum class Outcome : std::uint8_t { Missed, Unknown, Met };

inline constexpr int kMaxProofPositions = 400'000;

struct Proof {
    /// Met only if the goal can be forced, and every move that the solver might try on the way is
    /// known either to keep it or to lose it.
    Outcome outcome = Outcome::Unknown;
    int positions = 0;
    /// That a solver who picks moves at random succeeds against the best replies.
    double blindChance = 0;
    std::vector<std::string> solution;
};
Proof prove(const Puzzle& puzzle, int mostPositions = kMaxProofPositions);
/// Only whether the goal can be forced after these moves, which is much less work.
Outcome outcomeAfter(const Puzzle& puzzle, std::span<const std::string> moves, int mostPositions);
/// What is wrong with the puzzle or its solution; empty if nothing is.
std::string flawOf(const Puzzle& puzzle);

/// Where an attempt stands.
struct Standing {
    bool onTrack = false; ///< The goal can still be forced.
    bool over = false;    ///< It has been met or missed, with nothing left to play.
    /// On track: the shortest way on, or the enemy's most testing reply. Otherwise, on the enemy's
    /// decision, their refutation. Else empty.
    std::string next;
};
/// Throws InputError for an illegal move.
Standing standingAfter(const Puzzle& puzzle, std::span<const std::string> moves);

} // namespace rr::puzzles
