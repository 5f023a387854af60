#pragma once

#include "files/writer.h"

#include <QQmlEngine>
#include <QUrl>

#include <optional>

namespace rr::app {

class Services;

/// Files that the user names in a dialog.
class UserFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static bool exists(const QUrl& file);
    Q_INVOKABLE static QString pathOf(const QUrl& file);
    Q_INVOKABLE static QUrl folderOf(const QUrl& file);
    /// Adds the suffix of `model`, unless the name ends with it. "Deck v1.2" has no suffix yet.
    Q_INVOKABLE static QUrl withSuffixOf(const QUrl& file, const QUrl& model);
    /// In the user's documents, with whatever a file name cannot hold taken out of `name`.
    static QUrl suggested(const QString& name, const QString& suffix);
    /// Writes in the background, whole or not at all, then tells the user how it went.
    static void save(Services& services, const QUrl& file, files::Kind kind,
                     const QByteArray& bytes);
    /// Where the comma is the user's decimal mark, their spreadsheet cuts a CSV at semicolons.
    static bool hasDecimalComma();
    /// A spreadsheet garbles the accents of a CSV that lacks the byte order mark, so this adds it.
    static std::string forSpreadsheet(const std::string& csv) { return "\xEF\xBB\xBF" + csv; }
    static void tellSaved(Services& services, const QString& path,
                          const std::optional<QString>& failure);
    /// Why, in the user's language, to follow a colon.
    static QString causeOf(const files::FileError& error);
};

} // namespace rr::app
