#pragma once

#include "engine/lab/deck_model.h"
#include "engine/lab/stages.h"

namespace rr::lab {

/// The cards that a search may put in a deck: those that suit its leader, which stays.
class Pool {
public:
    /// A huge set gives the deck's own cards and a sample of the others, picked by `seed`.
    Pool(const CardSet& set, const CardCounts& deck, std::uint64_t seed);

    /// In rising order.
    [[nodiscard]] const Places& places() const { return places_; }
    [[nodiscard]] const CardInfo& card(int index) const { return set_.cards()[places_[index]]; }
    [[nodiscard]] Copies limits() const;
    [[nodiscard]] Copies copiesOf(const CardCounts& deck) const;
    /// These two add the leader.
    [[nodiscard]] CardCounts countsOf(const Copies& deck) const;
    [[nodiscard]] Places placesOf(const Copies& deck) const;

private:
    const CardSet& set_;
    const CardInfo* leader_;
    Places places_;
};

/// Looks for the best deck within bounds, by Thompson sampling: each round plays the decks that
/// would be best if one of the model's plausible guesses were right. So matches go to the choices
/// that are still in doubt, and none to a card that is plainly poor.
class DeckSearch {
public:
    /// Whether the search may end, from what its best deck gains and what more it could hope for.
    using IsDone = std::function<bool(double gain, double doubt)>;

    /// All but the bounds must outlive it.
    DeckSearch(const Setup& setup, const Schedule& schedule, const Pool& pool, Bounds bounds,
               std::span<const Notebook> notebooks);

    void run(const Stage& whole, const IsDone& isDone);

    [[nodiscard]] const Copies& best() const { return best_; }
    [[nodiscard]] DeckModel& model() { return model_; }

private:
    void measureDepths(const Stage& stage);
    void playRound(const Stage& stage);
    [[nodiscard]] Copies jostled(Copies deck, Random& chance) const;
    [[nodiscard]] Copies bestBy(const Valuation& valuation, std::span<const Copies> starts) const;
    /// False if the best deck stays as it was.
    bool moveOn();
    [[nodiscard]] double doubt(Random chance) const;

    const Setup& setup_;
    const Schedule& schedule_;
    const Pool& pool_;
    Bounds bounds_;
    DeckModel model_;
    Copies best_;
    std::vector<Copies> tried_; ///< In the last round.
    int stride_;
    int furthest_ = 0;
    bool knowsDepths_;
};

} // namespace rr::lab
