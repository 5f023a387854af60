#pragma once

#include "database/card_set_store.h"
#include "database/custom_set_store.h"
#include "database/deck_store.h"
#include "database/error.h"
#include "database/learning_store.h"
#include "database/match_store.h"
#include "database/settings_store.h"

namespace rr::db {

/// All that the user has stored. It belongs to the thread that made it; the app reaches it through
/// Worker. Each call on a store is one transaction, synced to disk, and throws Error if it fails.
class Database {
public:
    /// Opens `rindring.sqlite` in the folder, making both if need be, and brings it up to date.
    /// An empty folder name gives a database in memory. Throws Error.
    explicit Database(const QString& folder);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// If the folder cannot be written, gives a copy in memory: see hindrance(). Throws Error.
    static std::unique_ptr<Database> openOrHold(const QString& folder);

    /// The same for the app and the command line, whatever the application's name.
    static QString defaultFolder();
    static QString fileIn(const QString& folder);

    CardSetStore& sets() { return sets_; }
    CustomSetStore& customSets() { return customSets_; }
    DeckStore& decks() { return decks_; }
    MatchStore& matches() { return matches_; }
    LearningStore& learning() { return learning_; }
    SettingsStore& settings() { return settings_; }

    /// Why the work is held in memory, if it is.
    [[nodiscard]] const std::optional<Error>& hindrance() const { return hindrance_; }
    /// After a write that the disk refused, goes on with a copy in memory. False for other
    /// failures.
    bool holdInMemory(const Error& failure);
    /// Goes back to the disk. Returns where the file's former contents are kept, if anywhere.
    QString saveHeldWork();
    /// For a program that could never save held work: its writes then throw the hindrance.
    void refuseHeldWrites();

    /// At most once a day.
    void backUp(QDate today = QDate::currentDate());
    void exportProfile(const QString& file);

private:
    Database(QString folder, std::unique_ptr<Connection> connection);

    QString folder_;
    std::optional<Error> hindrance_;
    std::unique_ptr<Connection> connection_;
    CardSetStore sets_;
    CustomSetStore customSets_;
    DeckStore decks_;
    MatchStore matches_;
    LearningStore learning_;
    SettingsStore settings_;
};

} // namespace rr::db
