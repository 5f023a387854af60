#include "engine/match/card_set.h"

#include "engine/affinage/card_reader.h"
#include "engine/core/embedded.h"
#include "engine/match/games.h"
#include "engine/match/own_wording.h"
#include "engine/ring/card_reader.h"

#include <fmt/format.h>

namespace rr {
namespace {

bool isWellFormedId(std::string_view id) {
    return !id.empty() && id.size() <= kMaxIdLength && id[0] >= 'a' && id[0] <= 'z' &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::vector<School> readSchools(Fields& set) {
    std::vector<School> schools;
    for (Fields& fields : set.objects("schools", kMaxSchools)) {
        School school{fields.string("id"), fields.text("name", kMaxNameBytes),
                      fields.text("flavour", kMaxFlavourBytes), fields.string("colour", "")};
        if (!isWellFormedId(school.id))
            fields.refuse("id", phrase("set.id"));
        if (std::ranges::count(schools, school.id, &School::id) > 0)
            fields.refuse("id", phrase("set.same-school"));
        if (school.name.in("en").empty())
            fields.refuse("name", phrase("field.missing"));
        if (!school.colour.empty() &&
            (school.colour.size() != 7 || school.colour[0] != '#' ||
             school.colour.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos))
            fields.refuse("colour", phrase("set.colour"));
        fields.refuseOthers();
        schools.push_back(std::move(school));
    }
    return schools;
}

/// A set of the first format has no field for it, so its cards go by the first word of their name.
bool isFeminine(Fields& fields, const CardInfo& info) {
    if (fields.has("feminine"))
        return fields.flag("feminine");
    const std::string& name = info.name.in("fr");
    return phrase("card.feminine-nouns")
               .in("fr")
               .find(fmt::format(" {} ", name.substr(0, name.find(' ')))) != std::string::npos;
}

/// What a deck may hold of a card, once its kind and whether it is only paper are known.
void limitCopies(const Fields& fields, CardInfo& info) {
    if (info.paper)
        info.maxCopies = info.standardCopies = 0;
    if (info.isDrawn())
        return;
    if (info.maxCopies > (info.isLeader() ? 1 : 0))
        fields.refuse("max", phrase(info.isLeader() ? "set.one-leader" : "set.never-in-deck"));
    if (info.standardCopies > 0)
        fields.refuse("deck", phrase("set.standard-leader"));
}

CardInfo readCardInfo(Fields& fields, const CardSet& set) {
    CardInfo info;
    info.id = fields.string("id");
    if (!isWellFormedId(info.id))
        fields.refuse("id", phrase("set.id"));
    fields.nameCard(info.id);
    info.number = fields.integer("number", 1, kMaxCardNumber);
    info.maxCopies = fields.integer("max", 0, kMaxCopiesInDeck);
    info.standardCopies = fields.integer("deck", 0, info.maxCopies, 0);
    info.art = fields.string("art", info.id);
    if (!isWellFormedId(info.art))
        fields.refuse("art", phrase("set.id"));
    info.name = fields.text("name", kMaxNameBytes);
    if (info.name.in("en").empty())
        fields.refuse("name", phrase("field.missing"));
    info.subtitle = fields.text("subtitle", kMaxNameBytes);
    info.flavour = fields.text("flavour", kMaxFlavourBytes);
    const Names kinds =
        set.game() == GameId::Affinage ? Names(affinage::kKindNames) : ring::kKindNames;
    info.kind = kinds[fields.choice("kind", kinds)];
    info.school = fields.string("school", "");
    if (!info.school.empty() && set.school(info.school) == nullptr)
        fields.refuse("school", phrase("set.unknown-school", {excerpt(info.school)}));
    if (info.standardCopies > 0 && !info.school.empty())
        fields.refuse("deck", phrase("set.standard-leader"));
    info.paper = fields.flag("paper");
    info.feminine = isFeminine(fields, info);
    info.note = ownWording(fields, info.paper);
    limitCopies(fields, info);
    return info;
}

template <class G>
TypedCards<G> readTypedCards(typename G::House house, std::span<Fields> entries,
                             std::span<CardInfo> infos) {
    std::vector<typename G::Card> cards = readCards(entries, infos, house);
    TypedCards<G> typed{house, std::move(cards), nullptr};
    if (infos.size() <= kMaxCardKinds) {
        std::vector<const CardInfo*> all;
        for (const CardInfo& info : infos)
            all.push_back(&info);
        typed.wholeGame = std::make_shared<const G>(house, typed.cards, Roster(std::move(all)));
    }
    return typed;
}

/// The same for any order of fields or cards, and for any wording or art.
std::uint64_t playHash(const Json& json) {
    const auto hashText = [](std::string_view text) {
        std::uint64_t hash = 0;
        for (const unsigned char byte : text)
            hash = scramble(hash + byte + 1);
        return hash;
    };
    constexpr auto kIgnored = std::to_array<std::string_view>(
        {"format", "name", "subtitle", "flavour", "art", "wording", "feminine", "colour"});
    if (json.is_number())
        return hashText(std::to_string(json.get<int>()));
    if (!json.is_structured())
        return hashText(jsonLine(json));
    std::uint64_t sum = 0;
    for (const auto& item : json.items()) {
        if (std::ranges::find(kIgnored, item.key()) != kIgnored.end())
            continue;
        const bool isCard = json.is_array() && item.value().contains("number");
        sum += scramble((isCard ? 0 : hashText(item.key())) + playHash(item.value()));
    }
    return sum;
}

} // namespace

CardSetPtr CardSet::parse(const Json& json) {
    Fields fields(json, "set");
    if (fields.integer("format", 1, INT32_MAX) > kCardSetFormat)
        throw InputError(phrase("set.newer"));
    const std::shared_ptr<CardSet> set(new CardSet);
    set->game_ = gameNamed(fields.string("game"));
    set->name_ = fields.text("name", kMaxNameBytes).in("en");

    set->schools_ = readSchools(fields);
    std::vector<Fields> entries = fields.objects("cards", kMaxCardsInSet);
    std::map<int, Fields> byNumber;
    for (Fields& entry : entries) {
        CardInfo info = readCardInfo(entry, *set);
        if (std::ranges::any_of(std::array{"paper", "wording", "feminine"},
                                [&](const char* key) { return entry.has(key); }))
            set->format_ = kCardSetFormat;
        if (set->find(info.id) != nullptr)
            entry.refuse("id", phrase("set.same-id"));
        if (!byNumber.emplace(info.number, entry).second)
            entry.refuse("number", phrase("set.same-number"));
        set->cards_.push_back(std::move(info));
    }
    std::ranges::sort(set->cards_, {}, &CardInfo::number);
    std::ranges::transform(byNumber, entries.begin(), [](const auto& pair) { return pair.second; });

    Fields rules = fields.object("rules");
    Fields variants = fields.object("variants");
    set->minDeck_ = rules.integer("minDeck", 1, kMaxDeckSize);
    set->maxDeck_ = rules.integer("maxDeck", set->minDeck_, kMaxDeckSize);
    Definition definition;
    if (set->game_ == GameId::Affinage)
        definition.typed = readTypedCards<affinage::Game>(affinage::readHouse(rules, variants),
                                                          entries, set->cards_);
    else
        definition.typed =
            readTypedCards<ring::Game>(ring::readHouse(rules, variants), entries, set->cards_);
    entries.insert(entries.end(), {fields, rules, variants});
    for (const Fields& part : entries)
        part.refuseOthers();

    set->rulesVersion_ =
        std::visit([](const auto& typed) { return typed.house.rulesVersion; }, definition.typed);
    if (set->rulesVersion_ > kFirstRules || !set->schools_.empty())
        set->format_ = kCardSetFormat;
    set->definition_ = std::make_shared<const Definition>(std::move(definition));
    const auto document = std::make_shared<Json>(json);
    (*document)["format"] = set->format_;
    set->json_ = document;
    set->hash_ = fmt::format("{:016x}", playHash(json));
    return set;
}

const CardSetPtr& CardSet::builtIn(GameId game, Edition edition) {
    const auto load = [](std::string_view suffix) {
        std::array<CardSetPtr, kGames.size()> sets;
        std::ranges::transform(kGames, sets.begin(), [&](GameId id) {
            return parse(
                parseJson(embeddedFile(fmt::format("cards/{}{}.json", nameOf(id), suffix))));
        });
        return sets;
    };
    if (edition == Edition::First) {
        static const auto first = load("");
        return first[static_cast<int>(game)];
    }
    static const auto second = load("-2");
    return second[static_cast<int>(game)];
}

const Json& CardSet::json() const {
    return *json_;
}

const CardInfo* CardSet::find(std::string_view id) const {
    const auto found = std::ranges::find(cards_, id, &CardInfo::id);
    return found == cards_.end() ? nullptr : &*found;
}

const CardInfo* CardSet::findNumber(int number) const {
    const auto found = std::ranges::find(cards_, number, &CardInfo::number);
    return found == cards_.end() ? nullptr : &*found;
}

const School* CardSet::school(std::string_view id) const {
    const auto found = std::ranges::find(schools_, id, &School::id);
    return found == schools_.end() ? nullptr : &*found;
}

int CardSet::rule(std::string_view key) const {
    return json_->at("rules").at(std::string(key)).get<int>();
}

CardIds CardSet::standardDeck() const {
    CardIds deck;
    for (const CardInfo& card : cards_)
        deck.insert(deck.end(), card.standardCopies, card.id);
    return deck;
}

} // namespace rr
