#pragma once

#include "tests/app/driver/ui_driver.h"
#include "tests/support/checks.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace rr::app {

/// A test with the app open at its home screen. Any Qt warning fails it, and so does a list
/// model that QAbstractItemModelTester finds at fault.
class UiTest : public QObject, public UiDriver {
    Q_OBJECT

protected slots:
    virtual void init() { restart(); }

    virtual void cleanup() {
        quit();
        useNewFolder();
    }

protected:
    UiTest() : UiDriver(Models::Tested) {}
};

} // namespace rr::app
