#pragma once

#include "engine/review/trials.h"
#include "engine/review/troop_fates.h"

namespace rr::review::cellar {

using affinage::lineOf;
using affinage::maskOf;
using affinage::periodOf;

using G = affinage::Game;
using Found = Finding<G>;
using Findings = std::vector<Found>;

/// A danger is worth a word if it comes about in this share of the deals.
inline constexpr double kSometimes = 0.2;
inline constexpr double kMostly = 0.6;

/// What becomes of each troop of Affinage on the two lines, and how to name it and point at it.
class Lines {
public:
    /// Both must outlive this.
    Lines(const PlayerView& view, const Trials<G>& trials);

    [[nodiscard]] const PlayerView& view() const { return view_; }
    [[nodiscard]] const Trials<G>& trials() const { return trials_; }
    [[nodiscard]] Seat me() const { return me_; }
    [[nodiscard]] Seat foe() const { return foe_; }
    /// The troops that may be named.
    [[nodiscard]] const TroopFates& seen() const { return seen_; }

    [[nodiscard]] const TroopFates& fates(int deal, int horizon, int line) const {
        return (*fates_)[deal][horizon][line];
    }
    /// Null if the troop is not on that line. The mover's own turn is alike in nearly all deals.
    [[nodiscard]] const TroopFate* fateOf(TroopId troop, int line, int horizon = kSoon,
                                          int deal = 0) const;
    /// Whether the mover's turn does the same to the troop whatever is drawn, so that one deal can
    /// speak for all.
    [[nodiscard]] bool isSteady(TroopId troop) const;
    /// Whether the mover can see the card now: in hand, on the board or face up.
    [[nodiscard]] bool isInSight(CardIndex card) const;
    [[nodiscard]] const affinage::Table& soon(int line) const;
    [[nodiscard]] const affinage::Card& printed(TroopId troop) const;
    [[nodiscard]] bool isChief(TroopId troop) const;
    [[nodiscard]] bool isGuarded(TroopId troop, int line) const;
    /// The troop as the next turn begins; a blank one if it is not on the board.
    [[nodiscard]] affinage::Troop figuresOf(TroopId troop, int line) const;
    /// The strongest enemy that could hurt the troop as the next turn begins.
    [[nodiscard]] TroopId threatTo(TroopId troop, int line) const;
    [[nodiscard]] bool isDoomed(TroopId troop, int line) const;

    [[nodiscard]] Text nameOf(TroopId troop) const;
    [[nodiscard]] Text authorOf(const Blow& blow) const;
    [[nodiscard]] bool canName(const Blow& blow) const;
    [[nodiscard]] Spot spotOf(TroopId troop, int line) const;
    void involve(Found& finding, std::initializer_list<TroopId> troops) const;
    void involveGuardsOf(Found& finding, TroopId chief) const;
    void draw(Found& finding, TroopId victim, const Blow& blow, bool falls, int line) const;
    /// Gives a troop the place and figures that it has on the other line, or its place in hand.
    [[nodiscard]] Found::Erase eraseFateOf(TroopId first, int horizon) const;

private:
    /// By deal, horizon and line.
    using AllFates = std::vector<std::array<std::array<TroopFates, 2>, 2>>;

    const PlayerView& view_;
    const Trials<G>& trials_;
    Seat me_;
    Seat foe_;
    std::shared_ptr<AllFates> fates_ = std::make_shared<AllFates>(); ///< Findings outlive this.
    TroopFates seen_;
};

/// Puts the troop's card back in hand and its cheese in stock, or else takes both.
void repay(G::State& state, const TroopFate& fate, bool takesBack);
/// The blow that `more` has most in excess of `fewer`, with that excess as its periods.
Blow extraBlow(const TroopFate& more, const TroopFate& fewer);

} // namespace rr::review::cellar
