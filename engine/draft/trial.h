#pragma once

#include "engine/draft/ratings.h"

namespace rr::draft {

/// How the computer's picks fare against random ones.
struct Trial {
    struct Uptake {
        int offered = 0;
        int taken = 0;
    };

    int games = 0;
    double score = 0;
    std::map<std::string_view, Uptake> themes{}; ///< What the computer did with each.
};

/// Each match has a draft of its own, in which both sides have the same leader and offers.
/// `setup.player` plays both decks, and the seats alternate.
Trial tryAgainstRandom(const Dealer& dealer, const Ratings& ratings, const lab::Setup& setup,
                       int games, const std::function<void(double done)>& onProgress = {});

} // namespace rr::draft
