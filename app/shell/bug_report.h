#pragma once

#include "app/base/model.h"

namespace rr::app {

class BugReport : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Puts the versions on the clipboard, with the last match unless it still has secrets.
    Q_INVOKABLE void copy();
};

} // namespace rr::app
