#pragma once

#include "engine/ai/player.h"
#include "engine/run/run.h"

// A computer plays runs, to tune them.
namespace rr::run {

struct Autoplay {
    CardSetPtr set;
    BookPtr book;
    ai::Player player{ai::Level::Pro};
    std::uint64_t seed = 0;
    int threads = 1;
    /// If set, gets the share that is done, one call at a time, on any thread.
    std::function<void(double done)> onProgress{};
};

struct Share {
    int tries = 0;
    int successes = 0;

    void add(bool succeeded) {
        ++tries;
        successes += succeeded ? 1 : 0;
    }
    [[nodiscard]] double rate() const { return tries > 0 ? 1.0 * successes / tries : 0; }
};

struct Clearances {
    Share runs;
    std::map<std::string, Share> byLeader;
    std::map<std::string, Share> byBoss; ///< Of the runs that reached them.
    std::vector<Share> byFight;          ///< Fights won, of those that were not drawn.
};

enum class Picks : std::uint8_t { Best, Random };

/// The leaders take turns. A `tier` of 0 plays daily runs. Nothing depends on the threads.
Clearances playRuns(const Autoplay& autoplay, int tier, Picks picks, int runs);

/// Measures what each card and charm is worth to each leader, from that many matches between decks
/// such as runs make. Gives the `worths` of a book.
Json measureWorths(const Autoplay& autoplay, int matches);

} // namespace rr::run
