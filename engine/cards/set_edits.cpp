#include "engine/cards/set_edits.h"

#include "engine/cards/card_ids.h"
#include "engine/cards/set_fields.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"

#include <fmt/format.h>

namespace rr::sets {
namespace {

std::size_t placeOfCard(const Json& cards, std::string_view id) {
    for (std::size_t place = 0; place < cards.size(); ++place) {
        if (cards[place].at("id") == id)
            return place;
    }
    throw InputError(phrase("set.unknown-card", {excerpt(id)}));
}

Json::json_pointer pointerAmong(const std::vector<SetField>& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &SetField::key);
    if (found == fields.end())
        throw InputError(phrase("field.unknown", {excerpt(key)}));
    return Json::json_pointer(found->pointer);
}

void requirePlayable(const CardSet& set) {
    int copies = 0;
    for (const CardInfo& card : set.cards())
        copies += card.maxCopies;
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
        return std::tuple(copies + step < 0 || copies + step > card.maxCopies, card.id == spared,
                          step * copies);
    };
    for (int left = std::max(size - set.maxDeck(), set.minDeck() - size); left > 0; --left)
        changes[std::ranges::min_element(set.cards(), {}, reluctance)->id] += step;
    return changes;
}

/// The copies that fittingChanges took out of the deck of `before` when `added` came in.
CardCounts displacedCopies(const CardSet& set, const CardInfo& added, const CardSet& before) {
    CardCounts copies;
    if (before.find(added.id) != nullptr || std::ssize(set.standardDeck()) < set.maxDeck())
        return copies;
    std::vector<std::pair<int, std::string>> lost; // Each copy, by how many the card had with it.
    for (const CardInfo& card : set.cards()) {
        const CardInfo* was = before.find(card.id);
        const int most = was == nullptr ? 0 : std::min(was->standardCopies, card.maxCopies);
        for (int copy = card.standardCopies + 1; copy <= most; ++copy)
            lost.emplace_back(copy, card.id);
    }
    std::ranges::stable_sort(lost, std::greater{}, &std::pair<int, std::string>::first);
    const auto room =
        static_cast<int>(before.standardDeck().size()) - (set.maxDeck() - added.standardCopies);
    lost.resize(std::clamp(std::min(room, added.standardCopies), 0, static_cast<int>(lost.size())));
    for (const auto& [copy, id] : lost)
        ++copies[id];
    return copies;
}

/// The forms have fields for two languages, and must not lose the others.
Json tidiedInAllLanguages(GameId game, const Json& card) {
    Json tidied = tidiedCard(game, card);
    for (const char* key : {"name", "subtitle", "flavour"}) {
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
    document["cards"][placeOfCard(document["cards"], id)] = tidiedInAllLanguages(set.game(), card);
    requireRoom(document, &set);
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
    requireRoom(document, &set);
    return playableSet(std::move(document), id);
}

CardSetPtr withoutCard(const CardSet& set, std::string_view id, const CardSet* origin) {
    Json document = set.json();
    Json& cards = document["cards"];
    cards.erase(placeOfCard(cards, id));
    const Json::json_pointer aimedAt("/target/card");
    for (const Json& card : cards) {
        if (card.contains(aimedAt) && card[aimedAt] == id)
            throw InputError(
                Problem{phrase("set.aimed-at"), "target.card", card["id"].get<std::string>()});
    }
    const bool originLacksIt = origin != nullptr && origin->find(id) == nullptr;
    const CardSet& before = originLacksIt ? *origin : *CardSet::builtIn(set.game());
    for (const auto& [other, copies] : displacedCopies(set, *set.find(id), before))
        cards[placeOfCard(cards, other)]["deck"] = set.find(other)->standardCopies + copies;
    return playableSet(std::move(document));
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
