#include "engine/cards/set_fields.h"

#include "engine/affinage/card_reader.h"
#include "engine/cards/ability_fields.h"
#include "engine/match/own_wording.h"
#include "engine/ring/card_reader.h"

namespace rr::sets {
namespace {

using Type = SetField::Type;

void listBasics(FieldList& list, Names kinds, int mostCost) {
    const bool isOne = !list.listsAll();
    const bool neverInDeck = list.at("starting") == true || list.is("kind", {"token", "power"});
    const bool leads = list.is("kind", {"leader"});
    const bool isStandard = !neverInDeck && !leads && !list.has("school") && !list.has("paper");
    list.words("id", kMaxIdLength);
    list.number("number", 1, kMaxCardNumber);
    list.text("name", kMaxNameBytes);
    list.choice("kind", optionsOf(kinds));
    list.number("cost", 0, mostCost);
    list.number("deck", 0, isOne && !isStandard ? 0 : kMaxCopiesInDeck);
    list.number("max", 0, isOne && neverInDeck ? 0 : isOne && leads ? 1 : kMaxCopiesInDeck);
}

void listPlaceLimits(FieldList& list, const std::string& prefix, bool withPeriods) {
    if (withPeriods) {
        list.number(prefix + "onlyPeriod", 1, affinage::kPeriods, 0);
        list.number(prefix + "minPeriod", 1, affinage::kPeriods, 1);
    }
    list.choice(prefix + "line", optionsOf(affinage::kLineNames, true));
}

void listTarget(FieldList& list) {
    using affinage::kMaxFigure;
    list.choice("target.aim", optionsOf(affinage::kAimNames, true));
    if (list.is("target.aim", {"cell", "troop", "lane"})) {
        list.choice("target.side", optionsOf(affinage::kSidesNames));
        listPlaceLimits(list, "target.", list.is("target.aim", {"cell", "troop"}));
        list.flag("target.needsOwnTroopOnLine");
    }
    if (!list.is("target.aim", {"troop"}))
        return;
    list.flag("target.chief");
    if (list.at("target.chief") != true)
        list.flag("target.noChief");
    list.flag("target.mine");
    list.flag("target.noneInFront");
    list.cardId("target.card", [](const CardInfo& card) { return card.attack.has_value(); }, true);
    list.number("target.maxDefence", -kMaxFigure, kMaxFigure, -kMaxFigure - 1);
    list.number("target.exactly.attack", 0, kMaxFigure, -1);
    if (list.has("target.exactly.attack"))
        list.number("target.exactly.defence", -kMaxFigure, kMaxFigure);
}

void listTroop(FieldList& list) {
    using namespace affinage;
    list.number("attack", 0, kMaxFigure);
    list.number("defence", -kMaxFigure, kMaxFigure);
    list.number("yield", 0, kMaxFigure, 0);
    list.choices("traits", optionsOf(kTraitNames));
    list.flag("joinsUp");
    if (list.is("kind", {"chief"})) {
        if (list.at("paper") != true)
            list.flag("starting");
        list.flag("steps");
    }
    if (list.is("kind", {"chief", "troop"}))
        listPlaceLimits(list, "", true);
}

void listAffinage(FieldList& list) {
    using namespace affinage;
    Card card;
    card.kind = static_cast<Kind>(std::max(0, list.placeAmong("kind", kKindNames)));
    const bool isToken = card.kind == Kind::Token;
    listBasics(list, kKindNames, isToken ? 0 : kMaxFigure);
    if (card.isTroop())
        listTroop(list);
    if (!card.isTroop() || list.listsAll())
        listTarget(list);

    Target target;
    target.aim = static_cast<Aim>(1 + list.placeAmong("target.aim", kAimNames));
    target.sides = static_cast<Sides>(std::max(0, list.placeAmong("target.side", kSidesNames)));
    const bool needsEffect = !card.isTroop() && !list.has("paper") &&
                             (!list.has("ability1") || target.aim != Aim::Nothing);
    AbilityFields abilities(list, kVocabulary);
    if (!isToken)
        abilities.effects("effect", contextOfPlay(card.kind, target), needsEffect);
    if (contextOf(card.kind) != 0)
        abilities.abilities(contextOf(card.kind), false,
                            isToken ? term(Trigger::Placed).name : std::string_view());
}

void listHeldCard(FieldList& list) {
    using namespace ring;
    if (list.is("kind", {"dodge", "riposte"})) {
        const bool softens = list.is("kind", {"dodge"}) && list.at("softens") > 0;
        list.choices("stops", optionsOf(Names(kFamilyNames).first(3)), softens ? 0 : 1);
    }
    const bool punches = list.is("kind", {"attack", "riposte"});
    if (punches) {
        list.choice("family", optionsOf(kFamilyNames));
        list.number("damage", 0, kMaxCardFigure);
        list.number("followUpBonus", 0, kMaxCardFigure, 0);
        list.number("targetDiscards", 0, kMaxCardsMoved, 0);
        list.number("targetLosesEnergy", 0, kMaxEnergy, 0);
    }
    if (list.is("kind", {"attack"})) {
        list.number("remiseDamage", 0, kMaxCardFigure, 0);
        list.flag("onlyCard");
    }
    if (list.is("kind", {"recovery", "stance"})) {
        list.number("gainsEnergy", 0, kMaxEnergy, 0);
        list.number("gainsLife", 0, kMaxCardFigure, 0);
    }
    list.number("draws", 0, kMaxCardsMoved, 0);
    if (list.is("kind", {"dodge"}))
        list.number("softens", 0, kMaxCardFigure, 0);
    if (punches) {
        list.flag("noRiposte");
        list.flag("keepsNextPunch");
    }
}

void listRing(FieldList& list) {
    using namespace ring;
    const Context context =
        contextOf(static_cast<Kind>(std::max(0, list.placeAmong("kind", kKindNames))));
    const bool isHeld = (context & has::kHeld) != 0;
    listBasics(list, kKindNames, isHeld ? kMaxEnergy : 0);
    if (isHeld)
        listHeldCard(list);
    AbilityFields abilities(list, kVocabulary);
    abilities.abilities(context, !isHeld && !list.has("paper"));
    if (isHeld)
        abilities.conditions("requires", context);
}

std::vector<SetField> listCard(GameId game, FieldList list) {
    if (game == GameId::Affinage)
        listAffinage(list);
    else
        listRing(list);
    list.schoolId("school");
    list.flag("paper");
    list.text("wording", kMaxWordingBytes);
    list.flag("feminine").keepsNo = true;
    list.text("subtitle", kMaxNameBytes);
    list.text("flavour", kMaxFlavourBytes);
    list.words("art", kMaxIdLength);
    return std::move(list.fields);
}

/// Null for a field that is best left out.
Json tidiedValue(const SetField& field, const Json& value) {
    switch (field.type) {
    case Type::Flag: return value == true || (field.keepsNo && value == false) ? value : Json();
    case Type::Words: return value.is_string() && !isEmptyString(value) ? value : Json();
    case Type::Number: {
        const int number = value.is_number() ? value.get<int>() : field.absent.value_or(1);
        return number == field.absent ? Json() : Json(std::clamp(number, field.least, field.most));
    }
    case Type::Choice: {
        const bool known = std::ranges::any_of(
            field.options, [&](const std::string& option) { return value == option; });
        const Json choice = known ? value : Json(field.usual);
        return isEmptyString(choice) || (field.omitsUsual && choice == field.usual) ? Json()
                                                                                    : choice;
    }
    case Type::Choices: break;
    }
    if (value.is_array() && !value.empty())
        return value;
    return field.least > 0 ? Json::array({field.options.front()}) : Json();
}

} // namespace

std::vector<SetField> cardFields(const CardSet& set, const Json& card) {
    return listCard(set.game(), FieldList(set, card));
}

const std::vector<SetField>& allCardFields(GameId game) {
    static const std::array fields{listCard(GameId::Affinage, {}), listCard(GameId::Ring, {})};
    return fields.at(static_cast<std::size_t>(game));
}

std::vector<SetField> houseFields(GameId game) {
    FieldList list;
    list.number("rules.minDeck", 1, kMaxDeckSize);
    list.number("rules.maxDeck", 1, kMaxDeckSize);
    if (game == GameId::Affinage) {
        using namespace affinage;
        list.number("rules.openingHand", 0, kMaxCardsDrawn);
        list.number("rules.draws", 1, kMaxCardsDrawn);
        for (const char* key : {"rules.firstCheese", "rules.secondCheese", "rules.income",
                                "rules.secondChiefCost", "rules.laterChiefCost"})
            list.number(key, 0, kMaxFigure);
        list.number("rules.fatigueStep", 1, kPeriods);
        list.choice("variants.guards", {"troops", "any"});
        list.choice("variants.seal", {"lane", "line"});
        list.choice("variants.emptyDeck", {"fatigue", "nothing"});
        list.choice("variants.defeat", {"own-turn", "any-turn"});
        list.choice("variants.chiefMoves", {"all", "wanderer"});
        list.choice("variants.theft", {"on-placing", "each-turn"});
    } else {
        using namespace ring;
        list.number("rules.openingHand", 0, kMaxCardsMoved);
        list.number("rules.handLimit", 0, kMaxCardFigure);
        list.number("rules.life", 1, kMaxCardFigure);
        list.number("rules.openingEnergy", 0, kMaxEnergy);
        list.number("rules.maxEnergy", 1, kMaxEnergy);
        list.number("rules.rounds", 1, kMaxRounds);
        list.number("rules.turnsPerRound", 1, kMaxRounds);
        list.number("rules.bellEnergy", 0, kMaxEnergy);
        list.number("rules.bellHand", 0, kMaxCardsMoved);
        list.choice("variants.victory", {"points", "knockout"});
        list.choice("variants.winded", {"no-answer", "free-answer"});
        list.choice("variants.opener", {"alternate", "first"});
        list.choice("variants.secondEnergy", {"same", "one-more"});
    }
    list.choice("variants.redraw", {"off", "on"});
    return std::move(list.fields);
}

std::vector<SetField> schoolFields() {
    FieldList list;
    list.text("name", kMaxNameBytes);
    list.text("flavour", kMaxFlavourBytes);
    // The tints of the cards' art windows, on all of which ink reads well.
    list.choice("colour", {"#AEDBA6", "#F0BE78", "#9CCDF0", "#FF9E80", "#CDB0EC", "#8FD3C4",
                           "#DDA6CC", "#F6D27A"});
    return std::move(list.fields);
}

Json tidiedCard(const CardSet& set, Json card) {
    // Each pass may settle a choice that opens or closes further fields.
    for (;;) {
        Json tidied = Json::object();
        for (const SetField& field : cardFields(set, card)) {
            const Json::json_pointer place(field.pointer);
            const Json value = tidiedValue(field, card.contains(place) ? card[place] : Json());
            if (!value.is_null())
                tidied[place] = value;
        }
        closeGaps(tidied);
        if (tidied == card)
            return tidied;
        card = std::move(tidied);
    }
}

void closeGaps(Json& value) {
    if (value.is_array())
        std::erase(value.get_ref<Json::array_t&>(), Json());
    if (value.is_structured())
        std::for_each(value.begin(), value.end(), closeGaps);
}

bool isEmptyString(const Json& value) {
    return value.is_string() && value.get_ref<const std::string&>().empty();
}

} // namespace rr::sets
