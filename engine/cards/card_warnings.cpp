#include "engine/cards/card_warnings.h"

#include "engine/cards/card_references.h"
#include "engine/match/games.h"

namespace rr::sets {
namespace {

struct Warnings {
    void addIf(bool condition, const std::string& key, int number = 0) {
        if (condition && std::ranges::count(keys, key) == 0) {
            keys.push_back(key);
            clauses.push_back(phrase("warning." + key, number));
        }
    }

    std::vector<std::string> keys;
    std::vector<Text> clauses;
};

/// The amount of the condition of that type, if there is one.
template <class Conditions, class Type>
std::optional<int> amountAsked(const Conditions& conditions, Type type) {
    const auto* found =
        std::ranges::find_if(conditions, [&](const auto& one) { return one.type == type; });
    return found == conditions.end() ? std::nullopt : std::optional(found->amount);
}

void checkEffect(const affinage::Effect& effect, Warnings& warnings) {
    using namespace affinage;
    const auto both = [&](unsigned filters) { return (effect.only & filters) == filters; };
    const bool onChiefs = effect.on == Scope::OwnChiefs || effect.on == Scope::EnemyChiefs;
    warnings.addIf(both(Young | Old) || both(Mines | NoMines) || (onChiefs && both(NoChiefs)),
                   "no-such-troops");
    warnings.addIf(effect.amount == 0 && (effect.type == EffectType::AddAttack ||
                                          effect.type == EffectType::AddDefence),
                   "adds-nothing");
}

void checkAbility(const affinage::Card& card, const affinage::Ability& ability,
                  Warnings& warnings) {
    using namespace affinage;
    using enum ConditionType;
    const auto asked = [&](ConditionType type) { return amountAsked(ability.conditions, type); };
    warnings.addIf(asked(MinPeriod).value_or(1) > asked(MaxPeriod).value_or(kPeriods) ||
                       (asked(YourTurn) && asked(EnemyTurn)) ||
                       (asked(EnemyTurn) && ability.when == Trigger::TurnBegins),
                   "never-holds");
    warnings.addIf(ability.when == Trigger::Ages && (card.traits & Ageless) != 0, "ageless-ages");
    for (const Effect& effect : ability.effects) {
        checkEffect(effect, warnings);
        const bool onItself = term(effect.type).takes != 0 && effect.on == Scope::Self;
        const bool onYield =
            effect.type == EffectType::SetDoubled || effect.type == EffectType::SetBlocked;
        warnings.addIf(onItself && ability.when == Trigger::Falls &&
                           effect.type != EffectType::Return,
                       "already-fallen");
        warnings.addIf(onItself && onYield && card.yield == 0, "no-yield");
    }
}

void checkCard(const affinage::Card& card, const affinage::House&, Warnings& warnings) {
    using namespace affinage;
    const Context untargeted = contextOfPlay(card.kind, {});
    const auto usesTarget = [&](const Effect& effect) {
        return term(effect.type).takes != 0 && !term(effect.on).fits(untargeted);
    };
    warnings.addIf(!card.isTroop() && card.target.aim != Aim::Nothing &&
                       std::ranges::none_of(card.effects, usesTarget),
                   "unused-target");
    warnings.addIf(card.yield > 0 && (card.traits & Ageless) != 0, "ageless-mine");
    warnings.addIf(card.target.onlyPeriod != 0 && card.target.onlyPeriod < card.target.minPeriod,
                   "no-such-period");
    warnings.addIf((card.traits & FixedAim) != 0 &&
                       (card.traits & (AnyLine | AnyTroop | Sweep)) != 0,
                   "fixed-aim");
    for (const Effect& effect : card.effects)
        checkEffect(effect, warnings);
    for (const Ability& ability : card.abilities)
        checkAbility(card, ability, warnings);
}

void checkCard(const ring::Card& card, const ring::House& house, Warnings& warnings) {
    using namespace ring;
    const auto neverHold = [&](const Conditions& conditions) {
        const auto isAboutKind = [](const Condition& one) {
            return term(one.type).needs == has::kCard;
        };
        const auto* kind = std::ranges::find_if(conditions, isAboutKind);
        return amountAsked(conditions, ConditionType::MinEnergy) > house.maxEnergy ||
               (card.onlyCard && amountAsked(conditions, ConditionType::HasLed)) ||
               std::ranges::any_of(conditions, [&](const Condition& one) {
                   return isAboutKind(one) && one.type != kind->type;
               });
    };
    warnings.addIf(card.cost > house.maxEnergy, "too-dear", house.maxEnergy);
    warnings.addIf(card.recovers() && card.abilities.empty() &&
                       card.draws + card.gainsEnergy + card.gainsLife == 0,
                   "does-nothing");
    warnings.addIf(card.onlyCard && card.followUpBonus > 0, "never-follows");
    warnings.addIf(neverHold(card.requirements), "never-holds");
    for (const Ability& ability : card.abilities) {
        const auto does = [&](EffectType type) {
            return std::ranges::count(ability.effects, type, &Effect::type) > 0;
        };
        warnings.addIf(neverHold(ability.conditions), "never-holds");
        warnings.addIf(house.knockoutsOnly &&
                           (ability.when == Trigger::Bell || does(EffectType::Points)),
                       "no-rounds");
        warnings.addIf(card.kind == Kind::Attack &&
                           (does(EffectType::MatchDamage) ||
                            amountAsked(ability.conditions, ConditionType::AsRiposte)),
                       "never-ripostes");
        warnings.addIf(card.kind == Kind::Riposte && ability.when == Trigger::Played &&
                           does(EffectType::NextPunch),
                       "spends-own-bonus");
    }
}

} // namespace

std::vector<Text> warningsOf(const CardSet& set, const CardInfo& card) {
    Warnings warnings;
    if (card.paper)
        return {};
    std::visit(
        [&](const auto& typed) {
            checkCard(typed.cards[&card - set.cards().data()], typed.house, warnings);
        },
        set.definition().typed);
    const auto leadsIt = [&](const CardInfo& other) {
        return other.isLeader() && other.maxCopies > 0 && other.school == card.school;
    };
    warnings.addIf(card.kind == "token" && cardsNaming(set, card.id).empty(), "unused-token");
    warnings.addIf(card.isDrawn() && !card.school.empty() &&
                       std::ranges::none_of(set.cards(), leadsIt),
                   "no-leader");
    warnings.addIf((card.isDrawn() || card.isLeader()) && card.maxCopies == 0, "in-no-deck");
    return warnings.clauses;
}

} // namespace rr::sets
