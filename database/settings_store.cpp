#include "database/settings_store.h"

#include "database/connection.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rr::db {
namespace {

// QJsonDocument holds only lists and objects, so a value passes through a list of one.

QString settingText(const QVariant& value) {
    const QByteArray list = QJsonDocument(QJsonArray::fromVariantList(QVariantList(1, value)))
                                .toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1, list.size() - 2));
}

/// Invalid if the text is not JSON.
QVariant settingValue(const QVariant& text) {
    return QJsonDocument::fromJson('[' + text.toString().toUtf8() + ']')
        .array()
        .toVariantList()
        .value(0);
}

} // namespace

QVariantMap SettingsStore::all() {
    QVariantMap settings;
    for (const Row& row : connection_.run("SELECT key, value FROM settings")) {
        if (const QVariant value = settingValue(row[1]); value.isValid())
            settings[row[0].toString()] = value;
    }
    return settings;
}

QVariant SettingsStore::value(const QString& key, const QVariant& fallback) {
    const QVariant value =
        settingValue(connection_.value("SELECT value FROM settings WHERE key = ?", {key}));
    return value.isValid() ? value : fallback;
}

void SettingsStore::set(const QString& key, const QVariant& value) {
    if (value.isValid())
        connection_.run("REPLACE INTO settings (key, value) VALUES (?, ?)",
                        {key, settingText(value)});
    else
        connection_.run("DELETE FROM settings WHERE key = ?", {key});
}

} // namespace rr::db
