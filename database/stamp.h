#pragma once

#include "database/connection.h"

namespace rr::db {

/// Where a database stands in its life. Schema 2 has no stamp, and reads as an empty one.
struct Stamp {
    QString lineage; ///< Two databases that share it mean the same things by the same ids.
    qint64 changes = 0;
    QString copiedAt;
};

bool hasStamp(Connection& connection);
Stamp stampOf(Connection& connection);
/// Gives a new lineage, and a count of changes past both its own and `changes`.
void startLineage(Connection& connection, qint64 changes);

/// Notices that a connection's file no longer holds the data that it held when this was made.
class DataWatch {
public:
    explicit DataWatch(Connection& connection);
    /// Throws Error of the kind Removed or Replaced.
    void operator()(Connection& connection) const;

private:
    using FileId = std::pair<quint64, quint64>;
    static std::optional<FileId> idOf(const QString& path);

    std::optional<FileId> file_;
    QString lineage_;
};

} // namespace rr::db
