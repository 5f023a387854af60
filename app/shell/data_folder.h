#pragma once

#include "database/backups.h"

#include <QQmlEngine>
#include <QTimer>
#include <QUrl>

#include <functional>

namespace rr::db {
class Error;
}

namespace rr::app {

/// The user's data as a whole: its backups, its export and import, and the ways out of a damaged
/// file or a disk that refuses writes.
class DataFolder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString path MEMBER path_ CONSTANT)
    /// False while nothing reaches the disk.
    Q_PROPERTY(bool keepsData READ keepsData NOTIFY changed)
    /// The work is in memory, and can be saved once the disk allows it.
    Q_PROPERTY(bool holdsWork MEMBER holdsWork_ NOTIFY changed)
    Q_PROPERTY(bool damaged MEMBER damaged_ NOTIFY changed)
    /// Of the newest good backup, once the file is found damaged; empty if there is none.
    Q_PROPERTY(QString backupDate READ backupDate NOTIFY changed)

public:
    /// Runs while the database is closed, and returns where the former data is kept. May throw.
    using Surgery = std::function<QString()>;

    /// Before the database's first reply.
    explicit DataFolder(QString path);
    ~DataFolder() override;
    static DataFolder* create(QQmlEngine*, QJSEngine*);

    [[nodiscard]] bool keepsData() const { return opened_ && !holdsWork_; }
    [[nodiscard]] QString backupDate() const;

    Q_INVOKABLE void saveHeldWork();
    Q_INVOKABLE static QUrl suggestedFile();
    Q_INVOKABLE void exportTo(const QUrl& file);
    Q_INVOKABLE void importFrom(const QUrl& file);
    Q_INVOKABLE void restoreBackup();
    Q_INVOKABLE void startAfresh();
    /// Tells the user where a Surgery left the former data.
    static void tellKept(const QString& kept);

signals:
    void changed();
    /// The app must close, run this, and open again.
    void needsRestart(const rr::app::DataFolder::Surgery& surgery);

private:
    void backUp();
    void noteDamage(const db::Error& error);
    void restartWith(const QString& profile);

    QString path_;
    bool opened_ = true;
    bool holdsWork_ = false;
    bool damaged_ = false;
    std::optional<db::Backup> backup_;
    QTimer backupTimer_;
};

} // namespace rr::app
