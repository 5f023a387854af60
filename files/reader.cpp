#include "files/reader.h"

#include "files/database_files.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace rr::files {

std::string readFile(const QString& path, std::size_t limit) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile() && !info.isDir())
        throw FileError(FileError::Action::Read, FileError::Cause::Special, path);
    return readArgument(QFile::encodeName(path == "-" ? "./-" : path).toStdString(), limit);
}

std::string readArgument(const std::string& name, std::size_t limit) {
    constexpr auto kRead = FileError::Action::Read;
    const QString path = QFile::decodeName(name.c_str());
    const bool isNamed = path != "-";
    if (isNamed && QFileInfo(path).isDir())
        throw FileError(kRead, FileError::Cause::Folder, path);
    if (isNamed && isLiveDatabase(path))
        throw FileError(kRead, FileError::Cause::Database, path);

    const int descriptor =
        isNamed ? ::open(name.c_str(), O_RDONLY | O_CLOEXEC) : ::dup(STDIN_FILENO);
    QFile file;
    if (descriptor < 0 || !file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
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

QString pathOf(const std::string& name) {
    QString path = QFile::decodeName(name.c_str());
    if (QFile::encodeName(path).toStdString() != name)
        throw FileError(FileError::Action::Use, FileError::Cause::BadName, path);
    return path;
}

} // namespace rr::files
