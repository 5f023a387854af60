#pragma once

#include "engine/match/card_set.h"

#include <QVariant>

namespace rr::db {

class Connection;

/// A whole set that one column holds. Throws Error if it is damaged.
CardSetPtr parsedSet(Connection& connection, const QVariant& definition);

/// The built-in card sets, and every other that a match was played with. Sets that play alike have
/// one hash, but each wording has a row of its own.
class CardSetStore {
public:
    explicit CardSetStore(Connection& connection) : connection_(connection) {}

    /// The game's built-in set as this release has it, read from the database.
    CardSetPtr current(GameId game, Edition edition = Edition::First);
    /// A set with the hash that a record names, in any wording; an empty hash means the first
    /// edition. Null if unknown.
    CardSetPtr find(GameId game, const std::string& hash);
    /// The set in a row that rowOf gave. Null if there is no such row.
    CardSetPtr at(qint64 row);
    /// Stores a built-in set, or its new wording and art if the hash is known.
    void put(const CardSet& set);
    /// Does that for every game and edition.
    void putBuiltIn();
    /// The row of the set as it is worded, which is made if it is missing.
    qint64 rowOf(const CardSet& set);
    /// Whether a match was played with that document, of a set with that hash.
    bool wasPlayed(const std::string& hash, const std::string& document);

private:
    // A key is the hash, followed for all but the built-in sets by a digest of the document.
    CardSetPtr withKey(const std::string& key);
    std::optional<Json> document(const std::string& key);
    bool holds(const std::string& key, const CardSet& set);
    qint64 write(const std::string& key, const CardSet& set);

    Connection& connection_;
    std::map<std::string, CardSetPtr> parsed_;
};

} // namespace rr::db
