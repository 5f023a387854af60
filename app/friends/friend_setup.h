#pragma once

#include "app/decks/deck_library.h"
#include "app/friends/friend_request.h"

namespace rr::app {

/// What a host and a guest both choose: a name and a deck.
class FriendSetup : public rr::app::Model {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(rr::app::DeckLibrary* decks READ decks CONSTANT)
    Q_PROPERTY(QString deck READ deck WRITE setDeck NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(QString defaultName READ defaultName NOTIFY changed)
    /// Why the last attempt came to nothing; empty if it did not.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    [[nodiscard]] DeckLibrary* decks() { return &decks_; }
    /// Empty if no deck is legal.
    [[nodiscard]] QString deck() const;
    void setDeck(const QString& key) { choose("deck", key); }
    /// The user's own, until they type another here.
    [[nodiscard]] QString name() const;
    void setName(const QString& name) { choose("name", name); }
    [[nodiscard]] virtual QString defaultName() const = 0;
    [[nodiscard]] QString problem() const;

signals:
    void changed();
    void ready(const rr::app::FriendRequest& request);

protected:
    using Model::Model;

    void begin() override;
    [[nodiscard]] QString choice(const QString& name) const;
    void choose(const QString& name, const QString& value);
    void setProblem(Text problem);
    /// Adds the name and the deck, and goes on to the match.
    void sitDown(remote::Ticket ticket);

private:
    [[nodiscard]] const db::SavedDeck* chosenDeck() const;

    DeckLibrary decks_{this};
    Text problem_;
};

} // namespace rr::app
