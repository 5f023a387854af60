#pragma once

#include "app/base/model.h"
#include "app/play/match_controller.h"

namespace rr::app {

/// A position to be played at a table, with a judge who watches each move.
class Exercise : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a PuzzleAttempt or a Retry")
    Q_PROPERTY(rr::app::MatchController* match READ match CONSTANT)
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// What to do, or how it went.
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    /// The reason for a hint, drawn.
    Q_PROPERTY(QList<rr::app::CoachArrow> arrows READ arrows NOTIFY changed)

public:
    enum Stage { Loading, Missing, Trying, Judging, Failed, Solved };
    Q_ENUM(Stage)

    using Model::Model;

    /// Goes back to before the move that failed, or else to the start.
    Q_INVOKABLE virtual void retry() = 0;
    Q_INVOKABLE void hint();

    [[nodiscard]] MatchController* match() { return &match_; }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] QString speech() const;
    [[nodiscard]] QList<CoachArrow> arrows() const;

signals:
    void changed();

protected:
    void begin() override;
    /// `seat` is the user's. The other moves only by MatchController::setScript.
    void sitDown(const CardSetPtr& set, Record record, Seat seat);
    void setStage(Stage stage);
    /// Gives `done` what `job` finds on another thread, unless the table has moved on by then.
    template <class Job, class Done>
    void judge(const Job& job, const Done& done);

    virtual void moveMade() = 0;
    [[nodiscard]] virtual QString words() const = 0;
    /// Empty while it is not known.
    [[nodiscard]] virtual std::string bestMove() const = 0;
    /// The grade whose reason goes with the hint, if there is one.
    [[nodiscard]] virtual const review::Grade* hintedGrade() const { return nullptr; }

    MatchController match_{this};
    bool hinted_ = false;

private:
    Stage stage_ = Loading;
    int question_ = 0;
    bool showsHint_ = false;
};

template <class Job, class Done>
void Exercise::judge(const Job& job, const Done& done) {
    match_.setAllowedMoves(QStringList());
    setStage(Judging);
    offThread(job, [this, done, question = ++question_](const auto& answer) {
        if (question == question_)
            done(answer);
    });
}

} // namespace rr::app
