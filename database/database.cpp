#include "database/database.h"

#include "database/backups.h"
#include "database/data_file.h"
#include "database/folder.h"
#include "database/profile.h"
#include "database/schema.h"

#include <QDir>
#include <QStandardPaths>

namespace rr::db {
namespace {

/// One page: all that a first start leaves if it cannot make the tables.
constexpr qint64 kEmptyDatabaseBytes = 4096;

std::unique_ptr<Connection> openWithHeldWork(const QString& folder) {
    std::unique_ptr<Connection> connection = openDataFile(folder);
    takeUpHeld(folder);
    return connection;
}

} // namespace

Database::Database(const QString& folder)
    : Database(folder, folder.isEmpty() ? openInMemory(latestSchema()) : openWithHeldWork(folder)) {
}

Database::Database(QString folder, std::unique_ptr<Connection> connection)
    : folder_(std::move(folder)), connection_(std::move(connection)), sets_(*connection_),
      customSets_(*connection_, sets_), decks_(*connection_, customSets_),
      matches_(*connection_, sets_), learning_(*connection_, matches_),
      remote_(*connection_, matches_), settings_(*connection_) {
    if (connection_->path() != Connection::kInMemory)
        watchFile();
    sets_.putBuiltIn();
}

Database::~Database() = default;

std::unique_ptr<Database> Database::openOrHold(const QString& folder) {
    try {
        return std::make_unique<Database>(folder);
    } catch (const Error& error) {
        if (!error.blocksWriting())
            throw;
        const QString file = fileIn(folder);
        const bool isNew = QFileInfo(file).size() <= kEmptyDatabaseBytes &&
                           QFileInfo(companionOf(file, "-wal")).size() == 0;
        std::unique_ptr<Connection> base =
            isNew ? openInMemory(latestSchema()) : loadTables(file, Extras::Any, latestSchema());
        std::unique_ptr<Database> held(new Database(folder, copyInMemory(*base)));
        held->base_ = std::move(base);
        held->obstacle_ = error;
        return held;
    }
}

QString Database::defaultFolder() {
    // The XDG specification has a relative path ignored, which Qt 6.4 does not do.
    const QString shared = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QString named = qEnvironmentVariable("XDG_DATA_HOME");
    const bool isRelative = !named.isEmpty() && QDir::isRelativePath(named);
    return (isRelative ? QDir::home().filePath(".local/share") : shared) + "/rindring";
}

QString Database::fileIn(const QString& folder) {
    return dataFileIn(folder);
}

void Database::watchFile() {
    watch_ = DataWatch(*connection_);
    connection_->guardWrites(watch_);
}

bool Database::holdInMemory(const Error& failure) {
    if (obstacle_ || !failure.blocksWriting() || failure.path() != connection_->path())
        return false;
    base_ = copyInMemory(*connection_);
    // An import may be what held the lock, and the ids that were read must not meet its rows.
    if (failure.kind() != Error::Kind::Removed)
        requireSameFile();
    connection_->swap(*copyInMemory(*base_));
    watch_ = {};
    obstacle_ = failure;
    return true;
}

HeldOutcome Database::saveHeldWork(std::chrono::milliseconds patience) {
    if (!obstacle_)
        return {};
    HeldOutcome outcome = saveHeld(*base_, *connection_, folder_, patience);
    // From here on, trying again must not add the same work twice.
    base_ = copyInMemory(*connection_);
    if (outcome.merged == Merged::AsItWas) {
        connection_->swap(*openDataFile(folder_));
        watchFile();
    } else {
        watch_ = [file = fileIn(folder_)](Connection&) {
            throw Error(Error::Kind::Replaced, file);
        };
        connection_->guardWrites(watch_);
    }
    base_.reset();
    obstacle_.reset();
    return outcome;
}

void Database::keepHeldWork(std::chrono::milliseconds patience) noexcept {
    // A folder that the user deleted is made again only when asked for.
    if (!obstacle_ || !QFileInfo::exists(folder_) ||
        (!hasWritten() && obstacle_->kind() != Error::Kind::Removed))
        return;
    try {
        try {
            saveHeldWork(patience);
        } catch (const Error&) {
            leaveHeld(*base_, *connection_, folder_);
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The disk still refuses, and the user was asked before quitting.
    }
}

void Database::requireSameFile() {
    if (watch_)
        watch_(*connection_);
}

void Database::checkpoint() {
    connection_->run("PRAGMA wal_checkpoint(PASSIVE)");
}

bool Database::hasWritten() {
    return connection_->value("SELECT total_changes()").toBool();
}

void Database::refuseHeldWrites() {
    if (obstacle_)
        connection_->refuseWrites(*obstacle_);
}

void Database::backUp(QDate today) {
    if (connection_->path() != Connection::kInMemory)
        backUpForDay(*connection_, folder_, today);
}

void Database::exportProfile(const QString& file) {
    db::exportProfile(*connection_, file);
}

} // namespace rr::db
