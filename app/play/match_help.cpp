#include "app/play/match_help.h"

#include "app/play/common/turn_gesture.h"
#include "engine/ladder/rated_match.h"

namespace rr::app {

MatchHelp::MatchHelp(QObject* parent) : Model(parent) {
    connect(&adviser_, &Adviser::advised, this, [this] {
        // To stop playing cards is no move at the table: the hint is what comes after it.
        const bool stops = adviser_.advice()->chosen.verb == Verb::Next && !lookedAhead_;
        if (const auto after = stops ? viewAfterCards(table_->view()) : std::nullopt) {
            lookedAhead_ = true;
            return adviser_.ask(*after, {ai::Level::Champion});
        }
        table_->showHint(adviser_.advice()->chosen);
        reason_.ask(adviser_.asked(), adviser_.advice()->move, Lineup(host_->record().seats));
        emit announced(hint());
    });
    connect(&reason_, &HintReason::found, this, [this] { emit announced(reason_.text()); });
}

void MatchHelp::begin() {
    adviser_.attach(services());
    reason_.attach(services());
}

void MatchHelp::forgetHint() {
    adviser_.cancel();
    reason_.forget();
}

void MatchHelp::serve(TableHost& host, TableModel& table, const MatchPlan& plan) {
    host_ = dynamic_cast<MatchHost*>(&host);
    table_ = &table;
    offered_ = plan.can.help && host_ != nullptr;
    practice_ = plan.practice;
}

void MatchHelp::undo() {
    if (!canUndo())
        return;
    if (table_->isHalfChosen())
        return table_->cancel();
    if (!host_->wouldUndoAssist() || mayHelp(Help::Undo))
        give(Help::Undo);
}

void MatchHelp::redo() {
    if (!canRedo())
        return;
    host_->redo();
    while (host_->canRedo() && stopsMidGesture(host_->record(), host_->view(host_->actor())))
        host_->redo();
    emit jumped();
    emit announced(tr("Move made again"));
}

void MatchHelp::askHint() {
    if (canHint() && mayHelp(Help::Hint))
        give(Help::Hint);
}

bool MatchHelp::mayHelp(Help help) {
    if (isAssisted() || practice_ || !ladder::isRated(host_->record(), *table_->view().cardSet()))
        return true;
    wanted_ = help;
    emit wouldCost(help == Help::Undo);
    return false;
}

void MatchHelp::accept() {
    if (const std::optional<Help> help = std::exchange(wanted_, {}); help && offered_)
        give(*help);
}

void MatchHelp::give(Help help) {
    if (help == Help::Undo) {
        host_->undo();
        while (host_->canUndo() && stopsMidGesture(host_->record(), host_->view(host_->actor())))
            host_->undo();
        emit jumped();
        emit announced(tr("Move taken back"));
    } else if (canHint()) {
        host_->markAssisted();
        emit marked();
        lookedAhead_ = false;
        adviser_.ask(table_->view(), {ai::Level::Champion});
        emit changed();
    }
}

QString MatchHelp::hint() const {
    if (adviser_.isThinking())
        return tr("Looking for a good move…");
    const std::optional<ai::Advice> advice = adviser_.advice();
    if (!advice)
        return {};
    return tr("%1 · %2% to win")
        .arg(table_->hintText(), QString::number(qRound(100 * advice->winChance)));
}

} // namespace rr::app
