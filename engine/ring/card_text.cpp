#include "engine/ring/card_text.h"

#include "engine/core/ability_text.h"
#include "engine/core/card_bag.h"

#include <fmt/format.h>

namespace rr::ring {
namespace {

/// The phrases spell out "first" to "fifth".
constexpr int kOrdinals = 5;

Text words(std::string_view part, std::string_view name, int amount = 0, Voice voice = Voice::You) {
    return inflected(fmt::format("ring.{}.{}", part, name), {voice, amount}, {amount});
}

Text conditionText(const Condition& condition) {
    return words("if", term(condition.type).name, condition.amount);
}

std::vector<Clause> clausesOf(const Ability& ability) {
    std::vector<Clause> clauses;
    for (const Effect& effect : ability.effects) {
        const Term& doing = term(effect.type);
        const Text done = words("do", doing.name, effect.amount, term(effect.on).voice);
        if (doing.takes == 0) // Its phrase has a subject of its own.
            clauses.push_back({done, {}});
        else
            clauses.push_back({effect.on == Scope::Foe ? words("on", "foe") : Text{}, done});
    }
    return clauses;
}

Text abilityText(const Ability& ability) {
    // A card's own play and throw go without saying.
    const bool isPlain = ability.when == Trigger::Played || ability.when == Trigger::Thrown;
    if (isPlain && ability.conditions.empty())
        return sentences(clausesOf(ability));
    std::string trigger(term(ability.when).name);
    std::vector<Text> conditions;
    for (const Condition& condition : ability.conditions) {
        // "When you play a dodge", rather than "when you play a card, if it is a dodge".
        if (term(condition.type).needs == has::kCard && trigger.find('.') == std::string::npos)
            trigger += fmt::format(".{}", term(condition.type).name);
        else if (condition.type == ConditionType::NthLead && condition.amount <= kOrdinals &&
                 trigger.find('.') == std::string::npos)
            trigger += fmt::format(".{}", condition.amount);
        else
            conditions.push_back(conditionText(condition));
    }
    return abilitySentence(ability.oncePerTurn, isPlain ? Text{} : words("when", trigger),
                           conditions, clausesOf(ability));
}

/// The fields of the first rules, as the abilities that would read the same.
std::vector<Ability> abilitiesOfFields(const Card& card) {
    std::vector<Ability> abilities(3);
    const auto add = [&](int place, EffectType type, int amount, Scope on = Scope::You) {
        if (amount > 0)
            abilities[place].effects.push({type, amount, on, 0});
    };
    add(0, EffectType::Draw, card.draws);
    add(0, EffectType::GainEnergy, card.gainsEnergy);
    add(0, EffectType::GainLife, card.gainsLife);
    abilities[1].when = Trigger::Thrown;
    abilities[1].conditions.push({ConditionType::HasLed, 0});
    // The field counts only for a lead, where the ability would count for a riposte too.
    add(1, EffectType::AddDamage, card.kind == Kind::Riposte ? 0 : card.followUpBonus);
    abilities[2].when = Trigger::Lands;
    add(2, EffectType::Discard, card.targetDiscards, Scope::Foe);
    add(2, EffectType::LoseEnergy, card.targetLosesEnergy, Scope::Foe);
    std::erase_if(abilities, [](const Ability& ability) { return ability.effects.empty(); });
    return abilities;
}

Text noteOf(const Card& card, const std::vector<Ability>& abilities) {
    std::vector<Text> lines;
    const auto addIf = [&](bool condition, std::string_view name, int amount = 0) {
        if (condition)
            lines.push_back(sentence(words("card", name, amount)));
    };
    if (!card.requirements.empty()) {
        std::vector<Text> conditions;
        std::ranges::transform(card.requirements, std::back_inserter(conditions), conditionText);
        lines.push_back(sentence(phrase("ring.card.requires", {listed(conditions)})));
    }
    addIf(card.softens > 0, card.stops == 0 ? "softens" : "softens-others", card.softens);
    std::ranges::transform(abilities, std::back_inserter(lines), abilityText);
    addIf(card.kind == Kind::Riposte && card.followUpBonus > 0, "follow-up", card.followUpBonus);
    addIf(card.onlyCard, "only-card");
    const bool hasFamily = card.family != Family::None;
    addIf(card.punches() && !hasFamily, "unstoppable");
    addIf(card.noRiposte && hasFamily, "no-riposte");
    addIf(card.remiseDamage > 0, "remise", card.remiseDamage);
    return joined(lines);
}

} // namespace

void describeCard(const Card& card, CardInfo& info) {
    info.cost = info.highestCost = card.cost;
    std::vector<Ability> abilities = abilitiesOfFields(card);
    abilities.insert(abilities.end(), card.abilities.begin(), card.abilities.end());
    for (const Ability& ability : abilities) {
        info.triggers.emplace_back(term(ability.when).name);
        for (const Effect& effect : ability.effects)
            info.effects.emplace_back(term(effect.type).name);
    }
    if (info.note.byLanguage.empty())
        info.note = noteOf(card, abilities);
    if (card.onlyCard)
        info.keywords.emplace_back("only-card");
    if (card.remiseDamage > 0)
        info.keywords.emplace_back("remise");

    std::vector<Text> lines;
    if (card.stops != 0) {
        std::vector<Text> families;
        forEachBit(unsigned{card.stops}, [&](int family) {
            families.push_back(phrase("families." + info.stops.emplace_back(kFamilyNames[family])));
        });
        lines.push_back(sentence(phrase("ring.card.stops", {listed(families)})));
    }
    if (card.punches()) {
        info.damage = card.damage;
        info.family = kFamilyNames[static_cast<int>(card.family)];
        lines.push_back(
            sentence(phrase("ring.card.punch", {phrase("family." + info.family), card.damage})));
    }
    lines.push_back(info.note);
    if (card.keepsNextPunch)
        lines.push_back(sentence(words("card", "keeps-next-punch")));
    if (card.kind == Kind::Stance)
        lines.push_back(sentence(words("card", "stance")));
    info.text = joined(lines);
}

} // namespace rr::ring
