#include "engine/core/names.h"
#include "engine/decks/list_reader.h"
#include "engine/decks/unicode.h"

#include <fmt/format.h>

namespace rr {
namespace {

std::string sentenceOf(const ListMessage& message, std::string_view card) {
    using enum ListMessage::Type;
    const std::string text = inQuotes(message.text);
    switch (message.type) {
    case TooLarge:
        return fmt::format("the list is too large: the limit is {} MB", message.number >> 20);
    case NotText: return "this is not a text file; save the list as plain text or CSV";
    case NoCards: return "no cards were found";
    case MixedGames: return "the list mixes cards of both games, Affinage and Ring";
    case CodeDamaged: return "the deck code is damaged: a character is wrong or missing";
    case CodeTooNew: return "the deck code comes from a newer version of Rind & Ring";
    case CodeOfOtherGame: return "the deck code is for the other game, " + message.text;
    case CodeFitsSeveralSets:
        return fmt::format("the deck code fits several card sets ({}): pick one with --set",
                           trimmed(message.text));
    case BrokenXml: return "this XML file is cut off or damaged; export the deck again";
    case SecondDeck: return "a second deck starts here, and was not read; give one deck at a time";
    case SeveralCounts:
        return fmt::format("several columns could hold the counts ({}); keep one deck, and title "
                           "one column 'Count'",
                           trimmed(message.text));
    case Numbered:
        return "the numbers run 1, 2, 3, and may only number the lines; write counts as in '2x "
               "Jab'";
    case NameFitsTwo:
        return fmt::format("{} fits two cards; write the exact name, or the id {} or {}", text,
                           message.card, message.otherCard);
    case SideBySide:
        return fmt::format("{} holds cards side by side; put each card on a row of its own", text);
    case LeftAside:
        return fmt::format("{} is kept beside the deck, as in a sideboard, and was left out", text);
    case CodeOfAbsentSet:
        return fmt::format("the deck code needs another card set, number {}, which is not in the "
                           "library; a saved deck gets its cards when that set is imported",
                           message.number);
    case CodeOfSet: return fmt::format("the deck code is for the card set {}", text);
    case UnknownCard:
        return fmt::format("unknown card {}{}{}", text, card.empty() ? "" : "; the nearest is ",
                           card);
    case OtherGame: return fmt::format("{} is a card of the other game", card);
    case NegativeCount: return fmt::format("the count of {} is negative: {}", card, text);
    case CountNotWhole: return fmt::format("the count of {} is not a whole number: {}", card, text);
    case CountTooLarge:
        return fmt::format("too many copies of {}: a list holds at most {}", card, message.number);
    case CountUnclear:
        return card.empty()
                   ? fmt::format("{} is a count without a card", text)
                   : fmt::format("the count is unclear in {}; write it as in '2 {}'", text, card);
    case CountMissing: return fmt::format("{} has no count", card);
    case IgnoredLine: return fmt::format("{} is the code of another deck, and was not read", text);
    case MoreProblems: return fmt::format("and {} more", message.number);
    case Title:
        return fmt::format("{} was taken as the title{}", text,
                           card.empty() ? "" : fmt::format("; the nearest card is {}", card));
    case StartingCard: return fmt::format("{} starts in hand, and was left out", card);
    case TotalDiffers:
        return fmt::format("the list gives a total of {}, but the cards read make {}", text,
                           message.number);
    case AboveHeader: return fmt::format("{} is above the header, and was passed over", text);
    case CountColumn:
        return fmt::format("several columns hold numbers; the counts were taken from column {}. "
                           "A header 'Count' picks another",
                           message.number);
    case CodeOfOtherSet: break;
    }
    return "the deck code was made with another card set, whose cards may differ";
}

} // namespace

const CardInfo* cardOf(const ListMessage& message, std::span<const CardSetPtr> sets) {
    for (const CardSetPtr& set : sets) {
        if (const CardInfo* card = set->find(message.card))
            return card;
    }
    return nullptr;
}

std::string describe(const ListMessage& message, std::span<const CardSetPtr> sets) {
    const CardInfo* card = cardOf(message, sets);
    const std::string sentence =
        sentenceOf(message, card != nullptr ? trimmed(card->name.in("en")) : message.card);
    return message.line == 0 ? sentence : fmt::format("line {}: {}", message.line, sentence);
}

} // namespace rr
