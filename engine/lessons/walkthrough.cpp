#include "engine/lessons/walkthrough.h"

#include "engine/core/names.h"

#include <algorithm>

namespace rr {
namespace {

/// The match as the step begins, had the steps before it been played as written.
Match matchBefore(const Lesson& lesson, int stepIndex) {
    int first = stepIndex;
    while (!lesson.steps[first].position)
        --first;
    Record record;
    record.game = lesson.game;
    record.position = lesson.steps[first].position;
    Match match = Match::start(CardSet::builtIn(lesson.game, Edition::Second), record);
    for (int index = first; index < stepIndex; ++index) {
        for (const std::string& move : lesson.steps[index].moves)
            match.play(move);
    }
    return match;
}

/// The foe of a challenge does as little as the rules allow.
std::string idlestMove(const PlayerView& view) {
    const std::vector<Option> options = view.options();
    const auto pass = std::ranges::find_if(options, [](const Option& option) {
        const Verb verb = option.move.verb;
        return verb == Verb::Next || verb == Verb::End || verb == Verb::Take;
    });
    return (pass != options.end() ? *pass : options.front()).notation;
}

bool beginsLearnersTurn(const Event& event) {
    return event.type == EventType::TurnBegan && event.player == kLearner;
}

} // namespace

Walkthrough::Walkthrough(const Lesson& lesson) : lesson_(&lesson), match_(matchBefore(lesson, 0)) {
    enterStep(0, false);
}

std::string Walkthrough::dueMove() const {
    if (stage_ != Stage::Learner && stage_ != Stage::Foe)
        return {};
    if (!free_)
        return step().moves[movesMade_];
    return stage_ == Stage::Foe ? idlestMove(match_.view(other(kLearner))) : std::string();
}

std::string Walkthrough::followingMove() const {
    return !free_ && movesMade_ + 1 < step().moves.size() ? step().moves[movesMade_ + 1] : "";
}

bool Walkthrough::isRedrawing() const {
    return stage_ == Stage::Learner && dueMove() == "keep";
}

void Walkthrough::play(std::string_view move, MoveReport* report) {
    const bool setsAside = isRedrawing() && move != dueMove();
    const bool anyWillDo = setsAside || (free_ && stage_ == Stage::Learner);
    if (!anyWillDo && move != dueMove())
        throw InputError(phrase("lesson.other-move", {excerpt(move)}));
    MoveReport ownReport;
    MoveReport& happened = report != nullptr ? *report : ownReport;
    match_.play(move, &happened);
    if (setsAside)
        return;
    ++movesMade_;

    if (!free_)
        stage_ = movesMade_ == step().moves.size() ? Stage::Played : actorsStage();
    else if (match_.result())
        stage_ = match_.result()->winner == kLearner ? Stage::Played : Stage::Failed;
    else if (std::ranges::any_of(happened.events, beginsLearnersTurn))
        stage_ = Stage::Failed;
    else
        stage_ = actorsStage();
}

void Walkthrough::proceed() {
    if (stage_ != Stage::Reading && stage_ != Stage::Played)
        return;
    const int next = stepIndex_ + 1;
    if (stage_ == Stage::Reading && !step().moves.empty())
        stage_ = Stage::Foe;
    else if (next == std::ssize(lesson_->steps))
        stage_ = Stage::Finished;
    else if (lesson_->steps[next].position)
        goTo(next);
    else
        enterStep(next, false);
}

void Walkthrough::goTo(int stepIndex, bool guided) {
    stepIndex = std::clamp(stepIndex, 0, static_cast<int>(lesson_->steps.size()) - 1);
    match_ = matchBefore(*lesson_, stepIndex);
    enterStep(stepIndex, guided);
}

void Walkthrough::enterStep(int stepIndex, bool guided) {
    stepIndex_ = stepIndex;
    movesMade_ = 0;
    free_ = step().challenge && !guided;
    // The foe never moves before the learner has had time to read.
    stage_ = !step().moves.empty() && match_.actor() == kLearner ? Stage::Learner : Stage::Reading;
}

Walkthrough::Stage Walkthrough::actorsStage() const {
    return match_.actor() == kLearner ? Stage::Learner : Stage::Foe;
}

} // namespace rr
