#pragma once

#include "engine/core/random.h"
#include "engine/draft/themes.h"
#include "engine/lab/simulation.h"

namespace rr::draft {

/// Goes up whenever a seed would give other offers.
inline constexpr int kOffersVersion = 1;
inline constexpr int kBundlesOnOffer = 3;
inline constexpr int kLargestBundle = 3;

using lab::Places;

struct Bundle {
    const Theme* theme = &mixedTheme();
    Places cards;

    bool operator==(const Bundle&) const = default;
};
using Offer = std::vector<Bundle>;

/// Gives the place in the offer of the bundle to take, for a deck that holds `held` so far.
using Chooser = std::function<int(const Offer& offer, const Places& held)>;

/// Makes the offers of one card set. A seed shuffles the themes and every copy of every card for
/// each pick. All who draft from it see that same order, but for the cards of other schools and the
/// copies that they already hold, so any picks make a legal deck.
class Dealer {
public:
    /// Throws InputError if the set allows no legal deck.
    explicit Dealer(CardSetPtr set);

    [[nodiscard]] const CardSetPtr& set() const { return set_; }
    /// What a deck may start as: a leader that has enough cards, or else just an empty deck.
    [[nodiscard]] const std::vector<Places>& starts() const { return starts_; }

    /// `held` begins with any leader. The offer is empty once the deck is whole, and has fewer
    /// bundles only where a small set leaves no choice.
    [[nodiscard]] Offer offer(std::uint64_t seed, const Places& held) const;
    /// Makes all the picks that are left.
    [[nodiscard]] Places draft(std::uint64_t seed, Places held, const Chooser& choose) const;

private:
    /// Empty if the theme has too few cards left. Only the mixed one repeats a card of `beside`.
    [[nodiscard]] Places bundleOf(const Theme& theme, std::uint64_t shuffle, const Places& held,
                                  const Offer& beside) const;

    CardSetPtr set_;
    std::vector<Places> starts_;
    std::map<const Theme*, Places> members_;
};

/// How many picks a deck that holds those cards has still to make.
int picksLeft(const CardSet& set, const Places& held);
/// Takes any bundle. `chance` must outlive it.
Chooser atRandom(Random& chance);

} // namespace rr::draft
