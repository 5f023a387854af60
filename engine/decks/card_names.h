#pragma once

#include "engine/match/card_set.h"

namespace rr {

/// The card that a name stands for in each game, by GameId.
struct NamedCard {
    std::array<const CardInfo*, kGames.size()> byGame{};

    [[nodiscard]] const CardInfo* in(GameId game) const { return byGame[static_cast<int>(game)]; }
    [[nodiscard]] const CardInfo* any() const {
        return byGame[0] != nullptr ? byGame[0] : byGame[1];
    }
    explicit operator bool() const { return any() != nullptr; }
    bool operator==(const NamedCard&) const = default;
};

/// Every id, name and other name of some sets' cards, blind to case, accents, spaces and signs.
class CardNames {
public:
    /// The sets must outlive this. Within a set, an id wins over a name and that over another name.
    explicit CardNames(std::span<const CardSet* const> sets);

    [[nodiscard]] NamedCard find(std::string_view name) const;

    struct Nearest {
        const CardInfo* card = nullptr;
        bool isClose = false; ///< A typo or two away.
    };
    [[nodiscard]] Nearest nearest(std::string_view name, std::optional<GameId> game) const;

private:
    std::map<std::string, NamedCard, std::less<>> cards_;
};

/// The id, then the names, then the other names.
std::vector<std::string_view> namesOf(const CardInfo& card);

} // namespace rr
