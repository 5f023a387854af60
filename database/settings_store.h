#pragma once

#include <QVariantMap>

namespace rr::db {

class Connection;

/// Named values of any type that JSON has: flags, numbers, strings, lists and maps.
class SettingsStore {
public:
    explicit SettingsStore(Connection& connection) : connection_(connection) {}

    QVariantMap all();
    QVariant value(const QString& key, const QVariant& fallback = {});
    /// An invalid value removes the key.
    void set(const QString& key, const QVariant& value);

private:
    Connection& connection_;
};

} // namespace rr::db
