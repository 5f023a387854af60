#pragma once

#include "app/play/match_controller.h"

namespace rr::app {

/// Stores a match in the history each time that its record changes.
class MatchSaver : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchController* match READ match WRITE setMatch REQUIRED)

public:
    using Model::Model;

    [[nodiscard]] MatchController* match() const { return match_; }
    /// Once only.
    void setMatch(MatchController* match);

private:
    void save();

    MatchController* match_ = nullptr;
};

} // namespace rr::app
