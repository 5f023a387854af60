#pragma once

#include "engine/match/player_view.h"

#include <functional>
#include <stop_token>

namespace rr::ai {

class Net;

enum class Level : std::uint8_t { Novice, Amateur, Pro, Champion, Random, Greedy, Lookahead };
/// The levels that people play against, weakest first. The others are yardsticks.
inline constexpr std::array kLevels{Level::Novice, Level::Amateur, Level::Pro, Level::Champion};

std::string_view nameOf(Level level);
/// Throws InputError for an unknown name.
Level levelNamed(std::string_view name);

inline constexpr int kMaxMillis = 3'600'000;
inline constexpr int kMaxSearchThreads = 16;
inline constexpr int kMaxIterations = 1'000'000'000;

/// A computer player. With neither limit it has its level's own budget; with only `iterations`
/// it never looks at the clock, so its moves are the same on every machine.
struct Player {
    Level level = Level::Champion;
    std::optional<int> millis{};
    std::optional<int> iterations{};
    std::shared_ptr<const Net> net{}; ///< The shipped net if null.
    int threads = 1; ///< For the search. Its own budget of simulations is for each.
};

/// Gives a file's bytes, or throws InputError.
using FileReader = std::function<std::string(const std::string& path)>;

/// Reads a PLAYER such as "champion:millis=20" or "greedy:net=FILE". Throws InputError.
Player parsePlayer(std::string_view text, const FileReader& readFile = {});

struct Advice {
    std::string move;
    double winChance = 0.5; ///< The mover's, a draw counting half.
    int simulations = 0;
    Move chosen{}; ///< What `move` names.
};

/// The player's move for the view's seat, which must be the actor. Once `stop` is requested it
/// returns at once, with the best move so far.
Advice advise(const PlayerView& view, const Player& player, std::uint64_t seed,
              const std::stop_token& stop = {});

} // namespace rr::ai
