#pragma once

#include "app/base/model.h"
#include "app/shell/data_change.h"

#include <QTimer>
#include <QUrl>

#include <QThreadPool>

namespace rr::app {

/// The user's data as a whole: its backups, its export and import, and the ways out of a damaged
/// file or a disk that refuses writes.
class DataFolder : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString path MEMBER path_ CONSTANT)
    /// False while nothing reaches the disk.
    Q_PROPERTY(bool keepsData READ keepsData NOTIFY changed)
    /// The work is in memory, and would be lost by quitting. Not so while it only waits for a lock.
    Q_PROPERTY(bool holdsWork MEMBER holdsWork_ NOTIFY changed)
    Q_PROPERTY(bool damaged MEMBER damaged_ NOTIFY changed)
    /// The file is not there at all, though it has backups.
    Q_PROPERTY(bool missing MEMBER missing_ NOTIFY changed)
    /// Of the newest good backup, once the file is found damaged; empty if there is none.
    Q_PROPERTY(QString backupDate READ backupDate NOTIFY changed)

public:
    /// Runs while the database is closed. May throw.
    using FolderTask = std::function<DataChange()>;

    /// Before the database's first reply.
    DataFolder(Services& services, QString path);
    ~DataFolder() override;
    static DataFolder* create(QQmlEngine*, QJSEngine*);

    [[nodiscard]] bool keepsData() const { return opened_ && !holdsWork_; }
    [[nodiscard]] QString backupDate() const;

    Q_INVOKABLE void saveHeldWork();
    Q_INVOKABLE static QUrl suggestedFile();
    Q_INVOKABLE void exportTo(const QUrl& file);
    Q_INVOKABLE void importFrom(const QUrl& file);
    /// From the newest good backup, and from what still reads in the damaged file.
    Q_INVOKABLE void recover();
    Q_INVOKABLE void startAfresh();

signals:
    void changed();
    /// The app must close, run this, and open again.
    void needsRestart(const rr::app::DataFolder::FolderTask& task);

private:
    void checkAndBackUp();
    void noteFailedUpkeep(const std::exception& error);
    void noteDamage(const db::Error& error);
    void noteObstacle(const db::Error& why);
    void trySaving(bool wasAsked);
    void reload(const DataChange& change);

    QString path_;
    bool opened_ = true;
    bool holdsWork_ = false;
    bool damaged_ = false;
    bool missing_ = false;
    bool waitsForLock_ = false;
    bool wasChecked_ = false;
    bool isReloading_ = false;
    std::optional<db::Backup> backup_;
    QTimer backupTimer_;
    QTimer lockTimer_;
    std::stop_source stopUpkeep_;
    /// Its own, and last, so that the upkeep has let go of the file before the database closes.
    QThreadPool upkeep_;
};

} // namespace rr::app
