#pragma once

#include "engine/lessons/lesson.h"
#include "engine/match/match.h"

namespace rr {

/// One learner's way through a lesson, with the second edition's cards.
class Walkthrough {
public:
    enum class Stage : std::uint8_t {
        Reading,  ///< Waits for proceed(), before any of the step's moves.
        Learner,  ///< Waits for the learner's move.
        Foe,      ///< Waits for dueMove() to be played.
        Played,   ///< The step's moves are made; waits for proceed().
        Failed,   ///< The challenge was not won; waits for goTo().
        Finished, ///< The last step has been left.
    };

    /// The lesson must outlive this. Throws InputError for a bad position, as goTo() and
    /// proceed() do.
    explicit Walkthrough(const Lesson& lesson);

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] int stepIndex() const { return stepIndex_; }
    [[nodiscard]] const LessonStep& step() const { return lesson_->steps[stepIndex_]; }
    [[nodiscard]] const Match& match() const { return match_; }
    /// The move that must come next. Empty if none is due, or the learner is free to choose.
    [[nodiscard]] std::string dueMove() const;
    /// The step's move after that one, if it has one.
    [[nodiscard]] std::string followingMove() const;
    /// Whether the learner may set aside any cards before the due move, which keeps the rest.
    [[nodiscard]] bool isRedrawing() const;

    /// Throws InputError, and changes nothing, for a move that is illegal or not the one due.
    void play(std::string_view move, MoveReport* report = nullptr);
    /// Leaves the stages Reading and Played, and does nothing in the others.
    void proceed();
    /// Starts any step afresh. A `guided` challenge asks for its solution move by move.
    void goTo(int stepIndex, bool guided = false);

private:
    void enterStep(int stepIndex, bool guided);
    [[nodiscard]] Stage actorsStage() const;

    const Lesson* lesson_;
    Match match_;
    Stage stage_ = Stage::Reading;
    int stepIndex_ = 0;
    std::size_t movesMade_ = 0;
    bool free_ = false;
};

} // namespace rr
