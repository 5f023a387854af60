#pragma once

#include "engine/match/match.h"

namespace rr::puzzles {

enum class Goal : std::uint8_t {
    Win,     ///< By this turn's play.
    Survive, ///< Begin the next turn unbeaten, and in Affinage with a chief on the board.
    Chain,   ///< Deal `target` damage this turn, or fell that many troops before the enemy acts.
};
inline constexpr std::array<std::string_view, 3> kGoalNames{"win", "survive", "chain"};
inline constexpr int kHardest = 3;

/// A position of a built-in set, to be solved by its actor, who is shown both hands.
struct Puzzle {
    std::string id; ///< Made from the position, so that it outlives a new mining.
    GameId game = GameId::Affinage;
    Edition edition = Edition::First;
    Goal goal = Goal::Win;
    int target = 0;
    std::array<int, 2> draws{}; ///< How many cards are shown on top of each deck.
    int difficulty = 1;
    std::shared_ptr<const Json> position;
    std::vector<std::string> solution; ///< One way, with the enemy's best replies.

    [[nodiscard]] const CardSetPtr& cards() const { return CardSet::builtIn(game, edition); }
    [[nodiscard]] Record record() const;
    [[nodiscard]] Match start() const;
};

/// The puzzles that ship with the game, easiest first.
const std::vector<Puzzle>& builtIn(GameId game, Edition edition);
/// Null if there is none.
const Puzzle* find(std::string_view id);
/// Of the second edition, the same for everyone on that day, and none twice until all have come up.
const Puzzle& daily(GameId game, std::int64_t julianDay);

Json writePuzzle(const Puzzle& puzzle);
/// A JSON list with a puzzle a line. Reading throws InputError.
std::string puzzlesText(std::span<const Puzzle> puzzles);
std::vector<Puzzle> readPuzzles(std::string_view text);
/// The ids of the shown cards that `seat` has yet to draw, the next first.
CardIds shownDraws(const Puzzle& puzzle, const Match& now, Seat seat);

} // namespace rr::puzzles
