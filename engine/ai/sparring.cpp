#include "engine/ai/sparring.h"

#include "engine/match/disturbed_set.h"
#include "engine/match/editions.h"
#include "engine/match/generated_set.h"
#include "engine/match/legality.h"
#include "engine/match/random_deck.h"

#include <algorithm>

namespace rr::ai {
namespace {

constexpr std::size_t kChangedSetsKept = 24;
constexpr int kChangedCardsOneIn = 5;
constexpr int kGeneratedCardsOneIn = 5;
constexpr int kPowersOneIn = 4;
constexpr int kMostPowers = 3;
constexpr int kMostSwaps = 14;
/// A school has far fewer cards than the core, and its decks hold most of them.
constexpr int kSchoolCardWeight = 5;

/// Puts up to that many random cards in the place of others.
void swapCards(const CardSet& set, CardIds& deck, int swaps, Random& chance) {
    const CardInfo* leader = leaderOf(set, countCards(deck));
    std::vector<const CardInfo*> offered;
    for (const CardInfo& card : set.cards()) {
        if (suits(card, leader))
            offered.insert(offered.end(), card.school.empty() ? 1 : kSchoolCardWeight, &card);
    }
    for (; swaps > 0; --swaps) {
        const CardInfo& card = *offered[chance.below(static_cast<int>(offered.size()))];
        std::string& place = deck[chance.below(static_cast<int>(deck.size()))];
        if (std::ranges::count(deck, card.id) < card.maxCopies &&
            (leader == nullptr || place != leader->id))
            place = card.id;
    }
}

CardIds pickPowers(const CardSet& set, Random& chance) {
    CardIds powers;
    if (chance.below(kPowersOneIn) != 0)
        return powers;
    for (const CardInfo& card : set.cards()) {
        if (card.startsFaceUp() && !card.isLeader() && !card.paper)
            powers.push_back(card.id);
    }
    chance.shuffle(powers);
    powers.resize(std::min<std::size_t>(powers.size(), 1 + chance.below(kMostPowers)));
    return powers;
}

} // namespace

Sparring::Sparring(CardSetPtr set, std::span<const CardIds> decks, const Mix& mix)
    : set_(std::move(set)), mix_(mix), knownDecks_{set_->standardDeck()} {
    for (const CardIds& deck : decks) {
        if (deckFaults(*set_, countCards(deck)).empty())
            knownDecks_.push_back(deck);
    }
}

void Sparring::renew(Random& chance) {
    if (!mix_.changedCards)
        return;
    if (changedSets_.size() == kChangedSetsKept)
        changedSets_.erase(changedSets_.begin());
    const bool generates = isShipped(*set_) && editionOf(*set_) == Edition::Second;
    try {
        changedSets_.push_back(generates && chance.below(2) == 0
                                   ? generatedSet(set_->game(), chance, kGeneratedCardsOneIn)
                                   : disturbedSet(*set_, chance));
    } catch (const InputError&) {
        // A change took a figure of a custom set past its bound.
        changedSets_.push_back(set_);
    }
}

Bout Sparring::next(Random& chance) const {
    const bool changed = !changedSets_.empty() && chance.below(kChangedCardsOneIn) == 0;
    Bout bout{
        changed ? changedSets_[chance.below(static_cast<int>(changedSets_.size()))] : set_, {}, {}};
    for (const Seat seat : {0, 1}) {
        bout.decks[seat] = pickDeck(*bout.set, chance);
        if (mix_.knownDecksInFive < 5)
            bout.powers[seat] = pickPowers(*bout.set, chance);
    }
    return bout;
}

CardIds Sparring::pickDeck(const CardSet& set, Random& chance) const {
    if (mix_.knownDecksInFive == 5)
        return knownDecks_.front();
    const int kind = chance.below(5);
    if (kind < mix_.knownDecksInFive) {
        // Where there are no schools, the standard deck is what most people play.
        const bool standard = set.schools().empty() && chance.below(2) == 0;
        CardIds deck =
            knownDecks_[standard ? 0 : chance.below(static_cast<int>(knownDecks_.size()))];
        if (!standard && chance.below(3) != 0)
            swapCards(set, deck, chance.below(kMostSwaps), chance);
        return deck;
    }
    const bool built = chance.below(2) == 0;
    CardIds deck = randomDeck(set, chance, built);
    if (built) {
        deck.resize(set.minDeck() + (set.find(deck.front())->isLeader() ? 1 : 0));
        swapCards(set, deck, kMostSwaps, chance);
    }
    return deck;
}

} // namespace rr::ai
