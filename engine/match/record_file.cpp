#include "engine/match/record_file.h"

#include "engine/core/json.h"
#include "engine/decks/unicode.h"

#include <fmt/format.h>

namespace rr {
namespace {

/// A set from schema 2 may be too large for a record. It then travels with only the texts that
/// show in English and in French.
Json documentWithin(const CardSet& set, std::size_t room) {
    Json document = set.json();
    if (jsonLine(document).size() <= room)
        return document;
    for (Json& card : document["cards"]) {
        const CardInfo& info = *set.find(card["id"].get<std::string>());
        for (const auto& [key, text] : {std::pair{"name", &info.name},
                                        {"subtitle", &info.subtitle},
                                        {"flavour", &info.flavour}})
            card[key] = {{"en", text->in("en")}, {"fr", text->in("fr")}};
    }
    return document;
}

/// For the line ends between the cards, and the field's own name.
constexpr std::size_t kCardSetLayoutBytes = std::size_t{8} * kMaxCardsInSet;

} // namespace

std::string recordFileText(const Record& record, const CardSet& set) {
    std::string text = recordText(record);
    if (set.json() == CardSet::builtIn(set.game())->json())
        return text;

    Json header = documentWithin(set, kMaxJsonBytes - text.size() - kCardSetLayoutBytes);
    std::string cards;
    for (const Json& card : header["cards"])
        cards += (cards.empty() ? "\n    " : ",\n    ") + jsonLine(card);
    header.erase("cards");
    std::string opening = jsonLine(header);
    opening.pop_back();
    text.resize(text.rfind("\n}"));
    return fmt::format("{},\n  \"cardSet\": {},\"cards\":[{}]}}\n}}\n", text, opening, cards);
}

RecordFile readRecordFile(std::string_view bytes, const CardSet* usual) {
    if (bytes.size() > kMaxJsonBytes)
        throw InputError(fmt::format("a match record holds at most {} MB", kMaxJsonBytes >> 20));
    const std::optional<std::string> text = decodeText(bytes);
    if (!text)
        throw InputError("this is not a text file, so it is no match record");
    const Json json = parseJson(*text);
    RecordFile file{readRecord(json), nullptr};
    Fields fields(json, "record");
    if (const Json* cards = fields.find("cardSet")) {
        file.cards = CardSet::parse(*cards);
        usual = file.cards.get();
    }
    if (usual != nullptr && usual->game() == file.record.game && fields.string("set", "").empty())
        file.record.setHash = usual->hash();
    if (file.cards && file.record.setHash != file.cards->hash())
        throw InputError("the record's cards were changed after the match was played");
    return file;
}

} // namespace rr
