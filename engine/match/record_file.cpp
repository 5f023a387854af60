#include "engine/match/record_file.h"

#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"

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

} // namespace

std::string recordFileText(const Record& record, const CardSet& set) {
    if (isShipped(set))
        return recordText(record);
    const Json noCards;
    const Json cards = documentWithin(set, kMaxJsonBytes - recordText(record, &noCards).size());
    return recordText(record, &cards);
}

RecordFile readRecordFile(std::string_view text, std::span<const CardSetPtr> usual) {
    if (text.size() > kMaxJsonBytes)
        throw InputError(phrase("record.large", kMaxJsonBytes >> 20));
    if (!isText(text))
        throw InputError(phrase("record.not-text"));
    const Json json = parseJson(text);
    RecordFile file{readRecord(json), nullptr};
    Fields fields(json, "record");
    if (const Json* cards = fields.find("cardSet")) {
        file.cards = CardSet::parse(*cards);
        usual = {&file.cards, 1};
    }
    const auto ofGame = std::ranges::find(usual, file.record.game, &CardSet::game);
    if (ofGame != usual.end() && fields.string("set", "").empty())
        file.record.setHash = (*ofGame)->hash();
    if (file.cards && file.record.setHash != file.cards->hash())
        throw InputError(phrase("record.changed-cards"));
    return file;
}

} // namespace rr
