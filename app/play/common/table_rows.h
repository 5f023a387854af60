#pragma once

#include "app/base/field.h"

#include <QStringList>

namespace rr::app {

/// Whether a forecast is good news.
namespace NoteTone {
Q_NAMESPACE
QML_ELEMENT
enum Id { Plain, Good, Warn, Bad };
Q_ENUM_NS(Id)
} // namespace NoteTone

/// A line of the forecast.
struct TableNote {
    Q_GADGET
    QML_VALUE_TYPE(tableNote)
    RR_FIELD(QString, icon)
    RR_FIELD(QString, text)
    RR_FIELD(rr::app::NoteTone::Id, tone)
    RR_FIELD(QString, key)
    bool operator==(const TableNote&) const = default;
};

/// A place in the hand.
struct TableCard {
    Q_GADGET
    QML_VALUE_TYPE(tableCard)
    RR_FIELD(QString, key)
    RR_FIELD(QString, cardId)
    RR_FIELD(QString, cost)
    RR_FIELD(int, copies)
    RR_FIELD(bool, playable)
    RR_FIELD(bool, dimmed)
    RR_FIELD(bool, selected)
    RR_FIELD(bool, hinted)
    RR_FIELD(QString, tag)
    RR_FIELD(rr::app::NoteTone::Id, tone)
    RR_FIELD(QString, markedStop) ///< The family of the punch that it would stop.
    RR_FIELD(int, extraDamage)    ///< What its punch would now deal, over the printed figure.
    bool operator==(const TableCard&) const = default;
};

/// A card that lies face up beside a player.
struct TablePower {
    Q_GADGET
    QML_VALUE_TYPE(tablePower)
    RR_FIELD(QString, key)
    RR_FIELD(QString, cardId)
    RR_FIELD(int, side)
    RR_FIELD(int, place) ///< Among that player's, in the order gained.
    RR_FIELD(int, among)
    RR_FIELD(bool, own)     ///< It is the viewer's.
    RR_FIELD(QString, cost) ///< Empty for one that works by itself.
    RR_FIELD(bool, playable)
    RR_FIELD(bool, spent) ///< For this turn.
    RR_FIELD(bool, selected)
    RR_FIELD(bool, hinted)
    bool operator==(const TablePower&) const = default;
};

/// What both games show of a player.
struct TablePlayer {
    Q_GADGET
    QML_VALUE_TYPE(tablePlayer)
    RR_FIELD(int, side)
    RR_FIELD(QString, name)
    RR_FIELD(QString, face)
    RR_FIELD(bool, active)
    RR_FIELD(int, handSize)
    RR_FIELD(int, deckSize)
    RR_FIELD(int, discardSize)
    bool operator==(const TablePlayer&) const = default;
};

/// A card or troop to enlarge; none without a card.
struct TableCloseUp {
    Q_GADGET
    QML_VALUE_TYPE(tableCloseUp)
    RR_FIELD(QString, cardId)
    RR_FIELD(QString, cost)
    RR_FIELD(int, attack)
    RR_FIELD(int, defence)
    RR_FIELD(QStringList, keywords) ///< Beyond the printed ones.
    RR_FIELD(QStringList, changes)
    RR_FIELD(QList<int>, targets) ///< The spots that it should leave in sight.
    bool operator==(const TableCloseUp&) const = default;
};

/// How a match ended. The headline is empty while it goes on.
struct TableVerdict {
    Q_GADGET
    QML_VALUE_TYPE(tableVerdict)
    RR_FIELD(QString, headline)
    RR_FIELD(QString, detail)
    RR_FIELD(QStringList, names) ///< By side.
    RR_FIELD(int, winnerSide)    ///< -1 for a draw.
    RR_FIELD(bool, byKnockout)
    RR_FIELD(bool, happy) ///< A person has won.
    bool operator==(const TableVerdict&) const = default;
};

} // namespace rr::app
