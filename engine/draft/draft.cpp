#include "engine/draft/draft.h"

#include "engine/ladder/ladder.h"

#include <algorithm>

namespace rr::draft {
namespace {

// A draft's seed gives its offers the streams up to kMaxDeckSize.
constexpr std::uint64_t kRivalsStream = 1000;
constexpr std::uint64_t kCoinStream = 1001;
constexpr std::uint64_t kFirstDealStream = 2000;

} // namespace

Draft Draft::begin(const Dealer& dealer, std::uint64_t seed, ai::Level level, const Places& start) {
    if (std::ranges::count(dealer.starts(), start) == 0)
        throw InputError(phrase("draft.bad-leader"));
    return {.set = dealer.set(),
            .seed = seed,
            .level = level,
            .start = start,
            .offer = dealer.offer(seed, start)};
}

void Draft::take(const Dealer& dealer, int bundle) {
    picks.push_back(offer.at(bundle));
    offer = dealer.offer(seed, deck());
    // The rivals must draft from the offers that the player now gets.
    if (std::exchange(offersVersion, kOffersVersion) != kOffersVersion && !offer.empty())
        rivals.clear();
}

Places Draft::deck() const {
    Places cards = start;
    for (const Bundle& pick : picks)
        cards.insert(cards.end(), pick.cards.begin(), pick.cards.end());
    return cards;
}

int Draft::pickCount() const {
    return static_cast<int>(picks.size()) + picksLeft(*set, deck());
}

int Draft::wins() const {
    return static_cast<int>(std::ranges::count(finishes, Finish::Win));
}

int Draft::losses() const {
    return static_cast<int>(std::ranges::count(finishes, Finish::Loss));
}

Record Draft::nextMatch() const {
    const Rival& rival = rivals.at(rivalsMet());
    const auto seat = static_cast<Seat>((deriveSeed(seed, kCoinStream) + finishes.size()) % 2);
    Record record;
    record.game = set->game();
    record.setHash = set->hash();
    record.seed = deriveSeed(seed, kFirstDealStream + finishes.size());
    std::array<CardIds, 2>& decks = record.decks.emplace();
    decks[seat] = idsOf(*set, deck());
    decks[other(seat)] = idsOf(*set, rival.deck);
    // The same word in every language.
    const std::string deckName = "Draft";
    record.seats[seat] = {std::string(kHumanPlayer), "", deckName};
    record.seats[other(seat)] = {std::string(ai::nameOf(level)), rival.name, deckName};
    return record;
}

std::vector<Rival> draftRivals(const Dealer& dealer, const Ratings& ratings, std::uint64_t seed) {
    Random chance(deriveSeed(seed, kRivalsStream));
    std::vector<Rival> rivals;
    for (const ladder::Character& one : ladder::Ladder::of(dealer.set()->game()).characters())
        rivals.push_back({one.id, one.name});
    chance.shuffle(rivals);
    // Those who are also cards come last, or they would sit opposite themselves.
    std::ranges::stable_partition(
        rivals, [&](const Rival& rival) { return dealer.set()->find(rival.id) == nullptr; });
    rivals.resize(kRivals);

    std::vector<Places> starts = dealer.starts();
    chance.shuffle(starts);
    for (std::size_t place = 0; place < rivals.size(); ++place)
        rivals[place].deck =
            dealer.draft(seed, starts[place % starts.size()], ratings.drafter(chance.next()));
    return rivals;
}

CardIds idsOf(const CardSet& set, const Places& cards) {
    CardIds ids;
    for (const int place : cards)
        ids.push_back(set.cards()[place].id);
    return ids;
}

} // namespace rr::draft
