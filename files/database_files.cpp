#include "files/database_files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace rr::files {
namespace {

bool hasDatabaseName(const QString& path) {
    const auto isDatabase = [](const QString& file) {
        return QFileInfo(file).fileName() == kDatabaseName && QFileInfo::exists(file);
    };
    for (const QLatin1String suffix :
         {QLatin1String("-wal"), QLatin1String("-shm"), QLatin1String("-journal")}) {
        const bool isCompanion = path.endsWith(suffix);
        const QString database = isCompanion ? path.chopped(suffix.size()) : path;
        // "Journal" is also a word that people put in the names of their notes.
        if (suffix == QLatin1String("-journal") && !database.endsWith(".sqlite"))
            continue;
        if (QFileInfo::exists(isCompanion ? database : database + suffix))
            return true;
    }
    return isDatabase(path);
}

/// A hard link has a name of its own, so only the list of this process's open files gives it away.
bool linksToOpenDatabase(const QString& path) {
    const std::filesystem::path file = QFileInfo(path).filesystemFilePath();
    std::error_code unknown;
    if (std::filesystem::hard_link_count(file, unknown) < 2 || unknown)
        return false;
    for (const auto& open : std::filesystem::directory_iterator("/proc/self/fd", unknown)) {
        if (std::filesystem::equivalent(open, file, unknown) &&
            hasDatabaseName(QFileInfo(open.path()).symLinkTarget()))
            return true;
    }
    return false;
}

} // namespace

bool isLiveDatabase(const QString& path) {
    return hasDatabaseName(path) || hasDatabaseName(QFileInfo(path).canonicalFilePath()) ||
           linksToOpenDatabase(path);
}

bool isSafetyCopy(const QString& path) {
    static const QRegularExpression given(
        R"(/(backups/(daily|schema|restored)|rindring-(damaged|replaced|unsaved))-\d{3}[^/]*\.sqlite$)");
    return given.match(QFileInfo(path).canonicalFilePath()).hasMatch();
}

} // namespace rr::files
