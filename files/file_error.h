#pragma once

#include "engine/core/types.h"

#include <QString>

namespace rr::files {

/// Why a file could not be read or written. what() names the file, and quotes the system as
/// commands do; problem() holds only the cause.
class FileError : public InputError {
public:
    enum class Action : std::uint8_t { Read, Write, Use };
    enum class Cause : std::uint8_t {
        Missing, ///< The file to read, or the folder to write in.
        Denied,  ///< By its permissions, or by a read-only disk.
        NoRoom,
        Folder,
        Special,    ///< A pipe, a socket or a device.
        Database,   ///< A data folder's database, or one of SQLite's files beside a database.
        SafetyCopy, ///< A backup, or what a recovery or an import set aside.
        OtherKind,  ///< It holds something else than what would replace it.
        BadName,    ///< Its name is not UTF-8, which Qt cannot pass to the system.
        System,     ///< See detail().
    };

    FileError(Action action, Cause cause, QString path, QString detail = {});
    /// From the `errno` of a call that failed.
    static FileError fromSystem(Action action, int code, QString path);

    [[nodiscard]] Action action() const { return action_; }
    [[nodiscard]] Cause cause() const { return cause_; }
    [[nodiscard]] const QString& path() const { return path_; }
    /// The system's own words, if it gave any.
    [[nodiscard]] const QString& detail() const { return detail_; }

private:
    Action action_;
    Cause cause_;
    QString path_;
    QString detail_;
};

} // namespace rr::files
