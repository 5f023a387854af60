#pragma once

#include "engine/match/match.h"

namespace rr::app {

/// Keeps, for one seat, the steps of the other player's latest turn, to be watched again.
class Rerun {
public:
    /// `earlier` counts the match's events before these steps.
    void keep(const std::vector<Step>& steps, std::size_t earlier);

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// How many events came before the first step.
    [[nodiscard]] std::size_t start() const { return start_; }

private:
    std::vector<Step> steps_;
    std::size_t start_ = 0;
    bool keeping_ = false;
};

/// By seat, for a match that is taken up part of the way through.
std::array<Rerun, 2> rerunsOf(const CardSetPtr& set, const Record& record);

} // namespace rr::app
