#include "app/workshop/set_trainer.h"

#include "app/shell/card_sets.h"
#include "app/shell/fresh_seed.h"
#include "app/shell/qt_text.h"
#include "engine/ai/series.h"
#include "engine/ai/training.h"

namespace rr::app {
namespace {

/// The test takes a small part of the training's time, whatever that is.
constexpr int kTestMatchesPerSecond = 34;
constexpr int kMostTestMatches = 10'000;
constexpr double kTrainingShare = 0.9;

ai::Series testOf(const ai::Training& training, const std::shared_ptr<const ai::Net>& trained) {
    ai::Series series;
    series.set = training.set;
    series.players = {ai::Player{.level = ai::Level::Greedy, .net = trained},
                      ai::Player{.level = ai::Level::Greedy, .net = training.from}};
    series.decks.fill(training.set->standardDeck());
    series.games = std::min(kMostTestMatches, kTestMatchesPerSecond * *training.seconds);
    series.seed = ~training.seed;
    series.threads = training.threads;
    return series;
}

} // namespace

QString SetTrainer::netState() const {
    const db::CustomSet& active = CardSets::instance().active(editor_->set()->game());
    return !active.net ? "shipped" : active.netHash == active.set->hash() ? "trained" : "stale";
}

void SetTrainer::train(int seconds) {
    const db::CustomSet& active = CardSets::instance().active(editor_->set()->game());
    ai::Training training;
    training.set = active.set;
    training.recipe = ai::Recipe::Adapt;
    training.from = active.net ? active.net : ai::Net::shipped(active.set->game());
    training.seconds = seconds;
    training.seed = freshSeed();
    training.threads = threads();
    matches_ = 0;
    testing_ = false;
    outcome_.clear();

    start([this, training, key = active.key](const std::stop_token& stop,
                                             const Report& report) mutable {
        training.stop = stop;
        training.onProgress = [&](const ai::Net&, const ai::TrainingProgress& progress) {
            report(kTrainingShare * progress.done,
                   [this, progress] { matches_ = static_cast<int>(progress.matches); });
        };
        const auto net = std::make_shared<const ai::Net>(ai::train(training));
        ai::Series series = testOf(training, net);
        series.onProgress = [&](int finished) {
            // A series ends on what its callback throws, and a cancelled job tells nobody.
            if (stop.stop_requested())
                throw InputError("cancelled");
            if (finished % 50 == 1)
                report(std::lerp(kTrainingShare, 1.0, 1.0 * finished / series.games),
                       [this] { testing_ = true; });
        };
        report(1, [this, key, net, set = training.set, result = ai::playSeries(series)] {
            const bool kept = result.score >= 0.5;
            if (kept)
                CardSets::instance().keepNet(key, net, set->hash());
            outcome_ = {{"set", qt(set->name())},     {"games", result.games},
                        {"score", result.score},      {"low", result.interval[0]},
                        {"high", result.interval[1]}, {"kept", kept}};
        });
    });
}

void SetTrainer::useShippedNet() {
    outcome_.clear();
    CardSets& library = CardSets::instance();
    library.keepNet(library.active(editor_->set()->game()).key, nullptr, {});
    emit changed();
}

} // namespace rr::app
