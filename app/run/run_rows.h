#pragma once

#include "app/modes/held_deck.h"

/// Which page of the run screen shows.
namespace rr::app::RunStage {
Q_NAMESPACE
QML_ELEMENT

enum Id { Loading, Start, Path, Cards, Charms, End };
Q_ENUM_NS(Id)

} // namespace rr::app::RunStage

namespace rr::app {

/// A prize, or an offer of a stop.
struct RunBoon {
    Q_GADGET
    QML_VALUE_TYPE(runBoon)
    RR_FIELD(QString, title) ///< Empty for none.
    RR_FIELD(QString, text)
    RR_FIELD(QString, art)
    RR_FIELD(rr::app::CardData, card) ///< The charm or the trophy, if there is one.
    RR_FIELD(QString, action)         ///< For the button that takes it.
    bool operator==(const RunBoon&) const = default;
};

struct RunRival {
    Q_GADGET
    QML_VALUE_TYPE(runRival)
    RR_FIELD(QString, name)
    RR_FIELD(QString, face)
    RR_FIELD(QString, greeting)
    RR_FIELD(QString, level)
    RR_FIELD(bool, tough)
    RR_FIELD(bool, boss)
    RR_FIELD(rr::app::CardData, trick)
    RR_FIELD(rr::app::HeldDeck, deck)
    RR_FIELD(rr::app::RunBoon, prize)
    bool operator==(const RunRival&) const = default;
};

struct RunBundle {
    Q_GADGET
    QML_VALUE_TYPE(runBundle)
    RR_FIELD(QString, title)
    RR_FIELD(QString, blurb)
    RR_FIELD(QString, iconName)
    RR_FIELD(QColor, tint)
    RR_FIELD(QList<rr::app::CardData>, cards)
    bool operator==(const RunBundle&) const = default;
};

/// A place on the map: a fight, or what lies between two.
struct RunSpot {
    Q_GADGET
    QML_VALUE_TYPE(runSpot)
    RR_FIELD(int, fight) ///< From 1; 0 for a stop.
    RR_FIELD(bool, boss)
    RR_FIELD(bool, done)
    RR_FIELD(bool, here)
    RR_FIELD(QString, label)
    RR_FIELD(QString, art)       ///< A stop's.
    RR_FIELD(QString, face)      ///< Whoever was beaten there, or waits there…
    RR_FIELD(QString, otherFace) ///< …with a second rival.
    bool operator==(const RunSpot&) const = default;
};

/// A run as its screen shows it.
struct RunView {
    Q_GADGET
    QML_VALUE_TYPE(runView)
    RR_FIELD(QString, key)
    RR_FIELD(QString, title)
    RR_FIELD(QString, progress) ///< "Fight 3 of 6".
    RR_FIELD(QString, headline)
    RR_FIELD(QString, note)
    RR_FIELD(QString, code)
    RR_FIELD(QString, tierName)
    RR_FIELD(QString, tierRules)
    RR_FIELD(QList<rr::app::CardData>, tierTricks)
    RR_FIELD(bool, won)
    RR_FIELD(bool, fighting) ///< The rival is chosen, and the fight has yet to end.
    RR_FIELD(bool, swapping)
    RR_FIELD(int, lives)
    RR_FIELD(int, mostLives)
    RR_FIELD(QString, face)
    RR_FIELD(QString, beatenFace) ///< Of the rival whose reward is on offer.
    RR_FIELD(rr::app::HeldDeck, deck)
    RR_FIELD(QList<rr::app::CardData>, heldCharms)
    RR_FIELD(QList<rr::app::RunSpot>, spots)
    RR_FIELD(rr::app::RunRival, boss)
    // What is on offer. One of these at most is not empty.
    RR_FIELD(QList<rr::app::RunRival>, rivals)
    RR_FIELD(QList<rr::app::RunBoon>, boons)
    RR_FIELD(QList<rr::app::RunBundle>, bundles)
    RR_FIELD(QList<rr::app::CardData>, charms)
    bool operator==(const RunView&) const = default;
};

} // namespace rr::app
