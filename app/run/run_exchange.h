#pragma once

#include "app/run/run_rows.h"
#include "engine/run/run.h"

namespace rr::app {

/// The cards that are about to join a run's deck, and those that would leave it.
class RunExchange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A RunModel has one.")
    Q_PROPERTY(QList<rr::app::CardData> incoming READ incoming NOTIFY changed)
    Q_PROPERTY(QList<rr::app::CardData> leaving READ leaving NOTIFY changed)
    Q_PROPERTY(rr::app::HeldDeck after READ after NOTIFY changed)

public:
    using QObject::QObject;

    /// Suggests what should leave. The run must outlive this, or the next call; it may be null.
    void start(const run::Run* run, const CardIds& in = {});

    /// What could leave in that place of `leaving`.
    Q_INVOKABLE rr::app::HeldDeck spares(int place) const;
    Q_INVOKABLE void setLeaving(int place, const QString& card);
    /// For a swap: what could come in at that place, or at the next free one.
    Q_INVOKABLE rr::app::HeldDeck wares(int place) const;
    Q_INVOKABLE void setIncoming(int place, const QString& card);

    [[nodiscard]] const CardIds& in() const { return in_; }
    [[nodiscard]] const CardIds& out() const { return out_; }
    [[nodiscard]] QList<CardData> incoming() const;
    [[nodiscard]] QList<CardData> leaving() const;
    [[nodiscard]] HeldDeck after() const;

signals:
    void changed();

private:
    const run::Run* run_ = nullptr;
    CardIds in_;
    CardIds out_;
    bool isOwnChoice_ = false; ///< The player has changed what leaves.
};

} // namespace rr::app
