#include "database/error.h"

#include <QDir>

namespace rr::db {
namespace {

const char* keyOf(Error::Kind kind) {
    using enum Error::Kind;
    switch (kind) {
    case CannotOpen: return "data.cannot-open";
    case Newer: return "data.newer";
    case Foreign: return "data.foreign";
    case Damaged: return "data.damaged";
    case Missing: return "data.missing";
    case Removed: return "data.removed";
    case Replaced: return "data.replaced";
    case DiskFault: return "data.disk-fault";
    case ReadOnly: return "data.read-only";
    case DiskFull: return "data.disk-full";
    case Busy: return "data.busy";
    case Other: break;
    }
    return "data.other";
}

std::string messageFor(Error::Kind kind, const QString& path, const std::string& detail) {
    return phrase(keyOf(kind), {QDir::toNativeSeparators(path).toStdString()}).in("en") +
           (detail.empty() ? "" : " (" + detail + ")");
}

} // namespace

Error::Error(Kind kind, QString path, const QString& detail)
    : Error(kind, std::move(path), verbatim(detail.toStdString())) {}

Error::Error(Kind kind, QString path, Text cause)
    : std::runtime_error(messageFor(kind, path, cause.in("en"))), kind_(kind),
      path_(std::move(path)), cause_(std::move(cause)) {}

Error::Error(Kind kind, QString path, const std::exception& cause)
    : std::runtime_error(messageFor(kind, path, cause.what())), kind_(kind), path_(std::move(path)),
      cause_(causeOf(cause)) {}

Text Error::worded() const {
    return sentence(phrase(keyOf(kind_), {phrase("data.file")}));
}

} // namespace rr::db
