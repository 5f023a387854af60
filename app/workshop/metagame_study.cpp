#include "app/workshop/metagame_study.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "database/lab_store.h"
#include "database/worker.h"
#include "engine/lab/stored_results.h"

namespace rr::app {
namespace {

db::LabStore::Key metagameKey(const CardSet& set) {
    return {db::LabStore::Kind::Metagame, set.hash(), {}};
}

} // namespace

void MetagameStudy::componentComplete() {
    connect(&settings(), &Settings::languageChanged, this, &MetagameStudy::refresh);
    connect(editor_, &SetEditor::changed, this, &MetagameStudy::recall);
    recall();
}

bool MetagameStudy::stale() const {
    return result_ && result_->set->hash() != editor_->set()->hash();
}

bool MetagameStudy::isOfEditedSet(const Result& result) const {
    return result.setId == editor_->setId() && result.set->game() == editor_->set()->game();
}

void MetagameStudy::recall() {
    const std::pair wanted(editor_->setId(), editor_->set()->hash());
    if (std::exchange(recalled_, wanted) == wanted)
        return;
    if (result_ && !isOfEditedSet(*result_)) {
        result_.reset();
        refresh();
    }
    emit staleChanged();
    database().run(
        this,
        [set = editor_->set()](db::Database& stored) {
            return lab::readMetagame(stored.lab().find(metagameKey(*set)), *set);
        },
        [this, wanted, set = editor_->set()](const std::optional<lab::Metagame>& found) {
            if (found && recalled_ == wanted)
                take({*found, set, wanted.first});
        });
}

void MetagameStudy::search(const lab::Allowance& allowance) {
    cardSets().endSitting(); // So that the version that is searched stays.
    lab::Setup setup;
    setup.set = editor_->set();
    setup.seed = freshSeed();
    setup.threads = threads();
    setup.player.net = editor_->edited().net;
    // A copy of `setup` made inside would draw a false maybe-uninitialized warning from GCC 12.
    start([this, setup, allowance, setId = editor_->setId()](const std::stop_token& stop,
                                                             const Report& report) mutable {
        setup.stop = stop;
        const lab::Metagame found =
            lab::findMetagame(setup, allowance, [&](double done) { report(done, {}); });
        report(1, [this, found, set = setup.set, setId] {
            database().post([key = metagameKey(*set), text = lab::storedText(found)](
                                db::Database& stored) { stored.lab().put(key, text); });
            take({found, set, setId});
        });
    });
}

void MetagameStudy::take(Result result) {
    const GameId game = result.set->game();
    database().run(
        this, [game](db::Database& stored) { return stored.decks().list(game); },
        [this, result = std::move(result)](const std::vector<db::SavedDeck>& library) {
            if (!isOfEditedSet(result))
                return;
            Result& taken = result_.emplace(result);
            for (const db::SavedDeck& saved : library) {
                if (qt(saved.deck.setId) == taken.setId)
                    taken.saved.insert(saved.deck.cards);
            }
            refresh();
        });
}

void MetagameStudy::save(int row) {
    const auto chosen = decks_.rowAt<MetagameRow>(row);
    if (!result_ || chosen.cards.empty() || chosen.builtIn || chosen.saved)
        return;
    const Deck deck{result_->set->game(), tidyDeckName(chosen.name.toStdString()), chosen.cards, 0,
                    result_->setId.toStdString()};
    result_->saved.insert(deck.cards);
    refresh();
    database().run(
        this, [deck](db::Database& stored) { return stored.decks().add(deck); },
        [this](const db::SavedDeck& saved) {
            navigation().notify(tr("“%1” is now among your decks.").arg(qt(saved.deck.name)));
        },
        [this, deck](const db::Error& error) {
            if (result_)
                result_->saved.erase(deck.cards);
            refresh();
            problems().reportFailure(error);
        });
}

void MetagameStudy::refresh() {
    QList<MetagameRow> rows;
    rivals_.clear();
    findings_.clear();
    if (result_) {
        const MetagameRows table(result_->found, result_->set);
        rows = table.rows();
        rivals_ = rows.first(table.columns());
        findings_ = table.findings();
        for (MetagameRow& row : rows)
            row.saved = result_->saved.contains(row.cards);
    }
    decks_.setRows(rows);
    emit shown();
    emit currentChanged();
    emit staleChanged();
}

} // namespace rr::app
