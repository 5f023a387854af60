#include "app/workshop/set_trainer.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "engine/ai/net_trial.h"

namespace rr::app {
namespace {

constexpr double kTrainingShare = 0.9;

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
        ai::Series series = ai::trialOf(training, net, training.from);
        series.onProgress = [&](int finished) {
            // A series ends on what its callback throws, and a cancelled job tells nobody.
            if (stop.stop_requested())
                throw InputError("cancelled");
            if (finished % 50 == 1)
                report(std::lerp(kTrainingShare, 1.0, 1.0 * finished / series.games),
                       [this] { testing_ = true; });
        };
        report(1, [this, key, net, set = training.set, result = ai::playSeries(series)] {
            const bool kept = ai::passesTrial(result);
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
