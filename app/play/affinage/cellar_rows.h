#pragma once

#include "app/play/affinage/affinage_words.h"

namespace rr::app {

/// What picking a cell would do.
namespace CellUse {
Q_NAMESPACE
QML_ELEMENT
enum Id { None, Place, Summon, Target, Pick, Move, Attack };
Q_ENUM_NS(Id)
} // namespace CellUse

struct CellarSide {
    Q_GADGET
    QML_VALUE_TYPE(cellarSide)
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::TablePlayer, player)
    RR_FIELD(int, cheese)
    RR_FIELD(int, chiefs)
    RR_FIELD(int, reserve) ///< Chiefs in the hand or the deck.
    RR_FIELD(QString, reserveNote)
    RR_FIELD(int, fatigue)
    RR_FIELD(bool, skipsTurn)
    bool operator==(const CellarSide&) const = default;
};

struct CellarTroop {
    Q_GADGET
    QML_VALUE_TYPE(cellarTroop)
    RR_FIELD(QString, key)
    RR_FIELD(QString, cardId)
    RR_FIELD(int, spot)
    RR_FIELD(int, attack)
    RR_FIELD(int, defence)
    RR_FIELD(int, attackChange)
    RR_FIELD(int, defenceChange)
    RR_FIELD(bool, attackFromAura) ///< In part, as with the next.
    RR_FIELD(bool, defenceFromAura)
    RR_FIELD(QStringList, emblems) ///< A chief's crown, then the traits.
    RR_FIELD(int, cheese)
    RR_FIELD(bool, idle) ///< It gives none of that cheese for now.
    RR_FIELD(bool, doubled)
    RR_FIELD(bool, blocked)
    RR_FIELD(bool, lastTurn)
    RR_FIELD(bool, endangered)
    RR_FIELD(bool, lifted)
    RR_FIELD(bool, threatens) ///< It can hit one of the viewer's troops on its next turn.
    RR_FIELD(QString, trace)  ///< The icon of what the other player has just done to it.
    bool operator==(const CellarTroop&) const = default;
};

struct CellarCell {
    Q_GADGET
    QML_VALUE_TYPE(cellarCell)
    RR_FIELD(QString, key)
    RR_FIELD(int, spot)
    RR_FIELD(QString, name)
    RR_FIELD(QString, spoken)
    RR_FIELD(bool, occupied)
    RR_FIELD(bool, chief)
    RR_FIELD(bool, acting)
    RR_FIELD(bool, sealed)
    RR_FIELD(bool, lit)
    RR_FIELD(rr::app::CellUse::Id, use)
    RR_FIELD(bool, hinted)
    RR_FIELD(bool, movable) ///< Its chief can be picked up.
    bool operator==(const CellarCell&) const = default;
};

/// One troop's forecast.
struct CellarMark {
    Q_GADGET
    QML_VALUE_TYPE(cellarMark)
    RR_FIELD(QString, key)
    RR_FIELD(int, from)
    RR_FIELD(int, to)
    RR_FIELD(QString, cardId)
    RR_FIELD(QString, text)
    RR_FIELD(QString, hitBy)
    RR_FIELD(bool, falls)
    RR_FIELD(bool, leavesGhost)
    RR_FIELD(bool, threat) ///< It is the enemy's doing, on their next turn.
    bool operator==(const CellarMark&) const = default;
};

/// A troop that fell in the other player's last turn, or as this one began.
struct CellarLoss {
    Q_GADGET
    QML_VALUE_TYPE(cellarLoss)
    RR_FIELD(QString, key)
    RR_FIELD(QString, cardId)
    RR_FIELD(int, spot)
    RR_FIELD(int, rank) ///< Among those of its line.
    RR_FIELD(QString, text)
    bool operator==(const CellarLoss&) const = default;
};

/// All that the cellar's picture is drawn from.
struct CellarPicture {
    const PlayerView& view;
    const Lineup& lineup;
    const affinage::Forecast& forecast;
    const LastTurn& lastTurn;
    bool showsTime = false;
    bool holdsCard = false;
    bool placesTroop = false;
    bool picksLane = false;
    affinage::CellMask lit = 0;
    affinage::CellMask acting = 0; ///< The troop that the choice at hand is for.
    affinage::CellMask hinted = 0;
    affinage::CellMask movable = 0;

    /// `keys` tell the troops apart as they move, by cell.
    [[nodiscard]] QList<CellarTroop> troops(const std::array<int, kMaxCells>& keys) const;
    [[nodiscard]] QList<CellarCell> cells() const;
    [[nodiscard]] QList<CellarMark> marks() const;
    [[nodiscard]] QList<CellarLoss> losses() const;
    [[nodiscard]] AffinageWords words() const { return {view, lineup, forecast, lastTurn}; }
};

/// The troop's traits and counters, as the glossary names them.
QStringList keywordsOf(const affinage::Troop& troop);

} // namespace rr::app
