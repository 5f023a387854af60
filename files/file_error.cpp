#include "files/file_error.h"

#include <QDir>

#include <array>
#include <cerrno>

namespace rr::files {
namespace {

constexpr std::array kVerbs{"read", "write", "use"};

QString reasonFor(FileError::Cause cause, const QString& detail) {
    using enum FileError::Cause;
    switch (cause) {
    case Folder: return "it is a folder";
    case Special: return "it is a pipe or a device, not a file";
    case Database: return "it is a data folder's database, or part of a database in use";
    case OtherKind: return "it holds another kind of file; choose another name, or delete it first";
    case BadName: return "its name is not written in UTF-8; rename it";
    case Missing:
    case Denied:
    case NoRoom:
    case System: break;
    }
    return detail;
}

} // namespace

FileError::FileError(Action action, Cause cause, QString path, QString detail)
    : InputError(QString("cannot %1 %2: %3")
                     .arg(kVerbs.at(static_cast<int>(action)), QDir::toNativeSeparators(path),
                          reasonFor(cause, detail))
                     .toStdString()),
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
