#pragma once

#include "database/deck_file.h"
#include "engine/decks/list_reader.h"

namespace rr::cli {

class UserData;

/// A deck with what its file or the library keeps beside its cards.
struct WholeDeck : DeckReading {
    db::DeckLabels labels{};
    std::optional<sets::SetReading> customSet{}; ///< That came in its file.
};

/// Reads a DECK: "-", a file, a built-in deck's name, a code or a saved deck's name, tried in that
/// order. Unless the user chose a set, it is read with its own. Throws InputError if it is none of
/// them, or names a deck of each game.
WholeDeck peekAtDeck(UserData& user, const std::string& argument, std::optional<GameId> game);
/// Makes the set that the deck names, if any, the command's own.
void followSetOf(UserData& user, const WholeDeck& reading);
/// Both, for a command's first deck.
WholeDeck readDeckAndItsSet(UserData& user, const std::string& argument,
                            std::optional<GameId> game);
/// For any later deck, which is refused if it names another set than the command's.
DeckReading readDeckArgument(UserData& user, const std::string& argument,
                             std::optional<GameId> game);

/// Throws InputError unless exactly one saved deck is meant.
db::SavedDeck savedDeckNamed(UserData& user, const std::string& name, std::optional<GameId> game);
/// A saved deck's cards that are known only by number are those of `--set`, if it fits.
Deck withChosenSet(UserData& user, const Deck& deck);

/// The messages in English.
std::vector<std::string> described(UserData& user, const std::vector<ListMessage>& messages);

/// Throws InputError if a line of the list was not understood.
void requireUnderstood(UserData& user, const DeckReading& reading);

/// Reads the values of "A,B,C". A name or a path may hold commas too, so a part that is refused is
/// tried again with the next. Each must be wholly understood. With `bringSet`, the first of them is
/// the command's first deck.
std::vector<DeckReading> readDeckArguments(UserData& user, const std::string& arguments,
                                           GameId game, bool bringSet = false);

/// The `leader`, `edition` and `size` of a deck's JSON.
Json deckOutline(const CardSet& set, const Deck& deck);

/// What `deck check` says of a deck.
struct DeckCheck {
    DeckCheck(UserData& user, const DeckReading& reading);

    [[nodiscard]] Json json() const;

    const CardSet& set;
    const DeckReading& reading;
    bool wasRead;
    bool legal;
    std::vector<std::string> problems;
    std::vector<std::string> notes;
};

} // namespace rr::cli
