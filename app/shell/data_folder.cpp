#include "app/shell/data_folder.h"

#include "app/base/card_sets.h"
#include "app/base/dates.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"
#include "app/base/user_files.h"
#include "database/folder.h"
#include "database/worker.h"

#include <QDir>

namespace rr::app {
namespace {

/// The first backup waits until the first screen has read what it shows.
constexpr std::chrono::seconds kFirstBackupDelay(5);
constexpr std::chrono::hours kBackupCheckInterval(1);
constexpr std::chrono::seconds kLockRetryDelay(1);

} // namespace

DataFolder::DataFolder(Services& services, QString path) : path_(std::move(path)) {
    attach(services);
    const db::Worker* worker = &database();
    connect(worker, &db::Worker::openFailed, this, [this](const db::Error& error) {
        opened_ = false;
        noteDamage(error);
        emit changed();
    });
    connect(worker, &db::Worker::failed, this, &DataFolder::noteDamage);
    connect(worker, &db::Worker::heldInMemory, this, &DataFolder::noteObstacle);
    connect(worker, &db::Worker::replaced, this,
            [this] { reload({DataChange::Cause::ReplacedElsewhere}); });
    lockTimer_.setSingleShot(true);
    connect(&lockTimer_, &QTimer::timeout, this, [this] { trySaving(false); });
    connect(&backupTimer_, &QTimer::timeout, this, &DataFolder::checkAndBackUp);
    backupTimer_.start(kFirstBackupDelay);
}

DataFolder::~DataFolder() {
    stopUpkeep_.request_stop();
}

DataFolder* DataFolder::create(QQmlEngine* engine, QJSEngine*) {
    return lentToQml<DataFolder>(engine);
}

QString DataFolder::backupDate() const {
    return backup_ ? momentText(backup_->madeAt) : QString();
}

void DataFolder::checkAndBackUp() {
    backupTimer_.start(kBackupCheckInterval);
    if (path_.isEmpty() || !keepsData() || damaged_)
        return;
    // With a connection of its own, so that no save waits behind the reading of a large file.
    stopUpkeep_ = startInBackground(
        this,
        [folder = path_, checks = !std::exchange(wasChecked_, true)](const std::stop_token& stop,
                                                                     const Deliver&) {
            const QString file = db::dataFileIn(folder);
            if (checks)
                db::requireWholeFile(file);
            db::Connection connection(file, db::Connection::Access::ReadOnly);
            db::backUpForDay(connection, folder, QDate::currentDate(), stop);
        },
        [this](const std::exception& error) { noteFailedUpkeep(error); }, &upkeep_);
}

void DataFolder::noteFailedUpkeep(const std::exception& error) {
    const auto* stored = dynamic_cast<const db::Error*>(&error);
    if (stored != nullptr && stored->meansDamage()) {
        noteDamage(*stored);
        problems().reportFailure(*stored);
    } else {
        navigation().notify(tr("Today’s backup could not be made."));
    }
}

void DataFolder::noteDamage(const db::Error& error) {
    if (damaged_ || !error.meansDamage() || error.path() != db::dataFileIn(path_))
        return;
    database().run(
        this, [folder = path_](db::Database&) { return db::newestGoodBackup(folder); },
        [this, error](std::optional<db::Backup> backup) {
            damaged_ = true;
            missing_ = error.kind() == db::Error::Kind::Missing;
            backup_ = std::move(backup);
            emit changed();
        });
}

void DataFolder::noteObstacle(const db::Error& why) {
    const bool isLock = why.kind() == db::Error::Kind::Busy;
    if (isLock && !waitsForLock_)
        QTimer::singleShot(0, this, [this] {
            navigation().notify(tr("Another program is using your data. Your changes "
                                   "will be saved as soon as it has finished."));
        });
    if (isLock)
        lockTimer_.start(kLockRetryDelay);
    waitsForLock_ = isLock;
    holdsWork_ = !isLock;
    emit changed();
}

void DataFolder::saveHeldWork() {
    trySaving(true);
}

void DataFolder::trySaving(bool wasAsked) {
    cardSets().saveNow();
    database().run(
        this, [](db::Database& database) { return database.saveHeldWork(); },
        [this](const db::HeldOutcome& outcome) {
            holdsWork_ = false;
            waitsForLock_ = false;
            emit changed();
            const DataChange change{outcome.merged == db::Merged::NotAtAll
                                        ? DataChange::Cause::HeldWorkSetAside
                                        : DataChange::Cause::HeldWorkAdded,
                                    outcome.kept};
            if (outcome.merged == db::Merged::AsItWas)
                change.tell(services());
            else
                reload(change);
        },
        [this, wasAsked](const db::Error& error) {
            noteDamage(error);
            noteObstacle(error);
            if (wasAsked || !waitsForLock_)
                problems().reportFailure(error);
        });
}

void DataFolder::reload(const DataChange& change) {
    if (!std::exchange(isReloading_, true))
        emit needsRestart([change] { return change; });
}

QUrl DataFolder::suggestedFile() {
    return UserFiles::suggested("rindring-" + QDate::currentDate().toString(Qt::ISODate), "sqlite");
}

void DataFolder::exportTo(const QUrl& file) {
    cardSets().saveNow();
    const QString path = UserFiles::pathOf(file);
    database().run(
        this,
        [path](db::Database& database) -> std::optional<files::FileError> {
            try {
                database.exportProfile(path);
                return std::nullopt;
            } catch (const files::FileError& error) {
                return error;
            }
        },
        [this, path](const std::optional<files::FileError>& error) {
            UserFiles::tellSaved(services(), path,
                                 error ? std::optional(UserFiles::causeOf(*error)) : std::nullopt);
        });
}

void DataFolder::importFrom(const QUrl& file) {
    const QString path = UserFiles::pathOf(file);
    database().run(
        this, [path](db::Database&) { db::loadProfile(path); },
        [this, path] {
            emit needsRestart([folder = path_, path] {
                return DataChange{DataChange::Cause::Installed,
                                  db::installProfile(*db::loadProfile(path), folder)};
            });
        },
        [this, path](const db::Error& error) {
            const QString why = error.kind() == db::Error::Kind::Newer
                                    ? tr("%1 comes from a newer version of the game.")
                                : error.meansDamage()
                                    ? tr("%1 is damaged, or is not a profile of this game.")
                                    : tr("%1 cannot be opened.");
            problems().report(why.arg(QDir::toNativeSeparators(path)) + ' ' +
                              tr("Your data is unchanged."));
        });
}

void DataFolder::recover() {
    if (!damaged_)
        return;
    emit needsRestart([folder = path_] {
        // Another program may have mended it since.
        if (!db::damageIn(folder))
            return DataChange{};
        const db::Recovery recovery = db::recoverProfile(folder);
        return DataChange{DataChange::Cause::Recovered, recovery.kept, recovery};
    });
}

void DataFolder::startAfresh() {
    if (damaged_)
        emit needsRestart([folder = path_] {
            return DataChange{DataChange::Cause::Installed, db::startAfresh(folder)};
        });
}

} // namespace rr::app
