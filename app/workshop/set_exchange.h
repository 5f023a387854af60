#pragma once

#include "app/workshop/set_editor.h"

namespace rr::sets {
struct SetReading;
}

namespace rr::app {

/// Card sets on their way to and from files.
class SetExchange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ REQUIRED)

public:
    using QObject::QObject;

    /// `format` is "json" or "csv".
    Q_INVOKABLE QUrl suggestedFile(const QString& format) const;
    Q_INVOKABLE void exportTo(const QUrl& file, const QString& format) const;
    /// A CSV replaces the cards of its game's active set. A JSON file makes a set, or a new version
    /// of the one with its name.
    Q_INVOKABLE void importFrom(const QUrl& file);

signals:
    /// For an import that was refused, or that has something to tell.
    void reported(const QString& title, const QStringList& lines);

private:
    void take(const sets::SetReading& reading);

    SetEditor* editor_ = nullptr;
};

} // namespace rr::app
