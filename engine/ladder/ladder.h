#pragma once

#include "engine/ladder/glicko.h"
#include "engine/match/record.h"

#include <set>

namespace rr::ladder {

/// What a character says before a match, after winning it, and after losing it.
struct Lines {
    Text entering;
    Text winning;
    Text losing;
};

struct Character {
    std::string id;   ///< Also the portrait, in resources/art/portraits.
    std::string name; ///< Permanent, and the same in every language: the history knows them by it.
    Text style;
    std::string player; ///< A PLAYER of the command line.
    CardIds deck;       ///< Of the second edition, with its leader.
    Rating rating;
    Lines lines;
};

/// A finished match of the user's against the computer.
struct Encounter {
    Seating opponent;
    double score = 0;
    std::int64_t day = 0;
    Edition edition = Edition::Second;
};

/// Where the user stands, and what their latest rated match changed.
struct Standing {
    Rating rating;
    std::set<std::string> beaten; ///< By name.
    int matches = 0;
    double before = 0; ///< The rating before that match.
    bool isBestYet = false;
    int newlyOpen = -1; ///< The highest rung that it opened.

    /// It takes about a dozen even matches to get under this bound.
    [[nodiscard]] bool isProvisional() const { return rating.deviation > 110; }
};

/// One game's characters, weakest first, and the measured strength of its levels.
class Ladder {
public:
    static const Ladder& of(GameId game);
    /// Those that the ladder is played with.
    static const CardSetPtr& cards(GameId game) { return CardSet::builtIn(game, Edition::Second); }

    [[nodiscard]] std::span<const Character> characters() const { return characters_; }
    /// Null if that seat is nobody of this ladder.
    [[nodiscard]] const Character* characterAt(const Seating& seating) const;
    /// Nothing for a computer player whose strength was not measured.
    [[nodiscard]] std::optional<Rating> strengthOf(const Seating& seating,
                                                   Edition edition = Edition::Second) const;

    [[nodiscard]] Rating newcomer() const;
    /// The user's rating after each encounter that counts. They come oldest first.
    [[nodiscard]] std::vector<Rating> ratings(std::span<const Encounter> encounters) const;
    /// `beaten` may name more than the encounters do, as a win outlasts its match.
    [[nodiscard]] Standing standing(std::span<const Encounter> encounters,
                                    const std::set<std::string>& beaten) const;
    /// How many characters may be challenged: up to one past the best that was beaten, and all
    /// that the user's rating surely matches.
    [[nodiscard]] int openRungs(const std::set<std::string>& beaten, const Rating& rating) const;
    /// The open character who gives the most even match, favouring those not yet beaten.
    [[nodiscard]] int suggestion(const std::set<std::string>& beaten, const Rating& rating) const;

private:
    explicit Ladder(GameId game);

    std::vector<Character> characters_;
    std::map<std::string, Rating> levels_;
    /// By a level's or a character's name. The characters had other decks there.
    std::map<std::string, Rating> firstEdition_;
};

} // namespace rr::ladder
