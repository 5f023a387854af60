#include "engine/match/card_set.h"

#include "engine/affinage/card_reader.h"
#include "engine/core/embedded.h"
#include "engine/core/phrases.h"
#include "engine/match/games.h"
#include "engine/ring/card_reader.h"

#include <fmt/format.h>

namespace rr {
namespace {

bool isWellFormedId(std::string_view id) {
    return !id.empty() && id.size() <= kMaxIdLength && id[0] >= 'a' && id[0] <= 'z' &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

CardInfo readCardInfo(Fields& fields) {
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
    return info;
}

template <class G>
TypedCards<G> readTypedCards(const typename G::House& house, std::span<Fields> entries,
                             std::span<CardInfo> infos) {
    TypedCards<G> typed{house, readCards(entries, infos, house), nullptr};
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
    constexpr std::array<std::string_view, 5> kIgnored{"format", "name", "subtitle", "flavour",
                                                       "art"};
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

    std::vector<Fields> entries = fields.objects("cards", kMaxCardsInSet);
    std::map<int, Fields> byNumber;
    for (Fields& entry : entries) {
        CardInfo info = readCardInfo(entry);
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

    set->definition_ = std::make_shared<const Definition>(std::move(definition));
    set->json_ = std::make_shared<const Json>(json);
    set->hash_ = fmt::format("{:016x}", playHash(json));
    return set;
}

const CardSetPtr& CardSet::builtIn(GameId game) {
    const auto load = [](GameId id) {
        return parse(parseJson(embeddedFile(fmt::format("cards/{}.json", nameOf(id)))));
    };
    static const std::array sets{load(GameId::Affinage), load(GameId::Ring)};
    return sets[static_cast<int>(game)];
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
