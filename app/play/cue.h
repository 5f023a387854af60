#pragma once

#include "app/base/field.h"
#include "app/play/common/lineup.h"
#include "engine/match/player_view.h"

namespace rr::app {

/// The engine's events and causes that a table tells apart, as QML names them.
namespace MatchEvent {
Q_NAMESPACE
QML_ELEMENT

enum Type : int {
    TurnBegan = static_cast<int>(EventType::TurnBegan),
    TurnSkipped = static_cast<int>(EventType::TurnSkipped),
    Drew = static_cast<int>(EventType::Drew),
    Played = static_cast<int>(EventType::Played),
    MatchEnded = static_cast<int>(EventType::MatchEnded),
    CheeseGained = static_cast<int>(EventType::CheeseGained),
    CheeseStolen = static_cast<int>(EventType::CheeseStolen),
    Fatigued = static_cast<int>(EventType::Fatigued),
    Placed = static_cast<int>(EventType::Placed),
    ChiefMoved = static_cast<int>(EventType::ChiefMoved),
    Joined = static_cast<int>(EventType::Joined),
    Hit = static_cast<int>(EventType::Hit),
    Advanced = static_cast<int>(EventType::Advanced),
    Fell = static_cast<int>(EventType::Fell),
    Changed = static_cast<int>(EventType::Changed),
    Returned = static_cast<int>(EventType::Returned),
    CardStolen = static_cast<int>(EventType::CardStolen),
    Spat = static_cast<int>(EventType::Spat),
    Punched = static_cast<int>(EventType::Punched),
    Stopped = static_cast<int>(EventType::Stopped),
    Damaged = static_cast<int>(EventType::Damaged),
    Softened = static_cast<int>(EventType::Softened),
    NextPunchChanged = static_cast<int>(EventType::NextPunchChanged),
    PointsAdded = static_cast<int>(EventType::PointsAdded),
    Healed = static_cast<int>(EventType::Healed),
    EnergyChanged = static_cast<int>(EventType::EnergyChanged),
    RoundEnded = static_cast<int>(EventType::RoundEnded),
    RoundBegan = static_cast<int>(EventType::RoundBegan),
    AbilityActed = static_cast<int>(EventType::AbilityActed),
    Appeared = static_cast<int>(EventType::Appeared),
    Vanished = static_cast<int>(EventType::Vanished),
    Recalled = static_cast<int>(EventType::Recalled),
};
Q_ENUM_NS(Type)

enum Origin : int {
    ByCard = static_cast<int>(Cause::Card),
    ByPush = static_cast<int>(Cause::Push),
    ByPunch = static_cast<int>(Cause::Punch),
    ByRemise = static_cast<int>(Cause::Remise),
};
Q_ENUM_NS(Origin)

/// How a troop's hit looks.
enum Blow : int { Poke, Bash, Slash, Throw, Shot, Splash, Wire };
Q_ENUM_NS(Blow)

/// What a troop's fall means for its side.
enum Stake : int { Troop, LastChief, LastHope };
Q_ENUM_NS(Stake)

} // namespace MatchEvent

/// An engine event in the screen's terms, for the table to act out.
struct Cue {
    Q_GADGET
    QML_VALUE_TYPE(cue)
    RR_FIELD(rr::app::MatchEvent::Type, type)
    RR_FIELD(rr::app::MatchEvent::Origin, cause)
    RR_FIELD(int, side)
    RR_FIELD(bool, mine) ///< The event's player is the one whose hand is shown.
    RR_FIELD(QString, cardId)
    RR_FIELD(int, from) ///< A spot, like the next: see Lineup.
    RR_FIELD(int, to)
    RR_FIELD(int, amount)
    RR_FIELD(int, millis) ///< Until the next cue.
    RR_FIELD(QString, text)
    RR_FIELD(rr::app::MatchEvent::Blow, blow)
    RR_FIELD(rr::app::MatchEvent::Stake, stake)
    bool operator==(const Cue&) const = default;
};

/// The cue of a step that stays for `millis`.
Cue cueOf(const Step& step, const Lineup& lineup, int millis);

} // namespace rr::app
