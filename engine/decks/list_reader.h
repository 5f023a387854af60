#pragma once

#include "engine/decks/deck.h"
#include "engine/decks/list_message.h"

namespace rr {

inline constexpr std::size_t kMaxListBytes = 1U << 20;
inline constexpr std::size_t kMaxListProblems = 100;

struct DeckReading {
    Deck deck; ///< All that was understood. Its name is empty if the list has no title.
    bool gameKnown = false; ///< False if neither the cards nor the caller told the game.
    std::vector<ListMessage> problems;
    std::vector<ListMessage> notes;
};

/// Reads a pasted or saved list, spreadsheet or deck code. Whatever is wrong with it goes into
/// `problems`; legality is for deckFaults. `sets` holds one set for each game. With `game`, the
/// other game's cards are problems. A caller may cut `bytes` just past kMaxListBytes.
DeckReading readDeck(std::string_view bytes, std::span<const CardSetPtr> sets,
                     std::optional<GameId> game = {});

/// The card that the message is about, in whichever set has it, or null.
const CardInfo* cardOf(const ListMessage& message, std::span<const CardSetPtr> sets);
/// In English, such as "line 4: unknown card 'Jabb'; the nearest is Jab".
std::string describe(const ListMessage& message, std::span<const CardSetPtr> sets);

} // namespace rr
