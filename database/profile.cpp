#include "database/profile.h"

#include "database/folder.h"
#include "database/salvage.h"
#include "database/schema.h"
#include "database/scrub.h"
#include "files/writer.h"

#include <QDir>
#include <QTemporaryFile>

namespace rr::db {
namespace {

bool holdsAnything(Connection& connection) {
    return holdsWork(connection) || connection.value("SELECT 1 FROM settings").isValid();
}

qint64 changesInBackups(const QString& folder) {
    const std::vector<Backup> backups = backupsIn(folder);
    return backups.empty() ? 0 : backups.front().stamp.changes;
}

void backUpIfPossible(Connection& installed, const QString& folder) {
    try {
        backUpNewLineage(installed, folder);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The data is in place, and the next daily backup will hold it.
    }
}

QString replaceDamagedFile(Connection& loaded, const QString& folder) {
    startLineage(loaded, changesInBackups(folder));
    QString kept = swapDataFile(loaded, folder);
    backUpIfPossible(loaded, folder);
    return kept;
}

QString replaceRows(Connection& loaded, const QString& folder) {
    const std::unique_ptr<Connection> current = openDataFile(folder);
    QString kept;
    {
        current->run("PRAGMA foreign_keys = OFF");
        const Attachment source(*current, loaded, "loaded");
        // Locked first, so that no other program's write falls between the two copies.
        Transaction transaction(*current);
        if (Connection before(current->path()); holdsAnything(before)) {
            kept = unusedPath(folder, "replaced");
            saveCopy(before, kept);
        }
        const qint64 changes = std::max(stampOf(*current).changes, changesInBackups(folder));
        copyTables(*current, "loaded");
        startLineage(*current, changes);
        transaction.commit();
    }
    backUpIfPossible(*current, folder);
    return kept;
}

/// The file is built from nothing, so no free page holds what was deleted. It has no name
/// meanwhile, so a kill leaves none.
void exportThrough(const QString& scratchFolder, Connection& source, const QString& file) {
    QTemporaryFile image(scratchFolder + "/rindring-XXXXXX");
    if (!image.open())
        throw Error(Error::Kind::CannotOpen, file, image.errorString());
    try {
        Connection copy(image.fileName());
        copy.run("PRAGMA journal_mode = OFF");
        copy.run("PRAGMA synchronous = OFF");
        image.setAutoRemove(!QFile::remove(image.fileName()));
        migrate(copy, migrations());
        const Attachment attached(copy, source, "source");
        Transaction transaction(copy);
        copyTables(copy, "source");
        transaction.commit();
    } catch (const Error& error) {
        throw Error(error.kind(), file, error.detail());
    }
    files::write(file, files::Kind::Profile, image, files::Readers::OwnerOnly);
}

} // namespace

QString installProfile(Connection& loaded, const QString& folder) {
    makeFolder(folder);
    const FolderLock lock(folder);
    return damageIn(folder) ? replaceDamagedFile(loaded, folder) : replaceRows(loaded, folder);
}

void exportProfile(Connection& source, const QString& file) {
    files::checkWritable(file, files::Kind::Profile);
    std::unique_ptr<Connection> copy;
    asDamageTo(source.path(), [&] {
        copy = copyInMemory(source);
        requireWholeTables(*copy);
        requireReadableRows(*copy);
    });
    scrub(*copy);
    try {
        exportThrough(QDir::tempPath(), *copy, file);
    } catch (const Error& error) {
        if (!error.blocksWriting())
            throw;
        // An export is also the way out of a disk that is full.
        exportThrough(QFileInfo(file).absolutePath(), *copy, file);
    }
}

Recovery recoverProfile(const QString& folder) {
    using enum Recovery::Source;
    const FolderLock lock(folder);
    Recovery recovery{Nothing, newestGoodBackup(folder)};
    Salvage found = salvage(folder, recovery.backup);
    if (found.rows) {
        recovery.source = found.isWhole ? WholeFile : found.usedBackup ? BackupAndFile : File;
    } else if (recovery.backup) {
        recovery.source = Backup;
        found.rows = loadProfile(recovery.backup->file, Extras::Any);
    } else {
        return recovery;
    }
    recovery.kept = replaceDamagedFile(*found.rows, folder);
    return recovery;
}

QString startAfresh(const QString& folder) {
    return installProfile(*openInMemory(latestSchema()), folder);
}

} // namespace rr::db
