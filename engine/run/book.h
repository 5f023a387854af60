#pragma once

#include "engine/ladder/ladder.h"

// What runs are made of. docs/runs.md describes the files of resources/runs.
namespace rr::run {

/// A released book's offers never change, since stored runs replay them: add the next version.
inline constexpr int kBookVersion = 1;
inline constexpr int kTiers = 5;
/// How strong a rival is. A tough one is a stage ahead of its fight.
inline constexpr int kStages = 7;

/// A bundle is a few cards of one theme.
struct Theme {
    std::string leader; ///< Empty if it is for every school.
    Text name;
    Text blurb;
    std::string icon;
    std::string colour;
    CardIds cards;
};

/// A rival or a boss.
struct Character {
    std::string id; ///< Also the portrait.
    Text name;
    ladder::Lines lines;
    std::string leader;
    std::string trick;
    std::string toughTrick; ///< Empty for a boss, like the next.
    std::string trophy;
    CardIds upgrades; ///< In the order in which they join the plain deck.
};

struct Camp {
    std::string leader;
    CardIds starter; ///< Its plain deck. Rivals give up the last cards first.
    CardIds charms;  ///< Those that suit it.
    /// In tenths of a point of win rate, by card or charm. Only advice: no offer depends on it.
    std::map<std::string, int, std::less<>> worths;
};

struct Tier {
    Text rule; ///< What it adds to the one before.
    int lives = 0;
    bool rests = false;
    CardIds powers; ///< Of every rival.
    std::array<std::string, kStages> players;
    std::array<int, kStages> upgrades{};
};

class Book {
public:
    /// Throws InputError, naming the field.
    static std::shared_ptr<const Book> parse(const Json& json);
    /// Throws InputError for a version that this release lacks.
    static std::shared_ptr<const Book> of(GameId game, int version = kBookVersion);

    GameId game = GameId::Affinage;
    int version = 0;
    Text title;
    std::vector<Camp> camps;
    std::vector<Theme> themes;
    std::vector<Character> rivals;
    std::vector<Character> bosses;
    std::vector<Tier> tiers;
    std::vector<int> stages; ///< One for each fight, like the next.
    std::vector<int> dailyStages;
    int dailyTier = 1;

    /// Throws InputError if no run has that leader.
    [[nodiscard]] const Camp& campOf(std::string_view leader) const;
    /// By their name in any language; null if nobody has it.
    [[nodiscard]] const Character* named(std::string_view name) const;
};
using BookPtr = std::shared_ptr<const Book>;

} // namespace rr::run
