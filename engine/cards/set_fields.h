#pragma once

#include "engine/match/card_set.h"

// What may be changed in a card set. The workshop's forms and the CSV's columns both come from
// here.
namespace rr::sets {

struct SetField {
    enum class Type : std::uint8_t { Number, Flag, Choice, Choices, Words };

    std::string key;     ///< The CSV's column, such as "target.side" or "effect1.amount".
    std::string pointer; ///< Where the value lies, as a JSON pointer.
    Type type = Type::Words;
    int least = 0;
    int most = 0; ///< For words, in bytes.
    /// A number's value when it is left out, if it may be. Below `least`, that means "any".
    std::optional<int> absent{};
    /// For a choice, an empty option means that it may be left out.
    std::vector<std::string> options{};
};

/// The fields that this card can have, given its kind, its target and its effects so far.
std::vector<SetField> cardFields(GameId game, const Json& card);
/// Every field that some card of the game can have.
std::vector<SetField> allCardFields(GameId game);
/// The house numbers, then the variants. Their pointers start at the set's document.
std::vector<SetField> houseFields(GameId game);

/// The card with only the fields that it can have, each within its range, and with a value for
/// those that it needs. A form can thus change any one field and still have a sound card.
Json tidiedCard(GameId game, Json card);

/// The empty string, which Json::empty() does not count as empty.
bool isEmptyString(const Json& value);

} // namespace rr::sets
