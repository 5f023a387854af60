#pragma once

#include "engine/affinage/game.h"
#include "engine/core/features.h"

// What a card does, as numbers that a net can read. They come from the card's data alone, so a card
// that no net has met shares its rows with the cards that are most like it.
namespace rr::affinage {

/// Nets have rows for this many words. The spare ones let the vocabulary grow.
inline constexpr int kTriggerRows = 18;
inline constexpr int kEffectRows = 25;
inline constexpr int kConditionRows = 12;
static_assert(kTerms<Trigger>.size() < kTriggerRows && kTerms<EffectType>.size() <= kEffectRows &&
              kTerms<ConditionType>.size() <= kConditionRows);

/// The trigger and the effect; the last trigger is being played.
inline constexpr FeatureBlock<kTriggerRows, kEffectRows> kCauseFacet{0};
/// The effect, whether it falls on the enemy, whether on several troops, and how much.
inline constexpr FeatureBlock<kEffectRows, 2, 2, kAmountSteps> kDeedFacet{kCauseFacet.end()};
inline constexpr FeatureBlock<kConditionRows> kConditionFacet{kDeedFacet.end()};
inline constexpr int kAbilityFacets = kConditionFacet.end();
/// These are for a card in hand. On the board, a troop shows its figures as they stand.
inline constexpr FeatureBlock<7, 8> kBodyFacet{kAbilityFacets};
inline constexpr FeatureBlock<kTraitNames.size()> kTraitFacet{kBodyFacet.end()};
inline constexpr FeatureBlock<4> kYieldFacet{kTraitFacet.end()};
inline constexpr int kCardFacets = kYieldFacet.end();
/// What an effect is worth by the troop's period: it comes with age, with the fall, or otherwise.
inline constexpr FeatureBlock<3, kEffectRows> kTimedFacet{0};

/// The sorts of card that are counted among those not yet seen.
enum Stock : std::uint8_t { Attackers, Boosts, Removals, Earners, kStocks };

struct CardFacets {
    Facets inHand;
    Facets inPlay; ///< Of a troop on the board, or of a power.
    Facets timed;
    int sort = -1; ///< On the board: 0 for a token, 1 for a mine that yields 3 or more.
};

CardFacets facetsOf(const Game& game, const Card& card);
/// One byte for each Stock, 1 if the card is of it.
std::uint32_t stocksOf(const Card& card);

} // namespace rr::affinage
