#pragma once

#include "engine/match/card_set.h"

#include <QtGlobal>

namespace rr::db {

class Connection;

/// Every version of every card set that this database has met, by hash.
class CardSetStore {
public:
    explicit CardSetStore(Connection& connection) : connection_(connection) {}

    /// The game's built-in set as this release has it, read from the database.
    CardSetPtr current(GameId game);
    /// The set that a record names; an empty hash means the current one. Null if unknown.
    CardSetPtr find(GameId game, const std::string& hash);
    /// Stores the set, or its new wording and art if the hash is known.
    void put(const CardSet& set);
    /// The set's row, which is made if it is missing.
    qint64 rowOf(const CardSet& set);

private:
    std::optional<Json> document(const std::string& hash);

    Connection& connection_;
    std::map<std::string, CardSetPtr> parsed_;
};

} // namespace rr::db
