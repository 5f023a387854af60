#pragma once

#include "engine/decks/deck.h"
#include "engine/decks/list_message.h"

#include <functional>

namespace rr {

inline constexpr std::size_t kMaxListBytes = 1U << 20;
inline constexpr std::size_t kMaxListProblems = 100;

struct DeckReading {
    Deck deck; ///< All that was understood. Its name is empty if the list has no title.
    bool gameKnown = false; ///< False if neither the cards nor the caller told the game.
    std::vector<ListMessage> problems;
    std::vector<ListMessage> notes;
    /// The library's sets that answer to the deck's code. If there is one, it read the code.
    std::vector<CardSetPtr> codeSets{};
    /// The set that it was read with. If that is a custom one, the caller fills in deck.setId.
    CardSetPtr set{};
    /// Whether the text asks for that set, where a plain list of core cards suits any.
    bool namesSet = false;
};

/// What the reader may lean on besides the text.
struct ReadingAids {
    /// The library's sets of that game which a code's set number stands for.
    std::function<std::vector<CardSetPtr>(GameId, int)> setsNumbered{};
    /// The user's own choice, which reads any code of its game.
    CardSetPtr chosenSet{};
    /// Card ids by the misspelt name that the user said they were meant by.
    std::map<std::string, std::string> corrections{};
    /// The given sets are the user's own choice, so no code or list brings another.
    bool keepsToSets = false;
};

/// Reads a pasted or saved list, spreadsheet or deck code. Whatever is wrong with it goes into
/// `problems`; legality is for deckFaults. `sets` holds one set for each game. With `game`, the
/// other game's cards are problems. A code, or a list that states or needs an edition, is read with
/// its own set. A caller may cut `text` just past kMaxListBytes.
DeckReading readDeck(std::string_view text, std::span<const CardSetPtr> sets,
                     std::optional<GameId> game = {}, const ReadingAids& aids = {});

/// The card that the message is about, in whichever set has it, or null.
const CardInfo* cardOf(const ListMessage& message, std::span<const CardSetPtr> sets);
/// Such as "line 4: unknown card 'Jabb'; the nearest is Jab".
Problem describe(const ListMessage& message, std::span<const CardSetPtr> sets);

} // namespace rr
