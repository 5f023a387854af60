#include "engine/sets/set_file.h"

#include "engine/core/json.h"
#include "engine/decks/unicode.h"
#include "engine/sets/picture_data.h"
#include "engine/sets/set_csv.h"
#include "engine/sets/set_edits.h"

#include <fmt/format.h>

#include <set>

namespace rr::sets {
namespace {

constexpr std::size_t kMaxProblems = 100;
constexpr int kUsualMostCopies = 3;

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
            reading.notes.push_back(
                fmt::format("card {}.number: was taken, and is now {}", idOf(*card), number));
        (*card)["number"] = number;
    }
}

void fillIn(Json& document, const CardSet& base, SetReading& reading) {
    if (lacks(document, "rules"))
        document["rules"] = Json::object();
    if (document["rules"].is_object()) {
        for (const auto& rule : base.json().at("rules").items())
            document["rules"].emplace(rule.key(), Json(rule.value()));
    }
    Json& cards = document["cards"];
    for (Json& card : cards) {
        if (card.is_object() && lacks(card, "max")) {
            const bool starts = !lacks(card, "starting") && card["starting"] == true;
            const Json usual = starts ? 0 : kUsualMostCopies;
            const bool needsMore = !lacks(card, "deck") && card["deck"] > usual;
            card["max"] = needsMore ? Json(card["deck"]) : usual;
        }
    }
    numberCards(cards, base, reading);
}

/// Takes the pictures out of the document, and names each after its bytes.
void takePictures(Json& document, SetReading& reading) {
    Fields set(document, "set");
    std::map<std::string, std::string> names;
    std::size_t total = 0;
    for (Fields& entry : set.objects("pictures", kMaxCardsInSet)) {
        const std::string art = entry.string("art");
        entry.rename("picture " + inQuotes(art));
        const std::string data = entry.string("data");
        entry.refuseOthers();
        try {
            std::string bytes = pictureFromText(data);
            total += bytes.size();
            reading.pictures[names[art] = pictureName(bytes)] = std::move(bytes);
        } catch (const InputError& error) {
            entry.refuse("data", error.what());
        }
    }
    if (total > kMaxPicturesBytes)
        set.refuse("pictures", fmt::format("take over {} MB in all", kMaxPicturesBytes >> 20));
    document.erase("pictures");
    for (Json& card : document["cards"]) {
        if (card.contains("art") && card["art"].is_string()) {
            if (const auto found = names.find(card["art"].get<std::string>()); found != names.end())
                card["art"] = found->second;
        }
    }
}

/// The reader stops at its first fault, so this tries the rules and each card by themselves.
std::vector<std::string> separateProblems(const Json& document, const CardSet& base) {
    std::vector<std::string> problems;
    const auto probe = [&](const Json& part, std::size_t place) {
        try {
            CardSet::parse(part);
        } catch (const InputError& error) {
            std::string problem = error.what();
            if (constexpr std::string_view kFirst = "set.cards[0]"; problem.starts_with(kFirst))
                problem.replace(0, kFirst.size(), fmt::format("set.cards[{}]", place));
            problems.push_back(std::move(problem));
        }
    };
    Json part = document;
    part["cards"] = Json::array();
    probe(part, 0);

    part = base.json();
    const Json& cards = document["cards"];
    const Json::json_pointer aimedAt("/target/card");
    for (std::size_t place = 0; place < cards.size() && problems.size() < kMaxProblems; ++place) {
        Json card = cards[place];
        if (card.contains(aimedAt) && std::any_of(cards.begin(), cards.end(), [&](const Json& one) {
                return card[aimedAt] == idOf(one);
            }))
            card[aimedAt] = idOf(card);
        part["cards"] = Json::array({card});
        probe(part, place);
    }
    return problems;
}

const CardSet& baseFor(GameId game, std::span<const CardSetPtr> bases) {
    const auto found = std::ranges::find(bases, game, &CardSet::game);
    return found == bases.end() ? *CardSet::builtIn(game) : **found;
}

void readDocument(Json document, std::span<const CardSetPtr> bases, SetReading& reading) {
    Fields fields(document, "set");
    if (fields.integer("format", 1, INT32_MAX) > kCardSetFormat)
        throw InputError("this card set comes from a newer version of Rind & Ring");
    const GameId game = kGames.at(
        fields.choice("game", std::array{nameOf(GameId::Affinage), nameOf(GameId::Ring)}));
    if (trimmed(fields.text("name", kMaxNameBytes).in("en")).empty())
        fields.refuse("name", "is missing");
    if (fields.list("cards", kMaxCardsInSet).empty())
        fields.refuse("cards", "is missing");
    takePictures(document, reading);
    fillIn(document, reading.cardsOnly ? baseFor(game, bases) : *CardSet::builtIn(game), reading);
    try {
        reading.set = playableSet(document, {}, &reading.fitted);
    } catch (const InputError&) {
        reading.problems = separateProblems(document, *CardSet::builtIn(game));
        if (reading.problems.empty())
            throw;
    }
}

} // namespace

SetReading readSetFile(std::string_view bytes, std::span<const CardSetPtr> bases) {
    SetReading reading;
    try {
        if (bytes.size() > kMaxSetFileBytes)
            throw InputError(fmt::format("a card set takes {} MB at most", kMaxSetFileBytes >> 20));
        const std::optional<std::string> text = decodeText(bytes);
        if (!text)
            throw InputError("not a text file: save the set as JSON, or its cards as CSV");
        const std::size_t first = text->find_first_not_of(" \t\r\n");
        if (first == std::string::npos)
            throw InputError("the file is empty");
        reading.cardsOnly = (*text)[first] != '{' && (*text)[first] != '[';
        if (!reading.cardsOnly) {
            readDocument(parseLargeJson(*text), bases, reading);
            return reading;
        }
        const CardTable table = readCardTable(*text, reading.notes);
        Json document = baseFor(table.game, bases).json();
        document["cards"] = *table.cards;
        readDocument(std::move(document), bases, reading);
    } catch (const InputError& error) {
        reading.problems = {error.what()};
    }
    return reading;
}

std::string setFileText(const CardSet& set, const Pictures& pictures) {
    Json document = set.json();
    std::set<std::string> written;
    for (const CardInfo& card : set.cards()) {
        const auto found = pictures.find(card.art);
        if (found != pictures.end() && written.insert(card.art).second)
            document["pictures"].push_back(
                {{"art", card.art}, {"data", pictureText(found->second)}});
    }
    std::string text;
    for (const auto& field : document.items()) {
        text += fmt::format("{}\n  {}: ", text.empty() ? "{" : ",", jsonLine(field.key()));
        if (!field.value().is_array() || field.value().empty()) {
            text += jsonLine(field.value());
            continue;
        }
        for (std::size_t place = 0; place < field.value().size(); ++place)
            text += (place == 0 ? "[\n    " : ",\n    ") + jsonLine(field.value()[place]);
        text += "\n  ]";
    }
    return text + "\n}\n";
}

} // namespace rr::sets
