#pragma once

#include "engine/core/features.h"
#include "engine/ring/cards.h"

// What a card's abilities do, as numbers that a net can read. They come from the card's data alone,
// so a card that no net has met shares its rows with the cards that are most like it.
namespace rr::ring {

/// Nets have rows for this many words. The spare ones let the vocabulary grow.
inline constexpr int kTriggerRows = 18;
inline constexpr int kEffectRows = 16;
inline constexpr int kConditionRows = 16;
static_assert(kTerms<Trigger>.size() <= kTriggerRows && kTerms<EffectType>.size() <= kEffectRows &&
              kTerms<ConditionType>.size() <= kConditionRows);

inline constexpr FeatureBlock<kTriggerRows, kEffectRows> kCauseFacet{0};
/// The effect, whether it falls on the other boxer, and how much.
inline constexpr FeatureBlock<kEffectRows, 2, 4> kDeedFacet{kCauseFacet.end()};
/// A condition of an ability, or of playing the card.
inline constexpr FeatureBlock<kConditionRows, 2> kConditionFacet{kDeedFacet.end()};
/// No riposte answers it; it softens; it keeps the bonus; it is a stance.
inline constexpr FeatureBlock<4> kFlagFacet{kConditionFacet.end()};
/// Damage and cost past what the first edition has.
inline constexpr FeatureBlock<4, 4> kHeavyFacet{kFlagFacet.end()};
inline constexpr int kAbilityFacets = kHeavyFacet.end();

Facets facetsOf(const Card& card);

} // namespace rr::ring
