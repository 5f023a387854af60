#pragma once

#include "engine/ai/series.h"
#include "engine/ai/training.h"

namespace rr::ai {

/// The matches that decide whether a trained net takes the place of the one that plays its set.
Series trialOf(const Training& training, const std::shared_ptr<const Net>& trained,
               const std::shared_ptr<const Net>& incumbent);

inline bool passesTrial(const SeriesResult& result) {
    return result.score >= 0.5;
}

} // namespace rr::ai
