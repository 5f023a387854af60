#pragma once

#include "app/base/model.h"

namespace rr::app {

class BugReport : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Puts the versions and the record of the match last played on the clipboard.
    Q_INVOKABLE void copy();
};

} // namespace rr::app
