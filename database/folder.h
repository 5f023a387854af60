#pragma once

#include "database/connection.h"

// The files of a data folder, and how they change whole or not at all. All this throws Error.
namespace rr::db {

QString dataFileIn(const QString& folder);
/// A free name such as `rindring-REASON-TIME.sqlite`.
QString unusedPath(const QString& folder, const QString& reason);
/// A new one is for its owner alone.
void makeFolder(const QString& folder);
/// If there is no such file, makes an empty one that only those who may read `model` may read.
void makeFileLike(const QString& path, const QString& model);
/// In one step, and for good.
void moveFile(const QString& from, const QString& to);

/// Makes other programs that want the same folder wait. One thread may take it again.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    QString folder_;
    int handle_ = -1;
};

/// A database being written, which goes unless it is kept. So do those that a kill left.
class PartFile {
public:
    /// Has the mode of the file `model`.
    PartFile(const QString& folder, const QString& model);
    ~PartFile();
    Q_DISABLE_COPY_MOVE(PartFile)

    [[nodiscard]] const QString& path() const { return path_; }
    void fillFrom(Connection& source);
    void keepAs(const QString& file);

private:
    FolderLock lock_;
    QString path_;
    QString model_;
};

/// Writes a database to a file of the data folder.
void saveCopy(Connection& source, const QString& file);

/// Puts `source` in the place of a data file that is damaged or missing. Returns where the damaged
/// one is kept.
QString swapDataFile(Connection& source, const QString& folder);
bool hasUnfinishedSwap(const QString& folder);
/// Ends a swap that a kill cut short, or forgets one that had not begun.
void finishSwap(const QString& folder);

} // namespace rr::db
