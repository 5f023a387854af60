#include "database/stamp.h"

#include "database/folder.h"

#include <QFileInfo>

#include <sys/stat.h>

namespace rr::db {

bool hasStamp(Connection& connection) {
    return connection
        .value("SELECT 1 FROM main.sqlite_master WHERE name = 'stamp' AND sql LIKE 'CREATE TABLE%'")
        .isValid();
}

Stamp stampOf(Connection& connection) {
    if (!hasStamp(connection))
        return {};
    const Row row = connection.run("SELECT lineage, changes, copied_at FROM main.stamp").value(0);
    return {row.value(0).toString(), row.value(1).toLongLong(), row.value(2).toString()};
}

void startLineage(Connection& connection, qint64 changes) {
    connection.run("REPLACE INTO main.stamp VALUES (1, hex(randomblob(16)), ?, NULL)",
                   {std::max(changes, stampOf(connection).changes) + 1});
}

DataWatch::DataWatch(Connection& connection)
    : file_(idOf(connection.path())), lineage_(stampOf(connection).lineage) {}

std::optional<DataWatch::FileId> DataWatch::idOf(const QString& path) {
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileId(status.st_dev, status.st_ino);
}

void DataWatch::operator()(Connection& connection) const {
    std::optional<FileId> file = idOf(connection.path());
    if (!file) {
        // A recovery leaves the name free for an instant.
        const FolderLock lock(QFileInfo(connection.path()).path());
        file = idOf(connection.path());
    }
    if (!file)
        connection.fail(Error::Kind::Removed);
    if (file != file_ || connection.value("SELECT lineage FROM main.stamp").toString() != lineage_)
        connection.fail(Error::Kind::Replaced);
}

} // namespace rr::db
