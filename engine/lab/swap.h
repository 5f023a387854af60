#pragma once

#include "engine/lab/estimate.h"
#include "engine/lab/simulation.h"
#include "engine/match/legality.h"

namespace rr::lab {

/// Something that the trials showed about a card.
struct Finding {
    enum class Kind : std::uint8_t {
        None,
        Stuck,      ///< Of the copies drawn, this share stayed in hand.
        Spat,       ///< Of the copies drawn, this share was spat for energy.
        HurtsEarly, ///< The score lost by drawing it early.
        Crowded,    ///< Two copies add less than twice one.
        Played,     ///< Of the copies drawn, this share was played.
        HelpsEarly, ///< The score gained by drawing it early.
    };

    Kind kind = Kind::None;
    double figure = 0;
};

struct Swap {
    std::string out;
    std::string in; ///< Empty if the deck only loses the copies.
    int copies = 1;
    Estimate gain{}; ///< Of all the copies, once the swaps before this one are made.
    Finding fault{}; ///< Of the card that goes.
    Finding merit{}; ///< Of the card that comes.
};

void makeSwap(CardCounts& deck, const Swap& swap);
/// One or two sentences for the player.
Text reasonFor(const CardSet& set, const Swap& swap);

/// What became of the copies that a deck drew in time to use them.
class CardUse {
public:
    struct Shares {
        double played = 0;
        double spat = 0;
        double stuck = 0;
    };

    void add(const Showing& showing);
    /// Nothing for a card that was drawn too seldom to tell.
    [[nodiscard]] std::optional<Shares> of(int place) const;
    [[nodiscard]] Shares ofAll() const;

private:
    struct Counts {
        int drawn = 0;
        int played = 0;
        int spat = 0;

        [[nodiscard]] Shares shares() const;
    };

    std::map<int, Counts> cards_;
    Counts all_;
};

/// What the trials measured of one card in one deck.
struct CardEvidence {
    std::optional<CardUse::Shares> use;
    CardUse::Shares usualUse; ///< That of the deck's cards together.
    Estimate earlyWorth;
    std::optional<Estimate> pairWorth; ///< Nothing for a single copy.
};

Finding faultIn(const CardEvidence& leaving);
/// `fault` is that of the card which it replaces.
Finding meritIn(const CardEvidence& coming, const Finding& fault);

} // namespace rr::lab
