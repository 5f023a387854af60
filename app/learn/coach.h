#pragma once

#include "app/base/game.h"
#include "app/base/model.h"
#include "app/learn/curriculum.h"
#include "app/play/match_controller.h"
#include "engine/lessons/walkthrough.h"

namespace rr::app {

/// Gives a lesson at a real table: says each step, limits the learner's moves, plays the foe's.
class Coach : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchController* match READ match CONSTANT)
    Q_PROPERTY(rr::app::LessonEntry lesson READ lesson NOTIFY changed)
    /// Blank after the last.
    Q_PROPERTY(rr::app::LessonEntry nextLesson READ nextLesson NOTIFY changed)
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(int stepNumber READ stepNumber NOTIFY changed)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    /// Styled text.
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    /// What to do next; empty unless it is the learner's move.
    Q_PROPERTY(QString task READ task NOTIFY changed)
    /// Both in plain words, for a screen reader.
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)

public:
    enum Stage { Watching, Reading, Guided, Challenged, Failed, Finished };
    Q_ENUM(Stage)

    using Model::Model;

    /// An id that the game does not have starts its first lesson.
    Q_INVOKABLE void start(rr::app::Game::Id game, const QString& lessonId);
    Q_INVOKABLE void proceed();
    Q_INVOKABLE void stepBack();
    /// Starts the step again; if `guided`, a challenge shows its solution.
    Q_INVOKABLE void retry(bool guided);

    [[nodiscard]] MatchController* match() { return &match_; }
    [[nodiscard]] LessonEntry lesson() const;
    [[nodiscard]] LessonEntry nextLesson() const;
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] int stepNumber() const { return walk_ ? walk_->stepIndex() + 1 : 0; }
    [[nodiscard]] int stepCount() const;
    [[nodiscard]] QString speech() const;
    [[nodiscard]] QString task() const { return task_; }
    [[nodiscard]] QString spoken() const;

signals:
    void changed();
    void stageChanged();

private:
    void begin() override;
    void noteMove(const QString& notation);
    /// Brings the table and the words in line with the walkthrough.
    void present();
    void layTable();
    void pointOut();
    [[nodiscard]] std::string gestureDue() const;
    /// The view in which that move is legal.
    [[nodiscard]] PlayerView gestureView() const;
    void setStage(Stage stage);
    [[nodiscard]] Stage stageAtRest() const;
    [[nodiscard]] QString markedSpeech() const;

    MatchController match_{this};
    const Lesson* lesson_ = nullptr;
    std::optional<Walkthrough> walk_;
    std::shared_ptr<const Json> laidOut_; ///< The position that the table started from.
    Stage stage_ = Watching;
    QString task_;
};

} // namespace rr::app
