#pragma once

#include "app/base/field.h"
#include "app/base/game.h"

#include <QVariant>

// What the history's filter, list and statistics say to each other and to QML.
namespace rr::app {

/// A db::Facet, or the cards or the schools, which cannot be filtered on.
namespace Facet {
Q_NAMESPACE
QML_ELEMENT
enum Id { Game, Deck, Version, FoeDeck, Foe, Seat, Card, School };
Q_ENUM_NS(Id)
} // namespace Facet

/// Any, then db::MatchKind.
namespace MatchKind {
Q_NAMESPACE
QML_ELEMENT
enum Id { Any, Solo, Assisted, TwoPlayers, Computers, Friend };
Q_ENUM_NS(Id)
} // namespace MatchKind

/// Any, then db::Outcome.
namespace MatchOutcome {
Q_NAMESPACE
QML_ELEMENT
enum Id { Any, Lost, Drawn, Won, Unfinished };
Q_ENUM_NS(Id)
} // namespace MatchOutcome

/// A win rate from 0 to 1, a draw counting half.
struct HistoryScore {
    Q_GADGET
    QML_VALUE_TYPE(historyScore)
    RR_FIELD(double, score)
    /// The least that it is likely to be in the long run, to rank by.
    RR_FIELD(double, low)
    RR_FIELD(int, games)
    RR_FIELD(int, wins)
    RR_FIELD(int, draws)
    RR_FIELD(int, losses)

    bool operator==(const HistoryScore&) const = default;
};

/// The results with one value of a facet.
struct HistorySlice {
    Q_GADGET
    QML_VALUE_TYPE(historySlice)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(rr::app::Facet::Id, facet)
    RR_FIELD(rr::app::Game::Id, game)
    /// For a card, when it was drawn; for a school, when it was the user's.
    RR_FIELD(rr::app::HistoryScore, result)
    /// For a card, when it was played; for a school, when it was the opponent's.
    RR_FIELD(rr::app::HistoryScore, second)
    /// As in db::Slice, for the filter.
    QVariant value{};
    QString deck{};

    bool operator==(const HistorySlice&) const = default;
};

/// Some matches in a row.
struct HistoryStretch {
    Q_GADGET
    QML_VALUE_TYPE(historyStretch)
    RR_FIELD(QString, lastDay)
    RR_FIELD(rr::app::HistoryScore, result)

    bool operator==(const HistoryStretch&) const = default;
};

} // namespace rr::app
