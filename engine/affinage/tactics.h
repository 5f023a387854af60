#pragma once

#include "engine/affinage/game.h"

namespace rr::affinage {

/// What can be proved by looking at every line of play, with no net.
struct Tactics {
    /// The first move of a turn that kills the enemy's last chief when they have no other left to
    /// place. Shorter turns come first. It gives up once `keepLooking` returns false.
    static std::optional<Move> sureWin(const Game& game, const ViewOf<Game>& view,
                                       const std::function<bool()>& keepLooking);
    /// Whether the player, whose turn has begun, has no chief left to place and so must lose it.
    static bool isDoomed(const Game& game, const Game::State& state, Seat seat);
    /// Removes the moves that end the turn with no chief, unless they all do.
    static void dropSuicides(const Game& game, const Game::State& world, Game::MoveList& moves);
    /// A move that even a learner would not make by mistake, such as harming their own troop.
    static bool looksAbsurd(const Game& game, const Table& table, Move move);
    /// Changes whenever a turn begins.
    static int turnOf(const Table& table) { return table.turn; }

    /// What most decides a move's worth: the troops on the lines that it touches.
    class Surroundings {
    public:
        explicit Surroundings(const Table& table);
        [[nodiscard]] std::uint64_t keyOf(Move move) const {
            const std::uint64_t first = move.first == kNoCell ? board_ : lines_[lineOf(move.first)];
            const std::uint64_t second = move.second == kNoCell ? 0 : lines_[lineOf(move.second)];
            return scramble(first + 3 * second + std::bit_cast<std::uint32_t>(move));
        }

    private:
        std::array<std::uint64_t, kLines> lines_{};
        std::uint64_t board_ = 0;
    };
};

} // namespace rr::affinage
