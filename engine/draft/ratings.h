#pragma once

#include "engine/draft/dealer.h"
#include "engine/lab/regression.h"

namespace rr::draft {

/// The quick player gets through these in less time than a person takes to pick.
inline constexpr int kRatingMatches = 6000;

/// What matches between drafted decks show of each card, and of having too much or too little of
/// a kind of card.
class Ratings {
public:
    /// Plays the matches, or as many as time and `setup.stop` allow. The dealer must outlive this.
    Ratings(const Dealer& dealer, const lab::Setup& setup, const lab::Allowance& allowance,
            const std::function<void(double done)>& onProgress = {});

    /// A computer that picks by the ratings. Where the matches left doubt, the seed gives it tastes
    /// of its own. This must outlive it.
    [[nodiscard]] Chooser drafter(std::uint64_t seed) const;

private:
    [[nodiscard]] int cards() const { return static_cast<int>(dealer_.set()->cards().size()); }
    [[nodiscard]] std::vector<double> spreads() const;
    /// `weights` tells how much each card of the deck counts.
    void addDeck(std::vector<double>& terms, const Places& deck, const std::vector<double>& weights,
                 double sign) const;
    void learnFrom(const lab::Bout& bout, const lab::Outcome& outcome);
    [[nodiscard]] Chooser drafterBy(std::vector<double> effects) const;

    const Dealer& dealer_;
    /// Ways in which cards stand in for each other: by card, how far it lies from the usual.
    std::vector<std::vector<double>> traits_;
    /// A term for each card, two for each trait, and one for going first.
    lab::Regression regression_;
};

} // namespace rr::draft
