#pragma once

#include "app/base/model.h"

namespace rr::app {

/// Keeps some properties of an object when its screen is left, and sets them again when the screen
/// is next opened. The screen itself is made afresh, so what it shows is never out of date.
class Kept : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    /// Unique in the app.
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed REQUIRED)
    Q_PROPERTY(QObject* target MEMBER target_ NOTIFY changed)
    /// Set in this order. One that the screen was opened with stays as it was given.
    Q_PROPERTY(QStringList properties MEMBER properties_ NOTIFY changed)
    /// The values wait until this is true.
    Q_PROPERTY(bool ready MEMBER ready_ NOTIFY changed)

public:
    using Model::Model;

signals:
    void changed();
    /// The values are about to be read.
    void keeping();
    void restored();

private:
    void componentComplete() override;
    void keep();
    void restore();

    QString name_;
    QObject* target_ = this;
    QStringList properties_;
    bool ready_ = true;
    bool restored_ = false;
};

} // namespace rr::app
