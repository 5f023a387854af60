#include "database/folder.h"

#include "files/database_files.h"
#include "files/file_error.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rr::db {
namespace {

constexpr const char* kDraftSuffix = ".rindring-part";

thread_local QStringList lockedFolders;

[[noreturn]] void failAsSystemDid(const QString& path) {
    using enum files::FileError::Cause;
    const auto error = files::FileError::fromSystem(files::FileError::Action::Write, errno, path);
    throw Error(error.cause() == NoRoom   ? Error::Kind::DiskFull
                : error.cause() == Denied ? Error::Kind::ReadOnly
                                          : Error::Kind::CannotOpen,
                path, error.detail());
}

/// Never for a database that is open: closing the handle would cancel SQLite's locks.
bool syncToDisk(const QString& path) {
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    const bool synced = handle >= 0 && ::fsync(handle) == 0;
    if (handle >= 0)
        ::close(handle);
    return synced;
}

/// Whole and synced, and only waiting for the data file's name.
QString readyFileIn(const QString& folder) {
    return dataFileIn(folder) + ".ready";
}

/// The old file's log must go first: SQLite would apply it to the new file.
void moveReadyFileIn(const QString& folder, const QString& aside) {
    const QString file = dataFileIn(folder);
    for (const char* suffix : {"-wal", "-journal"}) {
        if (QFileInfo(file + suffix).size() > 0)
            moveFile(file + suffix, aside + suffix);
        QFile::remove(file + suffix);
    }
    QFile::remove(file + "-shm");
    moveFile(readyFileIn(folder), file);
}

} // namespace

QString dataFileIn(const QString& folder) {
    return QDir(folder).absoluteFilePath(files::kDatabaseName);
}

QString unusedPath(const QString& folder, const QString& reason) {
    const QString stem = QDir(folder).absoluteFilePath(
        "rindring-" + reason + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss"));
    QString path = stem + ".sqlite";
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + QString("-%1.sqlite").arg(number);
    return path;
}

void makeFolder(const QString& folder) {
    const QFileInfo place(QDir::cleanPath(QDir(folder).absolutePath()));
    if (place.isDir())
        return;
    QDir().mkpath(place.path());
    if (::mkdir(QFile::encodeName(place.filePath()).constData(), S_IRWXU) != 0 && errno != EEXIST)
        failAsSystemDid(folder);
}

void makeFileLike(const QString& path, const QString& model) {
    struct stat status{};
    const mode_t shared = ::stat(QFile::encodeName(model).constData(), &status) == 0
                              ? status.st_mode & DEFFILEMODE
                              : 0;
    // It opens nothing, so it cancels no lock. Where it fails, SQLite makes the file or says why.
    ::mknod(QFile::encodeName(path).constData(), S_IFREG | S_IRUSR | S_IWUSR | shared, 0);
}

void moveFile(const QString& from, const QString& to) {
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        failAsSystemDid(to);
    syncToDisk(QFileInfo(to).path()); // Some file systems cannot sync a folder.
}

FolderLock::FolderLock(const QString& folder) : folder_(QFileInfo(folder).canonicalFilePath()) {
    if (!lockedFolders.contains(folder_))
        handle_ = ::open(QFile::encodeName(folder_).constData(), O_RDONLY | O_CLOEXEC);
    if (handle_ < 0)
        return;
    while (::flock(handle_, LOCK_EX) != 0 && errno == EINTR) {
    }
    lockedFolders << folder_;
}

FolderLock::~FolderLock() {
    if (handle_ < 0)
        return;
    lockedFolders.removeOne(folder_);
    ::close(handle_);
}

PartFile::PartFile(const QString& folder, const QString& model)
    : lock_(folder), path_(QDir(folder).absoluteFilePath(
                         QUuid::createUuid().toString(QUuid::Id128) + kDraftSuffix)),
      model_(model) {
    for (const QFileInfo& abandoned :
         QDir(folder).entryInfoList({QString("*%1*").arg(kDraftSuffix)}, QDir::Files))
        QFile::remove(abandoned.filePath());
    makeFileLike(path_, model);
}

PartFile::~PartFile() {
    for (const char* suffix : {"", "-journal", "-wal", "-shm"})
        QFile::remove(path_ + suffix);
}

void PartFile::fillFrom(Connection& source) {
    try {
        source.run("VACUUM INTO ?", {path_});
    } catch (const Error& error) {
        throw error.blocksWriting() ? Error(error.kind(), model_, error.detail()) : error;
    }
}

void PartFile::keepAs(const QString& file) {
    if (!syncToDisk(path_))
        failAsSystemDid(file);
    moveFile(path_, file);
}

void saveCopy(Connection& source, const QString& file) {
    const QString folder = QFileInfo(file).path();
    PartFile part(folder, dataFileIn(folder));
    part.fillFrom(source);
    part.keepAs(file);
}

QString swapDataFile(Connection& source, const QString& folder) {
    makeFolder(folder);
    const FolderLock lock(folder);
    saveCopy(source, readyFileIn(folder));
    const QString aside = unusedPath(folder, "damaged");
    const bool isThere = QFileInfo::exists(dataFileIn(folder));
    if (isThere)
        moveFile(dataFileIn(folder), aside);
    moveReadyFileIn(folder, aside);
    return isThere ? aside : QString();
}

bool hasUnfinishedSwap(const QString& folder) {
    return QFileInfo::exists(readyFileIn(folder)) && !QFileInfo::exists(dataFileIn(folder));
}

void finishSwap(const QString& folder) {
    if (!QFileInfo::exists(readyFileIn(folder)))
        return;
    const FolderLock lock(folder);
    if (hasUnfinishedSwap(folder))
        moveReadyFileIn(folder, unusedPath(folder, "damaged"));
    else
        QFile::remove(readyFileIn(folder));
}

} // namespace rr::db
