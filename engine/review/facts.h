#pragma once

#include "engine/review/review.h"

// What sets two lines of play apart, as seen by playing both in the same deals.
namespace rr::review {

inline constexpr int kTrials = 20;
/// Indices of the two lines.
inline constexpr int kPlayed = 0;
inline constexpr int kBetter = 1;

/// One deal of the unseen cards, for PlayerView::imagine, and both lines played on in it until
/// the mover's next turn has begun.
struct Trial {
    std::uint64_t deal = 0;
    std::array<Variation, 2> lines;
};
std::vector<Trial> trialsOf(const PlayerView& view, const Grade& grade);

/// "This turn" is read at the first decision after it; the rest holds at the trial's end.
enum class Topic : std::uint8_t {
    // Things that happen or not
    Loses,
    Wins,
    ChiefExposed, ///< This turn: `card` on `line` can be aimed at by `by`, and aged by `amount`.
    ChiefGuarded, ///< This turn: `card` shares its lane on `line` with `by`, and is no target.
    TroopFalls,   ///< One of the mover's troops of that `card`.
    Kills,        ///< This turn: an enemy troop of that `card` falls, other than of age.
    Winded,       ///< This turn.
    LosesRound,
    WinsRound,
    Keeps, ///< This turn: `card`, which was in hand, still is.
    // Amounts
    Ages,      ///< Periods by which the mover's hits age enemy troops.
    Aged,      ///< The same, of the enemy's hits.
    Troops,    ///< On the mover's side.
    Cheese,    ///< The mover's.
    ChiefTime, ///< Periods between the mover's youngest chief and the death zone.
    Deals,     ///< Damage.
    Takes,
    Energy, ///< This turn.
    Cards,  ///< In hand.
};
constexpr bool isAmount(Topic topic) {
    return topic >= Topic::Ages;
}

struct Subject {
    Topic topic = Topic::Loses;
    CardIndex card = kNoCard;
    CardIndex by = kNoCard;
    int line = 0;
    int amount = 0;

    auto operator<=>(const Subject&) const = default;
};

struct Fact {
    Subject subject;
    /// By line, summed over the trials: how often it happened, or the amounts.
    std::array<int, 2> totals{};
};

/// The few facts that most favour the better line, the weightiest first.
std::vector<Fact> factsOf(const PlayerView& view, std::span<const Trial> trials);

} // namespace rr::review
