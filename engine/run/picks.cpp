#include "engine/run/picks.h"

#include "engine/decks/deck.h"

namespace rr::run {
namespace {

// In the unit of the worths, tenths of a point of win rate.
/// What each copy loses for each other copy in the deck, as a share of the most that it may hold.
constexpr int kCrowding = 12;
constexpr int kWorthOfASpareLife = 110;
constexpr int kWorthOfASecondLife = 220;
constexpr int kWorthOfALoan = 50;

int worthOf(const Run& run, const std::string& card) {
    const auto found = run.camp().worths.find(card);
    return found == run.camp().worths.end() ? 0 : found->second;
}

/// Of the last of those copies.
int worthOfCopy(const Run& run, const std::string& card, int copies) {
    return worthOf(run, card) - kCrowding * (copies - 1) / run.cardSet()->find(card)->maxCopies;
}

int gainOf(const Run& run, const Choice& choice, const CardIds& in) {
    CardCounts deck = run.deck();
    int gain = 0;
    for (const std::string& card : choice.out)
        gain -= worthOfCopy(run, card, deck[card]--);
    for (const std::string& card : in)
        gain += worthOfCopy(run, card, ++deck[card]);
    return gain;
}

Choice bestBundle(const Run& run) {
    Choice best{Choice::Verb::Pass};
    int bestGain = 0;
    for (int option = 0; option < std::ssize(run.bundles()); ++option) {
        const CardIds& cards = run.bundles()[option].cards;
        const Choice choice{.option = option, .out = sparesFor(run, cards)};
        if (const int gain = gainOf(run, choice, cards); gain > bestGain) {
            best = choice;
            bestGain = gain;
        }
    }
    return best;
}

/// `rate` gives each card that may still come in a figure, and the highest is taken.
template <class Rate>
CardIds swapIns(const Run& run, const Rate& rate) {
    CardIds in;
    while (std::ssize(in) < kSwappedCards) {
        std::vector<std::pair<int, std::string>> rated;
        for (const std::string& card : run.swaps()) {
            const int room = run.roomFor(card) - static_cast<int>(std::ranges::count(in, card));
            if (room > 0)
                rated.emplace_back(rate(card, run.cardSet()->find(card)->maxCopies - room + 1),
                                   card);
        }
        if (rated.empty())
            break;
        in.push_back(std::ranges::max(rated).second);
    }
    return in;
}

Choice bestSwap(const Run& run) {
    const CardIds in = swapIns(
        run, [&](const std::string& card, int copies) { return worthOfCopy(run, card, copies); });
    return {.out = sparesFor(run, in), .in = in};
}

int worthOf(const Run& run, const Boon& boon) {
    const auto life = [](int lives) {
        return lives > 2 ? kWorthOfASpareLife : kWorthOfASecondLife;
    };
    switch (boon.kind) {
    case Boon::Kind::Swap: {
        const Choice swap = bestSwap(run);
        return gainOf(run, swap, swap.in);
    }
    case Boon::Kind::Life: return life(run.lives() + 1);
    case Boon::Kind::Wager: return worthOf(run, boon.cards.front()) - life(run.lives());
    default: return kWorthOfALoan;
    }
}

template <class Options>
Choice bestOf(const Run& run, const Options& options) {
    const auto best = std::ranges::max_element(
        options, {}, [&](const auto& option) { return worthOf(run, option); });
    return {.option = static_cast<int>(best - options.begin())};
}

CardIds anySpares(const Run& run, std::size_t count, Random& chance) {
    CardIds cards = cardIds(run.deck());
    chance.shuffle(cards);
    cards.resize(count);
    return cards;
}

} // namespace

CardIds sparesFor(const Run& run, const CardIds& in) {
    CardCounts deck = run.deck();
    for (const std::string& card : in)
        deck.erase(card);
    CardIds spares;
    while (spares.size() < in.size() && !deck.empty()) {
        const auto least = std::ranges::min_element(
            deck, {}, [&](const auto& held) { return worthOfCopy(run, held.first, held.second); });
        spares.push_back(least->first);
        if (--least->second == 0)
            deck.erase(least);
    }
    return spares;
}

Choice bestPick(const Run& run) {
    switch (run.phase()) {
    case Phase::Rival: {
        // The tough rival is worth the risk only for a charm, and with no life lost.
        const bool dares =
            run.lives() == run.tier().lives && run.rivals().back().prize.kind == Boon::Kind::Charm;
        return {.option = dares ? 1 : 0};
    }
    case Phase::Charm: return bestOf(run, run.charms());
    case Phase::Stop: return bestOf(run, run.boons());
    case Phase::Swap: return bestSwap(run);
    default: return bestBundle(run);
    }
}

Choice randomPick(const Run& run, Random& chance) {
    const auto anyOf = [&](const auto& options) {
        return chance.below(static_cast<int>(options.size()));
    };
    switch (run.phase()) {
    case Phase::Rival: return {.option = anyOf(run.rivals())};
    case Phase::Charm: return {.option = anyOf(run.charms())};
    case Phase::Stop: return {.option = anyOf(run.boons())};
    case Phase::Swap: {
        const CardIds in =
            swapIns(run, [&](const std::string&, int) { return chance.below(INT32_MAX); });
        return {.out = anySpares(run, in.size(), chance), .in = in};
    }
    default: {
        const int option = anyOf(run.bundles());
        return {.option = option,
                .out = anySpares(run, run.bundles()[option].cards.size(), chance)};
    }
    }
}

} // namespace rr::run
