#pragma once

#include "engine/review/trials.h"

namespace rr::review::bout {

using G = ring::Game;
using Found = Finding<G>;
using Findings = std::vector<Found>;

/// Shares of the deals.
inline constexpr double kSometimes = 0.15;
inline constexpr double kOften = 0.4;
inline constexpr double kMostly = 0.6;

/// A figure that is higher on the better line: in what share of the deals, and by how much in most
/// of those.
struct Edge {
    double often = 0;
    int usual = 0;
};

/// How the two lines of a bout differ, and the fuller wordings that this allows.
class Lines {
public:
    /// Both must outlive this.
    Lines(const PlayerView& view, const Trials<G>& trials);

    [[nodiscard]] const PlayerView& view() const { return view_; }
    [[nodiscard]] const Trials<G>& trials() const { return trials_; }
    [[nodiscard]] const ring::Table& table() const { return table_; }
    [[nodiscard]] Seat me() const { return me_; }
    [[nodiscard]] Seat foe() const { return foe_; }
    /// Whether the move to make is the answer to a punch.
    [[nodiscard]] bool answers() const { return answers_; }
    [[nodiscard]] Move worseMove() const { return worseMove_; }

    template <class Figure>
    [[nodiscard]] Edge edgeIn(const Figure& figure) const {
        std::map<int, int> counts;
        int deals = 0;
        for (const auto& deal : trials_.deals()) {
            if (const int edge = figure(deal[kBetter]) - figure(deal[kWorse]); edge > 0) {
                ++counts[edge];
                ++deals;
            }
        }
        const auto usual =
            std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; });
        return {static_cast<double>(deals) / Trials<G>::kDeals, deals == 0 ? 0 : usual->first};
    }
    [[nodiscard]] const ring::Card& printed(CardIndex card) const {
        return trials_.game().card(card);
    }
    [[nodiscard]] Text nameOf(CardIndex card) const { return view_.card(card).name; }
    [[nodiscard]] const Course<G>& sample(int line) const { return trials_.deals()[0][line]; }
    [[nodiscard]] bool cannotAnswer() const;
    [[nodiscard]] bool ringsBell() const;
    [[nodiscard]] bool leavesWinded() const;
    /// Whether the worse move gives up the rest of the turn's punches.
    [[nodiscard]] bool stopsPunching() const;
    /// Whether the better line gets energy before the punch with which the worse one opens at once.
    [[nodiscard]] bool breathesFirst() const;
    [[nodiscard]] bool endsInPunch() const;
    [[nodiscard]] bool keeps(CardIndex card) const;
    /// A card of the hand that the worse line spends and the better one keeps, or none.
    template <class Wanted>
    [[nodiscard]] CardIndex keptCard(const Wanted& wanted) const {
        for (const Move move : trials_.moves(kWorse)) {
            if (move.card != kNoCard && wanted(printed(move.card)) && keeps(move.card))
                return move.card;
        }
        return kNoCard;
    }
    [[nodiscard]] CardIndex keptAnswer() const;
    [[nodiscard]] Edge energyEdge() const;
    [[nodiscard]] double oftenStopped(int line, CardIndex card) const;
    /// The card in sight, of that boxer's, whose ability mostly acts on one line and not on the
    /// other, if any. With `type`, it must bring about such an event.
    [[nodiscard]] CardIndex abilityOn(int line, Seat owner,
                                      EventType type = EventType::AbilityActed) const;

    /// `wordings`, and before them `gain` with the card whose ability brings it about.
    [[nodiscard]] std::vector<Text> withAbility(std::vector<Text> wordings, const Text& gain,
                                                std::initializer_list<EventType> types) const;
    /// `words`, and before them the same with what is at stake in the round, if anything is.
    [[nodiscard]] std::vector<Text> withRound(const Text& words, int horizon, bool scores) const;
    /// `words`, and before them the same with why the worse move's effort buys nothing, if so.
    [[nodiscard]] std::vector<Text> withFutility(const Text& words) const;

private:
    const PlayerView& view_;
    const Trials<G>& trials_;
    const ring::Table& table_;
    Seat me_;
    Seat foe_;
    bool answers_;
    Move worseMove_;
};

const ring::Boxer& boxer(const Course<G>& course, Seat seat, int horizon = kSoon);
/// The life of one boxer, and with it the other's score.
Found::Erase eraseDamageTo(Seat victim);

} // namespace rr::review::bout
