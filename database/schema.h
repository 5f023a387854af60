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

/// Of schema 5: how the matches of runs and drafts ended.
Migration modeTables();
Migration runTables();
Migration draftTables();

/// Of schema 4: what the deck lab remembers.
Migration labNotes();

/// Parts of the first migration.
Migration customSetTables();
Migration learningTables();
/// The card sets' part of schema 3.
Migration setIdentitiesAndReports();
Migration setsOfDecks();
/// Of schema 3: dates in UTC, no local paths, and what the ladder needs to know of a match.
Migration matchChanges();
/// The statement that gives every match its row of `match_facts`.
QString insertMatchFacts();

/// Of schema 4: a name for each version of a card set.
Migration setVersionNames();
/// Of schema 4: matches with friends on other computers.
Migration remoteTables();

/// Of schema 5: achievements, gold cards and the days of the streak.
Migration progressTables();
/// Of schema 5: a match with a friend on another computer is a kind of its own.
Migration friendsCountedApart();

/// For decks from a code whose set has not come yet.
Migration awaitedSets();
/// Of schema 4: what the library shows of a deck, and statistics that follow a deck by its id.
Migration deckLibrary();

} // namespace rr::db
