#pragma once

#include <QStringList>

#include <span>

namespace rr::db {

class Connection;

/// The statements that lead from one schema version to the next.
using Migration = QStringList;

/// The oldest that was ever released.
inline constexpr int kFirstSchema = 2;

/// The first makes kFirstSchema. One that was released never changes: add another.
std::span<const Migration> migrations();
inline int latestSchema() {
    return kFirstSchema - 1 + static_cast<int>(migrations().size());
}

/// The file's version, 0 if it is empty. Writes nothing, and throws Error for a file that is not
/// ours or is past `latest`.
int schemaVersion(Connection& connection, int latest);

/// Runs the steps that the file has not had, all in one transaction.
void migrate(Connection& connection, std::span<const Migration> steps);

// The parts of the migrations stand beside the stores that use them. A file's schema is compared
// with their very text, so a released part never changes, and nor does anything that it calls.

// Schema 2.
Migration customSetTables();
Migration learningTables();

// Schema 3.
Migration setIdentitiesAndReports();
/// For decks from a code whose set has not come yet.
Migration awaitedSets();
/// Dates in UTC, no local paths, and what the ladder needs to know of a match.
Migration matchChanges();
/// The statement that gives every match its row of `match_facts`. Released triggers hold it, so a
/// new column needs a new statement.
QString insertMatchFacts();

// Schema 4.
/// What the library shows of a deck, and statistics that follow a deck by its id.
Migration deckLibrary();
Migration setsOfDecks();
Migration setVersionNames();
/// What the deck lab remembers.
Migration labNotes();
/// Matches with friends on other computers.
Migration remoteTables();

// Schema 5.
/// How the matches of runs and drafts ended.
Migration modeTables();
Migration runTables();
Migration draftTables();
/// Achievements, gold cards and the days of the streak.
Migration progressTables();
/// A match with a friend on another computer is a kind of its own.
Migration friendsCountedApart();

} // namespace rr::db
