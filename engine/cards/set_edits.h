#pragma once

#include "engine/cards/set_fields.h"
#include "engine/match/legality.h"

// Changes to a card set. Each gives a new set, or throws InputError naming the card and the field.
// Whenever the standard deck would stop being legal, copies are added to it or taken out.
namespace rr::sets {

/// In characters.
inline constexpr int kMaxSetName = 30;
/// Of a set's JSON without its pictures. A match record carries that, with its moves, in
/// kMaxJsonBytes.
inline constexpr std::size_t kMaxSetTextBytes = 3U << 20;
inline constexpr int kUsualMostCopies = 3;

/// Throws InputError past kMaxSetTextBytes. A set that was stored larger may be edited, as long
/// as it does not outgrow the set that it was `before`.
void requireRoom(const Json& document, const CardSet* before = nullptr);

/// Parses a custom set's document, once it is sure that the set can be played. Copies are taken
/// from the card `spared` last. Each change to the standard deck is added to `fitted`.
CardSetPtr playableSet(Json document, std::string_view spared = {}, CardCounts* fitted = nullptr);

/// The built-in set that it grew from.
const CardSetPtr& builtInBasis(const CardSet& set);

/// Throws InputError if there is none with that key.
SetField fieldNamed(const std::vector<SetField>& fields, std::string_view key);

CardSetPtr renamed(const CardSet& set, std::string_view name);
/// `key` is that of one of houseFields. A number that bounds another moves it along.
CardSetPtr withHouseValue(const CardSet& set, std::string_view key, const Json& value);

/// A card's or a school's document, where each text that was a plain string is in English.
Json withTextsByLanguage(Json document);
/// The card's document, with its texts by language.
Json cardDocument(const CardSet& set, std::string_view id);
/// `key` is that of one of cardFields. An empty trigger, condition or effect is taken out. Other
/// fields follow as they must, and an effect that needs a token gets one if the set has none.
CardSetPtr withCardValue(const CardSet& set, std::string_view id, std::string_view key,
                         const Json& value);
/// Adds a copy of the card `model`, or a plain card if that is empty. It comes last in the set, and
/// stays out of the standard deck.
CardSetPtr withNewCard(const CardSet& set, const Text& name, std::string_view model = {});
/// Refused while another card names it.
CardSetPtr withoutCard(const CardSet& set, std::string_view id);

enum class CardChange : std::uint8_t { Same, Changed, New };
/// Whether the card plays as it does in `origin`. Wording, art and copies do not count.
CardChange changeOf(const CardSet& set, const CardSet& origin, std::string_view id);

} // namespace rr::sets
