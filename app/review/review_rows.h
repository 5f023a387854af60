#pragma once

#include "app/base/field.h"
#include "app/play/common/coach_arrows.h"
#include "engine/review/review.h"

// What a MatchReview hands to QML. Chances run from 0 to 1.
namespace rr::app {

/// From the mildest to the worst.
namespace GradeLabel {
Q_NAMESPACE
QML_ELEMENT
enum Id { None, Inaccuracy, Mistake, Blunder };
Q_ENUM_NS(Id)
} // namespace GradeLabel

static_assert(GradeLabel::Blunder == static_cast<int>(review::Label::Blunder));

struct ReviewMove {
    Q_GADGET
    QML_VALUE_TYPE(reviewMove)
    RR_FIELD(QString, key)
    /// How many moves came before it.
    RR_FIELD(int, move)
    /// Empty unless it is the first listed move of its turn.
    RR_FIELD(QString, when)
    RR_FIELD(QString, text)
    RR_FIELD(QString, art)
    RR_FIELD(int, side)
    RR_FIELD(rr::app::GradeLabel::Id, label)
    RR_FIELD(QString, labelName)
    /// The viewer's, after the move, or -1 until it is known.
    RR_FIELD(double, chance)

    bool operator==(const ReviewMove&) const = default;
};

/// A labelled move, on the graph.
struct ReviewMark {
    Q_GADGET
    QML_VALUE_TYPE(reviewMark)
    RR_FIELD(int, position)
    RR_FIELD(rr::app::GradeLabel::Id, label)

    bool operator==(const ReviewMark&) const = default;
};

/// As review::PlayerSummary.
struct ReviewPlayer {
    Q_GADGET
    QML_VALUE_TYPE(reviewPlayer)
    /// -1 with no choice made.
    RR_FIELD(double, accuracy)
    RR_FIELD(int, inaccuracies)
    RR_FIELD(int, mistakes)
    RR_FIELD(int, blunders)
    RR_FIELD(QString, skill)
    RR_FIELD(QString, luck)

    bool operator==(const ReviewPlayer&) const = default;
};

/// What is said of a move or, with no mover, of the result.
struct ReviewVerdict {
    Q_GADGET
    QML_VALUE_TYPE(reviewVerdict)
    RR_FIELD(QString, move)
    RR_FIELD(QString, mover)
    /// Whether the move is the viewer's.
    RR_FIELD(bool, own)
    RR_FIELD(rr::app::GradeLabel::Id, label)
    RR_FIELD(QString, labelName)
    RR_FIELD(QString, text)
    RR_FIELD(QString, when)
    RR_FIELD(bool, turningPoint)
    /// As in the move's row.
    RR_FIELD(double, chance)
    RR_FIELD(QString, details)

    bool operator==(const ReviewVerdict&) const = default;
};

} // namespace rr::app
