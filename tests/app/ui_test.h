#pragma once

#include "tests/app/driver/ui_driver.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <gmock/gmock.h>

/// So that a failed comparison shows the text.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace rr::app {

/// A test with the app open at its home screen. Any Qt warning fails it.
class UiTest : public testing::Test, public UiDriver {
protected:
    void SetUp() override { restart(); }
    void TearDown() override { quit(); }
};

} // namespace rr::app
