#pragma once

#include "engine/core/problem.h"

#include <QString>

#include <cstdint>

namespace rr::db {

/// Why the database could not do something. what() says it in English, naming the file.
class Error : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        CannotOpen, ///< The folder or the file cannot be made or opened.
        Newer,      ///< Written by a newer version, and left untouched.
        Foreign,    ///< Not a database of this program, and left untouched.
        Damaged,
        Missing,  ///< Not there, though it has backups.
        Removed,  ///< Deleted or moved while it was open.
        Replaced, ///< By an import or a recovery, so the ids that were read mean other things.
        ReadOnly,
        DiskFull,
        Busy, ///< Another program has held it for too long.
        DiskFault,
        Other,
    };

    Error(Kind kind, QString path, const QString& detail = {});
    Error(Kind kind, QString path, Text cause);
    Error(Kind kind, QString path, const std::exception& cause);

    [[nodiscard]] Kind kind() const { return kind_; }
    /// The file is sound as far as is known, but cannot be written for now.
    [[nodiscard]] bool blocksWriting() const {
        return kind_ == Kind::ReadOnly || kind_ == Kind::DiskFull || kind_ == Kind::CannotOpen ||
               kind_ == Kind::Busy || kind_ == Kind::Removed || kind_ == Kind::DiskFault;
    }
    /// The file will never open: only a backup or a fresh start helps.
    [[nodiscard]] bool meansDamage() const {
        return kind_ == Kind::Foreign || kind_ == Kind::Damaged || kind_ == Kind::Missing;
    }
    [[nodiscard]] const QString& path() const { return path_; }
    /// For players: a sentence about "the data file", without the cause.
    [[nodiscard]] Text worded() const;
    /// What lies under it, to follow a colon. May be empty, and SQLite's words are in English.
    [[nodiscard]] const Text& cause() const { return cause_; }
    [[nodiscard]] QString detail() const { return QString::fromStdString(cause_.in("en")); }

private:
    Kind kind_;
    QString path_;
    Text cause_;
};

} // namespace rr::db
