#include "app/play/rerun.h"

namespace rr::app {

void Rerun::keep(const std::vector<Step>& steps, std::size_t earlier) {
    for (const Step& step : steps) {
        if (step.event.type == EventType::TurnBegan) {
            const bool theirs = step.event.player != step.view.seat();
            // Two turns of theirs in a row are watched as one.
            if (theirs && !keeping_) {
                steps_.clear();
                start_ = earlier;
            }
            keeping_ = theirs;
        }
        if (keeping_)
            steps_.push_back(step);
        ++earlier;
    }
}

std::array<Rerun, 2> rerunsOf(const CardSetPtr& set, const Record& record) {
    std::array<Rerun, 2> reruns;
    std::size_t events = 0;
    MoveReport report;
    const auto keepReport = [&] {
        for (const Seat seat : {0, 1})
            reruns[seat].keep(report.steps[seat], events);
        events += std::exchange(report, {}).events.size();
    };
    Match match = Match::start(set, record, &report);
    keepReport();
    for (const std::string& move : record.moves) {
        match.play(move, &report);
        keepReport();
    }
    return reruns;
}

} // namespace rr::app
