#include "engine/ring/card_reader.h"

#include "engine/core/card_bag.h"
#include "engine/core/phrases.h"

namespace rr::ring {
namespace {

Card readCard(Fields& fields) {
    Card card;
    card.kind = static_cast<Kind>(fields.choice("kind", kKindNames));
    card.cost = fields.integer("cost", 0, kMaxEnergy);
    card.draws = fields.integer("draws", 0, kMaxCardsMoved, 0);
    if (card.kind == Kind::Dodge || card.kind == Kind::Riposte) {
        card.stops =
            static_cast<std::uint8_t>(fields.choices("stops", Names(kFamilyNames).first(3)));
        if (card.stops == 0)
            fields.refuse("stops", phrase("set.needs-family"));
    }
    if (card.punches()) {
        card.family = static_cast<Family>(fields.choice("family", kFamilyNames));
        card.damage = fields.integer("damage", 0, kMaxCardFigure);
        card.followUpBonus = fields.integer("followUpBonus", 0, kMaxCardFigure, 0);
        card.targetDiscards = fields.integer("targetDiscards", 0, kMaxCardsMoved, 0);
        card.targetLosesEnergy = fields.integer("targetLosesEnergy", 0, kMaxEnergy, 0);
    }
    if (card.kind == Kind::Attack) {
        card.onlyCard = fields.flag("onlyCard");
        card.remiseDamage = fields.integer("remiseDamage", 0, kMaxCardFigure, 0);
    }
    if (card.kind == Kind::Recovery) {
        card.gainsEnergy = fields.integer("gainsEnergy", 0, kMaxEnergy, 0);
        card.gainsLife = fields.integer("gainsLife", 0, kMaxCardFigure, 0);
    }
    return card;
}

Text noteOf(const Card& card) {
    const auto ifAny = [](std::string_view key, int number) {
        return number > 0 ? phrase(key, number) : Text{};
    };
    std::vector<Text> lines{ifAny("draws", card.draws), ifAny("follow-up", card.followUpBonus),
                            ifAny("gains-energy", card.gainsEnergy),
                            ifAny("gains-life", card.gainsLife)};
    if (card.targetDiscards > 0 || card.targetLosesEnergy > 0)
        lines.push_back(
            phrase("if-it-lands", {joined({ifAny("target-discards", card.targetDiscards),
                                           ifAny("target-loses-energy", card.targetLosesEnergy)},
                                          "and")}));
    if (card.onlyCard)
        lines.push_back(phrase("only-card"));
    if (card.punches() && card.family == Family::None)
        lines.push_back(phrase("unstoppable"));
    lines.push_back(ifAny("remise", card.remiseDamage));
    std::ranges::transform(lines, lines.begin(), sentence);
    return joined(lines);
}

void describeCard(const Card& card, CardInfo& info) {
    info.kind = kKindNames[static_cast<int>(card.kind)];
    info.cost = info.highestCost = card.cost;
    info.note = noteOf(card);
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
        const Text last = families.back();
        families.pop_back();
        lines.push_back(
            sentence(phrase("stops", {joined({joined(families, "comma"), last}, "and")})));
    }
    if (card.punches()) {
        info.damage = card.damage;
        info.family = kFamilyNames[static_cast<int>(card.family)];
        lines.push_back(sentence(phrase("punch", {phrase("family." + info.family), card.damage})));
    }
    lines.push_back(info.note);
    info.text = joined(lines);
}

} // namespace

House readHouse(Fields& rules, Fields& /*variants*/) {
    House house;
    house.openingHand = rules.integer("openingHand", 0, kMaxCardsMoved);
    house.life = rules.integer("life", 1, kMaxCardFigure);
    house.maxEnergy = rules.integer("maxEnergy", 1, kMaxEnergy);
    house.openingEnergy = rules.integer("openingEnergy", 0, house.maxEnergy);
    house.handLimit = rules.integer("handLimit", 0, kMaxCardFigure);
    house.rounds = rules.integer("rounds", 1, kMaxRounds);
    house.turnsPerRound = rules.integer("turnsPerRound", 1, kMaxRounds);
    house.bellEnergy = rules.integer("bellEnergy", 0, kMaxEnergy);
    house.bellHand = rules.integer("bellHand", 0, kMaxCardsMoved);
    return house;
}

std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos,
                            const House& /*house*/) {
    std::vector<Card> cards;
    for (std::size_t index = 0; index < entries.size(); ++index)
        describeCard(cards.emplace_back(readCard(entries[index])), infos[index]);
    return cards;
}

} // namespace rr::ring
