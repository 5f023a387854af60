#pragma once

#include <QDirIterator>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

// Ways to make the disk refuse writes, for as long as the object lives.
namespace rr::test {

/// No file may grow past that size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{room, before_.rlim_max};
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

inline constexpr uid_t kNobodyUser = 65534;

/// Root hands the folder to an ordinary user, and acts as that user meanwhile.
class OrdinaryUser {
public:
    explicit OrdinaryUser(const QString& folder) : isRoot_(geteuid() == 0) {
        if (!isRoot_)
            return;
        QStringList paths{QFileInfo(folder).path(), folder};
        for (QDirIterator entries(folder, QDir::Files); entries.hasNext();)
            paths << entries.next();
        for (const QString& path : paths)
            std::ignore = chown(QFile::encodeName(path).constData(), kNobodyUser, kNobodyUser);
        if (seteuid(kNobodyUser) != 0)
            throw std::runtime_error("cannot act as an ordinary user");
    }
    ~OrdinaryUser() {
        if (isRoot_)
            std::ignore = seteuid(0);
    }
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool isRoot_;
};

/// Root ignores permissions, so it acts as an ordinary user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder) : folder_(std::move(folder)), isRoot_(geteuid() == 0) {
        QFile::setPermissions(QFileInfo(folder_).path(), kReadable | QFile::WriteOwner);
        allow(kReadable);
        if (isRoot_ && seteuid(kNobodyUser) != 0)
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
