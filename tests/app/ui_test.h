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
    explicit UiTest(std::optional<Edition> chosen = {}) : UiDriver(Models::Tested, chosen) {}
};

/// For a test that leans on cards and their figures, which only the first edition keeps for good.
class FirstEditionTest : public UiTest {
protected:
    FirstEditionTest() : UiTest(Edition::First) {}
};

} // namespace rr::app
