#include "engine/affinage/card_reader.h"

#include "engine/affinage/card_text.h"
#include "engine/core/ability_reader.h"
#include "engine/core/piles.h"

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
    Target target;
    target.aim = static_cast<Aim>(1 + fields.choice("aim", kAimNames));
    if (target.aim == Aim::Pair) {
        target.sides = Sides::Either;
    } else {
        target.sides = static_cast<Sides>(fields.choice("side", kSidesNames));
        target.needsOwnTroopOnLine = fields.flag("needsOwnTroopOnLine");
        readPlaceLimits(fields, target);
    }
    if (target.aim == Aim::Troop) {
        target.mine = fields.flag("mine");
        target.chief = fields.flag("chief");
        target.noChief = fields.flag("noChief");
        if (target.chief && target.noChief)
            fields.refuse("noChief", phrase("set.chief-and-not"));
        if (fields.has("maxDefence"))
            target.maxDefence = fields.integer("maxDefence", -kMaxFigure, kMaxFigure);
        target.noneInFront = fields.flag("noneInFront");
        if (fields.has("card"))
            target.cardNumber = cardNamedIn(fields, "card", infos).number;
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

void readTroop(Fields& fields, Card& card) {
    card.starting = card.kind == Kind::Chief && fields.flag("starting");
    card.steps = card.kind == Kind::Chief && fields.flag("steps");
    card.figures = {fields.integer("attack", 0, kMaxFigure),
                    fields.integer("defence", -kMaxFigure, kMaxFigure)};
    card.traits = static_cast<std::uint8_t>(fields.choices("traits", kTraitNames));
    card.yield = fields.integer("yield", 0, kMaxFigure, 0);
    card.joinsUp = fields.flag("joinsUp");
    card.target.aim = Aim::FreeCell;
    if (card.kind != Kind::Token)
        readPlaceLimits(fields, card.target);
}

Card readCard(Fields& fields, const CardInfo& info, std::span<const CardInfo> infos) {
    const AbilityReader reader(kVocabulary, infos);
    Card card;
    card.kind = static_cast<Kind>(fields.choice("kind", kKindNames));
    card.cost = fields.integer("cost", 0, kMaxFigure);
    if (card.isTroop())
        readTroop(fields, card);
    else if (fields.has("target"))
        card.target = readTarget(fields.object("target"), infos);
    if (card.kind != Kind::Token)
        reader.read(fields, "effects", contextOfPlay(card.kind, card.target), card.effects);
    card.abilities = reader.abilitiesOf<Ability>(fields, contextOf(card.kind));

    if (card.kind == Kind::Token &&
        std::ranges::count(card.abilities, Trigger::Placed, &Ability::when) > 0)
        fields.refuse("abilities", phrase("set.token-placed"));
    if (!card.isTroop() && !info.paper && card.effects.empty() &&
        (card.abilities.empty() || card.target.aim != Aim::Nothing))
        fields.refuse("effects", phrase(card.isPower() ? "set.idle-power" : "set.needs-effect"));
    return card;
}

bool needsAbilityRules(const Card& card) {
    const Target& target = card.target;
    const auto isNew = [&](const Effect& effect) {
        const Term& doing = term(effect.type);
        return effect.type > EffectType::StealCheese ||
               (doing.takes == sort::kTroops && effect.on != Scope::Chosen) ||
               (doing.argument == Argument::Trait && effect.amount == FixedAim) ||
               (effect.type == EffectType::Advance && &effect + 1 != card.effects.end());
    };
    return card.kind >= Kind::Token || !card.abilities.empty() || (card.traits & FixedAim) != 0 ||
           target.chief || target.noChief || target.maxDefence ||
           (!card.isTroop() && target.aim == Aim::FreeCell) ||
           std::ranges::any_of(card.effects, isNew);
}

} // namespace

House readHouse(Fields& rules, Fields& variants) {
    House house;
    house.openingHand = rules.integer("openingHand", 0, kMaxOpeningHand);
    house.openingCheese = {rules.integer("firstCheese", 0, kMaxFigure),
                           rules.integer("secondCheese", 0, kMaxFigure)};
    house.income = rules.integer("income", 0, kMaxFigure);
    house.draws = rules.integer("draws", 1, kMaxCardsDrawn);
    house.fatigueStep = rules.integer("fatigueStep", 1, kPeriods);
    house.secondChiefCost = rules.integer("secondChiefCost", 0, kMaxFigure);
    house.laterChiefCost = rules.integer("laterChiefCost", 0, kMaxFigure);
    house.defeatOnAnyTurn = takesVariant(variants, "defeat", "own-turn", "any-turn");
    house.onlyWandererMoves = takesVariant(variants, "chiefMoves", "all", "wanderer");
    house.theftEachTurn = takesVariant(variants, "theft", "on-placing", "each-turn");
    house.reach = {takesVariant(variants, "guards", "troops", "any"),
                   takesVariant(variants, "seal", "lane", "line")};
    house.noFatigue = takesVariant(variants, "emptyDeck", "fatigue", "nothing");
    house.redraw = takesVariant(variants, "redraw", "off", "on");
    if (house.reach != Reach{} || house.noFatigue || house.redraw)
        house.rulesVersion = kRulesWithAbilities;
    return house;
}

std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos, House& house) {
    std::vector<Card> cards;
    int pairCards = 0;
    int seals = 0;
    int startingChiefs = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Fields& fields = entries[index];
        const Card& card = cards.emplace_back(readCard(fields, infos[index], infos));
        if (needsAbilityRules(card))
            house.rulesVersion = kRulesWithAbilities;
        if (card.target.aim == Aim::Pair && ++pairCards > kMaxPairCards)
            fields.refuse("target", phrase("set.many-pairs", kMaxPairCards));
        // A position says only that a lane is sealed, not by which card.
        if (card.effect(EffectType::Seal) != nullptr && ++seals > 1)
            fields.refuse("effects", phrase("set.one-seal"));
        if (card.starting && ++startingChiefs > kMaxStartingChiefs)
            fields.refuse("starting", phrase("set.many-chiefs", kMaxStartingChiefs));
        if (card.starting && infos[index].paper)
            fields.refuse("paper", phrase("set.paper-chief"));
        if (card.starting && infos[index].maxCopies > 0)
            fields.refuse("max", phrase("set.chief-in-deck"));
        describeCard(card, house, infos, infos[index]);
    }
    return cards;
}

} // namespace rr::affinage
