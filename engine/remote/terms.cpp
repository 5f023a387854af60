#include "engine/remote/terms.h"

#include "engine/core/unicode.h"
#include "engine/decks/deck.h"
#include "engine/remote/secrets.h"

namespace rr::remote {

std::string_view nameOf(Fault fault) {
    static_assert(kFaultNames.size() == static_cast<int>(Fault::Unfair) + 1);
    return kFaultNames[static_cast<int>(fault)];
}

Text describe(Fault fault) {
    return phrase("friends." + std::string(nameOf(fault)));
}

std::string tidyName(std::string_view name, int mostCharacters) {
    return trimmed(firstCharacters(trimmed(withoutControls(name)), mostCharacters));
}

std::string readHex(Fields& fields, std::string_view key, std::size_t digits) {
    std::string text = fields.string(key);
    if (!isHex(text, digits))
        fields.refuse(key, phrase("friends.hex", static_cast<int>(digits)));
    return text;
}

int readCount(Fields& fields, std::string_view key) {
    constexpr int kMost = 1'000'000'000; // One can still be added.
    return fields.integer(key, 0, kMost);
}

const Json& readAny(Fields& fields, std::string_view key) {
    const Json* value = fields.find(key);
    if (value == nullptr)
        fields.refuse(key, phrase("field.missing"));
    return *value;
}

First readFirst(Fields& fields) {
    return static_cast<First>(fields.choice("first", kFirstNames));
}

Entry readEntry(Fields fields) {
    return {{tidyName(fields.string("player", "")), tidyName(fields.string("name", "")),
             tidyName(fields.string("deckName", ""), kMaxDeckName)},
            fields.strings("deck", kMaxDeckSize + 1), // With a leader.
            readHex(fields, "commitment", kDigestDigits),
            tidyName(fields.string("avatar", ""))};
}

Json writeEntry(const Entry& entry) {
    Json json{{"player", withoutLocalPath(entry.seating.player)},
              {"name", entry.seating.name},
              {"deckName", entry.seating.deckName},
              {"deck", entry.deck},
              {"commitment", entry.commitment}};
    if (!entry.avatar.empty())
        json["avatar"] = entry.avatar;
    return json;
}

} // namespace rr::remote
