#pragma once

#include "app/decks/deck_shelf.h"

namespace rr::app {

/// The decks that are selected on a shelf, and what can be done with them all at once. While the
/// shelf has a deck, one at least is selected, and never one that the filters hide.
class ChosenDecks : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckShelf* shelf READ shelf WRITE setShelf NOTIFY changed)
    Q_PROPERTY(QStringList keys READ keys NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// How many of them are the user's own, which can be tagged and deleted.
    Q_PROPERTY(int owned READ owned NOTIFY changed)
    /// The one that was last pointed at.
    Q_PROPERTY(rr::app::LibraryDeck current READ current NOTIFY changed)
    Q_PROPERTY(bool allFavourite READ allFavourite NOTIFY changed)
    /// Whether one of them was built for another set than the one in use.
    Q_PROPERTY(bool ofOtherSet READ ofOtherSet NOTIFY changed)
    /// The tags that they all have, with commas.
    Q_PROPERTY(QString sharedTags READ sharedTags NOTIFY changed)
    /// All that the library uses, the commonest first.
    Q_PROPERTY(QStringList knownTags READ knownTags NOTIFY changed)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    Q_PROPERTY(int longestTags READ longestTags NOTIFY changed)
    /// The cards of the current deck.
    Q_PROPERTY(QList<rr::app::CardData> covers READ covers NOTIFY changed)
    /// What undoDelete would bring back, as a sentence; empty if nothing.
    Q_PROPERTY(QString deletion READ deletion NOTIFY changed)

public:
    /// As a plain click, one with Ctrl, and one with Shift.
    enum Reach { Only, Toggle, Range };
    Q_ENUM(Reach)

    using Model::Model;

    [[nodiscard]] DeckShelf* shelf() const { return shelf_; }
    void setShelf(DeckShelf* shelf);
    [[nodiscard]] QStringList keys() const { return keys_; }
    [[nodiscard]] int count() const { return static_cast<int>(keys_.size()); }
    [[nodiscard]] int owned() const { return static_cast<int>(ownDecks().size()); }
    [[nodiscard]] LibraryDeck current() const;
    [[nodiscard]] bool allFavourite() const;
    [[nodiscard]] bool ofOtherSet() const { return !otherSetsDecks().empty(); }
    [[nodiscard]] QString sharedTags() const;
    [[nodiscard]] QStringList knownTags() const;
    [[nodiscard]] static int longestName() { return kMaxDeckName; }
    [[nodiscard]] int longestTags() const;
    [[nodiscard]] QList<CardData> covers() const;
    [[nodiscard]] QString deletion() const;

    Q_INVOKABLE void choose(const QString& key, rr::app::ChosenDecks::Reach reach);
    Q_INVOKABLE void chooseAll();
    /// Selects that deck, and lifts the filters if they hide it.
    Q_INVOKABLE void reveal(const QString& key);

    Q_INVOKABLE void star(const QStringList& keys, bool favourite);
    Q_INVOKABLE void rename(const QString& name);
    /// Puts these in place of sharedTags. The tags that only some decks have stay.
    Q_INVOKABLE void retag(const QString& tags);
    /// An empty id leaves the choice to the app.
    Q_INVOKABLE void setCover(const QString& card);
    /// The copies are then selected, in these two.
    Q_INVOKABLE void copyToSetInUse();
    Q_INVOKABLE void duplicate();
    /// Each with its name.
    Q_INVOKABLE void copyCodes() const;
    Q_INVOKABLE void deleteDecks();
    Q_INVOKABLE void undoDelete();

signals:
    void changed();
    void duplicated();

private:
    [[nodiscard]] DeckLibrary& library() const { return *shelf_->library(); }
    /// In the library's order.
    [[nodiscard]] std::vector<const db::SavedDeck*> decks() const;
    [[nodiscard]] std::vector<const db::SavedDeck*> ownDecks() const;
    [[nodiscard]] std::vector<const db::SavedDeck*> otherSetsDecks() const;
    void saveCopies(const std::vector<db::SavedDeck>& copies);
    /// Adds them to the library, and selects them.
    void welcome(const std::vector<db::SavedDeck>& decks);
    void followShelf();

    QPointer<DeckShelf> shelf_;
    QStringList keys_;
    QString current_;
    QString anchor_; ///< Where a range starts.
    int place_ = 0;  ///< The current deck's row, which its neighbour takes if it goes.
    Game::Id game_ = Game::None;
    std::vector<db::SavedDeck> deleted_;
};

} // namespace rr::app
