#pragma once

#include "engine/review/review.h"

// Why one line of play is better than another, as a friend would say it.
namespace rr::review {

inline constexpr int kMostWords = 30;
/// A reason is given only if taking it away closes this much of the gap in win chance.
inline constexpr double kLeastShare = 0.5;

struct Explanation {
    Text text;  ///< The better move, then the reason.
    Text nudge; ///< What to look for, without the answer.
    std::vector<Arrow> arrows;
    double share = 0; ///< Of the gap, that the reason accounts for; 0 if no one thing does.
    /// The better line, with the move that matters first if the order makes no difference.
    Variation line;
};

/// The view must be the mover's, and the lines plans of theirs.
Explanation explain(const PlayerView& view, const Variation& better, const Variation& worse);
/// Why to make a legal move: what it gains over the plainest thing to do in its place.
Explanation explainHint(const PlayerView& view, std::string_view move);

/// Counts strictly: a mark that stands alone, as a French colon does, is a word too.
int wordsIn(std::string_view text);

} // namespace rr::review
