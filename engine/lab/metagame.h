#pragma once

#include "engine/lab/deck_test.h"

// Which decks a card set rewards, and how they would share a field of players who all want to win.
namespace rr::lab {

struct MetagameDeck {
    Deck deck; ///< Named as a built-in deck, or after its leader and the round that found it.
    double share = 0;
};

struct BestReply {
    Deck deck;
    Tally tally; ///< Against the mix, on deals that played no part in picking it.
};

struct Metagame {
    std::vector<MetagameDeck> decks; ///< The largest share first.
    /// Each row's deck against each column's, from both seats. Empty on the diagonal.
    std::vector<std::vector<Tally>> table;
    /// The best deck found against that mix. Nothing if it was stopped in its first round.
    std::optional<BestReply> bestReply;
    int rounds = 0;
    /// Whether it ended because nothing gained, and not for want of matches or time.
    bool settled = false;
};

/// The shares that no row of the table beats. `scores[a][b]` must be 1 - `scores[b][a]`.
std::vector<double> bestMix(const std::vector<std::vector<double>>& scores);

/// Starts from the built-in decks. Each round solves their table of match-ups, tunes a reply to
/// that mix for each leader, and adds those decks, until none gains. After a stop, it gives the
/// last round that was whole. The allowance needs a limit. Throws InputError.
Metagame findMetagame(const Setup& setup, const Allowance& allowance,
                      const std::function<void(double done)>& onProgress = {});

} // namespace rr::lab
