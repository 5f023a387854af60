#pragma once

#include "engine/core/card_info.h"
#include "engine/core/types.h"

#include <span>

namespace rr::draft {

/// What the cards of a bundle have in common. It goes by what cards do, so it fits any set.
struct Theme {
    std::string_view id; ///< Stored drafts hold it.
    /// Troops or punches, without which no deck works.
    bool isBackbone = false;
    bool (*fits)(const CardInfo&) = nullptr;
    /// A deck that lacks these cards is dull to play, so chance alone must not withhold them.
    bool isStaple = false;

    [[nodiscard]] Text title() const;
    [[nodiscard]] Text blurb() const;
};

/// The cards of the leader's school.
const Theme& schoolTheme();
/// Any cards at all.
const Theme& mixedTheme();
/// The game's other themes.
std::span<const Theme> themesOf(GameId game);
/// The mixed theme for one that this release does not have.
const Theme& themeNamed(GameId game, std::string_view id);

} // namespace rr::draft
