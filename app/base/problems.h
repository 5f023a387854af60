#pragma once

#include "app/base/services.h"

namespace rr::db {
class Error;
}

namespace rr::app {

/// The failures to show, one at a time.
class Problems : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The oldest failure that the user has not dismissed, or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    /// Follows the database's own failures.
    explicit Problems(Services& services);
    static Problems* create(QQmlEngine* engine, QJSEngine*) { return lentToQml<Problems>(engine); }

    [[nodiscard]] QString problem() const;
    Q_INVOKABLE void report(const QString& problem);
    void reportFailure(const db::Error& error);
    void reportThrown(const std::exception& error);
    Q_INVOKABLE void dismissProblem();

signals:
    void problemChanged();

private:
    /// Worded only when shown, as the database opens before the language is known.
    using Wording = std::function<QString()>;
    void queue(const Wording& problem);
    static QString describe(const db::Error& error);

    std::vector<Wording> problems_;
};

} // namespace rr::app
