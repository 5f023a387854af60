#pragma once

#include "engine/lab/deck_test.h"
#include "engine/lab/stages.h"

namespace rr::lab {

/// Two decks' results on the same deals.
struct PairedTally {
    std::array<Tally, 2> decks;
    Estimate difference{0, 1}; ///< The first deck's score less the second's.
};

struct Comparison {
    PairedTally total;
    std::vector<PairedTally> byOpponent; ///< In the field's order.
};

/// Sees each match of a comparison, with the index of the deck that played it.
using MatchWatcher = std::function<void(int deck, int deal, const Bout&, const Outcome&)>;

/// Plays each deal with both decks. The cards that they share lie in the same slots, so two decks
/// of one size draw those at the same moments. `soFar` is kept up to date for the stage's progress.
void playBoth(const Setup& setup, const Schedule& schedule, const std::array<Places, 2>& decks,
              const Stage& stage, Comparison& soFar, const MatchWatcher& watch = {});

/// Plays `deals` matches with each deck. `onProgress`, if set, gets the comparison so far. Throws
/// InputError for an illegal deck.
Comparison compareDecks(const Setup& setup, const std::array<CardCounts, 2>& decks,
                        const Opponents& field, int deals,
                        const std::function<void(const Comparison&)>& onProgress = {});

/// Which deck is better and by how much, then the opponent against which that differs most, if one
/// stands out. It claims only what chance cannot explain.
Text inPlainWords(const Comparison& comparison, const std::array<Text, 2>& decks,
                  std::span<const Text> opponents);

} // namespace rr::lab
