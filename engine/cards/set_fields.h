#pragma once

#include "engine/match/card_set.h"

// What may be changed in a card set. The workshop's forms and the CSV's columns both come from
// here, and the parts of an ability come from its game's vocabulary.
namespace rr::sets {

struct SetField {
    enum class Type : std::uint8_t { Number, Flag, Choice, Choices, Words };

    std::string key;     ///< The CSV's column, such as "target.side" or "ability1.then2.amount".
    std::string pointer; ///< Where the value lies, as a JSON pointer.
    Type type = Type::Words;
    int least = 0;
    int most = 0; ///< For words, in bytes.
    /// A number's value when it is left out, if it may be. Below `least`, that means "any".
    std::optional<int> absent{};
    /// For a choice, an empty option means that it may be left out.
    std::vector<std::string> options{};
    /// The option that a choice takes in place of one that does not fit; by default the first.
    std::string usual{};
    bool omitsUsual = false; ///< The usual option goes without saying.
    bool keepsNo = false;    ///< A flag that is guessed when it is left out.
    /// For a choice among a vocabulary's terms, how their phrases' keys start: "affinage.do".
    std::string phrases{};
};

/// The fields that this card can have in the set, given its kind, its target and its abilities so
/// far. Each list of conditions, effects or abilities ends with an empty place, if there is room.
std::vector<SetField> cardFields(const CardSet& set, const Json& card);
/// Every field that some card of the game can have.
const std::vector<SetField>& allCardFields(GameId game);
/// The house numbers, then the variants. Their pointers start at the set's document.
std::vector<SetField> houseFields(GameId game);
std::vector<SetField> schoolFields();

/// The card with only the fields that it can have, each within its range, and with a value for
/// those that it needs. A form can thus change any one field and still have a sound card.
Json tidiedCard(const CardSet& set, Json card);
/// Takes the nulls out of every list, at any depth.
void closeGaps(Json& value);

/// The fields of a card that hold text by language.
inline constexpr std::array kTextFields{"name", "subtitle", "flavour", "wording"};

/// The empty string, which Json::empty() does not count as empty.
bool isEmptyString(const Json& value);

} // namespace rr::sets
