#pragma once

#include "database/tables.h"

#include <stop_token>

// What "damaged" means. Each `require` function throws Error, and writes nothing.
namespace rr::db {

/// What a file may hold beyond our schema.
enum class Extras : std::uint8_t {
    Any,          ///< For the data folder's own files, to which their owner may have added.
    PlainIndexes, ///< For a file from elsewhere, where anything more could run without end.
};

/// Reads no row. Returns the version, which is 0 for an empty file.
int requireOurSchema(Connection& connection, Extras extras);
/// Finds the pages that are zero-filled, cut off or out of place.
void requireWholePages(Connection& connection);
/// That, and indexes that disagree with their tables, and rows that refer to missing ones.
void requireWholeTables(Connection& connection);

/// A row that SQLite reads and the game cannot.
struct Flaw {
    const Table* table = nullptr;
    Row key;
    QString why;
    /// An assignment that makes the rest of the row usable; empty if there is none.
    QString cure{};
};

/// These two need the latest schema. Once stopped, they find nothing more.
std::vector<Flaw> flawsIn(Connection& connection, const std::stop_token& stop = {});
void requireReadableRows(Connection& connection, const std::stop_token& stop = {});

/// Runs `check`. What it finds wrong, in whichever copy and under whichever of SQLite's codes, is
/// thrown as damage to `file`.
void asDamageTo(const QString& file, const std::function<void()>& check);

} // namespace rr::db
