#include "database/deck_file.h"

#include "database/set_import.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"
#include "files/card_set_file.h"

namespace rr::db {
namespace {

/// The first field, whose value is the format's version.
constexpr std::string_view kDeckFileMark = "rindringDeck";

void requireShort(const Fields& fields, std::string_view key, std::string_view text, int most) {
    if (firstCharacters(text, most).size() < text.size())
        fields.refuse(key, phrase("deck-file.long", most));
}

void requireCardId(const Fields& fields, std::string_view key, const std::string& id) {
    if (id.empty() || id.size() > kMaxIdLength || id != trimmed(id))
        fields.refuse(key, phrase("deck-file.id", {excerpt(id)}));
}

CardCounts readCounts(Fields& parent, std::string_view key) {
    Fields fields = parent.object(key);
    const std::vector<std::string> ids = fields.keys();
    if (ids.size() > kMaxCardsInSet)
        parent.refuse(key, phrase("deck-file.many", kMaxCardsInSet));
    CardCounts cards;
    for (const std::string& id : ids) {
        requireCardId(parent, key, id);
        if (const int copies = fields.integer(id, 0, kMaxListedCopies); copies > 0)
            cards[id] = copies;
    }
    return cards;
}

DeckLabels readLabels(Fields& fields) {
    DeckLabels labels{.notes = fields.string("notes", ""), .cover = fields.string("cover", "")};
    requireShort(fields, "notes", labels.notes, kMaxDeckNotes);
    labels.notes = withoutControls(labels.notes);
    if (!labels.cover.empty())
        requireCardId(fields, "cover", labels.cover);
    std::string typed;
    for (const std::string& tag : fields.strings("tags", kMaxDeckTags))
        typed.append(typed.empty() ? "" : ",").append(tag);
    requireShort(fields, "tags", typed, kMaxDeckTags);
    labels.tags = tagsIn(typed);
    for (const std::string& id : fields.strings("locked", kMaxCardsInSet)) {
        requireCardId(fields, "locked", id);
        labels.locked.insert(id);
    }
    labels.maybe = readCounts(fields, "maybe");
    return labels;
}

sets::SetReading readCustomSet(const Fields& fields, const Json& document, GameId game) {
    sets::SetReading reading = files::readCardSet({jsonLine(document)}, {});
    if (!reading.set)
        fields.refuse("set", reading.problems.front().clause());
    if (reading.set->game() != game)
        fields.refuse("set", phrase("deck-file.other-game"));
    return reading;
}

} // namespace

bool isDeckFile(std::string_view text) {
    const std::size_t mark = text.find(kDeckFileMark);
    return mark != std::string_view::npos && text.find('{') < mark;
}

DeckFile readDeckFile(std::string_view text) {
    if (text.size() > kMaxDeckFileBytes)
        throw InputError(phrase("deck-file.large", kMaxDeckFileBytes >> 20));
    // Pasted from a chat, it may have a greeting or a code fence round it.
    text.remove_prefix(std::min(text.find('{'), text.size()));
    const Json json = parseLargeJson(text.substr(0, std::min(text.rfind('}'), text.size()) + 1));
    Fields fields(json, "deck");
    if (fields.integer(kDeckFileMark, 1, INT32_MAX) > kDeckFileFormat)
        throw InputError(phrase("deck-file.newer"));

    DeckFile file;
    file.deck.game = kGames.at(
        fields.choice("game", std::array{nameOf(GameId::Affinage), nameOf(GameId::Ring)}));
    file.deck.name = trimmed(fields.string("name", ""));
    requireShort(fields, "name", file.deck.name, kMaxDeckName);
    if (!fields.has("cards"))
        fields.refuse("cards", phrase("field.missing"));
    file.deck.cards = readCounts(fields, "cards");
    file.deck.awaitedSet = fields.integer("awaitedSet", 0, kMaxCardNumber, 0);
    file.deck.setId =
        setIdOf(static_cast<Edition>(fields.integer("edition", 1, kEditions.size(), 1)));
    file.labels = readLabels(fields);
    if (fields.has("set")) {
        fields.object("set");
        file.customSet = readCustomSet(fields, *fields.find("set"), file.deck.game);
    }
    fields.refuseOthers();
    return file;
}

std::string deckFileText(const Deck& deck, const DeckLabels& labels, std::string_view setFile) {
    Json json{{kDeckFileMark, kDeckFileFormat},
              {"game", nameOf(deck.game)},
              {"name", deck.name},
              {"tags", labels.tags},
              {"notes", labels.notes},
              {"cards", deck.cards}};
    if (!labels.maybe.empty())
        json["maybe"] = labels.maybe;
    if (!labels.locked.empty())
        json["locked"] = labels.locked;
    if (!labels.cover.empty())
        json["cover"] = labels.cover;
    if (deck.awaitedSet != 0)
        json["awaitedSet"] = deck.awaitedSet;
    if (deck.setId == setIdOf(Edition::Second))
        json["edition"] = static_cast<int>(Edition::Second);
    if (!setFile.empty())
        json["set"] = parseLargeJson(setFile);
    return jsonPage(json);
}

CustomSet setToPlayWith(std::span<const CustomSet> library, const sets::SetReading& reading) {
    const QString identity = QString::fromStdString(reading.heading.identity);
    for (const CustomSet& custom : library) {
        const bool isKin =
            (!identity.isEmpty() && (custom.key == identity || custom.source == identity)) ||
            std::ranges::count(custom.names(), reading.heading.name) > 0;
        if (!custom.key.isEmpty() && isKin && custom.set->hash() == reading.set->hash())
            return custom;
    }
    return asNewSet(library, reading, reading.heading.name,
                    CardSet::builtIn(reading.set->game(), basisOf(*reading.set)));
}

} // namespace rr::db
