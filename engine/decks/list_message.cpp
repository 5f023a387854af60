#include "engine/core/unicode.h"
#include "engine/decks/list_reader.h"

namespace rr {
namespace {

Text causeOf(const ListMessage& message, const Text& card) {
    using enum ListMessage::Type;
    const std::string text = excerpt(message.text);
    const bool hasCard = !message.card.empty();
    switch (message.type) {
    case TooLarge: return phrase("list.too-large", message.number >> 20);
    case NotText: return phrase("list.not-text");
    case NoCards: return phrase("list.no-cards");
    case MixedGames: return phrase("list.mixed-games");
    case CodeDamaged: return phrase("code.damaged");
    case CodeTooNew: return phrase("code.newer");
    case CodeOfOtherGame: return phrase("code.other-game", {text});
    case CodeFitsSeveralSets: return phrase("code.several-sets", {trimmed(message.text)});
    case BrokenXml: return phrase("list.broken-xml");
    case SecondDeck: return phrase("list.second-deck");
    case SeveralCounts: return phrase("list.several-counts", {trimmed(message.text)});
    case Numbered: return phrase("list.numbered");
    case UnknownCard: return phrase(hasCard ? "list.unknown-near" : "card.unknown", {text, card});
    case NameFitsTwo: return phrase("list.fits-two", {text, message.card, message.otherCard});
    case SideBySide: return phrase("list.side-by-side", {text});
    case OtherGame: return phrase("list.other-game", {card});
    case NegativeCount: return phrase("list.negative", {card, text});
    case CountNotWhole: return phrase("list.not-whole", {card, text});
    case CountTooLarge: return phrase("list.many-copies", {card, message.number});
    case CountUnclear: return phrase(hasCard ? "list.unclear" : "list.lone-count", {text, card});
    case CountMissing: return phrase("list.no-count", {card});
    case NotLeader: return phrase("list.not-leader", {card});
    case IgnoredLine: return phrase("list.other-code", {text});
    case MoreProblems: return phrase("list.more", message.number);
    case Title: return phrase(hasCard ? "list.title-near" : "list.title", {text, card});
    case StartingCard: return phrase("list.starting-card", {card});
    case TotalDiffers: return phrase("list.total", {text, message.number});
    case AboveHeader: return phrase("list.above-header", {text});
    case CountColumn: return phrase("list.count-column", message.number);
    case LeftAside: return phrase("list.aside", {text});
    case CodeOfAbsentSet: return phrase("code.absent-set", message.number);
    case CodeOfSet: return phrase("code.set", {text});
    case CodeOfOtherSet: break;
    }
    return phrase("code.other-set");
}

} // namespace

const CardInfo* cardOf(const ListMessage& message, std::span<const CardSetPtr> sets) {
    for (const CardSetPtr& set : sets) {
        if (const CardInfo* card = set->find(message.card))
            return card;
    }
    // A list may have brought the second edition.
    for (const CardSetPtr& set : sets) {
        if (const CardInfo* card =
                CardSet::builtIn(set->game(), Edition::Second)->find(message.card))
            return card;
    }
    return nullptr;
}

Problem describe(const ListMessage& message, std::span<const CardSetPtr> sets) {
    const CardInfo* card = cardOf(message, sets);
    Text name = card != nullptr ? card->name : verbatim(message.card);
    for (auto& [language, words] : name.byLanguage)
        words = trimmed(words);
    return {.cause = causeOf(message, name), .line = message.line};
}

} // namespace rr
