#pragma once

#include "engine/lab/deck_test.h"
#include "engine/lab/regression.h"
#include "engine/lab/valuation.h"

namespace rr::lab {

/// What a DeckModel has learnt, for a later one with the same set, player and opponents.
struct Notebook {
    CardIds pool;
    Copies around;               ///< The deck that its last trials were variants of.
    std::vector<double> weights; ///< See DeckModel::weighDepths.
    double matches = 0;          ///< Those that have faded count for less.
    Regression::Sums sums;
};

/// Predicts the score of any deck of a pool from the matches of others. Every match tells of every
/// card in it, since the shuffle alone decides which of them come in time to matter.
class DeckModel {
public:
    DeckModel(const CardSet& set, Places pool, const Schedule& schedule);

    /// Carries on from the notebook that knows most about decks like this one. False if none fits.
    bool resume(std::span<const Notebook> notebooks, const Copies& deck);
    [[nodiscard]] Notebook notebook(const Copies& around) const;
    /// For a model that resumed nothing: the share of matches that draw each depth of the deck.
    void weighDepths(const std::vector<double>& reached);

    void add(int deal, const Bout& bout, const Outcome& outcome);
    /// A card's worth depends on the rest of the deck, so old matches fade as the deck moves on.
    void fade(int cardsChanged);
    /// The functions below tell of the last fit.
    void fit() { regression_.fit(); }

    [[nodiscard]] double matches() const { return matches_; }
    [[nodiscard]] Valuation likeliest() const { return valuationBy(regression_.effects()); }
    [[nodiscard]] Valuation plausible(Random& chance, double boldness) const {
        return valuationBy(regression_.plausibleEffects(chance, boldness));
    }
    [[nodiscard]] Estimate gain(const Copies& from, const Copies& to) const;
    /// The score gained by drawing that card early, in place of any card of the deck.
    [[nodiscard]] Estimate earlyWorth(int card, const Copies& deck) const;
    /// What two copies of the card add when they meet, beyond what each adds alone.
    [[nodiscard]] Estimate pairWorth(int card) const;

private:
    /// A card has a term for each of these parts of its Exposure.
    enum Part : std::uint8_t { Seen, Early, Share, Together, PartCount };

    [[nodiscard]] int cards() const { return static_cast<int>(pool_.size()); }
    [[nodiscard]] static int termOf(int card, Part part) { return card * PartCount + part; }
    [[nodiscard]] int traitTerm(int trait) const { return cards() * PartCount + trait; }
    [[nodiscard]] int bulkTerm() const { return traitTerm(static_cast<int>(traits_.size())); }
    [[nodiscard]] std::vector<double> spreads() const;
    [[nodiscard]] CardIds poolIds() const;
    void setWeights(std::vector<double> weights);
    /// From each card's sum of weights, and of their squares.
    void addPairs(std::vector<double>& terms, const std::vector<double>& sums,
                  const std::vector<double>& squares, double scale) const;
    void addDeck(std::vector<double>& terms, const Copies& deck, double scale) const;
    [[nodiscard]] Valuation valuationBy(const std::vector<double>& effects) const;

    const CardSet& set_;
    Places pool_;
    const Schedule& schedule_;
    /// Ways in which cards stand in for each other, such as their kind: a figure for each card.
    std::vector<std::vector<double>> traits_;
    int earlyDepth_;
    std::vector<double> weights_;
    std::vector<Exposure> exposures_;
    double matches_ = 0;
    Regression regression_;
};

} // namespace rr::lab
