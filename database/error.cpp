#include "database/error.h"

#include <QDir>

namespace rr::db {
namespace {

const char* sentenceFor(Error::Kind kind) {
    using enum Error::Kind;
    switch (kind) {
    case CannotOpen: return "cannot open %1";
    case Newer: return "%1 comes from a newer version of Rind & Ring, and was left untouched";
    case Foreign: return "%1 is damaged or is not a Rind & Ring database, and was left untouched";
    case Damaged: return "%1 is damaged, and was left untouched";
    case Missing: return "%1 is missing, though it has backups";
    case Removed: return "cannot save: %1 was deleted or moved meanwhile";
    case Replaced: return "cannot save: an import or a recovery replaced %1 meanwhile";
    case DiskFault: return "the disk failed to read or write %1";
    case ReadOnly: return "cannot save: %1 or its folder is read-only";
    case DiskFull: return "cannot save: the disk that holds %1 is full";
    case Busy: return "another program is keeping %1 locked";
    case Other: break;
    }
    return "cannot use %1";
}

std::string messageFor(Error::Kind kind, const QString& path, const QString& detail) {
    const QString sentence = QString(sentenceFor(kind)).arg(QDir::toNativeSeparators(path));
    return (detail.isEmpty() ? sentence : sentence + " (" + detail + ")").toStdString();
}

} // namespace

Error::Error(Kind kind, QString path, QString detail)
    : std::runtime_error(messageFor(kind, path, detail)), kind_(kind), path_(std::move(path)),
      detail_(std::move(detail)) {}

} // namespace rr::db
