#pragma once

#include "engine/draft/draft.h"

// "Was it my deck or my play?"
namespace rr::draft {

/// Enough to know a deck's score to within 5 points.
inline constexpr int kReplayMatches = 400;

/// The rivals' own level, but the champion thinks too long for hundreds of matches.
inline ai::Level replayLevelOf(const Draft& draft) {
    return draft.level == ai::Level::Champion ? ai::Level::Pro : draft.level;
}

/// Plays the draft's deck against the rivals that it met, with the same computer player on both
/// sides, so that only the decks differ. At least one match of the draft must have been decided.
Replay replayDeck(const Draft& draft, const lab::Setup& setup, const lab::Allowance& allowance,
                  const std::function<void(double done)>& onProgress = {});

/// One sentence. It names the player's play only if the computer would seldom have had their
/// result with that deck.
Text verdictOn(const Replay& replay, int wins, int losses);

} // namespace rr::draft
