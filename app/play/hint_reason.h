#pragma once

#include "app/base/model.h"
#include "app/play/common/coach_arrows.h"
#include "engine/review/explanation.h"

namespace rr::app {

/// What the coach says and draws about a hinted move.
class HintReason : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    /// The move, then why; empty while there is no hint.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QList<rr::app::CoachArrow> arrows READ arrows NOTIFY changed)

public:
    using Model::Model;

    /// Works it out off the UI thread. The view must be the mover's.
    void ask(const PlayerView& view, const std::string& move, const Lineup& lineup);
    void forget();

    [[nodiscard]] QString text() const;
    [[nodiscard]] QList<CoachArrow> arrows() const { return arrows_; }

signals:
    void changed();
    void found();

private:
    void begin() override;

    std::stop_source work_;
    Text text_;
    QList<CoachArrow> arrows_;
};

} // namespace rr::app
