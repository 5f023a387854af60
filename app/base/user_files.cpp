#include "app/base/user_files.h"

#include "app/base/background.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rr::app {

bool UserFiles::exists(const QUrl& file) {
    return QFile::exists(file.toLocalFile());
}

QString UserFiles::pathOf(const QUrl& file) {
    return QDir::toNativeSeparators(file.toLocalFile());
}

QUrl UserFiles::folderOf(const QUrl& file) {
    return QUrl::fromLocalFile(QFileInfo(file.toLocalFile()).path());
}

QUrl UserFiles::withSuffixOf(const QUrl& file, const QUrl& model) {
    const QString path = file.toLocalFile();
    const QString suffix = '.' + QFileInfo(model.toLocalFile()).suffix();
    return path.endsWith(suffix, Qt::CaseInsensitive) ? file : QUrl::fromLocalFile(path + suffix);
}

QUrl UserFiles::suggested(const QString& name, const QString& suffix) {
    constexpr int kMostCharacters = 60;
    static const QRegularExpression unsafe(R"([\\/:*?"<>|]|^\.+)");
    const QString stem = QString(name).replace(unsafe, " ").simplified().left(kMostCharacters);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home())
                                   .filePath((stem.isEmpty() ? "rindring" : stem) + '.' + suffix));
}

void UserFiles::save(Services& services, const QUrl& file, files::Kind kind,
                     const QByteArray& bytes) {
    const QString path = pathOf(file);
    startInBackground(
        &services,
        [&services, path, kind, bytes](const std::stop_token&, const Deliver& deliver) {
            std::optional<QString> failure;
            try {
                files::write(path, kind, bytes.toStdString());
            } catch (const files::FileError& error) {
                failure = causeOf(error);
            }
            deliver([&services, path, failure] { tellSaved(services, path, failure); });
        },
        [&services](const std::exception& error) { services.get<Problems>().reportThrown(error); });
}

bool UserFiles::hasDecimalComma() {
    return uiLocale().decimalPoint() == ",";
}

void UserFiles::tellSaved(Services& services, const QString& path,
                          const std::optional<QString>& failure) {
    if (failure)
        services.get<Problems>().report(tr("%1 could not be written: %2").arg(path, *failure));
    else
        services.get<Navigation>().notify(tr("Saved as %1").arg(path));
}

QString UserFiles::causeOf(const files::FileError& error) {
    return inUiLanguage(error.problem().cause) + '.';
}

} // namespace rr::app
