#include "engine/affinage/card_features.h"

namespace rr::affinage {
namespace {

constexpr int kWhenPlayed = kTriggerRows - 1;

bool isHarmful(const Effect& effect) {
    const Sense sense = term(effect.type).sense;
    return sense == Sense::Harms || (sense == Sense::BySign && effect.amount < 0);
}

bool fallsOnEnemy(const Card& card, int when, const Effect& effect) {
    using enum Scope;
    if (term(effect.type).takes == 0)
        return false;
    if (effect.on <= ChosenPair)
        return card.target.sides == Sides::Enemy ||
               (card.target.sides == Sides::Either && isHarmful(effect));
    if (effect.on == Subject)
        return when == static_cast<int>(Trigger::EnemyPlaced) ||
               when == static_cast<int>(Trigger::EnemyFalls);
    constexpr std::array kEnemies{Attacker,    OldestEnemy, OldestEnemyOrChief, EnemyLane,
                                  EnemyTroops, AllTroops,   EnemyChiefs};
    return std::ranges::count(kEnemies, effect.on) > 0;
}

int amountOf(const Game& game, const Effect& effect) {
    switch (term(effect.type).argument) {
    case Argument::Number: return effect.amount;
    case Argument::Token: {
        const Figures token = game.card(game.cardNumbered(effect.amount)).figures;
        return token.attack + token.defence;
    }
    case Argument::Trait: return std::countr_zero(static_cast<unsigned>(effect.amount));
    case Argument::None: break;
    }
    return 1;
}

void addEffect(const Game& game, const Card& card, int when, const Effect& effect, Facets& facets) {
    const bool many = term(effect.type).takes != 0 && term(effect.on).voice == Voice::Many;
    facets.add(kCauseFacet(when, effect.type));
    facets.add(kDeedFacet(effect.type, fallsOnEnemy(card, when, effect), many,
                          amountStep(amountOf(game, effect))));
}

void addBody(const Card& card, Facets& facets) {
    facets.add(kBodyFacet(card.figures.attack, card.figures.defence + 3));
    forEachBit(card.traits, [&](int trait) { facets.add(kTraitFacet(trait)); });
    if (card.yield > 0)
        facets.add(kYieldFacet(card.yield - 1));
}

int timingOf(Trigger trigger) {
    if (trigger == Trigger::Ages || trigger == Trigger::TurnBegins)
        return 0;
    return trigger == Trigger::Falls ? 1 : 2;
}

} // namespace

std::uint32_t stocksOf(const Card& card) {
    const auto does = [&](const auto& test) { return std::ranges::any_of(card.effects, test); };
    const std::array<bool, kStocks> is{
        card.isTroop() && card.figures.attack > 0, does([](const Effect& effect) {
            return !isHarmful(effect) &&
                   (effect.type == EffectType::AddAttack || effect.type == EffectType::GiveTrait);
        }),
        does([&](const Effect& effect) { return fallsOnEnemy(card, kWhenPlayed, effect); }),
        card.yield > 0};
    std::uint32_t stocks = 0;
    for (int stock = 0; stock < kStocks; ++stock)
        stocks |= std::uint32_t{is[stock]} << (8 * stock);
    return stocks;
}

CardFacets facetsOf(const Game& game, const Card& card) {
    CardFacets facets;
    if (card.kind == Kind::Token || card.yield > 2)
        facets.sort = card.kind == Kind::Token ? 0 : 1;
    if (card.isTroop())
        addBody(card, facets.inHand);
    for (const Effect& effect : card.effects)
        addEffect(game, card, kWhenPlayed, effect, card.isPower() ? facets.inPlay : facets.inHand);
    for (const Ability& ability : card.abilities) {
        const int when = static_cast<int>(ability.when);
        for (const Effect& effect : ability.effects) {
            addEffect(game, card, when, effect, facets.inHand);
            if (ability.when == Trigger::Placed)
                continue;
            addEffect(game, card, when, effect, facets.inPlay);
            facets.timed.add(kTimedFacet(timingOf(ability.when), effect.type));
        }
        for (const Condition& condition : ability.conditions) {
            if (card.isPower())
                facets.inPlay.add(kConditionFacet(condition.type));
        }
    }
    return facets;
}

} // namespace rr::affinage
