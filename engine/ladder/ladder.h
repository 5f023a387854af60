#pragma once

#include "engine/ladder/glicko.h"
#include "engine/match/record.h"

#include <set>

namespace rr::ladder {

struct Character {
    std::string id;   ///< Also the portrait, in resources/art/portraits.
    std::string name; ///< Permanent, and the same in every language: the history knows them by it.
    Text style;
    std::string player; ///< A PLAYER of the command line.
    CardIds deck;
    Rating rating;
};

/// A finished match of the user's against the computer.
struct Encounter {
    Seating opponent;
    double score = 0;
    std::int64_t day = 0;
};

/// One game's characters, weakest first, and the measured strength of its levels.
class Ladder {
public:
    static const Ladder& of(GameId game);

    [[nodiscard]] std::span<const Character> characters() const { return characters_; }
    /// Null if that seat is nobody of this ladder.
    [[nodiscard]] const Character* characterAt(const Seating& seating) const;
    /// Nothing for a computer player whose strength was not measured.
    [[nodiscard]] std::optional<Rating> strengthOf(const Seating& seating) const;

    [[nodiscard]] Rating newcomer() const;
    /// The user's rating after each encounter that counts. They come oldest first.
    [[nodiscard]] std::vector<Rating> ratings(std::span<const Encounter> encounters) const;
    /// How many characters may be challenged: up to one past the best that was beaten, and all
    /// that the user's rating surely matches.
    [[nodiscard]] int openRungs(const std::set<std::string>& beaten, const Rating& rating) const;
    /// The open character who gives the most even match, favouring those not yet beaten.
    [[nodiscard]] int suggestion(const std::set<std::string>& beaten, const Rating& rating) const;

private:
    explicit Ladder(GameId game);

    std::vector<Character> characters_;
    std::map<std::string, Rating> levels_;
};

} // namespace rr::ladder
