#include "engine/cards/set_edits.h"

#include "engine/cards/card_ids.h"
#include "engine/cards/card_references.h"
#include "engine/cards/set_variants.h"
#include "engine/cards/stale_wording.h"
#include "engine/core/ability_text.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"

namespace rr::sets {
namespace {

std::size_t placeOfCard(const Json& cards, std::string_view id) {
    for (std::size_t place = 0; place < cards.size(); ++place) {
        if (cards[place].at("id") == id)
            return place;
    }
    throw InputError(phrase("set.unknown-card", {excerpt(id)}));
}

/// The standard deck has no leader, and so no school's card.
int mostInStandardDeck(const CardInfo& card) {
    return suits(card, nullptr) ? card.maxCopies : 0;
}

void requirePlayable(const CardSet& set) {
    int copies = 0;
    for (const CardInfo& card : set.cards())
        copies += mostInStandardDeck(card);
    if (copies < set.minDeck())
        throw InputError(
            Problem{phrase("set.few-copies", {set.minDeck(), copies}), "set.rules.minDeck"});
    if (set.game() == GameId::Affinage && std::ranges::none_of(set.cards(), &CardInfo::starting))
        throw InputError(Problem{phrase("set.needs-chief"), "set.cards"});
}

/// Takes from the most numerous cards and adds to the rarest, so that the deck keeps its variety.
CardCounts fittingChanges(const CardSet& set, std::string_view spared) {
    const auto size = static_cast<int>(set.standardDeck().size());
    const int step = size > set.maxDeck() ? -1 : 1;
    CardCounts changes;
    const auto reluctance = [&](const CardInfo& card) {
        const auto changed = changes.find(card.id);
        const int copies = card.standardCopies + (changed == changes.end() ? 0 : changed->second);
        return std::tuple(copies + step < 0 || copies + step > mostInStandardDeck(card),
                          card.id == spared, step * copies);
    };
    for (int left = std::max(size - set.maxDeck(), set.minDeck() - size); left > 0; --left)
        changes[std::ranges::min_element(set.cards(), {}, reluctance)->id] += step;
    return changes;
}

/// The forms have fields for two languages, and must not lose the others.
Json tidiedInAllLanguages(const CardSet& set, const Json& card) {
    Json tidied = tidiedCard(set, card);
    for (const char* key : kTextFields) {
        const Json texts = card.value(key, Json());
        for (const auto& text : texts.items()) {
            if (text.key() != "en" && text.key() != "fr")
                tidied[key][text.key()] = text.value();
        }
    }
    return tidied;
}

/// Sets `lower` and `upper` in order, keeping the one that was just changed.
void keepInOrder(Json& object, const char* lower, const char* upper, std::string_view changed) {
    if (!object.contains(lower) || !object.contains(upper) || object[lower] <= object[upper])
        return;
    if (changed.ends_with(upper))
        object[lower] = object[upper];
    else
        object[upper] = object[lower];
}

Json plainCard(GameId game) {
    if (game == GameId::Ring)
        return {{"kind", "attack"}, {"cost", 2}, {"damage", 2}, {"art", "cross"}};
    return {{"kind", "troop"}, {"cost", 2}, {"attack", 2}, {"defence", 0}, {"art", "recruit"}};
}

CardSetPtr withCardAdded(const CardSet& set, const Text& name, Json card) {
    Json document = set.json();
    // A card that was removed from the built-in set keeps its id and number, for the decks that
    // hold it.
    const CardSet& builtIn = *builtInBasis(set);
    Json taken = document["cards"];
    taken.insert(taken.end(), builtIn.json().at("cards").begin(), builtIn.json().at("cards").end());
    const std::string id = freshId(taken, name.in("en"));
    int number = builtIn.cards().back().number + 1;
    if (set.cards().back().number < kMaxCardNumber)
        number = std::max(number, set.cards().back().number + 1);
    while (set.findNumber(number) != nullptr)
        ++number;
    card.update({{"id", id}, {"number", number}, {"deck", 0}, {"max", kUsualMostCopies}});
    card["name"] = name.byLanguage;
    document["cards"].push_back(tidiedCard(set, card));
    requireRoom(document, &set);
    return playableSet(std::move(document));
}

void requireUnnamed(const CardSet& set, std::string_view id) {
    std::vector<Text> names;
    for (const CardInfo* card : cardsNaming(set, id))
        names.push_back(card->name);
    if (!names.empty())
        throw InputError(phrase("workshop.still-named", {set.find(id)->name, listed(names)}));
}

/// Other fields hang on whether the card has these at all.
void dropBlankSwitches(Json& card) {
    for (const char* key : {"paper", "school"}) {
        if (card.contains(key) && (card[key] == false || isEmptyString(card[key])))
            card.erase(key);
    }
}

/// Effects that the designer has not touched are left for the next trigger to choose afresh.
void dropUsualEffects(const CardSet& set, Json& card, const Json::json_pointer& ability) {
    if (!card.contains(ability))
        return;
    Json blank = card;
    blank[ability].erase("then");
    const Json usual = tidiedCard(set, blank);
    const Json::json_pointer effects = ability / "then";
    if (usual.contains(effects) && card.contains(effects) && usual[effects] == card[effects])
        card = std::move(blank);
}

/// The card with that one value, and with what a designer would expect to follow from it.
Json editedCard(const CardSet& set, std::string_view id, const SetField& field, const Json& value) {
    Json card = cardDocument(set, id);
    const CardInfo& info = *set.find(id);
    const Json::json_pointer place(field.pointer);
    if (!field.phrases.empty() && isEmptyString(value)) {
        card[place.parent_pointer()] = nullptr;
        closeGaps(card);
        return card;
    }
    if (field.key.ends_with(".when"))
        dropUsualEffects(set, card, place.parent_pointer());
    card[place] = value;
    dropBlankSwitches(card);
    keepInOrder(card, "deck", "max", field.key);
    if ((field.key == "kind" || field.key == "starting") && !info.isDrawn() && !info.paper)
        card["max"] = kUsualMostCopies;
    if (field.key == "paper" && !info.paper && card.contains("wording"))
        card["wording"] = info.note.byLanguage; // Free text has no gaps for figures.
    if (field.key == "target.aim" && card.contains("effects")) {
        const auto takesTarget = [](const SetField& one) {
            return one.key == "effect1.on" && one.omitsUsual;
        };
        if (std::ranges::any_of(cardFields(set, card), takesTarget))
            card["effects"][0].erase("on");
    }
    return card;
}

bool lacksToken(const CardSet& set, const Json& card) {
    return std::ranges::any_of(cardFields(set, card), [](const SetField& field) {
        return field.key.ends_with(".card") && field.options.empty();
    });
}

} // namespace

void requireRoom(const Json& document, const CardSet* before) {
    const std::size_t size = jsonLine(document).size();
    // A figure that gains a digit is no growth.
    constexpr std::size_t kSlackBytes = 64;
    const std::size_t was =
        size > kMaxSetTextBytes && before != nullptr ? jsonLine(before->json()).size() : 0;
    if (size > kMaxSetTextBytes && (was <= kMaxSetTextBytes || size > was + kSlackBytes))
        throw InputError(phrase("set.much-text", kMaxSetTextBytes >> 20));
}

CardSetPtr playableSet(Json document, std::string_view spared, CardCounts* fitted) {
    CardSetPtr set = CardSet::parse(document);
    requirePlayable(*set);
    const CardCounts changes = fittingChanges(*set, spared);
    if (changes.empty())
        return set;
    Json& cards = document["cards"];
    for (const auto& [id, change] : changes)
        cards[placeOfCard(cards, id)]["deck"] = set->find(id)->standardCopies + change;
    if (fitted != nullptr)
        *fitted = changes;
    return CardSet::parse(document);
}

const CardSetPtr& builtInBasis(const CardSet& set) {
    return CardSet::builtIn(set.game(), basisOf(set));
}

SetField fieldNamed(const std::vector<SetField>& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &SetField::key);
    if (found == fields.end())
        throw InputError(phrase("field.unknown", {excerpt(key)}));
    return *found;
}

CardSetPtr renamed(const CardSet& set, std::string_view name) {
    Json document = set.json();
    document["name"] = trimmed(firstCharacters(trimmed(name), kMaxSetName));
    return CardSet::parse(document);
}

CardSetPtr withHouseValue(const CardSet& set, std::string_view key, const Json& value) {
    Json document = set.json();
    const SetField field = fieldNamed(houseFields(set.game()), key);
    const Json::json_pointer place(field.pointer);
    if (field.type == SetField::Type::Choice) {
        chooseVariant(document, set, place.back(), value);
        dropStaleWordings(document, set);
    } else {
        document[place] = value;
    }
    keepInOrder(document["rules"], "minDeck", "maxDeck", key);
    keepInOrder(document["rules"], "openingEnergy", "maxEnergy", key);
    return playableSet(std::move(document));
}

Json withTextsByLanguage(Json document) {
    for (const char* key : kTextFields) {
        if (document.contains(key) && document[key].is_string())
            document[key] = Json{{"en", document[key]}};
    }
    return document;
}

Json cardDocument(const CardSet& set, std::string_view id) {
    const Json& cards = set.json().at("cards");
    Json card = withTextsByLanguage(cards[placeOfCard(cards, id)]);
    card.emplace("deck", 0);
    dropBlankSwitches(card);
    return card;
}

CardSetPtr withCardValue(const CardSet& set, std::string_view id, std::string_view key,
                         const Json& value) {
    const SetField field = fieldNamed(cardFields(set, cardDocument(set, id)), key);
    const Json card = tidiedInAllLanguages(set, editedCard(set, id, field, value));
    if (lacksToken(set, card)) {
        const Json token{{"kind", "token"}, {"attack", 1}, {"defence", 0}, {"art", "pup"}};
        return withCardValue(*withCardAdded(set, phrase("workshop.new-token"), token), id, key,
                             value);
    }
    const bool wasToken = set.find(id)->kind == "token";
    const bool cannotBeNamed =
        card.contains("paper") || !card.contains("attack") || (wasToken && card["kind"] != "token");
    if (cannotBeNamed && (key == "kind" || key == "paper"))
        requireUnnamed(set, id);

    Json document = set.json();
    document["cards"][placeOfCard(document["cards"], id)] = card;
    requireRoom(document, &set);
    dropStaleWordings(document, set, id, field.pointer);
    return playableSet(std::move(document), id);
}

CardSetPtr withNewCard(const CardSet& set, const Text& name, std::string_view model) {
    if (model.empty())
        return withCardAdded(set, name, plainCard(set.game()));
    Json card = cardDocument(set, model);
    card["art"] = set.find(model)->art;
    card.erase("subtitle");
    return withCardAdded(set, name, card);
}

CardSetPtr withoutCard(const CardSet& set, std::string_view id) {
    Json document = set.json();
    document["cards"].erase(placeOfCard(document["cards"], id));
    requireUnnamed(set, id);
    return playableSet(std::move(document));
}

CardChange changeOf(const CardSet& set, const CardSet& origin, std::string_view id) {
    const CardInfo* before = origin.find(id);
    if (before == nullptr)
        return CardChange::New;
    const auto playOf = [&](const CardSet& holder) {
        Json card = cardDocument(holder, id);
        for (const char* key :
             {"name", "subtitle", "flavour", "feminine", "art", "deck", "max", "number"})
            card.erase(key);
        if (!card.contains("paper"))
            card.erase("wording");
        return card;
    };
    const Json now = playOf(set);
    const Json then = playOf(origin);
    // Tidying sorts the fields and drops the defaults, but is too slow to do for every card.
    return now == then || tidiedCard(set, now) == tidiedCard(origin, then) ? CardChange::Same
                                                                           : CardChange::Changed;
}

} // namespace rr::sets
