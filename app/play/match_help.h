#pragma once

#include "app/play/adviser.h"
#include "app/play/common/table_model.h"
#include "app/play/hint_reason.h"
#include "app/play/match_plan.h"
#include "engine/match/host.h"

namespace rr::app {

/// Hints, undo and redo, and the mark that they leave on a match.
class MatchHelp : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool canHint READ canHint NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(rr::app::HintReason* reason READ reason CONSTANT)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed)

public:
    explicit MatchHelp(QObject* parent);

    /// The host and the table must last until the next call.
    void serve(TableHost& host, TableModel& table, const MatchPlan& plan);
    void close() { offered_ = false; }
    void forgetHint();

    /// Takes back a half-made choice if there is one, or else the last move that was a choice.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void askHint();
    /// Gives the hint or the undo that wouldCost asked about.
    Q_INVOKABLE void accept();

    [[nodiscard]] bool canUndo() const {
        return offered_ && (host_->canUndo() || table_->isHalfChosen());
    }
    [[nodiscard]] bool canRedo() const { return offered_ && host_->canRedo(); }
    [[nodiscard]] bool canHint() const { return offered_ && table_->isDeciding(); }
    [[nodiscard]] QString hint() const;
    [[nodiscard]] HintReason* reason() { return &reason_; }
    [[nodiscard]] bool isAssisted() const { return host_ != nullptr && host_->record().assisted; }

signals:
    void changed();
    /// The help that was asked for waits, as it would mark a rated match as assisted.
    void wouldCost(bool isUndo);
    /// The host has gone to another position.
    void jumped();
    /// The record now says that the match is assisted.
    void marked();
    void announced(const QString& text);

private:
    enum class Help : std::uint8_t { Hint, Undo };

    void begin() override;
    /// False if it has asked the user first.
    bool mayHelp(Help help);
    void give(Help help);

    MatchHost* host_ = nullptr;
    TableModel* table_ = nullptr;
    bool offered_ = false;
    bool practice_ = false;
    bool lookedAhead_ = false;
    std::optional<Help> wanted_;
    Adviser adviser_;
    HintReason reason_{this};
};

} // namespace rr::app
