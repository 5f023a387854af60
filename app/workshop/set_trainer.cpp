#include "app/workshop/set_trainer.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "engine/ai/net_trial.h"

namespace rr::app {
namespace {

/// Of the progress bar; the trial has the rest.
constexpr double kTrainingShare = 0.9;

} // namespace

void SetTrainer::componentComplete() {
    connect(editor_, &SetEditor::changed, this, &SetTrainer::followNet);
    followNet();
}

void SetTrainer::followNet() {
    const db::CustomSet& edited = editor_->edited();
    netState_ = !edited.net ? Shipped : edited.netHash == edited.set->hash() ? Trained : Stale;
    emit netStateChanged();
}

void SetTrainer::train(int seconds) {
    const db::CustomSet& edited = editor_->edited();
    ai::Training training;
    training.set = edited.set;
    training.recipe = ai::Recipe::Adapt;
    training.from = edited.net ? edited.net : ai::Net::shippedFor(*edited.set);
    training.seconds = seconds;
    training.seed = freshSeed();
    training.threads = threads();
    matches_ = 0;
    testing_ = false;
    outcome_ = {};
    emit progressed();
    emit outcomeChanged();

    start([this, training, edited](const std::stop_token& stop, const Report& report) mutable {
        training.stop = stop;
        training.onProgress = [&](const ai::Net&, const ai::TrainingProgress& progress) {
            report(kTrainingShare * progress.done, [this, progress] {
                matches_ = static_cast<int>(progress.matches);
                emit progressed();
            });
        };
        const auto net = std::make_shared<const ai::Net>(ai::train(training));
        ai::Series series = ai::trialOf(training, net, training.from);
        series.onProgress = [&](int finished) {
            // A series ends on what its callback throws, and a cancelled job tells nobody.
            if (stop.stop_requested())
                throw InputError("cancelled");
            if (finished % 50 == 1)
                report(std::lerp(kTrainingShare, 1.0, 1.0 * finished / series.games), [this] {
                    testing_ = true;
                    emit progressed();
                });
        };
        report(1, [this, edited, net, trial = ai::playSeries(series)] {
            conclude(edited, net, trial);
        });
    });
}

void SetTrainer::conclude(const db::CustomSet& trainedOn, const std::shared_ptr<const ai::Net>& net,
                          const ai::SeriesResult& trial) {
    outcome_ = {.setName = qt(trainedOn.set->name()),
                .games = trial.games,
                .score = trial.score,
                .low = trial.interval[0],
                .high = trial.interval[1],
                .kept = ai::passesTrial(trial)};
    if (outcome_.kept)
        cardSets().keepNet(trainedOn.key, net, trainedOn.set->hash());
    emit outcomeChanged();
}

void SetTrainer::useShippedNet() {
    outcome_ = {};
    cardSets().keepNet(editor_->edited().key, nullptr, {});
    emit outcomeChanged();
}

} // namespace rr::app
