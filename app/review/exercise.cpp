#include "app/review/exercise.h"

#include "app/base/language.h"
#include "app/base/settings.h"

namespace rr::app {

void Exercise::begin() {
    match_.attach(services());
    connect(&match_, &MatchController::movePlayed, this, [this] { moveMade(); });
    connect(&settings(), &Settings::languageChanged, this, &Exercise::changed);
}

void Exercise::sitDown(const CardSetPtr& set, Record record, Seat seat) {
    Seating& foe = record.seats[other(seat)];
    if (foe.name.empty() && !foe.player.empty() && foe.player != kHumanPlayer)
        foe.name = Lineup(record.seats).name(other(seat)).toStdString();
    foe.player = kScriptPlayer;
    record.seats[seat] = {std::string(kHumanPlayer), "", ""};
    record.assisted = false;
    ++question_;
    match_.open({.set = set, .record = record, .can = kGuided, .notNow = tr("Not now")});
}

void Exercise::setStage(Stage stage) {
    stage_ = stage;
    showsHint_ = false;
    if (stage == Trying)
        match_.setAllowedMoves(std::nullopt);
    emit changed();
}

void Exercise::hint() {
    match_.skip();
    if (stage_ != Trying || bestMove().empty())
        return;
    hinted_ = showsHint_ = true;
    match_.table()->showHint(bestMove());
    emit changed();
}

QString Exercise::speech() const {
    if (stage_ == Loading || stage_ == Missing)
        return {};
    if (!showsHint_)
        return words();
    const review::Grade* grade = hintedGrade();
    return words() + "\n\n" +
           tr("Hint: %1")
               .arg(grade != nullptr ? inUiLanguage(grade->why) : match_.table()->hintText());
}

QList<CoachArrow> Exercise::arrows() const {
    const review::Grade* grade = showsHint_ ? hintedGrade() : nullptr;
    return grade != nullptr ? arrowsToDraw(grade->arrows, match_.lineup(), grade->player)
                            : QList<CoachArrow>();
}

} // namespace rr::app
