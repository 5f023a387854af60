#pragma once

#include "engine/cards/card_names.h"
#include "engine/decks/list_message.h"

namespace rr {

/// A number of copies as someone wrote it.
struct ListedCount {
    std::string text;
    int value = 0;
    std::optional<ListMessage::Type> fault{};
    bool mayNumberLine = false; ///< As in "2 - Jab", or under the title "#".
};

/// What one line or row of a deck list says, before the game is known.
struct ListLine {
    enum class Kind : std::uint8_t {
        Nothing,      ///< Blank, a comment or a rule.
        Heading,      ///< text: its words, folded.
        AsideHeading, ///< Such as "Sideboard".
        Aside,        ///< A card that is kept beside the deck.
        Problem,      ///< Of the type `problem`, about `text`.
        Header,       ///< Of a table.
        Name,         ///< Such as "Name: Rush". text: the name.
        Game,         ///< Such as "Game: Ring". text: the game's name.
        Edition,      ///< Such as "Edition: 2". text: the figure.
        Total,
        Number, ///< A number alone, which may be a sum.
        Card,
        Unknown, ///< text: what should have been a card's name.
    };

    Kind kind = Kind::Nothing;
    std::string text{};
    NamedCard card{};
    std::optional<ListedCount> count{};
    int number = 0;           ///< The line's, from 1.
    std::string whole{};      ///< As written.
    int guessedColumn = 0;    ///< From 1, if the count was picked among several numbers.
    int ordinal = 0;          ///< The 2 of "2. Jab".
    bool isComment = false;   ///< Read from a comment, as in Hearthstone's "# 2x (1) Jab".
    bool isNoRow = false;     ///< Its commas and bars do not cut it into cells.
    bool namesLeader = false; ///< As in "Leader: Zaza".
    ListMessage::Type problem = ListMessage::Type::NoCards;
};

/// The count in a text that is nothing else, such as "3", "x3", "(3)" or "3,0".
std::optional<ListedCount> readListedCount(std::string_view text);

/// A line such as "Name: Rush" or "Game: Ring", whose value may hold anything.
std::optional<ListLine> readLabelledLine(std::string_view text);

/// A line that is not a row of a table.
ListLine readListLine(std::string_view text, const CardNames& names);

} // namespace rr
