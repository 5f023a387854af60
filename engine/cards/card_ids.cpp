#include "engine/cards/card_ids.h"

#include "engine/cards/card_references.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/core/random.h"
#include "engine/core/unicode.h"

#include <fmt/format.h>

#include <set>

namespace rr::sets {
namespace {

/// For "-" and a number, after a name that is taken.
constexpr std::size_t kRoomForNumber = 6;
constexpr std::size_t kDigestLength = 8;

/// The name's Latin letters and digits.
std::string stemOf(std::string_view name) {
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
    const bool looksUnknown =
        stem == "card" ||
        (stem.starts_with("card-") && stem.find_first_not_of("0123456789", 5) == std::string::npos);
    return stem.empty() || looksUnknown ? "custom" : stem;
}

/// The stem, and a digest that stands for all that the stem leaves out.
std::string digestId(std::string_view name) {
    std::uint64_t digest = 0;
    for (const unsigned char byte : plainSpaced(name))
        digest = scramble(digest + byte + 1);
    std::string stem = stemOf(name).substr(0, kMaxIdLength - kRoomForNumber - kDigestLength - 1);
    if (stem.ends_with('-'))
        stem.pop_back();
    return fmt::format("{}-{:08x}", stem, static_cast<std::uint32_t>(digest));
}

std::string idFromName(std::string_view name) {
    std::string words = folded(name);
    std::ranges::replace(words, ' ', '-');
    return words == stemOf(name) ? words : digestId(name);
}

/// Whether the name has nothing, such as an accent or a sign, that its id lacks.
bool spellsOut(std::string_view name, std::string_view id) {
    return std::ranges::equal(name, id, [](char typed, char letter) {
        return typed == letter || typed + ('a' - 'A') == letter || (typed == ' ' && letter == '-');
    });
}

std::string numberedIfTaken(const std::string& stem, const std::set<std::string>& taken) {
    std::string id = stem;
    for (int suffix = 2; taken.contains(id); ++suffix)
        id = fmt::format("{}-{}", stem, suffix);
    return id;
}

std::set<std::string> idsAmong(const Json& cards) {
    std::set<std::string> ids;
    for (const Json& card : cards) {
        if (card.contains("id"))
            ids.insert(card["id"].get<std::string>());
    }
    return ids;
}

/// The same for any order of the columns.
std::string mainNameOf(const Json& card) {
    return Fields(card, "card").text("name", SIZE_MAX).in("en");
}

const CardInfo* namesakeIn(const CardSet& set, const std::string& name) {
    const auto inEnglish = std::ranges::find_if(
        set.cards(), [&](const CardInfo& card) { return card.name.in("en") == name; });
    if (inEnglish != set.cards().end())
        return &*inEnglish;
    const auto inFrench = std::ranges::find_if(
        set.cards(), [&](const CardInfo& card) { return card.name.in("fr") == name; });
    return inFrench == set.cards().end() ? nullptr : &*inFrench;
}

/// Whether the id belongs to a card whose name differs by more than letter case.
bool belongsToAnother(const CardSet& earlier, const std::string& id, const std::string& name) {
    const CardInfo* holder = earlier.find(id);
    return holder != nullptr && !(spellsOut(name, id) && spellsOut(holder->name.in("en"), id));
}

} // namespace

std::string freshId(const Json& cards, std::string_view name) {
    return numberedIfTaken(idFromName(name), idsAmong(cards));
}

void giveIds(Json& cards, const CardSet& earlier, std::span<const int> lines) {
    std::set<std::string> taken = idsAmong(cards);
    std::map<std::string, std::size_t> placeByName;
    for (std::size_t place = 0; place < cards.size(); ++place) {
        const std::string name = mainNameOf(cards[place]);
        if (!cards[place].contains("id") && !placeByName.emplace(name, place).second)
            throw InputError(
                Problem{.cause = phrase("table.same-name", {excerpt(name)}), .line = lines[place]});
    }

    std::map<std::string, int> wanting;
    for (const auto& [name, place] : placeByName) {
        const CardInfo* before = namesakeIn(earlier, name);
        if (before != nullptr && taken.insert(before->id).second)
            cards[place]["id"] = before->id;
        else
            ++wanting[idFromName(name)];
    }
    for (const auto& [name, place] : placeByName) {
        if (cards[place].contains("id"))
            continue;
        std::string id = idFromName(name);
        if (taken.contains(id) || (wanting[id] > 1 && !spellsOut(name, id)) ||
            belongsToAnother(earlier, id, name))
            id = numberedIfTaken(digestId(name), taken);
        taken.insert(id);
        cards[place]["id"] = id;
    }
}

void nameCardsById(Json& cards) {
    std::map<std::string, std::string> idByName;
    for (const Json& card : cards) {
        for (const Json& name : card["name"])
            idByName.emplace(caseFolded(name.get<std::string>()), card["id"].get<std::string>());
    }
    for (const std::string& id : idsAmong(cards))
        idByName[id] = id;
    for (Json& card : cards) {
        for (const Json::json_pointer& place : referencesIn(card)) {
            const auto found = idByName.find(caseFolded(card[place].get<std::string>()));
            if (found != idByName.end())
                card[place] = found->second;
        }
    }
}

} // namespace rr::sets
