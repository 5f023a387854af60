#include "engine/ring/card_reader.h"

#include "engine/core/ability_reader.h"
#include "engine/core/piles.h"
#include "engine/ring/card_text.h"

namespace rr::ring {
namespace {

Card readCard(Fields& fields, const CardInfo& info, std::span<const CardInfo> infos) {
    const AbilityReader reader(kVocabulary, infos);
    Card card;
    card.kind = static_cast<Kind>(fields.choice("kind", kKindNames));
    card.abilities = reader.abilitiesOf<Ability>(fields, contextOf(card.kind));
    if ((contextOf(card.kind) & has::kHeld) == 0) {
        fields.integer("cost", 0, 0, 0);
        if (card.abilities.empty() && !info.paper)
            fields.refuse("abilities", phrase("set.idle-power"));
        return card;
    }
    card.cost = fields.integer("cost", 0, kMaxEnergy);
    card.draws = fields.integer("draws", 0, kMaxCardsMoved, 0);
    reader.read(fields, "requires", contextOf(card.kind), card.requirements);
    if (card.kind == Kind::Dodge)
        card.softens = fields.integer("softens", 0, kMaxCardFigure, 0);
    if (card.kind == Kind::Dodge || card.kind == Kind::Riposte) {
        card.stops =
            static_cast<std::uint8_t>(fields.choices("stops", Names(kFamilyNames).first(3)));
        if (card.stops == 0 && card.softens == 0 && !info.paper)
            fields.refuse("stops", phrase("set.needs-family"));
    }
    if (card.punches()) {
        card.family = static_cast<Family>(fields.choice("family", kFamilyNames));
        card.damage = fields.integer("damage", 0, kMaxCardFigure);
        card.followUpBonus = fields.integer("followUpBonus", 0, kMaxCardFigure, 0);
        card.targetDiscards = fields.integer("targetDiscards", 0, kMaxCardsMoved, 0);
        card.targetLosesEnergy = fields.integer("targetLosesEnergy", 0, kMaxEnergy, 0);
        card.noRiposte = fields.flag("noRiposte");
        card.keepsNextPunch = fields.flag("keepsNextPunch");
    }
    if (card.kind == Kind::Attack) {
        card.onlyCard = fields.flag("onlyCard");
        card.remiseDamage = fields.integer("remiseDamage", 0, kMaxCardFigure, 0);
    }
    if (card.recovers()) {
        card.gainsEnergy = fields.integer("gainsEnergy", 0, kMaxEnergy, 0);
        card.gainsLife = fields.integer("gainsLife", 0, kMaxCardFigure, 0);
    }
    return card;
}

bool needsAbilityRules(const Card& card) {
    return card.kind >= Kind::Stance || !card.abilities.empty() || !card.requirements.empty() ||
           card.softens > 0 || card.noRiposte || card.keepsNextPunch;
}

} // namespace

House readHouse(Fields& rules, Fields& variants) {
    House house;
    house.openingHand = rules.integer("openingHand", 0, kMaxOpeningHand);
    house.life = rules.integer("life", 1, kMaxCardFigure);
    house.maxEnergy = rules.integer("maxEnergy", 1, kMaxEnergy);
    house.openingEnergy = rules.integer("openingEnergy", 0, house.maxEnergy);
    house.handLimit = rules.integer("handLimit", 0, kMaxCardFigure);
    house.rounds = rules.integer("rounds", 1, kMaxRounds);
    house.turnsPerRound = rules.integer("turnsPerRound", 1, kMaxRounds);
    house.bellEnergy = rules.integer("bellEnergy", 0, kMaxEnergy);
    house.bellHand = rules.integer("bellHand", 0, kMaxCardsMoved);
    house.strictTurns = takesVariant(variants, "opener", "alternate", "first");
    house.knockoutsOnly = takesVariant(variants, "victory", "points", "knockout");
    house.windedAnswers = takesVariant(variants, "winded", "no-answer", "free-answer");
    house.redraw = takesVariant(variants, "redraw", "off", "on");
    house.secondHasMore = takesVariant(variants, "secondEnergy", "same", "one-more");
    if (house.strictTurns || house.knockoutsOnly || house.windedAnswers || house.redraw ||
        house.secondHasMore)
        house.rulesVersion = kRulesWithAbilities;
    return house;
}

std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos, House& house) {
    std::vector<Card> cards;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Card& card = cards.emplace_back(readCard(entries[index], infos[index], infos));
        if (needsAbilityRules(card))
            house.rulesVersion = kRulesWithAbilities;
        describeCard(card, infos[index]);
    }
    return cards;
}

} // namespace rr::ring
