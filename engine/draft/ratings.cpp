#include "engine/draft/ratings.h"

#include <numeric>

namespace rr::draft {
namespace {

// How far each effect is expected to lie from 0, in score. A trait's own effect lets a card that
// was seldom played borrow from those like it.
constexpr double kCardSpread = 0.035;
constexpr double kTraitSpread = 0.02;
constexpr double kExcessSpread = 0.006;
constexpr double kSeatSpread = 0.1;
/// A card counts in full at the top of the deck, and this much at the bottom.
constexpr double kBottomWeight = 0.2;
constexpr double kMeanWeight = (1 + kBottomWeight) / 2;
/// The first round's decks are picked at random. The others' are picked by what is known so far,
/// so that the last ratings suit decks that are worth having.
constexpr int kRounds = 3;
constexpr int kDraftersInRound = 32;
/// The share of the ratings' doubt that a rival takes for their own taste.
constexpr double kTaste = 0.5;

std::vector<std::vector<double>> traitsIn(const CardSet& set) {
    const std::span<const CardInfo> cards = set.cards();
    std::map<std::string, std::vector<double>> named;
    double copies = 0;
    for (std::size_t place = 0; place < cards.size(); ++place) {
        const CardInfo& card = cards[place];
        const auto mark = [&](const std::string& trait, double figure) {
            named.try_emplace(trait, cards.size()).first->second[place] = figure;
        };
        if (!card.isDrawn())
            continue;
        copies += card.maxCopies;
        mark(card.yield > 0 ? "mine" : "kind " + card.kind, 1);
        mark("cost", std::min(card.cost, 6) / 2.0);
        if (!card.family.empty())
            mark("family " + card.family, 1);
    }
    std::vector<std::vector<double>> traits;
    for (auto& [name, figures] : named) {
        double usual = 0;
        for (std::size_t place = 0; place < cards.size(); ++place)
            usual += figures[place] * cards[place].maxCopies / copies;
        for (std::size_t place = 0; place < cards.size(); ++place)
            figures[place] -= cards[place].isDrawn() ? usual : 0;
        traits.push_back(std::move(figures));
    }
    return traits;
}

} // namespace

Ratings::Ratings(const Dealer& dealer, const lab::Setup& setup, const lab::Allowance& allowance,
                 const std::function<void(double)>& onProgress)
    : dealer_(dealer), traits_(traitsIn(*dealer.set())), regression_(spreads()) {
    lab::Allowance share{allowance.matches / kRounds};
    if (allowance.time)
        share.time = *allowance.time / kRounds;
    for (int round = 0; round < kRounds && !setup.stop.stop_requested(); ++round) {
        const std::uint64_t seed = deriveSeed(setup.seed, round);
        std::vector<Chooser> drafters;
        for (Random tastes(seed); round > 0 && drafters.size() < kDraftersInRound;)
            drafters.push_back(drafterBy(regression_.plausibleEffects(tastes, 1)));
        const auto boutAt = [&](int index) {
            Random chance(deriveSeed(seed, index));
            lab::Bout bout{.decks = {}, .seed = chance.next() & kMaxSeed};
            for (Places& deck : bout.decks) {
                const std::uint64_t offers = chance.next();
                deck = dealer.starts()[chance.below(static_cast<int>(dealer.starts().size()))];
                deck = dealer.draft(offers, deck,
                                    drafters.empty() ? atRandom(chance)
                                                     : drafters[chance.below(kDraftersInRound)]);
            }
            return bout;
        };
        lab::playBouts(setup,
                       {.allowance = share,
                        .boutAt = boutAt,
                        .take = [&](int, const lab::Bout& bout,
                                    const lab::Outcome& outcome) { learnFrom(bout, outcome); },
                        .onProgress =
                            [&](double done) {
                                if (onProgress)
                                    onProgress((round + done) / kRounds);
                            }});
        regression_.fit();
    }
}

std::vector<double> Ratings::spreads() const {
    std::vector<double> spreads(cards(), kCardSpread);
    for (std::size_t trait = 0; trait < traits_.size(); ++trait)
        spreads.insert(spreads.end(), {kTraitSpread, kExcessSpread});
    spreads.push_back(kSeatSpread);
    return spreads;
}

void Ratings::addDeck(std::vector<double>& terms, const Places& deck,
                      const std::vector<double>& weights, double sign) const {
    for (std::size_t slot = 0; slot < deck.size(); ++slot)
        terms[deck[slot]] += sign * weights[slot];
    for (std::size_t trait = 0; trait < traits_.size(); ++trait) {
        double excess = 0;
        double alone = 0;
        for (std::size_t slot = 0; slot < deck.size(); ++slot) {
            const double figure = weights[slot] * traits_[trait][deck[slot]];
            excess += figure;
            alone += figure * figure;
        }
        terms[cards() + 2 * trait] += sign * excess;
        terms[cards() + 2 * trait + 1] += sign * (excess * excess - alone) / 2;
    }
}

void Ratings::learnFrom(const lab::Bout& bout, const lab::Outcome& outcome) {
    std::vector<double> terms(regression_.terms());
    for (const Seat seat : {0, 1}) {
        // By where the shuffle put each card: whether it was drawn depends on how the match went.
        const std::vector<int>& order = outcome.seats[seat].order;
        std::vector<double> weights(bout.decks[seat].size(), 1);
        for (std::size_t depth = 0; depth < order.size(); ++depth)
            weights[order[depth]] = std::lerp(1.0, kBottomWeight, (depth + 0.5) / order.size());
        addDeck(terms, bout.decks[seat], weights, seat == 0 ? 1 : -1);
    }
    terms.back() = 1;
    regression_.add(terms, outcome.seats[0].score - 0.5);
}

Chooser Ratings::drafterBy(std::vector<double> effects) const {
    return [this, effects = std::move(effects)](const Offer& offer, const Places& held) {
        std::vector<double> worths;
        for (const Bundle& bundle : offer) {
            Places deck = held;
            deck.insert(deck.end(), bundle.cards.begin(), bundle.cards.end());
            std::vector<double> terms(effects.size());
            addDeck(terms, deck, std::vector<double>(deck.size(), kMeanWeight), 1);
            worths.push_back(std::inner_product(terms.begin(), terms.end(), effects.begin(), 0.0));
        }
        return static_cast<int>(std::ranges::max_element(worths) - worths.begin());
    };
}

Chooser Ratings::drafter(std::uint64_t seed) const {
    Random chance(seed);
    return drafterBy(regression_.plausibleEffects(chance, kTaste));
}

} // namespace rr::draft
