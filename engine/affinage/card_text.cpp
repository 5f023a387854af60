#include "engine/affinage/card_text.h"

#include "engine/core/card_bag.h"
#include "engine/core/phrases.h"

#include <fmt/format.h>

namespace rr::affinage {
namespace {

Text numberText(int number, bool withPlus = false) {
    const std::string_view plus = withPlus ? "+" : "";
    return verbatim(fmt::format("{}{}", number < 0 ? "−" : plus, std::abs(number)));
}

std::string_view traitName(int trait) {
    return kTraitNames[std::countr_zero(static_cast<unsigned>(trait))];
}

Text effectText(const Effect& effect) {
    const std::string_view key = kEffectNames[static_cast<int>(effect.type)];
    switch (effect.type) {
    case EffectType::GiveTrait: return phrase(fmt::format("trait.{}", traitName(effect.amount)));
    case EffectType::AddAttack:
    case EffectType::AddDefence: return phrase(key, {numberText(effect.amount, true)});
    default: return phrase(key, effect.amount);
    }
}

Text limitsText(const Target& target) {
    std::vector<Text> limits;
    if (target.exactly)
        limits.push_back(phrase(
            "exactly", {numberText(target.exactly->attack), numberText(target.exactly->defence)}));
    if (target.onlyPeriod != 0)
        limits.push_back(phrase("only-period", target.onlyPeriod));
    if (target.minPeriod > 1)
        limits.push_back(phrase("min-period", target.minPeriod));
    if (target.line)
        limits.push_back(phrase("on-line", {verbatim(std::string(kLineNames[*target.line]))}));
    if (target.noneInFront)
        limits.push_back(phrase("none-in-front"));
    return joined(limits, "comma");
}

Text targetText(const Target& target, std::span<const CardInfo> set) {
    if (target.aim == Aim::Pair)
        return phrase("pair");
    std::string_view noun = target.mine ? "mine" : "troop";
    Text cardName;
    if (target.aim == Aim::Lane) {
        noun = "lane";
    } else if (target.cardNumber != 0) {
        noun = "card";
        cardName = std::ranges::find(set, target.cardNumber, &CardInfo::number)->name;
    }
    const std::string key = fmt::format("{}.{}", kSidesNames[static_cast<int>(target.sides)], noun);
    return joined({phrase(key, {cardName}), limitsText(target),
                   target.needsOwnTroopOnLine ? phrase("needs-own-troop") : Text{}});
}

Text troopNote(const Card& card, const House& house, const CardInfo& info) {
    std::vector<Text> lines;
    if (card.kind == Kind::Chief)
        lines.push_back(phrase("chief"));
    forEachBit(unsigned{card.traits}, [&](int bit) {
        lines.push_back(phrase(fmt::format("trait.{}", kTraitNames[bit])));
    });
    if (card.steps)
        lines.push_back(phrase(house.onlyWandererMoves ? "changes-line" : "steps"));
    if (card.joinsUp)
        lines.push_back(phrase("joins-up", {info.name}));
    if (card.yield > 0)
        lines.push_back(phrase("yield", card.yield));
    if (const Text limits = limitsText(card.target); !limits.in("en").empty())
        lines.push_back(phrase("placed-on", {limits}));
    for (const Effect& effect : card.effects)
        lines.push_back(effect.type == EffectType::StealCheese && house.theftEachTurn
                            ? phrase("theft-each-turn")
                            : phrase("when-placed", {effectText(effect)}));
    std::ranges::transform(lines, lines.begin(), sentence);
    return joined(lines);
}

Text spellText(const Card& card, std::span<const CardInfo> set) {
    std::vector<Text> effects;
    std::ranges::transform(card.effects, std::back_inserter(effects), effectText);
    const Text all = joined(effects, "and");
    if (card.target.aim == Aim::Nothing)
        return sentence(all);
    return sentence(phrase("on-target", {targetText(card.target, set), all}));
}

std::vector<std::string> keywordsOf(const Card& card) {
    std::vector<std::string> keywords;
    const auto addIf = [&](bool condition, std::string_view keyword) {
        if (condition)
            keywords.emplace_back(keyword);
    };
    forEachBit(unsigned{card.traits}, [&](int bit) { keywords.emplace_back(kTraitNames[bit]); });
    addIf(card.joinsUp, "joins-up");
    addIf(card.steps, "steps");
    addIf(card.yield > 0, "mine");
    for (const Effect& effect : card.effects) {
        if (effect.type == EffectType::GiveTrait)
            keywords.emplace_back(traitName(effect.amount));
        addIf(effect.type == EffectType::Seal, "seal");
        addIf(effect.type == EffectType::SetDoubled, "doubled");
        addIf(effect.type == EffectType::SetBlocked, "blocked");
    }
    return keywords;
}

} // namespace

void describeCard(const Card& card, const House& house, std::span<const CardInfo> set,
                  CardInfo& info) {
    info.kind = kKindNames[static_cast<int>(card.kind)];
    info.starting = card.starting;
    info.cost = card.cost;
    info.highestCost = card.starting
                           ? std::max({card.cost, house.secondChiefCost, house.laterChiefCost})
                           : card.cost;
    info.keywords = keywordsOf(card);
    if (!card.isTroop()) {
        info.text = info.note = spellText(card, set);
        return;
    }
    info.attack = card.figures.attack;
    info.defence = card.figures.defence;
    info.yield = card.yield;
    info.note = troopNote(card, house, info);
    const Text figures =
        phrase("figures", {numberText(card.figures.attack), numberText(card.figures.defence)});
    info.text = joined(
        {sentence(figures), info.note, card.starting ? sentence(phrase("starting")) : Text{}});
}

} // namespace rr::affinage
