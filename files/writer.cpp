#include "files/writer.h"

#include "files/database_files.h"
#include "files/reader.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace rr::files {
namespace {

/// Puts off Ctrl-C and the like on this thread, so that they leave no part of a file behind.
class Uninterrupted {
public:
    Uninterrupted() {
        sigset_t endings;
        sigemptyset(&endings);
        for (const int ending : {SIGINT, SIGTERM, SIGHUP})
            sigaddset(&endings, ending);
        pthread_sigmask(SIG_BLOCK, &endings, &before_);
    }
    ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    Q_DISABLE_COPY_MOVE(Uninterrupted)

private:
    sigset_t before_{};
};

[[noreturn]] void refuseTarget(FileError::Cause cause, const QString& path) {
    throw FileError(FileError::Action::Write, cause, path);
}

[[noreturn]] void refuseAsSystemDid(const QString& path) {
    throw FileError::fromSystem(FileError::Action::Write, errno, path);
}

bool holdsOtherKind(const QString& path, Kind kind) {
    try {
        const std::string start = readFile(path, kTellingBytes);
        return !start.empty() && !isOfKind(start, kind);
    } catch (const FileError& unread) {
        throw FileError(FileError::Action::Write, unread.cause(), path, unread.detail());
    }
}

void openChecked(QSaveFile& file, Kind kind) {
    using enum FileError::Cause;
    const QString path = file.fileName();
    const QFileInfo target(path);
    if (target.isDir())
        refuseTarget(Folder, path);
    if (target.exists() && !target.isFile())
        refuseTarget(Special, path);
    // Only a profile may start a data folder: anything else would leave it damaged.
    if (isLiveDatabase(path) || (target.fileName() == kDatabaseName && kind != Kind::Profile))
        refuseTarget(Database, path);
    if (isSafetyCopy(path))
        refuseTarget(SafetyCopy, path);
    if (target.exists() && holdsOtherKind(path, kind))
        refuseTarget(OtherKind, path);
    errno = target.exists() ? EACCES : ENOENT; // For what Qt refuses without asking the system.
    if (!file.open(QIODevice::WriteOnly))
        refuseAsSystemDid(path);
}

/// Before Qt 6.8.2, QSaveFile::commit() ignores a failed flush (QTBUG-132332), and every version
/// ignores a failed sync.
bool reachesDisk(QFileDevice& file) {
    return file.flush() && ::fsync(file.handle()) == 0;
}

/// Makes a new name last. Some file systems cannot sync a folder, and the file is whole anyway.
void syncFolderOf(const QString& path) {
    const int folder = ::open(QFile::encodeName(QFileInfo(path).canonicalPath()), O_RDONLY);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

} // namespace

void write(const QString& path, Kind kind, std::string_view bytes) {
    QBuffer source;
    source.setData(QByteArrayView(bytes).toByteArray());
    source.open(QIODevice::ReadOnly);
    write(path, kind, source, Readers::AsUsual);
}

void write(const QString& path, Kind kind, QIODevice& source, Readers readers) {
    constexpr qint64 kBlockBytes = 1 << 20;
    const Uninterrupted uninterrupted;
    QSaveFile file(path);
    openChecked(file, kind);
    if (readers == Readers::OwnerOnly && !QFileInfo::exists(path))
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    while (!source.atEnd()) {
        const QByteArray block = source.read(kBlockBytes);
        if (block.isEmpty() || file.write(block) != block.size())
            refuseAsSystemDid(path);
    }
    if (!reachesDisk(file) || !file.commit())
        refuseAsSystemDid(path);
    syncFolderOf(path);
}

void checkWritable(const QString& path, Kind kind) {
    const Uninterrupted uninterrupted;
    QSaveFile file(path);
    openChecked(file, kind);
}

bool writeNew(const QString& path, std::string_view bytes) {
    const Uninterrupted uninterrupted;
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        if (errno == EEXIST)
            return false;
        refuseAsSystemDid(path);
    }
    auto removal = qScopeGuard([&file] { QFile::remove(file.fileName()); });
    if (file.write(QByteArrayView(bytes).toByteArray()) != std::ssize(bytes) || !reachesDisk(file))
        refuseAsSystemDid(path);
    removal.dismiss();
    return true;
}

} // namespace rr::files
