#pragma once

#include <QString>

#include <cstdint>
#include <stdexcept>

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

    Error(Kind kind, QString path, QString detail = {});

    [[nodiscard]] Kind kind() const { return kind_; }
    /// The file is sound as far as is known, but cannot be written for now.
    [[nodiscard]] bool hindersWriting() const {
        return kind_ == Kind::ReadOnly || kind_ == Kind::DiskFull || kind_ == Kind::CannotOpen ||
               kind_ == Kind::Busy || kind_ == Kind::Removed || kind_ == Kind::DiskFault;
    }
    /// The file will never open: only a backup or a fresh start helps.
    [[nodiscard]] bool meansDamage() const {
        return kind_ == Kind::Foreign || kind_ == Kind::Damaged || kind_ == Kind::Missing;
    }
    [[nodiscard]] const QString& path() const { return path_; }
    /// The underlying message, in English. May be empty.
    [[nodiscard]] const QString& detail() const { return detail_; }

private:
    Kind kind_;
    QString path_;
    QString detail_;
};

} // namespace rr::db
