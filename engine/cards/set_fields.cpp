#include "engine/cards/set_fields.h"

#include "engine/affinage/card_reader.h"
#include "engine/ring/card_reader.h"

#include <fmt/format.h>

namespace rr::sets {
namespace {

using Type = SetField::Type;
using Options = std::vector<std::string>;

Options optionsOf(Names names, bool mayBeLeftOut = false) {
    Options options(mayBeLeftOut ? 1 : 0);
    options.insert(options.end(), names.begin(), names.end());
    return options;
}

/// Lists the fields of one card or, given none, of every card.
class FieldList {
public:
    explicit FieldList(const Json* card = nullptr) : card_(card) {}

    /// "effect2.type" lies at "/effects/1/type".
    static std::string pointerOf(std::string key) {
        if (key.starts_with("effect"))
            key = fmt::format("effects.{}{}", key[6] - '1', key.substr(7));
        std::ranges::replace(key, '.', '/');
        return '/' + key;
    }

    [[nodiscard]] bool listsAll() const { return card_ == nullptr; }
    [[nodiscard]] bool has(const std::string& key) const {
        return listsAll() || card_->contains(Json::json_pointer(pointerOf(key)));
    }
    [[nodiscard]] bool is(const std::string& key, const Options& values) const {
        return listsAll() || (has(key) && std::ranges::any_of(values, [&](const auto& value) {
                                  return card_->at(Json::json_pointer(pointerOf(key))) == value;
                              }));
    }

    void number(const std::string& key, int least, int most, std::optional<int> absent = {}) {
        fields.push_back({key, pointerOf(key), Type::Number, least, most, absent});
    }
    void flag(const std::string& key) { fields.push_back({key, pointerOf(key), Type::Flag}); }
    void words(const std::string& key, int most) {
        fields.push_back({key, pointerOf(key), Type::Words, 0, most});
    }
    void choice(const std::string& key, Options options) {
        fields.push_back({key, pointerOf(key), Type::Choice, 0, 0, {}, std::move(options)});
    }
    void choices(const std::string& key, Options options, int least) {
        fields.push_back({key, pointerOf(key), Type::Choices, least, 0, {}, std::move(options)});
    }

    std::vector<SetField> fields;

private:
    const Json* card_;
};

void listBasics(FieldList& list, Options kinds, int mostCost, bool starts) {
    list.words("id", kMaxIdLength);
    list.number("number", 1, kMaxCardNumber);
    list.words("name.en", kMaxNameBytes);
    list.words("name.fr", kMaxNameBytes);
    list.choice("kind", std::move(kinds));
    list.number("cost", 0, mostCost);
    list.number("deck", 0, starts ? 0 : kMaxCopiesInDeck);
    list.number("max", 0, starts ? 0 : kMaxCopiesInDeck);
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
    list.choice("target.aim", {"", "troop", "lane", "pair"});
    const bool onTroop = list.is("target.aim", {"troop"});
    if (list.is("target.aim", {"troop", "lane"})) {
        list.choice("target.side", optionsOf(affinage::kSidesNames));
        listPlaceLimits(list, "target.", onTroop);
        list.flag("target.needsOwnTroopOnLine");
    }
    if (onTroop) {
        list.flag("target.mine");
        list.flag("target.noneInFront");
        list.words("target.card", kMaxIdLength);
        list.number("target.exactly.attack", 0, kMaxFigure, -1);
        if (list.has("target.exactly.attack"))
            list.number("target.exactly.defence", -kMaxFigure, kMaxFigure);
    }
}

Options effectsThatFit(const FieldList& list) {
    using namespace affinage;
    Target target;
    target.sides = list.is("target.side", {"own"}) ? Sides::Own : Sides::Either;
    for (const auto& [name, aim] :
         {std::pair{"troop", Aim::Troop}, {"lane", Aim::Lane}, {"pair", Aim::Pair}}) {
        if (list.is("target.aim", {name}))
            target.aim = aim;
    }
    Options options;
    for (const Term& effect : kVocabulary.effects.first(static_cast<int>(EffectType::Draw))) {
        const Context context = contextOfPlay(Kind::Spell, target);
        if (list.listsAll() ||
            (effect.fits(context) &&
             (effect.takes == 0 || kVocabulary.usualTarget(effect, context) != nullptr)))
            options.emplace_back(effect.name);
    }
    return options;
}

void listEffects(FieldList& list) {
    using namespace affinage;
    for (int place = 1; place <= kMaxEffects; ++place) {
        const std::string prefix = fmt::format("effect{}.", place);
        const std::string type = prefix + "type";
        Options options = effectsThatFit(list);
        if (place > 1 || list.is("kind", {"chief", "troop"}))
            options.insert(options.begin(), "");
        list.choice(type, options);
        if (list.is(type, {"add-attack", "add-defence", "set-defence"}))
            list.number(prefix + "amount", -kMaxFigure, kMaxFigure);
        else if (list.is(type, {"set-attack"}))
            list.number(prefix + "amount", 0, kMaxFigure);
        else if (list.is(type, {"set-doubled", "set-blocked", "advance", "steal-cheese"}))
            list.number(prefix + "amount", 1, kMaxFigure);
        if (list.is(type, {"give-trait"}))
            list.choice(prefix + "trait", optionsOf(kTraitNames));
        if (!list.listsAll() && (!list.has(type) || list.is(type, {"advance"})))
            return;
    }
}

void listAffinage(FieldList& list) {
    using namespace affinage;
    listBasics(list, optionsOf(Names(kKindNames).first(4)), kMaxFigure,
               !list.listsAll() && list.has("starting"));
    if (list.is("kind", {"chief", "troop"})) {
        list.number("attack", 0, kMaxFigure);
        list.number("defence", -kMaxFigure, kMaxFigure);
        list.number("yield", 0, kMaxFigure, 0);
        list.choices("traits", optionsOf(kTraitNames), 0);
        list.flag("joinsUp");
        if (list.is("kind", {"chief"})) {
            list.flag("starting");
            list.flag("steps");
        }
        listPlaceLimits(list, "", true);
    }
    if (list.is("kind", {"bonus", "spell"}))
        listTarget(list);
    listEffects(list);
}

void listRing(FieldList& list) {
    using namespace ring;
    listBasics(list, optionsOf(Names(kKindNames).first(4)), kMaxEnergy, false);
    if (list.is("kind", {"dodge", "riposte"}))
        list.choices("stops", optionsOf(Names(kFamilyNames).first(3)), 1);
    if (list.is("kind", {"attack", "riposte"})) {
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
    if (list.is("kind", {"recovery"})) {
        list.number("gainsEnergy", 0, kMaxEnergy, 0);
        list.number("gainsLife", 0, kMaxCardFigure, 0);
    }
    list.number("draws", 0, kMaxCardsMoved, 0);
}

std::vector<SetField> listCard(GameId game, const Json* card) {
    FieldList list(card);
    if (game == GameId::Affinage)
        listAffinage(list);
    else
        listRing(list);
    for (const char* key : {"subtitle.en", "subtitle.fr"})
        list.words(key, kMaxNameBytes);
    for (const char* key : {"flavour.en", "flavour.fr"})
        list.words(key, kMaxFlavourBytes);
    list.words("art", kMaxIdLength);
    return std::move(list.fields);
}

/// Null for a field that is best left out.
Json tidiedValue(const SetField& field, const Json& value) {
    switch (field.type) {
    case Type::Flag: return value == true ? value : Json();
    case Type::Words: return value.is_string() && !isEmptyString(value) ? value : Json();
    case Type::Number: {
        const int number = value.is_number() ? value.get<int>() : field.absent.value_or(1);
        return number == field.absent ? Json() : Json(std::clamp(number, field.least, field.most));
    }
    case Type::Choice: {
        const bool known = std::ranges::any_of(
            field.options, [&](const std::string& option) { return value == option; });
        const Json choice = known ? value : Json(field.options.front());
        return isEmptyString(choice) ? Json() : choice;
    }
    case Type::Choices: break;
    }
    if (value.is_array() && !value.empty())
        return value;
    return field.least > 0 ? Json::array({field.options.front()}) : Json();
}

} // namespace

std::vector<SetField> cardFields(GameId game, const Json& card) {
    return listCard(game, &card);
}

std::vector<SetField> allCardFields(GameId game) {
    return listCard(game, nullptr);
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
    }
    return std::move(list.fields);
}

Json tidiedCard(GameId game, Json card) {
    // Each pass may settle a choice that opens or closes further fields.
    for (;;) {
        Json tidied = Json::object();
        for (const SetField& field : cardFields(game, card)) {
            const Json::json_pointer place(field.pointer);
            const Json value = tidiedValue(field, card.contains(place) ? card[place] : Json());
            if (!value.is_null())
                tidied[place] = value;
        }
        if (tidied == card)
            return tidied;
        card = std::move(tidied);
    }
}

bool isEmptyString(const Json& value) {
    return value.is_string() && value.get_ref<const std::string&>().empty();
}

} // namespace rr::sets
