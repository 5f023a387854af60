#include "app/play/match_controller.h"

#include "app/base/game.h"
#include "app/base/qt_text.h"
#include "app/play/pile_lists.h"

// What a MatchController tells of its match.
namespace rr::app {

Game::Id MatchController::game() const {
    return session_ ? Game::of(record().game) : Game::None;
}

QStringList MatchController::portraits() const {
    if (!session_)
        return {"", ""};
    return {company().portrait(company().seatOn(0)), company().portrait(company().seatOn(1))};
}

std::optional<PlayerView> MatchController::view() const {
    return session_ ? std::optional(match().view(viewer_)) : std::nullopt;
}

bool MatchController::isSettled() const {
    return live_ && !playback_.isRunning() && !opponent_.isThinking() && !nextMove_;
}

QString MatchController::waitingFor() const {
    if (!live_ || match().result() || plan_.spectator != kNobody)
        return {};
    const Seat actor = table_->view().actor();
    return actor == kNobody || company().isHuman(actor) ? QString() : company().name(actor);
}

QString MatchController::curtainFor() const {
    return curtain_ && isSettled() && !match().result() ? company().name(match().actor()) : "";
}

int MatchController::viewerSide() const {
    return session_ ? company().sideOf(viewer_) : 0;
}

int MatchController::yourSide() const {
    return session_ && company().isYou(viewer_) ? viewerSide() : -1;
}

bool MatchController::canUndo() const {
    return live_ && !plan_.lesson && (session_->canUndo() || table_->isHalfChosen());
}

bool MatchController::canRedo() const {
    return live_ && session_->canRedo();
}

bool MatchController::canHint() const {
    return live_ && !plan_.lesson && table_->isDeciding();
}

bool MatchController::canConcede() const {
    return live_ && !plan_.lesson && !match().result() && company().isHuman(viewer_);
}

QString MatchController::hint() const {
    if (adviser_.isThinking())
        return tr("Looking for a good move…");
    if (!advice_)
        return {};
    return tr("%1 · %2% to win")
        .arg(table_->hintText(), QString::number(qRound(100 * advice_->winChance)));
}

bool MatchController::isFinished() const {
    return session_ && match().result() && !playback_.isRunning();
}

QVariantMap MatchController::verdict() const {
    if (!isFinished())
        return {};
    const Result result = *match().result();
    return {{"headline", narrator().headline(result.winner)},
            {"detail", narrator().explain(result)},
            {"names", QStringList{nameOn(0), nameOn(1)}},
            {"winnerSide", company().sideOf(result.winner)},
            {"byKnockout", result.by == Ending::Knockout},
            {"happy", company().isHuman(result.winner)}};
}

QVariantList MatchController::deckList(int side) const {
    if (!session_ || curtain_)
        return {};
    const Seat owner = company().seatOn(side);
    return deckListRows(table_->view(), owner,
                        record().decks ? (*record().decks)[owner] : CardIds());
}

QVariantList MatchController::discardPile(int side) const {
    return session_ ? discardRows(table_->view(), company().seatOn(side)) : QVariantList();
}

QString MatchController::nameOn(int side) const {
    return session_ ? company().name(company().seatOn(side)) : QString();
}

} // namespace rr::app
