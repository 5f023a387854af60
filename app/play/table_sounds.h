#pragma once

#include "app/play/match_controller.h"

#include <QPointer>

namespace rr::app {

/// Gives what a table shows its sounds.
class TableSounds : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchController* match READ match WRITE setMatch REQUIRED)

public:
    using Model::Model;
    ~TableSounds() override;

    [[nodiscard]] MatchController* match() const { return match_; }
    void setMatch(MatchController* match);

private:
    void play(const Event& event, Seat viewer, int millis);
    void silence();

    QPointer<MatchController> match_;
    QTimer impact_;
    bool midMove_ = false;
};

} // namespace rr::app
