#include "engine/sets/set_edits.h"

#include "engine/core/json.h"
#include "engine/decks/unicode.h"
#include "engine/sets/set_fields.h"

#include <fmt/format.h>

namespace rr::sets {
namespace {

std::size_t placeOfCard(const Json& cards, std::string_view id) {
    for (std::size_t place = 0; place < cards.size(); ++place) {
        if (cards[place].at("id") == id)
            return place;
    }
    throw InputError("unknown card " + inQuotes(id));
}

Json::json_pointer pointerAmong(const std::vector<SetField>& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &SetField::key);
    if (found == fields.end())
        throw InputError("unknown field " + inQuotes(key));
    return Json::json_pointer(found->pointer);
}

void requirePlayable(const CardSet& set) {
    int copies = 0;
    for (const CardInfo& card : set.cards())
        copies += card.maxCopies;
    if (copies < set.minDeck())
        throw InputError(
            fmt::format("set.rules.minDeck: a deck needs {} cards, but the set allows only {}",
                        set.minDeck(), copies));
    if (set.game() == GameId::Affinage && std::ranges::none_of(set.cards(), &CardInfo::starting))
        throw InputError("set.cards: at least one chief must start in hand");
}

/// Takes from the most numerous cards and adds to the rarest, so that the deck keeps its variety.
CardCounts fittingChanges(const CardSet& set, std::string_view spared) {
    const auto size = static_cast<int>(set.standardDeck().size());
    const int step = size > set.maxDeck() ? -1 : 1;
    CardCounts changes;
    const auto reluctance = [&](const CardInfo& card) {
        const auto changed = changes.find(card.id);
        const int copies = card.standardCopies + (changed == changes.end() ? 0 : changed->second);
        return std::tuple(copies + step < 0 || copies + step > card.maxCopies, card.id == spared,
                          step * copies);
    };
    for (int left = std::max(size - set.maxDeck(), set.minDeck() - size); left > 0; --left)
        changes[std::ranges::min_element(set.cards(), {}, reluctance)->id] += step;
    return changes;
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

} // namespace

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

CardSetPtr renamed(const CardSet& set, std::string_view name) {
    Json document = set.json();
    document["name"] = trimmed(firstCharacters(trimmed(name), kMaxSetName));
    return CardSet::parse(document);
}

CardSetPtr withHouseValue(const CardSet& set, std::string_view key, const Json& value) {
    Json document = set.json();
    document[pointerAmong(houseFields(set.game()), key)] = value;
    keepInOrder(document["rules"], "minDeck", "maxDeck", key);
    keepInOrder(document["rules"], "openingEnergy", "maxEnergy", key);
    return playableSet(std::move(document));
}

std::string variantOf(const CardSet& set, std::string_view key) {
    const Json::json_pointer place(fmt::format("/variants/{}", key));
    const bool chooses = set.json().contains(place) && set.json().at(place).is_string();
    return (chooses ? set : *CardSet::builtIn(set.game())).json().at(place).get<std::string>();
}

Json cardDocument(const CardSet& set, std::string_view id) {
    const Json& cards = set.json().at("cards");
    Json card = cards[placeOfCard(cards, id)];
    for (const char* key : {"name", "subtitle", "flavour"}) {
        if (card.contains(key) && card[key].is_string())
            card[key] = Json{{"en", card[key]}};
    }
    card.emplace("deck", 0);
    return card;
}

CardSetPtr withCardValue(const CardSet& set, std::string_view id, std::string_view key,
                         const Json& value) {
    Json card = cardDocument(set, id);
    const Json::json_pointer place = pointerAmong(cardFields(set.game(), card), key);
    if (key.ends_with(".type") && isEmptyString(value) && card.contains(place))
        card["effects"].erase(std::stoul(place.parent_pointer().back()));
    else
        card[place] = value;
    keepInOrder(card, "deck", "max", key);

    Json document = set.json();
    document["cards"][placeOfCard(document["cards"], id)] = tidiedCard(set.game(), card);
    return playableSet(std::move(document), id);
}

CardSetPtr withNewCard(const CardSet& set, const Text& name, std::string_view model) {
    Json document = set.json();
    Json card = model.empty() ? plainCard(set.game()) : cardDocument(set, model);
    if (!model.empty())
        card["art"] = set.find(model)->art;
    // A card that was removed from the built-in set keeps its id and number, for the decks that
    // hold it.
    const CardSet& builtIn = *CardSet::builtIn(set.game());
    Json taken = document["cards"];
    taken.insert(taken.end(), builtIn.json().at("cards").begin(), builtIn.json().at("cards").end());
    const std::string id = freshId(taken, name.in("en"));
    int number = builtIn.cards().back().number + 1;
    if (set.cards().back().number < kMaxCardNumber)
        number = std::max(number, set.cards().back().number + 1);
    while (set.findNumber(number) != nullptr)
        ++number;
    card.update({{"id", id}, {"number", number}, {"deck", 2}, {"max", 3}});
    card["name"] = name.byLanguage;
    card.erase("subtitle");
    document["cards"].push_back(tidiedCard(set.game(), card));
    return playableSet(std::move(document), id);
}

CardSetPtr withoutCard(const CardSet& set, std::string_view id) {
    Json document = set.json();
    Json& cards = document["cards"];
    cards.erase(placeOfCard(cards, id));
    const Json::json_pointer aimedAt("/target/card");
    for (const Json& card : cards) {
        if (card.contains(aimedAt) && card[aimedAt] == id)
            throw InputError(
                fmt::format("card {}.target.card: aims at this card; change that first",
                            card["id"].get<std::string>()));
    }
    return playableSet(std::move(document));
}

std::string freshId(const Json& cards, std::string_view name) {
    constexpr std::size_t kRoomForNumber = 6;
    std::string stem;
    for (const char letter : folded(name)) {
        if ((letter >= 'a' && letter <= 'z') || (!stem.empty() && letter >= '0' && letter <= '9'))
            stem += letter;
        else if (!stem.empty() && stem.back() != '-')
            stem += '-';
    }
    stem = stem.substr(0, kMaxIdLength - kRoomForNumber);
    if (stem.ends_with('-'))
        stem.pop_back();
    // Deck codes write "card-41" for a number that the set lacks.
    if (stem.empty() || stem == "card")
        stem = "custom";
    std::string id = stem;
    const auto holdsId = [&](const Json& card) { return card.contains("id") && card["id"] == id; };
    for (int suffix = 2; std::any_of(cards.begin(), cards.end(), holdsId); ++suffix)
        id = fmt::format("{}-{}", stem, suffix);
    return id;
}

CardChange changeOf(const CardSet& set, const CardSet& origin, std::string_view id) {
    const CardInfo* before = origin.find(id);
    if (before == nullptr)
        return CardChange::New;
    const auto playOf = [&](const CardSet& holder) {
        Json card = cardDocument(holder, id);
        for (const char* key : {"name", "subtitle", "flavour", "art", "deck", "max", "number"})
            card.erase(key);
        return card;
    };
    const Json now = playOf(set);
    const Json then = playOf(origin);
    // Tidying sorts the fields and drops the defaults, but is too slow to do for every card.
    return now == then || tidiedCard(set.game(), now) == tidiedCard(set.game(), then)
               ? CardChange::Same
               : CardChange::Changed;
}

} // namespace rr::sets
