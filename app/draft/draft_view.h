#pragma once

#include "app/modes/held_deck.h"

namespace rr::db {
struct SavedDraft;
}

namespace rr::app {

struct DraftBundle {
    Q_GADGET
    QML_VALUE_TYPE(draftBundle)
    RR_FIELD(QString, title)
    RR_FIELD(QString, blurb)
    RR_FIELD(QString, icon)
    RR_FIELD(QString, kind) ///< The one whose colour it takes.
    RR_FIELD(QList<rr::app::CardData>, cards)
    RR_FIELD(rr::app::HeldDeck, deck) ///< As it would be with these cards.
    bool operator==(const DraftBundle&) const = default;
};

struct DraftRival {
    Q_GADGET
    QML_VALUE_TYPE(draftRival)
    RR_FIELD(QString, name)
    RR_FIELD(QString, face)
    RR_FIELD(rr::app::HeldDeck, deck)
    RR_FIELD(int, shared) ///< How many of its cards the player picked too.
    RR_FIELD(bool, beaten)
    RR_FIELD(bool, lostTo)
    RR_FIELD(bool, isNext)
    RR_FIELD(int, matchId) ///< Of the match that was decided; 0 if the history has none.
    bool operator==(const DraftRival&) const = default;
};

/// A draft as its screen shows it, in the app's language.
struct DraftView {
    Q_GADGET
    QML_VALUE_TYPE(draftView)
    RR_FIELD(QString, key)
    RR_FIELD(QString, level)
    RR_FIELD(int, picked)
    RR_FIELD(int, picks)
    RR_FIELD(QList<rr::app::DraftBundle>, offer)
    RR_FIELD(rr::app::HeldDeck, deck)
    RR_FIELD(int, fullSize)
    RR_FIELD(QList<rr::app::DraftRival>, rivals) ///< Empty until they have drafted.
    RR_FIELD(QString, nextRival)                 ///< Empty while there is no match to play.
    RR_FIELD(bool, matchBegun)
    RR_FIELD(bool, justDrew)
    RR_FIELD(int, wins)
    RR_FIELD(int, winsNeeded)
    RR_FIELD(int, losses)
    RR_FIELD(int, lossesAllowed)
    RR_FIELD(bool, won)
    RR_FIELD(bool, kept)
    RR_FIELD(QString, verdict) ///< Empty until the deck has been replayed.
    RR_FIELD(int, replays)
    RR_FIELD(QString, replayLevel)
    bool operator==(const DraftView&) const = default;
};

DraftView viewOfDraft(const db::SavedDraft& saved);

} // namespace rr::app
