#pragma once

#include "app/base/lab_job.h"
#include "app/workshop/set_editor.h"

namespace rr::app {

/// Trains the computer on the editor's set, then tests the new net against the one that played it.
class SetTrainer : public rr::app::LabJob {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ NOTIFY editorChanged REQUIRED)
    /// Played in the training so far.
    Q_PROPERTY(int matches MEMBER matches_ NOTIFY changed)
    Q_PROPERTY(bool testing MEMBER testing_ NOTIFY changed)
    /// Of the last test: {set, games, score, low, high, kept}, or empty.
    Q_PROPERTY(QVariantMap outcome MEMBER outcome_ NOTIFY changed)

public:
    using LabJob::LabJob;

    /// "shipped", "trained", or "stale" if the cards have changed since the training.
    Q_INVOKABLE QString netState() const;
    Q_INVOKABLE void train(int seconds);
    Q_INVOKABLE void useShippedNet();

signals:
    void editorChanged();

private:
    SetEditor* editor_ = nullptr;
    int matches_ = 0;
    bool testing_ = false;
    QVariantMap outcome_;
};

} // namespace rr::app
