#pragma once

#include "engine/draft/ratings.h"
#include "engine/match/record.h"

namespace rr::draft {

inline constexpr int kWinsToWin = 3;
inline constexpr int kLossesToLose = 2;
/// One for each match that can be decided. After a draw, the same rival is met again.
inline constexpr int kRivals = kWinsToWin + kLossesToLose - 1;

struct Rival {
    std::string id; ///< A character of the ladder, whose face they have.
    std::string name;
    Places deck{}; ///< Any leader comes first.
};

/// How the player's deck did in the computer's hands, against the rivals that the player met.
struct Replay {
    int matches = 0;
    double score = 0;
};

enum class Finish : std::uint8_t { Loss, Draw, Win };

/// One player's draft, from the first pick to the last match. It holds every card that was shown
/// or picked, so a release with other offers or nets opens it just as it was.
struct Draft {
    CardSetPtr set;
    std::uint64_t seed = 0;
    ai::Level level = ai::Level::Amateur; ///< The rivals'.
    int offersVersion = kOffersVersion;
    Places start{};              ///< The leader, if the set has any.
    std::vector<Bundle> picks{}; ///< In the order taken.
    Offer offer{};               ///< Empty once the deck is whole.
    std::vector<Rival> rivals{}; ///< Empty until they have drafted.
    /// The matches' own records tell these, so the draft's document does not.
    std::vector<Finish> finishes{};
    bool givenUp = false;
    std::optional<Replay> replay{};
    bool kept = false; ///< Its deck was added to the library.

    /// Throws InputError if `start` is not one of the dealer's.
    static Draft begin(const Dealer& dealer, std::uint64_t seed, ai::Level level,
                       const Places& start);
    /// Takes that bundle of the offer, and makes the next offer.
    void take(const Dealer& dealer, int bundle);

    /// With the leader first.
    [[nodiscard]] Places deck() const;
    /// Made or not.
    [[nodiscard]] int pickCount() const;
    [[nodiscard]] int wins() const;
    [[nodiscard]] int losses() const;
    [[nodiscard]] bool isWon() const { return wins() >= kWinsToWin; }
    [[nodiscard]] bool isDecided() const { return isWon() || losses() >= kLossesToLose; }
    [[nodiscard]] bool isOver() const { return givenUp || isDecided(); }
    /// Whether there is a match to play now.
    [[nodiscard]] bool awaitsMatch() const { return offer.empty() && !rivals.empty() && !isOver(); }
    /// The place in `rivals` of the next one, which is also how many were beaten or lost to.
    [[nodiscard]] int rivalsMet() const { return wins() + losses(); }
    /// The opening of the next match, the same however often it is asked for. The player and the
    /// rivals take turns to go first.
    [[nodiscard]] Record nextMatch() const;
};

/// The computers that draft from the seed's offers, each with another leader while any is left.
std::vector<Rival> draftRivals(const Dealer& dealer, const Ratings& ratings, std::uint64_t seed);

CardIds idsOf(const CardSet& set, const Places& cards);

} // namespace rr::draft
