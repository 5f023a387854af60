#pragma once

#include "engine/ai/net.h"
#include "engine/ai/player.h"

#include <functional>
#include <stop_token>

namespace rr::ai {

enum class Recipe : std::uint8_t {
    Plain,  ///< The yardstick: a small net, the standard decks, one move ahead.
    Greedy, ///< The full net and varied decks and cards, one move ahead.
    Search, ///< As Greedy, but the players plan whole turns, and the steps are smaller.
    Adapt,  ///< Fits a trained net to one set: its own cards, and mostly the decks given.
};

/// Throws InputError for an unknown name.
Recipe recipeNamed(std::string_view name);

struct TrainingProgress {
    std::int64_t matches = 0; ///< In this run.
    double done = 0;          ///< From 0 to 1.
    double error = 0;         ///< Between the net and its latest targets.
};

struct Training {
    CardSetPtr set;
    CardSetPtr secondSet; ///< If not null, three matches in five are played with it.
    /// Decks worth knowing well, besides the standard ones. Each goes to the sets that allow it.
    std::vector<CardIds> decks;
    /// If set, the net plays only this player, with the standard decks: to find a player's habits.
    std::optional<Player> rival;
    Recipe recipe = Recipe::Greedy;
    std::shared_ptr<const Net> from; ///< Random weights if null.
    /// It ends at the first of these two limits. With `matches` alone, the net does not depend on
    /// the threads.
    std::optional<int> matches;
    std::optional<int> seconds;
    std::uint64_t seed = 0;
    int threads = 1;
    /// Once a stop is requested, the matches under way are dropped and training ends.
    std::stop_token stop;
    /// If set, gets the net so far after each batch of matches, on the calling thread.
    std::function<void(const Net&, const TrainingProgress&)> onProgress;
};

/// Trains by self-play and TD(λ). Throws InputError if `from` does not fit the game or recipe.
Net train(const Training& training);

} // namespace rr::ai
