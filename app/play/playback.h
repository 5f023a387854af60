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
    /// Whether to stay on the end of a round, when another follows, until skip() is called.
    enum class Bell : std::uint8_t { Pass, Hold };

    explicit Playback(QObject* parent = nullptr);

    /// `finished` always comes from the event loop or from skip(), never from inside this call.
    void play(const std::vector<Step>& steps, Bell bell = Bell::Pass);
    /// Shows nothing new for a while, at normal speed.
    void pause(int millis);
    /// Passes the remaining steps at once, as far as a bell that it holds at; or goes on from one.
    void skip();
    /// Drops the remaining steps, with no signal.
    void stop();
    [[nodiscard]] bool isRunning() const { return running_; }
    [[nodiscard]] bool isHeld() const { return held_; }

signals:
    /// `millis` is how long the step stays.
    void shown(const rr::Step& step, int millis);
    void skipped(const rr::Step& step);
    void finished();

private:
    void showNext();
    [[nodiscard]] bool holdsAtNext() const;

    std::deque<Step> steps_;
    QTimer timer_;
    Bell bell_ = Bell::Pass;
    bool running_ = false;
    bool held_ = false;
};

} // namespace rr::app
