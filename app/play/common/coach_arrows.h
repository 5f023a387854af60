#pragma once

#include "app/base/field.h"
#include "app/play/common/lineup.h"
#include "engine/review/arrows.h"

namespace rr::app {

/// As review::Arrow::Tone.
namespace ArrowTone {
Q_NAMESPACE
QML_ELEMENT
enum Id { Move, Gain, Danger };
Q_ENUM_NS(Id)
} // namespace ArrowTone

static_assert(ArrowTone::Danger == static_cast<int>(review::Arrow::Tone::Danger));

/// From one thing on the table to another, by their objectNames; a ring if they are the same.
struct CoachArrow {
    Q_GADGET
    QML_VALUE_TYPE(coachArrow)
    RR_FIELD(QString, from)
    RR_FIELD(QString, to)
    RR_FIELD(rr::app::ArrowTone::Id, tone)

    bool operator==(const CoachArrow&) const = default;
};

/// The objectName of the spot, on a table that shows the hand of `viewer`.
QString nameOfSpot(const review::Spot& spot, const Lineup& lineup, Seat viewer);
QList<CoachArrow> arrowsToDraw(const std::vector<review::Arrow>& arrows, const Lineup& lineup,
                               Seat viewer);

} // namespace rr::app
