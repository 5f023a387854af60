#include "database/deck_edits.h"

#include "engine/decks/deck_code.h"

#include <algorithm>

namespace rr::db {
namespace {

using Tags = std::vector<std::string>;

Tags withTagEdits(const Tags& tags, const Tags& before, const Tags& after) {
    const auto holds = [](const Tags& list, const std::string& tag) {
        return std::ranges::find(list, tag) != list.end();
    };
    Tags merged = after;
    std::erase_if(merged,
                  [&](const std::string& tag) { return holds(before, tag) && !holds(tags, tag); });
    for (const std::string& tag : tags) {
        if (!holds(before, tag) && !holds(merged, tag))
            merged.push_back(tag);
    }
    return merged;
}

std::string withNoteEdits(std::string notes, const std::string& before, const std::string& after) {
    if (before == after || notes == after)
        return notes;
    if (notes == before || notes.empty())
        return after;
    if (const std::size_t at = notes.rfind(before); !before.empty() && at != std::string::npos)
        return notes.replace(at, before.size(), after);
    return after.empty() ? notes : notes + "\n\n" + after;
}

DeckLabels withLabelEdits(DeckLabels labels, const DeckLabels& before, const DeckLabels& after) {
    labels.tags = withTagEdits(labels.tags, before.tags, after.tags);
    labels.notes = withNoteEdits(labels.notes, before.notes, after.notes);
    if (before.favourite != after.favourite)
        labels.favourite = after.favourite;
    if (before.cover != after.cover)
        labels.cover = after.cover;
    std::erase_if(labels.locked, [&](const std::string& card) {
        return before.locked.contains(card) && !after.locked.contains(card);
    });
    std::ranges::set_difference(after.locked, before.locked,
                                std::inserter(labels.locked, labels.locked.end()));
    labels.maybe = withCardEdits(labels.maybe, before.maybe, after.maybe);
    return labels;
}

} // namespace

CardCounts withCardEdits(CardCounts cards, const CardCounts& before, const CardCounts& after) {
    for (const auto& [id, copies] : after)
        cards[id] += copies;
    for (const auto& [id, copies] : before)
        cards[id] -= copies;
    std::erase_if(cards, [](const auto& entry) { return entry.second <= 0; });
    return cards;
}

SavedDeck withEdits(SavedDeck deck, const SavedDeck& before, const SavedDeck& after) {
    if (before.deck.name != after.deck.name)
        deck.deck.name = after.deck.name;
    if (before.deck.setId != after.deck.setId)
        deck.deck.setId = after.deck.setId;
    deck.deck.cards = withCardEdits(deck.deck.cards, before.deck.cards, after.deck.cards);
    // Once its owner has rebuilt it from cards at hand, it no longer stands for another set's deck.
    if (before.deck.cards != after.deck.cards && !hasNumberedCards(deck.deck))
        deck.deck.awaitedSet = 0;
    deck.labels = withLabelEdits(deck.labels, before.labels, after.labels);
    return deck;
}

} // namespace rr::db
