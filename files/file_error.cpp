#include "files/file_error.h"

#include <QDir>
#include <fmt/format.h>

#include <array>
#include <cerrno>

namespace rr::files {
namespace {

constexpr std::array kVerbs{"read", "write", "use"};

Text reasonFor(FileError::Action action, FileError::Cause cause, const QString& detail) {
    using enum FileError::Cause;
    const bool reading = action == FileError::Action::Read;
    switch (cause) {
    case Missing: return phrase(reading ? "file.missing" : "file.no-folder");
    case Denied: return phrase(reading ? "file.unreadable" : "file.read-only");
    case NoRoom: return phrase("file.no-room");
    case Folder: return phrase("file.folder");
    case Special: return phrase("file.special");
    case Database: return phrase("file.database");
    case SafetyCopy: return phrase("file.safety-copy");
    case OtherKind: return phrase("file.other-kind");
    case BadName: return phrase("file.bad-name");
    case System: break;
    }
    return verbatim(detail.toStdString());
}

} // namespace

FileError::FileError(Action action, Cause cause, QString path, QString detail)
    : InputError(fmt::format("cannot {} {}: {}", kVerbs.at(static_cast<int>(action)),
                             QDir::toNativeSeparators(path).toStdString(),
                             detail.isEmpty() ? reasonFor(action, cause, detail).in("en")
                                              : detail.toStdString()),
                 {reasonFor(action, cause, detail)}),
      action_(action), cause_(cause), path_(std::move(path)), detail_(std::move(detail)) {}

FileError FileError::fromSystem(Action action, int code, QString path) {
    const auto cause = [code] {
        switch (code) {
        case ENOENT:
        case ENOTDIR: return Cause::Missing;
        case EACCES:
        case EPERM:
        case EROFS: return Cause::Denied;
        case ENOSPC:
        case EDQUOT:
        case EFBIG: return Cause::NoRoom;
        default: return Cause::System;
        }
    }();
    return {action, cause, std::move(path), qt_error_string(code == 0 ? EIO : code)};
}

} // namespace rr::files
