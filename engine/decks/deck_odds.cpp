#include "engine/decks/deck_odds.h"

#include "engine/core/random.h"

#include <algorithm>

namespace rr {
namespace {

int drawsEachTurn(const CardSet& set) {
    return set.game() == GameId::Affinage ? set.rule("draws") : 1;
}

} // namespace

int cardsDrawnBy(const CardSet& set, int turn) {
    return set.rule("openingHand") + turn * drawsEachTurn(set);
}

double chanceToDraw(int copies, int deckSize, int drawn) {
    double missed = 1;
    for (int draw = 0; draw < std::min(drawn, deckSize); ++draw)
        missed *= std::max(0.0, 1.0 * (deckSize - copies - draw) / (deckSize - draw));
    return 1 - missed;
}

double chanceToDrawBoth(int first, int second, int shared, int deckSize, int drawn) {
    drawn = std::min(drawn, deckSize);
    if (drawn < 2)
        return 0;
    const int either = first + second - shared;
    // A shared card that comes alone is of both, but is not two cards.
    const double alone =
        1.0 * drawn * shared / deckSize * (1 - chanceToDraw(either - 1, deckSize - 1, drawn - 1));
    return std::max(0.0, chanceToDraw(first, deckSize, drawn) +
                             chanceToDraw(second, deckSize, drawn) -
                             chanceToDraw(either, deckSize, drawn) - alone);
}

int turnOfFirstEmptyDraw(const CardSet& set, int deckSize) {
    return std::max(0, deckSize - cardsDrawnBy(set, 0)) / drawsEachTurn(set) + 1;
}

std::vector<FamilyCover> familyCovers(const CardSet& set, const CardCounts& deck) {
    std::vector<FamilyCover> covers;
    for (const CardInfo& card : set.cards()) {
        for (const std::string& family : card.stops) {
            if (std::ranges::count(covers, family, &FamilyCover::family) == 0)
                covers.push_back({family});
        }
    }
    for (const DeckEntry& entry : deckEntries(set, deck)) {
        if (entry.card == nullptr)
            continue;
        for (FamilyCover& cover : covers)
            cover.answers +=
                std::ranges::count(entry.card->stops, cover.family) > 0 ? entry.count : 0;
    }
    return covers;
}

CardIds shuffledDeck(const CardSet& set, const CardCounts& deck, std::uint64_t seed) {
    CardIds cards;
    for (const DeckEntry& entry : deckEntries(set, deck)) {
        if (entry.card != nullptr && !entry.card->isLeader())
            cards.insert(cards.end(), entry.count, entry.id);
    }
    Random(seed).shuffle(cards);
    return cards;
}

CardCounts deckChanges(const CardCounts& before, const CardCounts& after) {
    CardCounts changes = after;
    for (const auto& [id, copies] : before)
        changes[id] -= copies;
    std::erase_if(changes, [](const auto& change) { return change.second == 0; });
    return changes;
}

} // namespace rr
