#pragma once

#include "engine/core/text.h"
#include "engine/core/types.h"

#include <span>
#include <vector>

// What a player can earn. Every id is stored, and so is permanent.
namespace rr::progress {

enum class LookKind : std::uint8_t { Avatar, Gloves, Back };

/// Something to wear. It never changes how a match goes.
struct Look {
    LookKind kind = LookKind::Avatar;
    std::string_view id; ///< Empty for the plain one, which a player starts in.

    [[nodiscard]] Text name() const;
    bool operator==(const Look&) const = default;
};

struct Achievement {
    std::string_view id;
    Look reward;
    int goal = 1;                 ///< How many different deeds it takes.
    std::optional<GameId> game{}; ///< Empty if either game will do.

    [[nodiscard]] Text title() const;
    [[nodiscard]] Text task() const;
};

/// In the order in which a player is likely to meet them.
std::span<const Achievement> achievements();
/// Null if there is none of that id.
const Achievement* findAchievement(std::string_view id);
/// The achievement that earns the look; null for one that everyone has.
const Achievement* earnerOf(const Look& look);
/// The plain one first, then the others that everyone has, then the rewards.
std::vector<Look> looksOf(LookKind kind);
/// The plain one if no look of that kind has the id.
Look lookNamed(LookKind kind, std::string_view id);

} // namespace rr::progress
