#pragma once

#include "engine/match/card_set.h"

#include <QCoreApplication>
#include <QStringList>

namespace rr::app {

/// How to make one move at the table: in words, and as the spots to click in order.
struct MoveGuide {
    Q_DECLARE_TR_FUNCTIONS(MoveGuide)

public:
    /// `mainButton` is what the table's main button now says.
    static MoveGuide of(const QString& notation, const CardSet& set, const QString& mainButton);

    QString words;
    QStringList spots;
};

} // namespace rr::app
