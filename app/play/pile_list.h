#pragma once

#include "app/play/match_controller.h"

namespace rr::app {

/// The copies of one card.
struct TablePileRow {
    Q_GADGET
    QML_VALUE_TYPE(tablePileRow)
    RR_FIELD(QString, key) ///< The card's id.
    RR_FIELD(int, listed)  ///< In the deck list, which a position lacks.
    RR_FIELD(int, inHand)  ///< As far as the viewer knows.
    RR_FIELD(int, discarded)
    RR_FIELD(int, unseen)
    RR_FIELD(double, odds) ///< That the next draw is this card, as the viewer can tell.
    bool operator==(const TablePileRow&) const = default;
};

/// A player's deck list or discard pile.
class PileList : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PileList(QObject* parent = nullptr) : RowList(TablePileRow{}, parent) {}

    /// A deck list is empty behind the curtain.
    Q_INVOKABLE void show(rr::app::MatchController* match, int side, bool discards);
};

} // namespace rr::app
