#include "engine/lab/deck_model.h"

#include <numeric>

namespace rr::lab {
namespace {

/// The opening hand and three draws.
constexpr int kOpeningCards = 8;
/// So what a deck showed counts for half once 14 of its cards have changed.
constexpr double kKeptPerCardChanged = 0.95;

// How far each effect is expected to lie from 0, in score. Cards differ most in what they do once
// drawn. The other terms correct that, so they take more matches to move.
constexpr std::array kCardSpreads{0.08, 0.025, 0.005, 0.012};
constexpr double kTraitSpread = 0.006;
constexpr double kBulkSpread = 0.05;
/// An opponent and a seat can shift the score by far more, which their term's weight allows for.
constexpr double kPairingSpread = 0.08;
constexpr double kPairingWeight = 4;

std::vector<std::vector<double>> traitsOf(const CardSet& set, const Places& pool) {
    std::map<std::string, std::vector<double>> named;
    const auto mark = [&](const std::string& trait, std::size_t card, double figure) {
        named.try_emplace(trait, pool.size()).first->second[card] = figure;
    };
    double meanCost = 0;
    for (const int place : pool)
        meanCost += 1.0 * set.cards()[place].cost / std::ssize(pool);
    for (std::size_t card = 0; card < pool.size(); ++card) {
        const CardInfo& info = set.cards()[pool[card]];
        mark("kind " + info.kind, card, 1);
        mark("cost", card, std::min(info.cost - meanCost, 3.0) / 2);
        // Punches of one family use up the same answers, and so help each other.
        if (!info.family.empty())
            mark("family " + info.family, card, 1);
        if (info.yield > 0)
            mark("mine", card, 1);
        for (const std::string& family : info.stops)
            mark("stops " + family, card, 1);
    }
    std::vector<std::vector<double>> traits;
    traits.reserve(named.size());
    for (auto& [name, figures] : named)
        traits.push_back(std::move(figures));
    return traits;
}

} // namespace

DeckModel::DeckModel(const CardSet& set, Places pool, const Schedule& schedule)
    : set_(set), pool_(std::move(pool)), schedule_(schedule), traits_(traitsOf(set, pool_)),
      earlyDepth_(std::min(kOpeningCards, set.minDeck() / 3)), regression_(spreads()) {}

std::vector<double> DeckModel::spreads() const {
    std::vector<double> spreads;
    for (int card = 0; card < cards(); ++card)
        spreads.insert(spreads.end(), kCardSpreads.begin(), kCardSpreads.end());
    spreads.insert(spreads.end(), traits_.size(), kTraitSpread);
    spreads.push_back(kBulkSpread);
    spreads.insert(spreads.end(), schedule_.pairings(), kPairingSpread);
    return spreads;
}

CardIds DeckModel::poolIds() const {
    CardIds ids;
    for (const int place : pool_)
        ids.push_back(set_.cards()[place].id);
    return ids;
}

bool DeckModel::resume(std::span<const Notebook> notebooks, const Copies& deck) {
    const CardIds ids = poolIds();
    for (const Notebook& notebook : notebooks) {
        if (notebook.pool != ids || notebook.around.size() != deck.size() ||
            notebook.weights.size() != kMaxDeckSize)
            continue;
        const int changed =
            std::max(copiesDropped(notebook.around, deck), copiesDropped(deck, notebook.around));
        if (notebook.matches * std::pow(kKeptPerCardChanged, changed) > matches_ &&
            regression_.resume(notebook.sums)) {
            matches_ = notebook.matches;
            setWeights(notebook.weights);
            fade(changed);
        }
    }
    fit();
    return matches_ > 0;
}

Notebook DeckModel::notebook(const Copies& around) const {
    return {poolIds(), around, weights_, matches_, regression_.sums()};
}

void DeckModel::weighDepths(const std::vector<double>& reached) {
    // Squared, since a card that few matches reach also comes too late to do much.
    std::vector<double> weights(kMaxDeckSize);
    std::ranges::transform(reached, weights.begin(), [](double share) { return share * share; });
    setWeights(std::move(weights));
}

void DeckModel::setWeights(std::vector<double> weights) {
    weights_ = std::move(weights);
    exposures_.assign(1, {});
    const double smallest = std::max(set_.minDeck(), 1);
    double sum = 0;
    double squares = 0;
    for (int size = 1; size <= kMaxDeckSize; ++size) {
        sum += weights_[size - 1];
        squares += weights_[size - 1] * weights_[size - 1];
        exposures_.push_back({.seen = sum / size,
                              .early = 1.0 * earlyDepth_ / size,
                              .share = smallest / size,
                              .together = (sum * sum - squares) / std::max(size * (size - 1), 1),
                              .bulk = size / smallest - 1});
    }
}

void DeckModel::addPairs(std::vector<double>& terms, const std::vector<double>& sums,
                         const std::vector<double>& squares, double scale) const {
    for (int card = 0; card < cards(); ++card)
        terms[termOf(card, Together)] += scale * (sums[card] * sums[card] - squares[card]) / 2;
    for (int trait = 0; trait < std::ssize(traits_); ++trait) {
        double sum = 0;
        double alone = 0;
        for (int card = 0; card < cards(); ++card) {
            const double figure = traits_[trait][card];
            sum += figure * sums[card];
            alone += figure * figure * squares[card];
        }
        terms[traitTerm(trait)] += scale * (sum * sum - alone) / 2;
    }
}

void DeckModel::add(int deal, const Bout& bout, const Outcome& outcome) {
    // A card counts by how often matches get that deep. Whether this one did would depend on how
    // it went.
    const Seat seat = Schedule::seatIn(deal);
    const Showing& showing = outcome.seats[seat];
    const Exposure& exposure = exposures_[showing.order.size()];
    std::vector<double> terms(regression_.terms());
    std::vector<double> sums(cards());
    std::vector<double> squares(cards());
    for (int depth = 0; depth < std::ssize(showing.order); ++depth) {
        const int place = bout.decks[seat][showing.order[depth]];
        const auto card = static_cast<int>(std::ranges::lower_bound(pool_, place) - pool_.begin());
        const double weight = weights_[depth];
        terms[termOf(card, Seen)] += weight;
        terms[termOf(card, Early)] += depth < earlyDepth_ ? 1 : 0;
        terms[termOf(card, Share)] += exposure.share;
        sums[card] += weight;
        squares[card] += weight * weight;
    }
    addPairs(terms, sums, squares, 1);
    terms[bulkTerm()] = exposure.bulk;
    terms[bulkTerm() + 1 + deal % schedule_.pairings()] = kPairingWeight;
    regression_.add(terms, showing.score - 0.5);
    ++matches_;
}

void DeckModel::fade(int cardsChanged) {
    const double kept = std::pow(kKeptPerCardChanged, cardsChanged);
    regression_.fade(kept);
    matches_ *= kept;
}

void DeckModel::addDeck(std::vector<double>& terms, const Copies& deck, double scale) const {
    const Exposure& exposure = exposures_[copiesIn(deck)];
    for (int card = 0; card < cards(); ++card) {
        terms[termOf(card, Seen)] += scale * deck[card] * exposure.seen;
        terms[termOf(card, Early)] += scale * deck[card] * exposure.early;
        terms[termOf(card, Share)] += scale * deck[card] * exposure.share;
    }
    const std::vector<double> copies(deck.begin(), deck.end());
    addPairs(terms, copies, copies, scale * exposure.together);
    terms[bulkTerm()] += scale * exposure.bulk;
}

Estimate DeckModel::gain(const Copies& from, const Copies& to) const {
    std::vector<double> terms(regression_.terms());
    addDeck(terms, to, 1);
    addDeck(terms, from, -1);
    return regression_.estimate(terms);
}

Estimate DeckModel::earlyWorth(int card, const Copies& deck) const {
    const int size = copiesIn(deck);
    std::vector<double> terms(regression_.terms());
    const auto putOnTop = [&](int top, double scale) {
        terms[termOf(top, Seen)] += scale;
        terms[termOf(top, Early)] += scale;
        // The pairs that this copy makes: those of the whole deck, less those of the rest.
        std::vector<double> copies(deck.begin(), deck.end());
        addPairs(terms, copies, copies, scale * exposures_[size].seen);
        --copies[top];
        addPairs(terms, copies, copies, -scale * exposures_[size].seen);
    };
    putOnTop(card, 1);
    for (int another = 0; another < cards(); ++another) {
        if (deck[another] > 0)
            putOnTop(another, -1.0 * deck[another] / size);
    }
    return regression_.estimate(terms);
}

Estimate DeckModel::pairWorth(int card) const {
    std::vector<double> terms(regression_.terms());
    terms[termOf(card, Together)] = 1;
    for (int trait = 0; trait < std::ssize(traits_); ++trait)
        terms[traitTerm(trait)] = traits_[trait][card] * traits_[trait][card];
    return regression_.estimate(terms);
}

Valuation DeckModel::valuationBy(const std::vector<double>& effects) const {
    Valuation valuation{
        {}, std::vector<double>(cards() * cards()), effects[bulkTerm()], exposures_};
    for (int card = 0; card < cards(); ++card) {
        valuation.cards.push_back({effects[termOf(card, Seen)], effects[termOf(card, Early)],
                                   effects[termOf(card, Share)]});
        double* pairs = &valuation.pairs[card * cards()];
        pairs[card] = effects[termOf(card, Together)];
        for (int trait = 0; trait < std::ssize(traits_); ++trait) {
            const double effect = effects[traitTerm(trait)] * traits_[trait][card];
            for (int another = 0; another < cards(); ++another)
                pairs[another] += effect * traits_[trait][another];
        }
    }
    return valuation;
}

} // namespace rr::lab
