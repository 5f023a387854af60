#include "app/learn/coach.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/learn/move_guide.h"
#include "app/play/common/turn_gesture.h"
#include "app/rules/markup.h"
#include "app/sound/sound_player.h"

namespace rr::app {
namespace {

/// The lessons call him by name.
constexpr std::string_view kSparringPartner = "Gaspard";

} // namespace

void Coach::begin() {
    match_.attach(services());
    connect(&match_, &MatchController::movePlayed, this,
            [this](int, const QString& notation) { noteMove(notation); });
    connect(&match_, &MatchController::rested, this, &Coach::present);
    connect(&settings(), &Settings::languageChanged, this, [this] {
        if (walk_)
            pointOut();
    });
}

void Coach::start(Game::Id game, const QString& lessonId) {
    const auto lessons = lessonsOf(Game::id(game));
    const auto named = std::ranges::find(lessons, lessonId.toStdString(), &Lesson::id);
    lesson_ = named != lessons.end() ? &*named : lessons.data();
    walk_.emplace(*lesson_);
    layTable();
}

void Coach::proceed() {
    if (stage_ != Reading)
        return;
    walk_->proceed();
    present();
}

void Coach::stepBack() {
    if (stepNumber() <= 1)
        return;
    walk_->goTo(walk_->stepIndex() - 1);
    layTable();
}

void Coach::retry(bool guided) {
    if (!walk_)
        return;
    walk_->goTo(walk_->stepIndex(), guided);
    layTable();
}

void Coach::noteMove(const QString& notation) {
    walk_->play(notation.toStdString());
    match_.setAllowedMoves(QStringList());
    setStage(Watching);
    pointOut();
}

void Coach::present() {
    if (walk_->stage() == Walkthrough::Stage::Played)
        walk_->proceed();
    if (walk_->match().record().position != laidOut_)
        return layTable();

    const Stage stage = stageAtRest();
    QStringList due;
    if (!walk_->dueMove().empty())
        due << qt(walk_->dueMove());
    if (stage == Guided)
        due << qt(gestureDue());
    if (stage == Challenged || walk_->isRedrawing())
        match_.setAllowedMoves(std::nullopt);
    else
        match_.setAllowedMoves(stage == Guided ? due : QStringList());
    if (stage == Watching)
        match_.setScript(due);

    if (stepNumber() == stepCount())
        markDone(settings(), *lesson_);
    if (stage == Finished)
        services().get<Sounds>().play("success");
    setStage(stage);
    pointOut();
}

/// present() follows once the table has come to rest.
void Coach::layTable() {
    Record record = walk_->match().record();
    laidOut_ = record.position;
    record.seats[kLearner].player = kHumanPlayer;
    record.seats[other(kLearner)].player = kScriptPlayer;
    record.seats[other(kLearner)].name = kSparringPartner;
    match_.open({.set = walk_->match().cardSet(), .record = record, .can = kGuided});
    match_.setAllowedMoves(QStringList());
    setStage(Watching);
    pointOut();
}

/// The table has no button to stop playing cards: the move after that does it.
std::string Coach::gestureDue() const {
    const bool stops = walk_->dueMove() == "next" && viewAfterCards(walk_->match().view(kLearner));
    return stops ? walk_->followingMove() : walk_->dueMove();
}

PlayerView Coach::gestureView() const {
    const PlayerView now = walk_->match().view(kLearner);
    return walk_->dueMove() == "next" ? viewAfterCards(now).value_or(now) : now;
}

void Coach::pointOut() {
    MoveGuide guide;
    if (stage_ == Guided) {
        const PlayerView view = gestureView();
        guide = MoveGuide::of(view, view.moveNamed(gestureDue()), match_.table()->actionText());
    } else if (stage_ == Challenged) {
        guide.words = tr("Win before your next turn");
    }
    if (stage_ == Reading || stage_ == Guided) {
        for (const std::string& spot : walk_->step().show)
            guide.spots << qt(spot);
    }
    task_ = guide.words;
    match_.setHighlights(guide.spots);
    emit changed();
}

void Coach::setStage(Stage stage) {
    if (std::exchange(stage_, stage) != stage)
        emit stageChanged();
}

Coach::Stage Coach::stageAtRest() const {
    switch (walk_->stage()) {
    case Walkthrough::Stage::Reading: return Reading;
    case Walkthrough::Stage::Learner: return walk_->dueMove().empty() ? Challenged : Guided;
    case Walkthrough::Stage::Failed: return Failed;
    case Walkthrough::Stage::Finished: return Finished;
    default: return Watching;
    }
}

LessonEntry Coach::lesson() const {
    return lesson_ != nullptr ? lessonEntry(settings(), *lesson_) : LessonEntry();
}

LessonEntry Coach::nextLesson() const {
    if (lesson_ == nullptr || lesson_ == &lessonsOf(lesson_->game).back())
        return {};
    return lessonEntry(settings(), *std::next(lesson_));
}

int Coach::stepCount() const {
    return lesson_ != nullptr ? static_cast<int>(lesson_->steps.size()) : 0;
}

QString Coach::markedSpeech() const {
    if (stage_ == Failed)
        return tr("Not this time: Gaspard is still standing. Try again, or let me show you how.");
    return walk_ ? inUiLanguage(walk_->step().say) : QString();
}

QString Coach::speech() const {
    return styledText(markedSpeech());
}

QString Coach::spoken() const {
    return (unmarkedText(markedSpeech()) + ' ' + task_).trimmed();
}

} // namespace rr::app
