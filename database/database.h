#pragma once

#include "database/card_set_store.h"
#include "database/custom_set_store.h"
#include "database/deck_store.h"
#include "database/draft_store.h"
#include "database/error.h"
#include "database/held_work.h"
#include "database/lab_store.h"
#include "database/learning_store.h"
#include "database/match_store.h"
#include "database/mode_store.h"
#include "database/progress_store.h"
#include "database/remote_store.h"
#include "database/run_store.h"
#include "database/settings_store.h"

namespace rr::db {

/// All that the user has stored. It belongs to the thread that made it; the app reaches it through
/// Worker. Each call on a store is one transaction, synced to disk, and throws Error if it fails.
/// Once an import or a recovery has replaced the data, every write throws Error::Kind::Replaced.
class Database {
public:
    /// Opens `rindring.sqlite` in the folder, making both if need be, and brings it up to date.
    /// An empty folder name gives a database in memory. Throws Error.
    explicit Database(const QString& folder);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// If the folder cannot be written, gives a copy in memory: see obstacle(). Throws Error.
    static std::unique_ptr<Database> openOrHold(const QString& folder);

    /// The same for the app and the command line, whatever the application's name.
    static QString defaultFolder();
    static QString fileIn(const QString& folder);

    CardSetStore& sets() { return sets_; }
    CustomSetStore& customSets() { return customSets_; }
    DeckStore& decks() { return decks_; }
    MatchStore& matches() { return matches_; }
    ModeStore& modes() { return modes_; }
    RunStore& runs() { return runs_; }
    LearningStore& learning() { return learning_; }
    ProgressStore& progress() { return progress_; }
    RemoteStore& remote() { return remote_; }
    DraftStore& drafts() { return drafts_; }
    LabStore& lab() { return lab_; }
    SettingsStore& settings() { return settings_; }

    /// Why the work is held in memory, if it is.
    [[nodiscard]] const std::optional<Error>& obstacle() const { return obstacle_; }
    /// After a write that the disk refused, goes on with a copy in memory. False for other
    /// failures.
    bool holdInMemory(const Error& failure);
    /// Adds the held work to the file, and goes back to it. Unless the work went in as it was, the
    /// ids read so far are stale, and every later write throws as after an import.
    HeldOutcome saveHeldWork(std::chrono::milliseconds patience = {});
    /// Before quitting: saves the held work, or else leaves it for the next start, if either can
    /// be.
    void keepHeldWork(std::chrono::milliseconds patience) noexcept;
    /// For a program that could never save held work: its writes then throw the obstacle.
    void refuseHeldWrites();

    /// Throws Error if the file was replaced or removed since it was opened.
    void requireSameFile();
    /// Moves what the log holds into the file, so that a plain copy of it is whole.
    void checkpoint();
    [[nodiscard]] bool hasWritten();

    /// At most once a day.
    void backUp(QDate today = QDate::currentDate());
    /// Also throws files::FileError.
    void exportProfile(const QString& file);

private:
    Database(QString folder, std::unique_ptr<Connection> connection);

    void watchFile();

    QString folder_;
    std::function<void(Connection&)> watch_;
    std::unique_ptr<Connection> base_; ///< While work is held: the data as it was before.
    std::optional<Error> obstacle_;
    std::unique_ptr<Connection> connection_;
    CardSetStore sets_;
    CustomSetStore customSets_;
    DeckStore decks_;
    MatchStore matches_;
    ModeStore modes_{*connection_, matches_};
    RunStore runs_{*connection_, sets_, modes_};
    DraftStore drafts_{*connection_, sets_, modes_, decks_};
    LearningStore learning_;
    ProgressStore progress_{*connection_, *this};
    RemoteStore remote_;
    LabStore lab_{*connection_};
    SettingsStore settings_;
};

} // namespace rr::db
