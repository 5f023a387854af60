#pragma once

#include "engine/match/player_view.h"

#include <QCoreApplication>
#include <QStringList>

namespace rr::app {

/// How to make one move at the table: in words, and as the spots to click in order.
struct MoveGuide {
    Q_DECLARE_TR_FUNCTIONS(MoveGuide)

public:
    /// The move must be one of the view's options, and the viewer on the left. `mainButton` is
    /// what the table's main button now says.
    static MoveGuide of(const PlayerView& view, Move move, const QString& mainButton);

    QString words;
    QStringList spots;
};

} // namespace rr::app
