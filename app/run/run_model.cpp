#include "app/run/run_model.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/reading.h"
#include "app/base/settings.h"
#include "app/play/table_request.h"
#include "app/run/run_words.h"
#include "database/worker.h"
#include "engine/match/editions.h"

#include <QClipboard>
#include <QDate>
#include <QGuiApplication>

namespace rr::app {
namespace {

RunStage::Id stageOfRun(const run::Run& run) {
    using enum run::Phase;
    switch (run.phase()) {
    case Rival:
    case Fight:
    case Stop: return RunStage::Path;
    case Charm: return RunStage::Charms;
    case Won:
    case Lost: return RunStage::End;
    default: return RunStage::Cards;
    }
}

} // namespace

void RunModel::begin() {
    connect(&settings(), &Settings::languageChanged, this, [this] {
        reword();
        emit exchange_.changed();
    });
}

void RunModel::open(Game::Id game, const QString& key, bool daily) {
    const GameId id = Game::id(game);
    const QString wanted = key.isEmpty() && daily
                               ? db::RunStore::dailyKey(id, QDate::currentDate().toJulianDay())
                               : key;
    const auto take = [this, id](const std::optional<db::SavedRun>& saved) {
        game_ = Game::of(saved ? saved->run.book().game : id);
        settings().setGame(game_);
        deckKept_ = false;
        show(saved);
    };
    readOrEmpty(
        services(), this,
        [id, wanted](db::Database& stored) {
            return wanted.isEmpty() ? stored.runs().underWay(id) : stored.runs().load(wanted);
        },
        take);
}

void RunModel::show(const std::optional<db::SavedRun>& saved) {
    const RunStage::Id stage = saved ? stageOfRun(saved->run) : RunStage::Start;
    exchange_.start(nullptr);
    saved_ = saved;
    isBusy_ = false;
    reword();
    // A rival or a trophy that has no alternative needs no picking.
    pick(view_.rivals.size() + view_.bundles.size() == 1 ? 0 : -1);
    stage_ = stage;
    emit stepped();
}

void RunModel::reword() {
    view_ = saved_ ? RunWords(saved_->run).view(saved_->key) : RunView();
    emit changed();
}

void RunModel::pick(int option) {
    const auto options =
        view_.rivals.size() + view_.boons.size() + view_.bundles.size() + view_.charms.size();
    picked_ = option >= 0 && option < options ? option : -1;
    if (saved_) {
        const run::Run& run = saved_->run;
        const bool isBundle = picked_ >= 0 && !run.bundles().empty();
        exchange_.start(&run, isBundle ? run.bundles()[picked_].cards : CardIds());
    }
    emit pickedChanged();
}

void RunModel::take() {
    if (!saved_)
        return;
    if (view_.fighting)
        goToTable(*saved_);
    else if (view_.swapping && !exchange_.in().empty())
        choose({.out = exchange_.out(), .in = exchange_.in()});
    else if (picked_ >= 0)
        choose({.option = picked_, .out = exchange_.out()});
}

void RunModel::pass() {
    if (view_.rivals.isEmpty())
        choose({run::Choice::Verb::Pass});
}

void RunModel::giveUp() {
    choose({run::Choice::Verb::GiveUp});
}

void RunModel::choose(const run::Choice& choice) {
    if (!saved_ || saved_->run.isOver() || std::exchange(isBusy_, true))
        return;
    database().run(
        this,
        [seen = *saved_, choice](db::Database& stored) {
            return stored.runs().choose(seen, choice);
        },
        [this, choseRival = !view_.rivals.isEmpty()](const db::SavedRun& now) {
            if (choseRival && now.run.phase() == run::Phase::Fight)
                goToTable(now);
            else
                show(now);
        },
        [this](const db::Error& error) {
            isBusy_ = false;
            problems().reportFailure(error);
        });
}

void RunModel::goToTable(const db::SavedRun& saved) {
    const TableRequest request{ModeMatch{saved.matchKey(), saved.run.cardSet(),
                                         saved.run.fight(uiLanguage().toStdString())}};
    navigation().replace("table", {{"request", QVariant::fromValue(request)}});
}

void RunModel::keepDeck() {
    if (!saved_ || std::exchange(deckKept_, true))
        return;
    const run::Run& run = saved_->run;
    const Deck deck{.game = run.book().game,
                    .name =
                        tr("%1, with %2").arg(view_.title, view_.deck.leader.name()).toStdString(),
                    .cards = countCards(run.deckWithLeader()),
                    .setId = setIdOf(Edition::Second)};
    db::DeckLabels labels{.tags = {tr("run").toStdString()}};
    QStringList borrowed;
    for (const CardData& card : RunWords(run).cards(run.borrowed()))
        borrowed << card.name();
    if (!borrowed.isEmpty())
        labels.notes = tr("Borrowed from other schools, and so not legal outside a run: %1.")
                           .arg(borrowed.join(", "))
                           .toStdString();
    database().run(
        this,
        [deck, labels](db::Database& stored) {
            // The end of a run can be opened again, and its deck kept again.
            for (const db::SavedDeck& saved : stored.decks().list(deck.game)) {
                if (saved.deck.cards == deck.cards && saved.deck.setId == deck.setId)
                    return saved;
            }
            return stored.decks().update(0, deck, labels);
        },
        [this, isLegal = borrowed.isEmpty()](const db::SavedDeck& kept) {
            navigation().notify(
                (isLegal ? tr("“%1” is in your decks.")
                         : tr("“%1” is in your decks. Replace its borrowed cards to play it."))
                    .arg(qt(kept.deck.name)));
        });
    emit changed();
}

void RunModel::copyCode() {
    QGuiApplication::clipboard()->setText(view_.code);
    navigation().notify(tr("Code copied: %1").arg(view_.code));
}

} // namespace rr::app
