#pragma once

#include "app/base/job.h"
#include "app/workshop/set_editor.h"

namespace rr::ai {
class Net;
struct SeriesResult;
} // namespace rr::ai

namespace rr::app {

/// How a trained net did against the one that played its set. No games before the first trial.
struct TrainingOutcome {
    Q_GADGET
    QML_VALUE_TYPE(trainingOutcome)
    RR_FIELD(QString, setName)
    RR_FIELD(int, games)
    RR_FIELD(qreal, score)
    RR_FIELD(qreal, low)
    RR_FIELD(qreal, high)
    RR_FIELD(bool, kept)
    bool operator==(const TrainingOutcome&) const = default;
};

/// Trains the computer on the editor's set, then tests the new net against the one that played it.
class SetTrainer : public rr::app::Job {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ NOTIFY editorChanged REQUIRED)
    Q_PROPERTY(NetState netState MEMBER netState_ NOTIFY netStateChanged)
    /// Played in the training so far.
    Q_PROPERTY(int matches MEMBER matches_ NOTIFY progressed)
    Q_PROPERTY(bool testing MEMBER testing_ NOTIFY progressed)
    Q_PROPERTY(rr::app::TrainingOutcome outcome MEMBER outcome_ NOTIFY outcomeChanged)

public:
    /// Stale if the cards have changed since the training.
    enum NetState { Shipped, Trained, Stale };
    Q_ENUM(NetState)

    using Job::Job;

    Q_INVOKABLE void train(int seconds);
    Q_INVOKABLE void useShippedNet();
    /// Keeps the net for that set if it passed its trial.
    void conclude(const db::CustomSet& trainedOn, const std::shared_ptr<const ai::Net>& net,
                  const ai::SeriesResult& trial);

signals:
    void editorChanged();
    void netStateChanged();
    void progressed();
    void outcomeChanged();

private:
    void componentComplete() override;
    void followNet();

    SetEditor* editor_ = nullptr;
    NetState netState_ = Shipped;
    int matches_ = 0;
    bool testing_ = false;
    TrainingOutcome outcome_;
};

} // namespace rr::app
