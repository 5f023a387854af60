#pragma once

#include "engine/ai/player.h"
#include "engine/decks/deck.h"
#include "engine/lab/estimate.h"

#include <map>

// How a card set plays, from matches between two copies of one computer player.
namespace rr::lab {

/// A card is dominant if its whole interval of worth lies above this, and dead if it lies as far
/// below 0, or if fewer than kLeastPlayRate of the copies drawn are played.
inline constexpr double kNotableWorth = 0.03;
inline constexpr double kLeastPlayRate = 0.1;

enum class Verdict : std::uint8_t { Fair, Dominant, Dead };
/// Against the same card in the set that this one came from.
enum class Shift : std::uint8_t { None, Stronger, Weaker };
/// Empty for Fair and None.
std::string_view nameOf(Verdict verdict);
std::string_view nameOf(Shift shift);

struct CardBalance {
    std::string id;
    std::int64_t drawn = 0;
    double playRate = 0; ///< Of the copies drawn; a starting chief counts as drawn.
    std::array<double, 2> playRateInterval{0, 1};
    /// See CardWorth. Nothing for a starting chief. A leader is never drawn, and its worth is what
    /// its decks score above a half.
    std::optional<Estimate> worth{};
    Verdict verdict = Verdict::Fair;
    Shift shift = Shift::None;
};

struct Balance {
    CardSetPtr set;
    int games = 0;
    double firstSeatScore = 0;
    std::array<double, 2> firstSeatInterval{};
    Estimate turns;             ///< In a match, both players' together.
    std::map<int, int> lengths; ///< Matches, by their turns.
    /// Matches, by how they ended: "no-chief", "fatigue" (the loser had no chief and no deck left),
    /// "knockout", "points", "draw" or "limit".
    std::map<std::string, int> endings;
    std::vector<CardBalance> cards; ///< Those that could be in a match, in the set's order.
    std::vector<std::string> decks; ///< The names of the two that were chosen, or none.
    double firstDeckScore = 0;
    std::array<double, 2> firstDeckInterval{};

    /// The cards, the best first.
    [[nodiscard]] std::vector<CardBalance> ranked() const;
    [[nodiscard]] const CardBalance* find(std::string_view id) const;
};

struct BalanceRequest {
    CardSetPtr set;
    int games = 10'000;
    CardSetPtr origin{}; ///< If set, it plays as many matches, on the same seeds.
    ai::Player player{ai::Level::Greedy};
    std::shared_ptr<const ai::Net> originNet{}; ///< In place of the player's, for `origin`.
    std::uint64_t seed = 0;
    int threads = 1;
    std::stop_token stop{};
    std::function<void(double done)> onProgress{};
    /// Two decks, which take turns to go first. `origin` plays only if both are legal in it.
    std::optional<std::array<Deck, 2>> decks{};
};

struct BalanceReport {
    Balance own;
    std::optional<Balance> origin;
};

/// Unless decks are chosen, both seats play the standard deck, with a few of any cards that it
/// lacks put in at random. In a set with leaders, each seat takes one of them, or none, at random.
/// After a stop, the report holds only what was played. Throws InputError.
BalanceReport measureBalance(const BalanceRequest& request);

} // namespace rr::lab
