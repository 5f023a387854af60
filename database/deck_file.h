#pragma once

#include "database/custom_set_store.h"
#include "database/deck_store.h"

// A deck in one piece, for the window and the command line alike: see docs/formats.md.
namespace rr::db {

inline constexpr int kDeckFileFormat = 1;
/// That of a card set's file, which it may hold.
inline constexpr std::size_t kMaxDeckFileBytes = sets::kMaxSetFileBytes;

struct DeckFile {
    Deck deck;
    DeckLabels labels{};
    std::optional<sets::SetReading> customSet{}; ///< Sound, if there is one.
};

/// Whether the text means to be such a file, sound or not.
bool isDeckFile(std::string_view text);
/// Throws InputError, naming the field.
DeckFile readDeckFile(std::string_view text);
/// `setFile` is the text of a custom set's own file, or empty. A favourite's star stays at home.
std::string deckFileText(const Deck& deck, const DeckLabels& labels, std::string_view setFile = {});

/// The set to play a file's deck with: the library's own copy if it plays alike, or else a new one.
/// Someone's deck never changes a set that is here.
CustomSet setToPlayWith(std::span<const CustomSet> library, const sets::SetReading& reading);

} // namespace rr::db
