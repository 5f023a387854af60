#include "engine/lab/valuation.h"

#include <algorithm>
#include <numeric>

namespace rr::lab {
namespace {

constexpr int kNoCopy = -1;

/// A deck with its running sums, so that trying a change costs the same in any pool.
class PricedDeck {
public:
    PricedDeck(const Valuation& valuation, const Copies& deck)
        : valuation_(valuation), beside_(deck.size()) {
        for (int card = 0; card < std::ssize(deck); ++card) {
            for (int copy = 0; copy < deck[card]; ++copy)
                change(kNoCopy, card);
        }
    }

    [[nodiscard]] int size() const { return sums_.size; }

    [[nodiscard]] double valueAfter(int out, int in) const {
        const Sums sums = sumsAfter(out, in);
        const Exposure& exposure = valuation_.exposures[sums.size];
        return exposure.seen * sums.seen + exposure.early * sums.early +
               exposure.share * sums.share + exposure.together * sums.pairs +
               exposure.bulk * valuation_.bulk;
    }

    void change(int out, int in) {
        sums_ = sumsAfter(out, in);
        for (int card = 0; card < std::ssize(beside_); ++card)
            beside_[card] += pair(in, card) - pair(out, card);
    }

private:
    struct Sums {
        int size = 0;
        double seen = 0;
        double early = 0;
        double share = 0;
        double pairs = 0;
    };

    [[nodiscard]] double pair(int one, int another) const {
        return one == kNoCopy ? 0 : valuation_.pairs[one * beside_.size() + another];
    }

    [[nodiscard]] Sums sumsAfter(int out, int in) const {
        Sums sums = sums_;
        const auto count = [&](int card, int sign) {
            sums.size += sign;
            sums.seen += sign * valuation_.cards[card].seen;
            sums.early += sign * valuation_.cards[card].early;
            sums.share += sign * valuation_.cards[card].share;
            sums.pairs += sign * (beside_[card] - pair(out, card));
        };
        if (out != kNoCopy)
            count(out, -1);
        if (in != kNoCopy)
            count(in, 1);
        return sums;
    }

    const Valuation& valuation_;
    Sums sums_;
    std::vector<double> beside_; ///< By card: its pairs with every copy in the deck.
};

} // namespace

int copiesIn(const Copies& deck) {
    return std::accumulate(deck.begin(), deck.end(), 0);
}

int copiesDropped(const Copies& from, const Copies& to) {
    int dropped = 0;
    for (std::size_t card = 0; card < from.size(); ++card)
        dropped += std::max(0, from[card] - to[card]);
    return dropped;
}

double Valuation::of(const Copies& deck) const {
    return PricedDeck(*this, deck).valueAfter(kNoCopy, kNoCopy);
}

Copies Valuation::climb(Copies deck, const Bounds& bounds, int steps) const {
    constexpr double kRoundingError = 1e-9;
    const int kinds = static_cast<int>(deck.size());
    const int mostSize = copiesIn(bounds.home);
    PricedDeck priced(*this, deck);
    for (; steps > 0; --steps) {
        const int dropsLeft = bounds.mostDropped - copiesDropped(bounds.home, deck);
        double best = priced.valueAfter(kNoCopy, kNoCopy) + kRoundingError;
        std::pair move{kNoCopy, kNoCopy};
        for (int out = kNoCopy; out < kinds; ++out) {
            if (out != kNoCopy && deck[out] <= bounds.least[out])
                continue;
            for (int in = kNoCopy; in < kinds; ++in) {
                const int size = priced.size() - (out != kNoCopy) + (in != kNoCopy);
                const int drops = (out != kNoCopy && deck[out] <= bounds.home[out]) -
                                  (in != kNoCopy && deck[in] < bounds.home[in]);
                if (in == out || (in != kNoCopy && deck[in] >= bounds.most[in]) ||
                    size < bounds.leastSize || size > mostSize || drops > dropsLeft)
                    continue;
                const double value = priced.valueAfter(out, in) - drops * bounds.dropCost;
                if (value > best) {
                    best = value;
                    move = {out, in};
                }
            }
        }
        if (move.first == move.second)
            break;
        priced.change(move.first, move.second);
        if (move.first != kNoCopy)
            --deck[move.first];
        if (move.second != kNoCopy)
            ++deck[move.second];
    }
    return deck;
}

} // namespace rr::lab
