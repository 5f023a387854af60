#include "files/reader.h"

#include "files/database_files.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>

namespace rr::files {

std::string readFile(const QString& path, std::size_t limit) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile() && !info.isDir())
        throw FileError(FileError::Action::Read, FileError::Cause::Special, path);
    return readArgument(path == "-" ? "./-" : path, limit);
}

std::string readArgument(const QString& path, std::size_t limit) {
    constexpr auto kRead = FileError::Action::Read;
    const bool isNamed = path != "-";
    if (isNamed && QFileInfo(path).isDir())
        throw FileError(kRead, FileError::Cause::Folder, path);
    if (isNamed && isLiveDatabase(path))
        throw FileError(kRead, FileError::Cause::Database, path);

    QFile file(path);
    errno = ENOENT; // Qt refuses an empty name without asking the system.
    if (!(isNamed ? file.open(QIODevice::ReadOnly) : file.open(stdin, QIODevice::ReadOnly)))
        throw FileError::fromSystem(kRead, errno, path);
    constexpr std::size_t kBlockBytes = 1U << 16;
    std::string bytes;
    std::vector<char> block(kBlockBytes);
    while (bytes.size() <= limit) {
        const qint64 count =
            file.read(block.data(), std::min(kBlockBytes, limit + 1 - bytes.size()));
        if (count < 0)
            throw FileError::fromSystem(kRead, errno, path);
        if (count == 0)
            break;
        bytes.append(block.data(), count);
    }
    return bytes;
}

} // namespace rr::files
