#include "engine/cards/set_file.h"

#include "engine/cards/card_ids.h"
#include "engine/cards/card_references.h"
#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_schools.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/core/random.h"
#include "engine/core/unicode.h"

#include <fmt/format.h>

#include <set>

namespace rr::sets {
namespace {

constexpr std::size_t kMaxProblems = 100;

std::string idOf(const Json& card) {
    return card.contains("id") && card["id"].is_string() ? card["id"].get<std::string>() : "";
}

bool lacks(const Json& card, const char* key) {
    return !card.contains(key) || card[key].is_null();
}

/// A new card is most often a pasted copy of another, number and all, so a number that is taken is
/// treated like one that is left out.
void numberCards(Json& cards, const CardSet& base, SetReading& reading) {
    std::set<double> taken;
    std::vector<Json*> unnumbered;
    for (const bool known : {true, false}) {
        for (Json& card : cards) {
            const CardInfo* before = base.find(idOf(card));
            if (!card.is_object() || known != (before != nullptr))
                continue;
            if (known && lacks(card, "number") && !taken.contains(before->number))
                card["number"] = before->number;
            if (lacks(card, "number") ||
                (card["number"].is_number() && !taken.insert(card["number"].get<double>()).second))
                unnumbered.push_back(&card);
        }
    }
    int number = base.cards().back().number % kMaxCardNumber;
    for (Json* card : unnumbered) {
        while (!taken.insert(number = number % kMaxCardNumber + 1).second) {
        }
        if (!lacks(*card, "number"))
            reading.notes.push_back({phrase("set.renumbered", number), "number", idOf(*card)});
        (*card)["number"] = number;
    }
}

void fillIn(Json& document, const CardSet& base) {
    if (lacks(document, "rules"))
        document["rules"] = Json::object();
    if (document["rules"].is_object()) {
        for (const auto& rule : base.json().at("rules").items())
            document["rules"].emplace(rule.key(), Json(rule.value()));
    }
    for (Json& card : document["cards"]) {
        if (!card.is_object())
            continue;
        const Json kind = card.value("kind", Json());
        if (kind == "token" && lacks(card, "cost"))
            card["cost"] = 0;
        if (lacks(card, "max")) {
            const bool inNoDeck =
                kind == "token" || kind == "power" || card.value("starting", Json()) == true;
            const Json usual = inNoDeck ? 0 : kind == "leader" ? 1 : kUsualMostCopies;
            const bool needsMore = !lacks(card, "deck") && card["deck"] > usual;
            card["max"] = needsMore ? Json(card["deck"]) : usual;
        }
    }
}

/// Takes the pictures out of the document, and names each after its bytes.
void takePictures(Json& document, const PictureReader& readPicture, SetReading& reading) {
    Fields set(document, "set");
    std::map<std::string, std::string> names;
    std::size_t total = 0;
    for (Fields& entry : set.objects("pictures", kMaxCardsInSet)) {
        const std::string art = entry.string("art");
        entry.rename("picture " + inQuotes(art));
        const std::string data = entry.string("data");
        entry.refuseOthers();
        try {
            std::string bytes = readPicture(data);
            total += bytes.size();
            reading.pictures[names[art] = pictureName(bytes)] = std::move(bytes);
        } catch (const InputError& error) {
            entry.refuse("data", error.problem().cause);
        }
    }
    if (total > kMaxPicturesBytes)
        set.refuse("pictures", phrase("set.many-pictures", kMaxPicturesBytes >> 20));
    document.erase("pictures");
    for (Json& card : document["cards"]) {
        const bool namesArt = card.contains("art") && card["art"].is_string();
        if (!namesArt && !lacks(card, "art"))
            continue;
        const auto found = names.find(namesArt ? card["art"].get<std::string>() : idOf(card));
        if (found != names.end() && card.is_object())
            card["art"] = found->second;
    }
}

const Json* entryWithId(const Json& document, const char* list, const Json& id) {
    if (!document.contains(list) || !id.is_string())
        return nullptr;
    const Json& entries = document[list];
    const auto found = std::find_if(entries.begin(), entries.end(),
                                    [&](const Json& entry) { return id == idOf(entry); });
    return found == entries.end() ? nullptr : &*found;
}

/// Makes `part` hold that one card of the document, with sound stand-ins for the school and the
/// cards that it names, so that their faults are not taken for its own.
void isolateCard(const Json& document, const Json& card, GameId game, Json& part) {
    part["schools"] = Json::array();
    if (card.contains("school") && entryWithId(document, "schools", card["school"]) != nullptr)
        part["schools"].push_back({{"id", card["school"]}, {"name", "School"}});
    part["cards"] = Json::array({card});
    int number = 0;
    for (const Json::json_pointer& place : referencesIn(card)) {
        const Json* named = entryWithId(document, "cards", card[place]);
        if (game != GameId::Affinage || named == nullptr || !named->is_object() ||
            entryWithId(part, "cards", card[place]) != nullptr)
            continue;
        number += card.value("number", Json()) == number + 1 ? 2 : 1;
        part["cards"].push_back(
            {{"id", card[place]},
             {"number", number},
             {"name", "Card"},
             {"kind", named->value("kind", Json()) == "token" ? "token" : "troop"},
             {"paper", named->value("paper", Json()) == true},
             {"cost", 0},
             {"max", 0},
             {"attack", 0},
             {"defence", 0}});
    }
}

/// A table calls "effects[0].type" by its column, "effect1.type".
std::string columnOfField(GameId game, const std::string& path) {
    std::string pointer = '/' + path;
    std::erase(pointer, ']');
    std::ranges::replace_if(pointer, [](char sign) { return sign == '.' || sign == '['; }, '/');
    const std::vector<SetField>& fields = allCardFields(game);
    const auto found = std::ranges::find(fields, pointer, &SetField::pointer);
    return found == fields.end() ? path : found->key;
}

/// The reader stops at its first fault, so this tries the rules and each card by themselves.
/// `lines` is empty, or holds each card's line.
std::vector<Problem> separateProblems(const Json& document, const CardSet& base,
                                      std::span<const int> lines) {
    std::vector<Problem> problems;
    const auto isRefused = [&](const Json& part) {
        try {
            CardSet::parse(part);
            return false;
        } catch (const InputError& error) {
            problems.push_back(error.problem());
            return true;
        }
    };
    Json part = document;
    part["cards"] = Json::array();
    isRefused(part);

    part = base.json();
    const Json& cards = document["cards"];
    std::set<std::string> ids;
    for (std::size_t place = 0; place < cards.size() && problems.size() < kMaxProblems; ++place) {
        const Json& card = cards[place];
        isolateCard(document, card, base.game(), part);
        if (!isRefused(part)) {
            if (ids.insert(idOf(card)).second)
                continue;
            problems.push_back({phrase("set.same-id"), "id", idOf(card)});
        }
        Problem& problem = problems.back();
        if (constexpr std::string_view kFirst = "set.cards[0]"; problem.field.starts_with(kFirst))
            problem.field.replace(0, kFirst.size(), fmt::format("set.cards[{}]", place));
        if (!lines.empty()) {
            problem.line = lines[place];
            problem.field = columnOfField(base.game(), problem.field);
        }
    }
    return problems;
}

/// The edition that a file's cards grew from, which their schools tell.
const CardSet& editionOfCards(GameId game, const Json& cards) {
    const CardSet& second = *CardSet::builtIn(game, Edition::Second);
    const bool sharesSchool = std::any_of(cards.begin(), cards.end(), [&](const Json& card) {
        return card.contains("school") &&
               entryWithId(second.json(), "schools", card["school"]) != nullptr;
    });
    return sharesSchool ? second : *CardSet::builtIn(game);
}

/// In place of the first edition, the second if the cards come from that.
const CardSet& baseFor(const CardTable& table, std::span<const CardSetPtr> bases) {
    const auto found = std::ranges::find(bases, table.game, &CardSet::game);
    return found == bases.end() || (*found)->json() == CardSet::builtIn(table.game)->json()
               ? editionOfCards(table.game, *table.cards)
               : **found;
}

/// Takes out what is the file's and not the set's.
SetHeading takeHeading(Json& document) {
    constexpr std::size_t kIdentityLength = 32;
    Fields fields(document, "set");
    if (fields.integer("format", 1, INT32_MAX) > kCardSetFormat)
        throw InputError(phrase("set.newer"));
    SetHeading heading{kGames.at(fields.choice(
                           "game", std::array{nameOf(GameId::Affinage), nameOf(GameId::Ring)})),
                       trimmed(fields.text("name", kMaxNameBytes).in("en")),
                       fields.string("identity", "")};
    if (heading.name.empty())
        fields.refuse("name", phrase("field.missing"));
    if (!heading.identity.empty() &&
        (heading.identity.size() != kIdentityLength ||
         heading.identity.find_first_not_of("0123456789abcdef") != std::string::npos))
        fields.refuse("identity", phrase("set.identity"));
    if (fields.list("cards", kMaxCardsInSet).empty())
        fields.refuse("cards", phrase("field.missing"));
    document.erase("identity");
    document["format"] = kCardSetFormat;
    return heading;
}

void readDocument(Json document, const CardSet& earlier, std::span<const int> lines,
                  SetReading& reading) {
    const CardSet& builtIn = editionOfCards(earlier.game(), document["cards"]);
    fillIn(document, builtIn);
    numberCards(document["cards"], earlier, reading);
    requireRoom(document);
    try {
        reading.set = playableSet(document, {}, &reading.fitted);
    } catch (const InputError&) {
        reading.problems = separateProblems(document, builtIn, lines);
        if (reading.problems.empty())
            throw;
    }
}

/// An export has columns for two languages, so the cards keep what they had in the others.
void keepOtherLanguages(Json& cards, const CardSet& earlier) {
    for (Json& card : cards) {
        if (earlier.find(idOf(card)) == nullptr)
            continue;
        const Json before = cardDocument(earlier, idOf(card));
        for (const char* key : kTextFields) {
            if (!card.contains(key) || !before.contains(key))
                continue;
            for (const auto& text : before[key].items()) {
                if (text.key() != "en" && text.key() != "fr")
                    card[key].emplace(text.key(), Json(text.value()));
            }
        }
    }
}

void readJsonSet(std::string_view text, const EarlierVersion& earlier,
                 const PictureReader& readPicture, SetReading& reading) {
    Json document = parseLargeJson(text);
    reading.heading = takeHeading(document);
    takePictures(document, readPicture, reading);
    const CardSetPtr before = earlier ? earlier(reading.heading) : nullptr;
    const CardSet& base =
        before ? *before : editionOfCards(reading.heading.game, document["cards"]);
    readDocument(std::move(document), base, {}, reading);
}

void readTableSet(std::string_view text, std::span<const CardSetPtr> bases,
                  const EarlierVersion& earlier, SetReading& reading) {
    const CardTable table = readCardTable(std::string(text), reading.notes);
    reading.heading = {.game = table.game, .cardsOnly = true};
    if (!table.problems.empty()) {
        reading.problems = table.problems;
        reading.problems.resize(std::min(table.problems.size(), kMaxProblems));
        return;
    }
    const CardSetPtr before = earlier ? earlier(reading.heading) : nullptr;
    const CardSet& base = before ? *before : baseFor(table, bases);
    Json document = base.json();
    document["cards"] = *table.cards;
    giveIds(document["cards"], base, table.lines);
    nameCardsById(document["cards"]);
    enrolCards(document, table.game, reading.notes);
    keepOtherLanguages(document["cards"], base);
    readDocument(std::move(document), base, table.lines, reading);
}

/// Whether a set's JSON follows something else, such as a comment or a Markdown fence.
bool holdsJsonFurtherOn(std::string_view text) {
    constexpr std::string_view kKey = R"("cards")";
    const std::size_t key = text.find(kKey, text.find('{'));
    if (key == std::string_view::npos)
        return false;
    const std::size_t next = text.find_first_not_of(" \t\r\n", key + kKey.size());
    return next != std::string_view::npos && text[next] == ':';
}

} // namespace

std::string pictureName(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const unsigned char byte : bytes)
        hash = scramble(hash + byte + 1);
    return fmt::format("picture-{:016x}", hash);
}

SetReading readSetFile(std::string_view text, std::span<const CardSetPtr> bases,
                       const EarlierVersion& earlier, const PictureReader& readPicture) {
    SetReading reading;
    try {
        if (text.size() > kMaxSetFileBytes)
            throw InputError(phrase("set.large-file", kMaxSetFileBytes >> 20));
        if (!isText(text))
            throw InputError(phrase("set.not-text"));
        const std::size_t first = text.find_first_not_of(" \t\r\n");
        if (first == std::string::npos)
            throw InputError(phrase("set.empty-file"));
        if (text[first] == '{' || text[first] == '[')
            readJsonSet(text, earlier, readPicture, reading);
        else if (holdsJsonFurtherOn(text))
            throw InputError(phrase("set.text-before-json"));
        else
            readTableSet(text, bases, earlier, reading);
    } catch (const InputError& error) {
        reading.problems = {error.problem()};
    }
    return reading;
}

std::string setFileText(const CardSet& set, const Pictures& pictures, std::string_view identity) {
    Json document{{"format", std::max(set.format(), identity.empty() ? 0 : kFormatWithIdentity)}};
    if (!identity.empty())
        document["identity"] = identity;
    for (const auto& field : set.json().items())
        document.emplace(field.key(), Json(field.value()));
    std::set<std::string> written;
    for (const CardInfo& card : set.cards()) {
        const auto found = pictures.find(card.art);
        if (found != pictures.end() && written.insert(card.art).second)
            document["pictures"].push_back({{"art", card.art}, {"data", found->second}});
    }
    return jsonPage(document);
}

} // namespace rr::sets
