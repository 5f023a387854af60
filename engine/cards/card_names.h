#pragma once

#include "engine/match/card_set.h"

namespace rr {

/// The card that a name stands for in each game, by GameId.
struct NamedCard {
    std::array<const CardInfo*, kGames.size()> byGame{};
    /// A second card of that game which the name fits as well.
    std::array<const CardInfo*, kGames.size()> rivals{};
    bool isExact = false; ///< Written as the set has it, letter case aside.

    [[nodiscard]] const CardInfo* in(GameId game) const { return byGame[static_cast<int>(game)]; }
    [[nodiscard]] const CardInfo* any() const {
        return byGame[0] != nullptr ? byGame[0] : byGame[1];
    }
    explicit operator bool() const { return any() != nullptr; }
    bool operator==(const NamedCard& other) const { return byGame == other.byGame; }
};

/// Every id, name and other name of some sets' cards, but for the powers, which no deck holds. The
/// closest spelling wins: the very same, then one in another letter case, then one that differs by
/// accents, spaces and signs.
class CardNames {
public:
    /// The sets must outlive this. Spelt the very same, an id wins over a name and that over
    /// another name.
    explicit CardNames(std::span<const CardSet* const> sets);

    /// From now on, `name` stands for that card.
    void teach(std::string_view name, GameId game, const CardInfo& card);

    [[nodiscard]] NamedCard find(std::string_view name) const;
    /// The same, or else the card of which `name` is the plural, in English or French.
    [[nodiscard]] NamedCard findCounted(std::string_view name) const;

    struct Nearest {
        const CardInfo* card = nullptr;
        bool isClose = false; ///< A typo or two away.
    };
    [[nodiscard]] Nearest nearest(std::string_view name, std::optional<GameId> game) const;

private:
    struct Spelling {
        const CardInfo* card;
        GameId game;
        int precedence; ///< The lowest wins.
        std::string exact;
        std::string anyCase;
    };

    void add(std::string_view name, GameId game, const CardInfo& card, int precedence);

    std::map<std::string, std::vector<Spelling>, std::less<>> spellings_; ///< By loose form.
};

/// The fewest insertions, deletions, changes and swaps of neighbours between two texts.
int editDistance(std::string_view from, std::string_view to);
/// How many of those a search lets pass in a folded word.
int typosForgiven(std::string_view word);

/// Whether each of the words starts one of `text`'s or, if it forgives, is a typo away from one.
/// Both are folded.
bool holdsWords(std::string_view text, std::string_view words, bool forgives);

/// The id, then the names, then the other names.
std::vector<std::string_view> namesOf(const CardInfo& card);

} // namespace rr
