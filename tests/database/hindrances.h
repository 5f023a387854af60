#pragma once

#include <QDirIterator>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

// Ways to make the disk refuse writes, for as long as the object lives.
namespace rr::test {

/// No file may grow, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Root ignores permissions, so it acts as an ordinary user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder) : folder_(std::move(folder)), isRoot_(geteuid() == 0) {
        constexpr uid_t kNobody = 65534;
        QFile::setPermissions(QFileInfo(folder_).path(), kReadable | QFile::WriteOwner);
        allow(kReadable);
        if (isRoot_ && seteuid(kNobody) != 0)
            throw std::runtime_error("cannot act as an ordinary user");
    }
    ~ReadOnlyFolder() {
        if (!isRoot_ || seteuid(0) == 0)
            allow(kReadable | QFile::WriteOwner);
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    static constexpr QFile::Permissions kReadable = QFile::ReadOwner | QFile::ExeOwner |
                                                    QFile::ReadGroup | QFile::ExeGroup |
                                                    QFile::ReadOther | QFile::ExeOther;

    void allow(QFile::Permissions permissions) const {
        QFile::setPermissions(folder_, permissions);
        for (QDirIterator entries(folder_, QDir::Files); entries.hasNext();)
            QFile::setPermissions(entries.next(), permissions);
    }

    QString folder_;
    bool isRoot_;
};

} // namespace rr::test
