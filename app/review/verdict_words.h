#pragma once

#include "engine/review/review.h"

#include <QCoreApplication>

namespace rr::app {

/// The review's figures, in words.
class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    /// Empty for None.
    static QString labelName(review::Label label);
    /// The reason or, for a move with no label, why it has none.
    static QString comment(const review::Grade& grade);
    /// The figures behind the comment, for a player who asks. `view` is the mover's.
    static QString details(const PlayerView& view, const review::Grade& grade);
    static QString skill(const review::PlayerSummary& player);
    static QString luck(const review::PlayerSummary& player);
};

} // namespace rr::app
