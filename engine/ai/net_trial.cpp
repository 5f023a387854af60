#include "engine/ai/net_trial.h"

namespace rr::ai {
namespace {

/// The trial takes a small part of the training's time, whatever that is.
constexpr int kTrialMatchesPerSecond = 34;
constexpr int kMostTrialMatches = 10'000;
/// For a training with no time limit. It gives the score to about two points.
constexpr int kUsualTrialMatches = 2'000;

} // namespace

Series trialOf(const Training& training, const std::shared_ptr<const Net>& trained,
               const std::shared_ptr<const Net>& incumbent) {
    Series series;
    series.set = training.set;
    series.players = {Player{.level = Level::Greedy, .net = trained},
                      Player{.level = Level::Greedy, .net = incumbent}};
    series.decks.fill(training.set->standardDeck());
    series.games = training.seconds
                       ? std::min(kMostTrialMatches, kTrialMatchesPerSecond * *training.seconds)
                       : kUsualTrialMatches;
    series.seed = ~training.seed;
    series.threads = training.threads;
    return series;
}

} // namespace rr::ai
