#pragma once

#include "engine/decks/deck.h"

#include <QString>

namespace rr::db {

class Connection;

/// What the user wrote about a deck. It belongs to no version.
struct DeckLabels {
    std::vector<std::string> tags{}; ///< Each on one line.
    std::string notes{};

    bool operator==(const DeckLabels&) const = default;
};

/// A deck of the library, at one of its versions.
struct SavedDeck {
    qint64 id = 0;
    qint64 version = 0; ///< Names these very cards for good, among all decks.
    Deck deck;
    QString savedAt; ///< ISO 8601 in UTC.
    DeckLabels labels{};
};

/// The deck library. No two decks of a game share a name, letter case aside, and none has a
/// built-in deck's: a name that is taken gets a number, as in "Rush (2)". So use the returned name.
class DeckStore {
public:
    explicit DeckStore(Connection& connection) : connection_(connection) {}

    /// Always makes a new deck, legal or not. An empty name becomes "Deck".
    SavedDeck add(const Deck& deck);
    /// Renames the deck, and adds a version if its cards differ. A deck that was removed meanwhile
    /// comes back, and an unknown id, such as 0, adds one. Without `labels`, it keeps its own.
    SavedDeck update(qint64 id, const Deck& deck, const std::optional<DeckLabels>& labels = {});
    /// Hides the deck. Its versions stay, for the history and for restore.
    void remove(qint64 id);
    std::optional<SavedDeck> restore(qint64 id);

    /// The latest version of each deck, by game and then by name.
    std::vector<SavedDeck> list(std::optional<GameId> game = {});
    std::optional<SavedDeck> find(qint64 id);
    /// Of either game, letter case aside.
    std::vector<SavedDeck> named(std::string_view name);
    /// Newest first.
    std::vector<SavedDeck> versions(qint64 id);

private:
    Connection& connection_;
};

} // namespace rr::db
