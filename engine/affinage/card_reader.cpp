#include "engine/affinage/card_reader.h"

#include "engine/affinage/card_text.h"
#include "engine/core/phrases.h"

namespace rr::affinage {
namespace {

constexpr int kMaxStartingChiefs = 8;

void readPlaceLimits(Fields& fields, Target& target) {
    if (target.aim != Aim::Lane) {
        target.onlyPeriod = fields.integer("onlyPeriod", 1, kPeriods, 0);
        target.minPeriod = fields.integer("minPeriod", 1, kPeriods, 1);
    }
    if (fields.has("line"))
        target.line = fields.choice("line", kLineNames);
}

Target readTarget(Fields fields, std::span<const CardInfo> infos) {
    constexpr std::array<std::string_view, 3> kAimNames{"troop", "lane", "pair"};
    Target target;
    target.aim = std::array{Aim::Troop, Aim::Lane, Aim::Pair}[fields.choice("aim", kAimNames)];
    if (target.aim == Aim::Pair) {
        target.sides = Sides::Either;
    } else {
        target.sides = static_cast<Sides>(fields.choice("side", kSidesNames));
        target.needsOwnTroopOnLine = fields.flag("needsOwnTroopOnLine");
        readPlaceLimits(fields, target);
    }
    if (target.aim == Aim::Troop) {
        target.mine = fields.flag("mine");
        target.noneInFront = fields.flag("noneInFront");
        if (fields.has("card")) {
            const std::string id = fields.string("card");
            const auto found = std::ranges::find(infos, id, &CardInfo::id);
            if (found == infos.end())
                fields.refuse("card", phrase("set.unknown-card", {excerpt(id)}));
            target.cardNumber = found->number;
        }
        if (fields.has("exactly")) {
            Fields figures = fields.object("exactly");
            target.exactly = {figures.integer("attack", 0, kMaxFigure),
                              figures.integer("defence", -kMaxFigure, kMaxFigure)};
            figures.refuseOthers();
        }
    }
    fields.refuseOthers();
    return target;
}

int readAmount(Fields& fields, EffectType type) {
    switch (type) {
    case EffectType::GiveTrait: return 1 << fields.choice("trait", kTraitNames);
    case EffectType::AddAttack:
    case EffectType::AddDefence:
    case EffectType::SetDefence: return fields.integer("amount", -kMaxFigure, kMaxFigure);
    case EffectType::SetAttack: return fields.integer("amount", 0, kMaxFigure);
    case EffectType::SetDoubled:
    case EffectType::SetBlocked:
    case EffectType::Advance:
    case EffectType::StealCheese: return fields.integer("amount", 1, kMaxFigure);
    default: return 0;
    }
}

void readEffects(Fields& fields, Card& card) {
    for (Fields& entry : fields.objects("effects", kMaxEffects)) {
        const auto type = static_cast<EffectType>(entry.choice("type", kEffectNames));
        if (!effectFits(type, card.target))
            entry.refuse("type", phrase("set.effect-misfit"));
        if (card.effect(EffectType::Advance) != nullptr)
            entry.refuse("type", phrase("set.after-advance"));
        card.effects.push({type, readAmount(entry, type)});
        entry.refuseOthers();
    }
    if (!card.isTroop() && card.effects.empty())
        fields.refuse("effects", phrase("set.needs-effect"));
}

Card readCard(Fields& fields, std::span<const CardInfo> infos) {
    Card card;
    card.kind = static_cast<Kind>(fields.choice("kind", kKindNames));
    card.cost = fields.integer("cost", 0, kMaxFigure);
    if (card.isTroop()) {
        card.starting = card.kind == Kind::Chief && fields.flag("starting");
        card.steps = card.kind == Kind::Chief && fields.flag("steps");
        card.figures = {fields.integer("attack", 0, kMaxFigure),
                        fields.integer("defence", -kMaxFigure, kMaxFigure)};
        card.traits = static_cast<std::uint8_t>(fields.choices("traits", kTraitNames));
        card.yield = fields.integer("yield", 0, kMaxFigure, 0);
        card.joinsUp = fields.flag("joinsUp");
        card.target.aim = Aim::FreeCell;
        readPlaceLimits(fields, card.target);
    } else if (fields.has("target")) {
        card.target = readTarget(fields.object("target"), infos);
    }
    readEffects(fields, card);
    return card;
}

} // namespace

bool effectFits(EffectType type, const Target& target) {
    switch (type) {
    case EffectType::Seal: return target.aim == Aim::Lane && target.sides == Sides::Own;
    case EffectType::Rewind: return target.aim == Aim::Lane;
    case EffectType::Swap: return target.aim == Aim::Pair;
    case EffectType::SkipTurn:
    case EffectType::StealCard:
    case EffectType::StealCheese: return true;
    default: return target.aim == Aim::Troop;
    }
}

House readHouse(Fields& rules, Fields& variants) {
    const auto otherReading = [&](std::string_view key, std::string_view builtIn,
                                  std::string_view alternative) {
        return variants.choice(key, std::array{builtIn, alternative}, 0) == 1;
    };
    House house;
    house.openingHand = rules.integer("openingHand", 0, kMaxCardsDrawn);
    house.openingCheese = {rules.integer("firstCheese", 0, kMaxFigure),
                           rules.integer("secondCheese", 0, kMaxFigure)};
    house.income = rules.integer("income", 0, kMaxFigure);
    house.draws = rules.integer("draws", 1, kMaxCardsDrawn);
    house.fatigueStep = rules.integer("fatigueStep", 1, kPeriods);
    house.secondChiefCost = rules.integer("secondChiefCost", 0, kMaxFigure);
    house.laterChiefCost = rules.integer("laterChiefCost", 0, kMaxFigure);
    house.defeatOnAnyTurn = otherReading("defeat", "own-turn", "any-turn");
    house.onlyWandererMoves = otherReading("chiefMoves", "all", "wanderer");
    house.theftEachTurn = otherReading("theft", "on-placing", "each-turn");
    return house;
}

std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos,
                            const House& house) {
    std::vector<Card> cards;
    int pairCards = 0;
    int seals = 0;
    int startingChiefs = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Fields& fields = entries[index];
        const Card& card = cards.emplace_back(readCard(fields, infos));
        if (card.target.aim == Aim::Pair && ++pairCards > kMaxPairCards)
            fields.refuse("target", phrase("set.many-pairs", kMaxPairCards));
        // A position says only that a lane is sealed, not by which card.
        if (card.effect(EffectType::Seal) != nullptr && ++seals > 1)
            fields.refuse("effects", phrase("set.one-seal"));
        if (card.starting && ++startingChiefs > kMaxStartingChiefs)
            fields.refuse("starting", phrase("set.many-chiefs", kMaxStartingChiefs));
        if (card.starting && infos[index].maxCopies > 0)
            fields.refuse("max", phrase("set.chief-in-deck"));
        describeCard(card, house, infos, infos[index]);
    }
    return cards;
}

} // namespace rr::affinage
