#pragma once

#include "engine/run/book.h"

namespace rr::run {

inline constexpr int kRunFormat = 1;
/// Of how offers are drawn and choices are taken. A change must keep the old way for old runs.
inline constexpr int kRunRules = 1;
/// Short enough for a code that can be read aloud.
inline constexpr std::uint64_t kMaxRunSeed = (1U << 30) - 1;

/// What two people share to play the same run, each with the leader that they like.
struct Deal {
    GameId game = GameId::Affinage;
    int book = kBookVersion;
    int tier = 1;
    std::uint64_t seed = 0; ///< For a daily run, its Julian day.
    bool daily = false;

    bool operator==(const Deal&) const = default;
};

Deal dailyDeal(GameId game, std::int64_t julianDay, int book = kBookVersion);

/// Such as "RUN-R31-7K2M9Q-AG1".
std::string codeOf(const Deal& deal);
/// Finds a code in the text, whatever its case. Throws InputError.
Deal readCode(std::string_view text);

/// A step of a run: what the player chose, or how a fight ended.
struct Choice {
    enum class Verb : std::uint8_t { Take, Pass, Win, Lose, Draw, GiveUp };

    Verb verb = Verb::Take;
    int option = 0;
    CardIds out{}; ///< What leaves the deck: as many cards as come in.
    CardIds in{};  ///< Only for a swap, where no offer names them.

    bool operator==(const Choice&) const = default;
};

/// A run, whole: with its card set, enough to replay it.
struct RunRecord {
    Deal deal;
    std::string leader;
    std::string setHash{};
    int rules = kRunRules;
    std::vector<Choice> choices{};

    bool operator==(const RunRecord&) const = default;
};

/// Checks the form only. Throws InputError.
RunRecord readRunRecord(const Json& json);
Json writeRunRecord(const RunRecord& record);

} // namespace rr::run
