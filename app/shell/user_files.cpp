#include "app/shell/user_files.h"

#include "app/shell/background.h"
#include "app/shell/navigation.h"
#include "app/shell/services.h"

#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QWindow>

namespace rr::app {

bool UserFiles::exists(const QUrl& file) {
    return QFile::exists(file.toLocalFile());
}

QString UserFiles::pathOf(const QUrl& file) {
    return QDir::toNativeSeparators(file.toLocalFile());
}

void UserFiles::showOffered(const QUrl& file) {
    for (const QWindow* window : QGuiApplication::allWindows()) {
        for (QObject* field : window->findChildren<QObject*>("fileNameTextField")) {
            if (field->property("visible").toBool() && field->property("text") != file.fileName())
                field->setProperty("text", file.fileName());
        }
    }
}

QUrl UserFiles::suggested(const QString& name, const QString& suffix) {
    constexpr int kMostCharacters = 60;
    static const QRegularExpression unsafe(R"([\\/:*?"<>|#%]|^\.+)");
    const QString stem = QString(name).replace(unsafe, " ").simplified().left(kMostCharacters);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home())
                                   .filePath((stem.isEmpty() ? "rindring" : stem) + '.' + suffix));
}

void UserFiles::save(const QUrl& file, const QByteArray& bytes) {
    const QString path = pathOf(file);
    inBackground(
        &Navigation::instance(),
        [path, bytes] {
            QSaveFile out(path);
            const bool saved =
                out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size() && out.commit();
            return saved ? std::nullopt : std::optional(out.errorString());
        },
        [path](const std::optional<QString>& failure) { tellSaved(path, failure); });
}

void UserFiles::tellSaved(const QString& path, const std::optional<QString>& failure) {
    if (failure)
        Services::instance().report(tr("%1 could not be written: %2").arg(path, *failure));
    else
        Navigation::instance().notify(tr("Saved as %1").arg(path));
}

} // namespace rr::app
