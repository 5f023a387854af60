#include "app/shell/data_folder.h"

#include "app/shell/card_sets.h"
#include "app/shell/navigation.h"
#include "app/shell/services.h"
#include "app/shell/shared_instance.h"
#include "app/shell/user_files.h"
#include "database/data_file.h"
#include "database/profile.h"
#include "database/worker.h"

#include <QDir>

namespace rr::app {
namespace {

DataFolder* currentDataFolder = nullptr;

/// The first backup waits until the first screen has read what it shows.
constexpr std::chrono::seconds kFirstBackupDelay(5);
constexpr std::chrono::hours kBackupCheckInterval(1);

} // namespace

DataFolder::DataFolder(QString path) : path_(std::move(path)) {
    currentDataFolder = this;
    const db::Worker* database = &Services::instance().database();
    connect(database, &db::Worker::openFailed, this, [this](const db::Error& error) {
        opened_ = false;
        noteDamage(error);
        emit changed();
    });
    connect(database, &db::Worker::failed, this, &DataFolder::noteDamage);
    connect(database, &db::Worker::heldInMemory, this, [this] {
        holdsWork_ = true;
        emit changed();
    });
    connect(&backupTimer_, &QTimer::timeout, this, &DataFolder::backUp);
    backupTimer_.start(kFirstBackupDelay);
}

DataFolder::~DataFolder() {
    currentDataFolder = nullptr;
}

DataFolder* DataFolder::create(QQmlEngine*, QJSEngine*) {
    return lentToQml(*currentDataFolder);
}

QString DataFolder::backupDate() const {
    return backup_ ? QLocale().toString(backup_->madeAt, QLocale::ShortFormat) : QString();
}

void DataFolder::backUp() {
    backupTimer_.start(kBackupCheckInterval);
    Services::instance().database().run(
        this, [](db::Database& database) { database.backUp(); }, [] {},
        [this](const db::Error& error) {
            noteDamage(error);
            if (error.meansDamage())
                Services::instance().reportFailure(error);
            else
                Navigation::instance().notify(tr("Today’s backup could not be made."));
        });
}

void DataFolder::noteDamage(const db::Error& error) {
    if (damaged_ || !error.meansDamage() || error.path() != db::dataFileIn(path_))
        return;
    damaged_ = true;
    backup_ = db::newestGoodBackup(path_);
    emit changed();
}

void DataFolder::saveHeldWork() {
    Services::instance().database().run(
        this, [](db::Database& database) { return database.saveHeldWork(); },
        [this](const QString&) {
            holdsWork_ = false;
            emit changed();
            Navigation::instance().notify(tr("Everything is saved."));
        });
}

QUrl DataFolder::suggestedFile() {
    return UserFiles::suggested("rindring-" + QDate::currentDate().toString(Qt::ISODate), "sqlite");
}

void DataFolder::exportTo(const QUrl& file) {
    CardSets::instance().saveNow();
    const QString path = UserFiles::pathOf(file);
    Services::instance().database().run(
        this, [path](db::Database& database) { database.exportProfile(path); },
        [path] { UserFiles::tellSaved(path, std::nullopt); },
        [path](const db::Error& error) { UserFiles::tellSaved(path, error.detail()); });
}

void DataFolder::importFrom(const QUrl& file) {
    const QString path = file.toLocalFile();
    Services::instance().database().run(
        this, [path](db::Database&) { db::loadProfile(path); }, [this, path] { restartWith(path); },
        [path](const db::Error& error) {
            const QString why = error.kind() == db::Error::Kind::Newer
                                    ? tr("%1 comes from a newer version of the game.")
                                : error.meansDamage()
                                    ? tr("%1 is damaged, or is not a profile of this game.")
                                    : tr("%1 cannot be opened.");
            Services::instance().report(why.arg(QDir::toNativeSeparators(path)) + ' ' +
                                        tr("Your data is unchanged."));
        });
}

void DataFolder::restartWith(const QString& profile) {
    emit needsRestart([folder = path_, profile, damaged = damaged_] {
        const std::unique_ptr<db::Connection> loaded = db::loadProfile(profile);
        const QString aside = damaged ? db::setDamagedFileAside(folder) : QString();
        const QString replaced = db::installProfile(*loaded, folder);
        return damaged ? aside : replaced;
    });
}

void DataFolder::restoreBackup() {
    if (backup_)
        restartWith(backup_->file);
}

void DataFolder::startAfresh() {
    if (damaged_)
        emit needsRestart([folder = path_] { return db::setDamagedFileAside(folder); });
}

void DataFolder::tellKept(const QString& kept) {
    Navigation::instance().notify(
        kept.isEmpty() ? tr("Your profile is ready.")
                       : tr("Done. The former data is kept as %1").arg(QFileInfo(kept).fileName()));
}

} // namespace rr::app
