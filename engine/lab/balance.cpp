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

class Dealer {
public:
    explicit Dealer(const Setup& setup)
        : seed_(setup.seed), standard_(placesOf(*setup.set, setup.set->standardDeck())) {
        const std::span<const CardInfo> cards = setup.set->cards();
        for (int place = 0; place < std::ssize(cards); ++place) {
            if (cards[place].standardCopies == 0 && cards[place].maxCopies > 0)
                absent_.push_back(place);
        }
    }

    Bout operator()(int index) const {
        const std::uint64_t seed = deriveSeed(seed_, index);
        Random chance(deriveSeed(seed, 3));
        Places deck = standard_;
        if (!absent_.empty()) {
            Places guests = absent_;
            chance.shuffle(guests);
            chance.shuffle(deck);
            const std::size_t room = std::max<std::size_t>(1, deck.size() / kGuestsOneIn);
            std::copy_n(guests.begin(), std::min(guests.size(), room), deck.begin());
        }
        return {{deck, deck}, seed};
    }

private:
    std::uint64_t seed_;
    Places standard_;
    Places absent_;
};

std::string endingOf(const Bout& bout, const Outcome& outcome) {
    const Result& result = outcome.result;
    if (result.winner == kNobody)
        return result.by == Ending::Limit ? "limit" : "draw";
    const Seat loser = other(result.winner);
    const bool deckRanOut = outcome.seats[loser].drawn.size() >= bout.decks[loser].size();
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

CardBalance judgeCard(const CardInfo& info, const CardWorth& worths, int place, int games) {
    CardBalance card{info.id, info.starting ? std::int64_t{2} * games : worths.drawn(place)};
    card.worth = worths.worth(place);
    if (card.drawn == 0)
        return card;
    card.playRate = std::min(1.0, 1.0 * worths.played(place) / card.drawn);
    // Copies drawn in one hand share their fate, so each hand counts at most once.
    card.playRateInterval = ai::intervalOf(
        card.playRate, static_cast<int>(std::min(card.drawn, std::int64_t{2} * games)));
    if (card.worth && card.worth->low() > kNotableWorth)
        card.verdict = Verdict::Dominant;
    else if (card.playRateInterval[1] < kLeastPlayRate ||
             (card.worth && card.worth->high() < -kNotableWorth))
        card.verdict = Verdict::Dead;
    return card;
}

Balance balanceOf(const Setup& setup, int games, const std::function<void(double)>& progress) {
    const CardSet& set = *setup.set;
    requireLegal(set, set.standardDeck(), phrase("deck.standard"));
    Balance balance;
    balance.set = setup.set;
    CardWorth worths(set);
    double firstSeatTotal = 0;
    const auto take = [&](int, const Bout& bout, const Outcome& outcome) {
        for (const Seat seat : {0, 1})
            worths.add(bout.decks[seat], outcome.seats[seat]);
        firstSeatTotal += outcome.seats[0].score;
        ++balance.lengths[outcome.turns];
        ++balance.endings[endingOf(bout, outcome)];
    };
    balance.games = playBouts(setup, {{games}, Dealer(setup), take, progress});
    if (balance.games == 0)
        return balance;
    balance.firstSeatScore = firstSeatTotal / balance.games;
    balance.firstSeatInterval = ai::intervalOf(balance.firstSeatScore, balance.games);
    balance.turns = meanLength(balance.lengths, balance.games);
    for (int place = 0; place < std::ssize(set.cards()); ++place)
        balance.cards.push_back(judgeCard(set.cards()[place], worths, place, balance.games));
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

BalanceReport measureBalance(const BalanceRequest& request) {
    const double parts = request.origin ? 2 : 1;
    const auto progressOf = [&](int part) {
        return [&, part](double done) {
            if (request.onProgress)
                request.onProgress((part + done) / parts);
        };
    };
    Setup setup{request.set, request.player, request.seed, request.threads, request.stop};
    BalanceReport report{balanceOf(setup, request.games, progressOf(0)), {}};
    if (request.origin) {
        setup.set = request.origin;
        setup.player.net = request.originNet;
        report.origin = balanceOf(setup, request.games, progressOf(1));
        markShifts(report.own, *report.origin);
    }
    return report;
}

} // namespace rr::lab
