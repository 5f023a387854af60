#pragma once

#include <cstdint>
#include <string>

namespace rr {

/// Something to tell about a deck list or code, as data that a caller can act on.
struct ListMessage {
    enum class Type : std::uint8_t {
        // Problems with the whole input.
        TooLarge,    ///< number: the limit in bytes.
        NotText,     ///< Binary data, such as a picture or a workbook.
        NoCards,     ///< Nothing in it names a card.
        MixedGames,  ///< Cards of both games; each one left out gets an OtherGame.
        CodeDamaged, ///< The checksum fails.
        CodeTooNew,
        CodeOfOtherGame,     ///< text: the code's game, "affinage" or "ring".
        CodeFitsSeveralSets, ///< text: their names.
        BrokenXml,           ///< XML that is cut off or ill-formed.
        SecondDeck,          ///< The line from which nothing more was read.
        SeveralCounts,       ///< text: the titles or numbers of the columns that may be the counts.
        Numbered,            ///< The numbers may be those of the lines.
        // Problems with one line, which adds nothing to the deck.
        UnknownCard,   ///< text: as written. card: the nearest.
        NameFitsTwo,   ///< text: as written. card and otherCard.
        SideBySide,    ///< text: the row, which holds several cards.
        OtherGame,     ///< text: as written. card: the other game's.
        NegativeCount, ///< text: the count as written. card.
        CountNotWhole, ///< text: the count as written. card.
        CountTooLarge, ///< text: the count as written. card. number: the limit.
        CountUnclear,  ///< text: the line, which has two counts or one that is no number. card.
        CountMissing,  ///< card.
        NotLeader,     ///< card: given as the leader.
        IgnoredLine,   ///< text: the line, which holds the code of another deck.
        MoreProblems,  ///< number: how many more there are than those listed.
        // Notes.
        Title,           ///< text: the first line, taken as the name. card: a close one, if any.
        StartingCard,    ///< card: left out, as it starts in hand.
        TotalDiffers,    ///< text: the total that the list states. number: the cards read.
        AboveHeader,     ///< text: a line above a table's header, passed over.
        CountColumn,     ///< number: the column, from 1, taken for the counts among several.
        LeftAside,       ///< text: the line, which is in a sideboard or the like.
        CodeOfOtherSet,  ///< The code was made with another set than the one that read it.
        CodeOfAbsentSet, ///< number: that of the code's set, which is not in the library.
        CodeOfSet,       ///< text: the name of the set that read the code.
    };

    Type type = Type::NoCards;
    int line = 0; ///< From 1; 0 for the whole input.
    std::string text{};
    std::string card{}; ///< An id, or empty.
    int number = 0;
    std::string otherCard{};

    bool operator==(const ListMessage&) const = default;
};

} // namespace rr
