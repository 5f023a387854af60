#pragma once

#include "app/base/card_data.h"
#include "app/base/field.h"

namespace rr::app {

struct HeldCard {
    Q_GADGET
    QML_VALUE_TYPE(heldCard)
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(int, copies)
    RR_FIELD(bool, borrowed) ///< Of another school than the leader's.
    bool operator==(const HeldCard&) const = default;
};

struct HeldKind {
    Q_GADGET
    QML_VALUE_TYPE(heldKind)
    RR_FIELD(QString, kind)
    RR_FIELD(QString, name) ///< In the plural.
    RR_FIELD(int, count)
    bool operator==(const HeldKind&) const = default;
};

/// A deck that a run or a draft builds, to look at.
struct HeldDeck {
    Q_GADGET
    QML_VALUE_TYPE(heldDeck)
    RR_FIELD(rr::app::CardData, leader)
    RR_FIELD(QList<rr::app::HeldCard>, cards) ///< By kind, then by cost.
    RR_FIELD(QList<rr::app::HeldKind>, kinds) ///< Every kind that such a deck could hold.
    RR_FIELD(int, size)
    bool operator==(const HeldDeck&) const = default;
};

/// `cards` has one id for each copy, and may include the leader.
HeldDeck heldDeck(const CardSetPtr& set, const CardIds& cards);

} // namespace rr::app
