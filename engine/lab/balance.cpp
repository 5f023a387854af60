#include "engine/lab/balance.h"

#include "engine/ai/series.h"
#include "engine/cards/set_edits.h"
#include "engine/core/random.h"
#include "engine/lab/card_worth.h"
#include "engine/match/legality.h"

#include <algorithm>

namespace rr::lab {
namespace {

/// At most this share of a deck makes way for cards that the standard deck lacks.
constexpr std::size_t kGuestsOneIn = 6;
/// Dozens of cards are compared at once, so two standard errors would flag one by chance.
constexpr double kShiftErrors = 3;
/// The few cards that were changed are the ones under question, so they need less.
constexpr double kChangedShiftErrors = 2;

using ChosenDecks = std::optional<std::array<Deck, 2>>;

class Dealer {
public:
    Dealer(const Setup& setup, const ChosenDecks& chosen)
        : set_(setup.set.get()), seed_(setup.seed),
          standard_(placesOf(*set_, set_->standardDeck())) {
        if (chosen)
            chosen_ = {placesOf(*set_, cardIds((*chosen)[0].cards)),
                       placesOf(*set_, cardIds((*chosen)[1].cards))};
        for (const CardInfo& card : set_->cards()) {
            if (card.isLeader() && card.maxCopies > 0)
                leaders_.push_back(&card);
        }
    }

    Bout operator()(int index) const {
        const std::uint64_t seed = deriveSeed(seed_, index);
        if (chosen_)
            return {{(*chosen_)[index % 2], (*chosen_)[1 - index % 2]}, seed};
        Random chance(deriveSeed(seed, 3));
        const Places first = mixedDeck(chance);
        return {{first, leaders_.size() > 1 ? mixedDeck(chance) : first}, seed};
    }

private:
    [[nodiscard]] int placeOf(const CardInfo& card) const {
        return static_cast<int>(&card - set_->cards().data());
    }

    Places mixedDeck(Random& chance) const {
        const auto choices = static_cast<int>(leaders_.size());
        const CardInfo* leader = choices > 1 ? leaders_[chance.below(choices)] : nullptr;
        Places guests;
        for (const CardInfo& card : set_->cards()) {
            if (card.standardCopies == 0 && card.maxCopies > 0 && suits(card, leader))
                guests.push_back(placeOf(card));
        }
        Places deck = standard_;
        if (!guests.empty()) {
            chance.shuffle(guests);
            chance.shuffle(deck);
            const std::size_t room = std::max<std::size_t>(1, deck.size() / kGuestsOneIn);
            std::copy_n(guests.begin(), std::min(guests.size(), room), deck.begin());
        }
        if (leader != nullptr)
            deck.push_back(placeOf(*leader));
        return deck;
    }

    const CardSet* set_;
    std::uint64_t seed_;
    Places standard_;
    std::optional<std::array<Places, 2>> chosen_;
    std::vector<const CardInfo*> leaders_{nullptr}; ///< A deck may also have none.
};

std::string endingOf(const Outcome& outcome) {
    const Result& result = outcome.result;
    if (result.winner == kNobody)
        return result.by == Ending::Limit ? "limit" : "draw";
    const Seat loser = other(result.winner);
    const bool deckRanOut = outcome.seats[loser].drawn.size() >= outcome.seats[loser].order.size();
    return result.by == Ending::NoChief && deckRanOut ? "fatigue" : std::string(nameOf(result.by));
}

Estimate meanLength(const std::map<int, int>& lengths, int games) {
    double sum = 0;
    double squares = 0;
    for (const auto& [turns, matches] : lengths) {
        sum += 1.0 * turns * matches;
        squares += 1.0 * turns * turns * matches;
    }
    const double mean = sum / games;
    return {mean, std::sqrt(std::max(0.0, squares - sum * mean)) / games};
}

Verdict verdictOn(const std::optional<Estimate>& worth) {
    if (worth && worth->low() > kNotableWorth)
        return Verdict::Dominant;
    return worth && worth->high() < -kNotableWorth ? Verdict::Dead : Verdict::Fair;
}

/// `surplus` holds what each of its decks scored above a half.
CardBalance judgeLeader(const CardInfo& info, const Mean& surplus) {
    CardBalance card{info.id};
    if (surplus.count() > 0)
        card.worth = surplus.estimate();
    card.verdict = verdictOn(card.worth);
    return card;
}

CardBalance judgeCard(const CardInfo& info, const CardWorth& worths, int place, int games) {
    CardBalance card{info.id, info.starting ? std::int64_t{2} * games : worths.drawn(place)};
    card.worth = worths.worth(place);
    if (card.drawn == 0)
        return card;
    card.playRate = std::min(1.0, 1.0 * worths.played(place) / card.drawn);
    // Copies drawn in one hand share their fate, so each hand counts at most once.
    card.playRateInterval = ai::intervalOf(
        card.playRate, static_cast<int>(std::min(card.drawn, std::int64_t{2} * games)));
    card.verdict = verdictOn(card.worth);
    if (card.verdict == Verdict::Fair && card.playRateInterval[1] < kLeastPlayRate)
        card.verdict = Verdict::Dead;
    return card;
}

bool takesPart(const CardInfo& card, const ChosenDecks& decks) {
    if (card.starting || !decks)
        return card.starting || card.isDrawn() || (card.isLeader() && !card.paper);
    return std::ranges::any_of(*decks,
                               [&](const Deck& deck) { return deck.cards.contains(card.id); });
}

Balance balanceOf(const Setup& setup, int games, const ChosenDecks& decks,
                  const std::function<void(double)>& progress) {
    const CardSet& set = *setup.set;
    requireLegal(set, set.standardDeck(), phrase("deck.standard"));
    Balance balance;
    balance.set = setup.set;
    for (int place = 0; decks && place < 2; ++place) {
        const Deck& deck = (*decks)[place];
        requireLegal(set, cardIds(deck.cards), verbatim(deck.name));
        balance.decks.push_back(deck.name);
    }
    CardWorth worths(set);
    double firstSeatTotal = 0;
    double firstDeckTotal = 0;
    std::map<int, Mean> leaders;
    const auto take = [&](int index, const Bout& bout, const Outcome& outcome) {
        for (const Seat seat : {0, 1}) {
            worths.add(bout.decks[seat], outcome.seats[seat]);
            for (const int place : bout.decks[seat]) {
                if (set.cards()[place].isLeader())
                    leaders[place].add(outcome.seats[seat].score - 0.5);
            }
        }
        firstDeckTotal += outcome.seats[index % 2].score;
        firstSeatTotal += outcome.seats[0].score;
        ++balance.lengths[outcome.turns];
        ++balance.endings[endingOf(outcome)];
    };
    balance.games = playBouts(setup, {{games}, Dealer(setup, decks), take, progress});
    if (balance.games == 0)
        return balance;
    balance.firstSeatScore = firstSeatTotal / balance.games;
    balance.firstSeatInterval = ai::intervalOf(balance.firstSeatScore, balance.games);
    balance.turns = meanLength(balance.lengths, balance.games);
    balance.firstDeckScore = firstDeckTotal / balance.games;
    balance.firstDeckInterval = ai::intervalOf(balance.firstDeckScore, balance.games);
    for (int place = 0; place < std::ssize(set.cards()); ++place) {
        if (const CardInfo& card = set.cards()[place]; takesPart(card, decks))
            balance.cards.push_back(card.isLeader()
                                        ? judgeLeader(card, leaders[place])
                                        : judgeCard(card, worths, place, balance.games));
    }
    return balance;
}

void markShifts(Balance& own, const Balance& origin) {
    for (CardBalance& card : own.cards) {
        const CardBalance* before = origin.find(card.id);
        if (before == nullptr || !before->worth || !card.worth)
            continue;
        const double gain = card.worth->value - before->worth->value;
        const bool changed =
            sets::changeOf(*own.set, *origin.set, card.id) == sets::CardChange::Changed;
        if (std::abs(gain) > (changed ? kChangedShiftErrors : kShiftErrors) *
                                 std::hypot(card.worth->error, before->worth->error))
            card.shift = gain > 0 ? Shift::Stronger : Shift::Weaker;
    }
}

} // namespace

std::string_view nameOf(Verdict verdict) {
    return std::array{"", "dominant", "dead"}.at(static_cast<std::size_t>(verdict));
}

std::string_view nameOf(Shift shift) {
    return std::array{"", "stronger", "weaker"}.at(static_cast<std::size_t>(shift));
}

const CardBalance* Balance::find(std::string_view id) const {
    const auto found = std::ranges::find(cards, id, &CardBalance::id);
    return found == cards.end() ? nullptr : &*found;
}

std::vector<CardBalance> Balance::ranked() const {
    std::vector<CardBalance> sorted = cards;
    std::ranges::stable_sort(sorted, std::greater{}, [](const CardBalance& card) {
        return card.worth ? card.worth->value : -1;
    });
    return sorted;
}

BalanceReport measureBalance(const BalanceRequest& request) {
    const auto suitsOrigin = [&](const Deck& deck) {
        return deckFaults(*request.origin, deck.cards).empty();
    };
    const bool compares =
        request.origin && (!request.decks || std::ranges::all_of(*request.decks, suitsOrigin));
    const double parts = compares ? 2 : 1;
    const auto progressOf = [&](int part) {
        return [&, part](double done) {
            if (request.onProgress)
                request.onProgress((part + done) / parts);
        };
    };
    Setup setup{request.set, request.player, request.seed, request.threads, request.stop};
    BalanceReport report{balanceOf(setup, request.games, request.decks, progressOf(0)), {}};
    if (compares) {
        setup.set = request.origin;
        setup.player.net = request.originNet;
        report.origin = balanceOf(setup, request.games, request.decks, progressOf(1));
        markShifts(report.own, *report.origin);
    }
    return report;
}

} // namespace rr::lab
