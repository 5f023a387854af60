#include "engine/ring/card_features.h"

namespace rr::ring {

Facets facetsOf(const Card& card) {
    constexpr int kUsualDamage = 5;
    constexpr int kUsualCost = 4;
    Facets facets;
    if (card.damage > kUsualDamage || card.cost > kUsualCost)
        facets.add(kHeavyFacet((card.damage - kUsualDamage + 1) / 2, card.cost - kUsualCost));
    const std::array flags{card.noRiposte, card.softens > 0, card.keepsNextPunch,
                           card.kind == Kind::Stance};
    for (std::size_t flag = 0; flag < flags.size(); ++flag) {
        if (flags[flag])
            facets.add(kFlagFacet(flag));
    }
    for (const Condition& condition : card.requirements)
        facets.add(kConditionFacet(condition.type, true));
    for (const Ability& ability : card.abilities) {
        for (const Effect& effect : ability.effects) {
            const bool onFoe = term(effect.type).takes != 0 && effect.on == Scope::Foe;
            facets.add(kCauseFacet(ability.when, effect.type));
            facets.add(kDeedFacet(effect.type, onFoe, effect.amount - 1));
        }
        for (const Condition& condition : ability.conditions)
            facets.add(kConditionFacet(condition.type, false));
    }
    return facets;
}

} // namespace rr::ring
