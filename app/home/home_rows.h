#pragma once

#include "app/base/card_data.h"

namespace rr::app {

/// The one thing that the home screen puts first.
namespace NextStep {
Q_NAMESPACE
QML_ELEMENT
enum Id { Lesson, Rival, StartRun, Match, Draft, Run };
Q_ENUM_NS(Id)
} // namespace NextStep

/// A run that is under way. Its key is empty if there is none.
struct HomeRun {
    Q_GADGET
    QML_VALUE_TYPE(homeRun)
    RR_FIELD(QString, key)
    RR_FIELD(bool, daily)
    RR_FIELD(int, tier)
    RR_FIELD(int, wins)
    RR_FIELD(int, fights)
    RR_FIELD(int, lives)
    RR_FIELD(int, livesLost)
    RR_FIELD(rr::app::CardData, leader)
    RR_FIELD(QString, bossFace)
    bool operator==(const HomeRun&) const = default;
};

/// The same for a draft.
struct HomeDraft {
    Q_GADGET
    QML_VALUE_TYPE(homeDraft)
    RR_FIELD(QString, key)
    /// "Pick 5 of 10", or "2 won, 1 lost".
    RR_FIELD(QString, standing)
    RR_FIELD(int, wins)
    RR_FIELD(rr::app::CardData, leader)
    bool operator==(const HomeDraft&) const = default;
};

/// One of the last seven days.
struct HomeDay {
    Q_GADGET
    QML_VALUE_TYPE(homeDay)
    RR_FIELD(QString, name)
    RR_FIELD(bool, kept)
    bool operator==(const HomeDay&) const = default;
};

} // namespace rr::app
