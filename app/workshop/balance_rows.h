#pragma once

#include "app/base/card_data.h"
#include "app/workshop/card_mark.h"

// A balance report as it is shown. A list of figures has those of the set, then those of the set
// that it came from if that plays otherwise.
namespace rr::app {

/// One set's matches as a whole.
struct BalanceTotals {
    Q_GADGET
    QML_VALUE_TYPE(balanceTotals)
    RR_FIELD(QString, name)
    RR_FIELD(int, games)
    /// The first player's, then its interval.
    RR_FIELD(qreal, score)
    RR_FIELD(qreal, low)
    RR_FIELD(qreal, high)
    /// The two that were chosen, or none; then the first one's score.
    RR_FIELD(QStringList, decks)
    RR_FIELD(qreal, deckScore)
    RR_FIELD(qreal, deckMargin)
    RR_FIELD(qreal, turns)
    RR_FIELD(qreal, turnsMargin)
    /// The share of the matches in each span of turns.
    RR_FIELD(QList<qreal>, lengths)
    bool operator==(const BalanceTotals&) const = default;
};

struct BalanceEnding {
    Q_GADGET
    QML_VALUE_TYPE(balanceEnding)
    RR_FIELD(QString, name)
    RR_FIELD(QList<qreal>, shares)
    bool operator==(const BalanceEnding&) const = default;
};

/// One card in one set.
struct BalanceFigures {
    Q_GADGET
    QML_VALUE_TYPE(balanceFigures)
    RR_FIELD(bool, drawn)
    RR_FIELD(qreal, playRate)
    RR_FIELD(qreal, playMargin)
    RR_FIELD(bool, hasWorth)
    RR_FIELD(qreal, worth)
    RR_FIELD(qreal, low)
    RR_FIELD(qreal, high)
    bool operator==(const BalanceFigures&) const = default;
};

struct BalanceCardRow {
    Q_GADGET
    QML_VALUE_TYPE(balanceCardRow)
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(rr::app::CardMark::CardChange, change)
    RR_FIELD(rr::app::CardMark::Verdict, verdict)
    RR_FIELD(rr::app::CardMark::Shift, shift)
    RR_FIELD(QList<rr::app::BalanceFigures>, figures)
    bool operator==(const BalanceCardRow&) const = default;
};

} // namespace rr::app
