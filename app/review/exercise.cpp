#include "app/review/exercise.h"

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
    return showsHint_ ? words() + "\n\n" + tr("Hint: %1").arg(match_.table()->hintText()) : words();
}

} // namespace rr::app
