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

    /// The same for the app and the command line, whatever the application's name.
    static QString defaultFolder();
    static QString fileIn(const QString& folder);

    CardSetStore& sets() { return sets_; }
    CustomSetStore& customSets() { return customSets_; }
    DeckStore& decks() { return decks_; }
    MatchStore& matches() { return matches_; }
    LearningStore& learning() { return learning_; }
    SettingsStore& settings() { return settings_; }

private:
    std::unique_ptr<Connection> connection_;
    CardSetStore sets_;
    CustomSetStore customSets_;
    DeckStore decks_;
    MatchStore matches_;
    LearningStore learning_;
    SettingsStore settings_;
};

} // namespace rr::db
