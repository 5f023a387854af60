#include "engine/lab/deck_search.h"

namespace rr::lab {
namespace {

/// A fit's time grows with the cube of the pool, and takes about 30 ms at this size.
constexpr int kLargestPool = 120;
constexpr int kLeastNewcomers = 40;

constexpr int kMostRounds = 24;
constexpr int kLeastMatchesInRound = 200;
constexpr int kDepthMatches = 120;
constexpr double kDepthShare = 0.02;
constexpr int kDecksInRound = 48;
/// The trials need not win, only teach, so they stray further than the odds would have them.
constexpr double kBoldness = 1.7;
/// Cards that help each other make several peaks. A guess this wild leads off to another.
constexpr double kWildness = 6;
/// The model holds only near the decks that it has seen: a round changes one card in this many.
constexpr int kStrideOneIn = 6;

} // namespace

Pool::Pool(const CardSet& set, const CardCounts& deck, std::uint64_t seed)
    : set_(set), leader_(leaderOf(set, deck)) {
    Places others;
    for (int place = 0; place < std::ssize(set.cards()); ++place) {
        const CardInfo& card = set.cards()[place];
        if (card.maxCopies > 0 && suits(card, leader_))
            (deck.contains(card.id) ? places_ : others).push_back(place);
    }
    Random(seed).shuffle(others);
    const auto room = std::max<std::ptrdiff_t>(kLargestPool - std::ssize(places_), kLeastNewcomers);
    places_.insert(places_.end(), others.begin(),
                   others.begin() + std::min(room, std::ssize(others)));
    std::ranges::sort(places_);
}

Copies Pool::limits() const {
    Copies limits;
    for (const int place : places_)
        limits.push_back(set_.cards()[place].maxCopies);
    return limits;
}

Copies Pool::copiesOf(const CardCounts& deck) const {
    Copies copies;
    for (const int place : places_) {
        const auto held = deck.find(set_.cards()[place].id);
        copies.push_back(held == deck.end() ? 0 : held->second);
    }
    return copies;
}

CardCounts Pool::countsOf(const Copies& deck) const {
    CardCounts counts;
    for (const int place : placesOf(deck))
        ++counts[set_.cards()[place].id];
    return counts;
}

Places Pool::placesOf(const Copies& deck) const {
    Places places;
    for (std::size_t card = 0; card < deck.size(); ++card)
        places.insert(places.end(), deck[card], places_[card]);
    if (leader_ != nullptr) {
        const auto leader = static_cast<int>(leader_ - set_.cards().data());
        places.insert(std::ranges::lower_bound(places, leader), leader);
    }
    return places;
}

DeckSearch::DeckSearch(const Setup& setup, const Schedule& schedule, const Pool& pool,
                       Bounds bounds, std::span<const Notebook> notebooks)
    : setup_(setup), schedule_(schedule), pool_(pool), bounds_(std::move(bounds)),
      model_(*setup.set, pool.places(), schedule), best_(bounds_.home),
      stride_(std::max(2, copiesIn(best_) / kStrideOneIn)),
      knowsDepths_(model_.resume(notebooks, best_)) {}

void DeckSearch::run(const Stage& whole, const IsDone& isDone) {
    Stages stages(whole);
    if (std::exchange(knowsDepths_, true))
        moveOn();
    else
        measureDepths(stages.next(kDepthShare, kDepthMatches));
    const int rounds = std::clamp(whole.allowance.matches / kLeastMatchesInRound, 1, kMostRounds);
    for (int round = 0; round < rounds; ++round) {
        const Stage stage = stages.next((1 - kDepthShare) / rounds);
        playRound(stage);
        if (setup_.stop.stop_requested())
            return;
        const bool moved = moveOn();
        if (stages.isPast(1) ||
            (!moved && isDone(model_.gain(bounds_.home, best_).value, doubt(Random(stage.seed)))))
            return;
    }
}

void DeckSearch::measureDepths(const Stage& stage) {
    // One match that draws everything is counted in, so that a few short ones rule nothing out.
    std::vector<double> reached(copiesIn(best_), 1);
    const Places deck = pool_.placesOf(best_);
    const auto boutAt = [&](int deal) { return schedule_.bout(deck, deal, stage.seed); };
    const auto take = [&](int deal, const Bout&, const Outcome& outcome) {
        const std::size_t drawn = outcome.seats[Schedule::seatIn(deal)].drawn.size();
        for (std::size_t depth = 0; depth < std::min(drawn, reached.size()); ++depth)
            ++reached[depth];
    };
    const int played = playBouts(setup_, {stage.allowance, boutAt, take, stage.onProgress});
    for (double& share : reached)
        share /= played + 1;
    model_.weighDepths(reached);
}

void DeckSearch::playRound(const Stage& stage) {
    Random guesses(~stage.seed);
    tried_.resize(kDecksInRound);
    for (Copies& deck : tried_) {
        const Valuation guess = model_.plausible(guesses, kBoldness);
        const Copies afar = model_.plausible(guesses, kWildness).climb(best_, bounds_, 2 * stride_);
        deck = bestBy(guess, std::array{best_, afar});
    }
    const auto boutAt = [&](int deal) {
        Random chance(deriveSeed(~stage.seed, deal));
        const Copies& deck = tried_[chance.below(kDecksInRound)];
        return schedule_.bout(pool_.placesOf(jostled(deck, chance)), deal, stage.seed);
    };
    const auto take = [&](int deal, const Bout& bout, const Outcome& outcome) {
        model_.add(deal, bout, outcome);
    };
    playBouts(setup_, {stage.allowance, boutAt, take, stage.onProgress});
    model_.fit();
}

/// One card changed at random, so that a card which started badly by chance gets another look.
Copies DeckSearch::jostled(Copies deck, Random& chance) const {
    const auto anyCard = [&](const auto& fits) {
        std::vector<int> cards;
        for (int card = 0; card < std::ssize(deck); ++card) {
            if (fits(card))
                cards.push_back(card);
        }
        return cards.empty() ? -1 : cards[chance.below(static_cast<int>(cards.size()))];
    };
    const int out = anyCard([&](int card) { return deck[card] > bounds_.least[card]; });
    const int in = anyCard([&](int card) { return deck[card] < bounds_.most[card]; });
    if (out >= 0 && in >= 0) {
        --deck[out];
        ++deck[in];
    }
    return deck;
}

Copies DeckSearch::bestBy(const Valuation& valuation, std::span<const Copies> starts) const {
    std::vector<Copies> peaks;
    for (const Copies& start : starts)
        peaks.push_back(valuation.climb(start, bounds_, stride_));
    return std::ranges::max(peaks, {}, [&](const Copies& deck) {
        return valuation.of(deck) - bounds_.dropCost * copiesDropped(bounds_.home, deck);
    });
}

bool DeckSearch::moveOn() {
    const Copies before = best_;
    tried_.insert(tried_.begin(), best_);
    best_ = bestBy(model_.likeliest(), tried_);
    // Going back and forth between near equals makes nothing stale.
    const int further = std::max(0, copiesDropped(bounds_.home, best_) - furthest_);
    furthest_ += further;
    model_.fade(further);
    return best_ != before;
}

double DeckSearch::doubt(Random chance) const {
    double lead = 0;
    for (int guess = 0; guess < kDecksInRound; ++guess) {
        const Valuation valuation = model_.plausible(chance, 1);
        lead += valuation.of(valuation.climb(best_, bounds_, stride_)) - valuation.of(best_);
    }
    return lead / kDecksInRound;
}

} // namespace rr::lab
