#pragma once

#include "engine/ai/player.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace rr::app {

/// Asks a computer player for a move, off the UI thread.
class Thinker : public QObject {
    Q_OBJECT

public:
    explicit Thinker(QObject* parent = nullptr);
    ~Thinker() override;

    /// How long the player takes over a decision, having made `earlier` ones in this turn. It is
    /// the same for an easy choice as for a hard one, so that the wait tells nothing of the hand.
    /// Empty for a yardstick or a set budget, which take the time that they take.
    static std::optional<int> millisFor(const ai::Player& player, int earlier);

    /// Replaces any question in progress. `advised` follows after millisFor.
    void ask(const PlayerView& view, ai::Player player, int earlier = 0);
    /// Returns at once, and no answer to an earlier question will come.
    void cancel();
    [[nodiscard]] bool isThinking() const { return thinking_; }

signals:
    void advised(const rr::ai::Advice& advice);

private:
    void deliverWhenDue();

    std::stop_source stop_;
    QTimer stopTimer_;
    QTimer dueTimer_;
    std::optional<ai::Advice> advice_;
    int question_ = 0;
    bool thinking_ = false;
    QThreadPool pool_; ///< Last, so that its thread ends before the rest goes.
};

} // namespace rr::app
