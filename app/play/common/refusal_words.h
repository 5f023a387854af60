#pragma once

#include "engine/match/player_view.h"

#include <QCoreApplication>

namespace rr::app {

/// Why a card cannot be played, for the player.
class RefusalWords {
    Q_DECLARE_TR_FUNCTIONS(RefusalWords)

public:
    /// A few words to lay on the card. Empty if the reason is not about this card.
    static QString tag(const PlayerView& view, const Refusal& refusal);
    static QString sentence(const PlayerView& view, CardIndex card, const Refusal& refusal);
};

} // namespace rr::app
