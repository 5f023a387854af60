#pragma once

#include "app/base/model.h"
#include "engine/match/player_view.h"

#include <QTimer>

#include <deque>

namespace rr::app {

/// Shows the steps of a move one after another, each for as long as it takes to follow.
class Playback : public Model {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// `finished` always comes from the event loop or from skip(), never from inside this call.
    void play(const std::vector<Step>& steps);
    /// Shows nothing new for a while, at normal speed.
    void pause(int millis);
    /// Passes the remaining steps at once.
    void skip();
    /// Drops the remaining steps, with no signal.
    void stop();
    [[nodiscard]] bool isRunning() const { return running_; }

signals:
    /// `millis` is how long the step stays.
    void shown(const rr::Step& step, int millis);
    void skipped(const rr::Step& step);
    void finished();

private:
    void showNext();

    std::deque<Step> steps_;
    QTimer timer_;
    bool running_ = false;
};

} // namespace rr::app
