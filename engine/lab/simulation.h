#pragma once

#include "engine/ai/player.h"

#include <chrono>

// Quick matches between two copies of one computer player, to judge decks and cards.
namespace rr::lab {

/// Cards by their place in CardSet::cards(), one for each copy.
using Places = std::vector<int>;

/// Throws InputError for a card that the set lacks.
Places placesOf(const CardSet& set, const CardIds& ids);

struct Setup {
    CardSetPtr set;
    ai::Player player{ai::Level::Greedy};
    std::uint64_t seed = 0;
    int threads = 1;
    std::stop_token stop{};
};

/// A match to play. A seed shuffles the slots of a deck the same way whatever they hold, so two
/// decks that differ in one slot get the same deal but for that card.
struct Bout {
    std::array<Places, 2> decks;
    std::uint64_t seed = 0;
};

/// What one seat did in a match.
struct Showing {
    double score = 0;
    /// The slots of its deck but the leader's, in the order in which each first comes up.
    std::vector<int> order{};
    Places drawn{}; ///< In order, without the cards that the redraw set aside.
    Places played{};
    Places spat{};
};

struct Outcome {
    Result result;
    int turns = 0;
    int moves = 0;
    std::array<Showing, 2> seats;
};

/// How much may be played: it ends at the first of the two limits.
struct Allowance {
    int matches = INT32_MAX;
    std::optional<std::chrono::duration<double>> time{};
};

struct Bouts {
    Allowance allowance;
    /// Called on any thread, so it must depend only on the index.
    std::function<Bout(int index)> boutAt;
    /// Called in order, on the calling thread.
    std::function<void(int index, const Bout&, const Outcome&)> take;
    /// If set, gets the share of the allowance that is spent, a few times a second.
    std::function<void(double done)> onProgress{};
};

/// Returns how many were played. Time and stopping end it only after an even number, so that pairs
/// stay whole; without them, nothing depends on the threads. Throws InputError.
int playBouts(const Setup& setup, const Bouts& bouts);

} // namespace rr::lab
