#include "app/base/game.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/builder/deck_editor.h"
#include "database/deck_edits.h"
#include "database/worker.h"

// How a DeckEditor opens, saves and deletes decks.
namespace rr::app {
namespace {

QString lastDeckSetting(Game::Id game) {
    return "builder." + Game::key(game) + ".deck";
}

} // namespace

void DeckEditor::switchTo(Game::Id game) {
    library_->show(Game::id(game));
    open(Settings::instance().value(lastDeckSetting(game)).toString());
}

void DeckEditor::open(const QString& key) {
    const db::SavedDeck* found = library_->find(key);
    if (found != nullptr && key == key_ && found->deck.game == deck_.game)
        return;
    // A copy, as saving the open deck changes the library.
    const db::SavedDeck deck = found != nullptr ? *found : library_->standard();
    load(deck, DeckLibrary::keyOf(deck));
}

void DeckEditor::startNew() {
    load({0, 0, {deck_.game, tr("New deck").toStdString(), {}}, {}}, {});
}

void DeckEditor::duplicate() {
    adopt({deck_.game, tr("%1 (copy)").arg(name()).toStdString(), deck_.cards, deck_.awaitedSet},
          {labels_.tags, notes().toStdString()});
}

void DeckEditor::adopt(const Deck& deck, const db::DeckLabels& labels) {
    library_->show(deck.game);
    load({0, 0, deck, {}, labels}, {});
    save();
}

void DeckEditor::deleteDeck() {
    if (builtIn_)
        return;
    flush();
    Services::instance().database().run(
        this,
        [id = storedId_](db::Database& stored) {
            if (*id != 0)
                stored.decks().remove(*id);
            return *id;
        },
        [this](qint64 id) { library_->drop(id); });
    const Deleted deleted{storedId_, name()};
    const bool wasStored = !key_.isEmpty() || revision_ > 0;
    open({});
    deleted_ = wasStored ? deleted : Deleted{};
    emit changed();
}

void DeckEditor::undoDelete() {
    if (!deleted_.id)
        return;
    Services::instance().database().run(
        this,
        [id = std::exchange(deleted_, {}).id](db::Database& stored) {
            return stored.decks().restore(*id);
        },
        [this](const std::optional<db::SavedDeck>& restored) {
            if (!restored)
                return;
            library_->put(*restored);
            open(DeckLibrary::keyOf(*restored));
        });
    emit changed();
}

void DeckEditor::save() {
    if (key_.isEmpty() && sent_ == confirmed_)
        ++revision_;
    flush();
}

void DeckEditor::play() {
    flush();
    // Queued behind the save, which gives a new deck its key.
    Services::instance().database().run(
        this, [](db::Database&) {},
        [this] {
            if (saved())
                Navigation::instance().open("setup", {{"game", game()}, {"deck", key_}});
        });
}

void DeckEditor::load(const db::SavedDeck& deck, const QString& key) {
    flush();
    deck_ = deck.deck;
    labels_ = deck.labels;
    lastSent_ = deck;
    deleted_ = {};
    key_ = key;
    builtIn_ = deck.id == 0 && !key.isEmpty();
    storedId_ = std::make_shared<qint64>(deck.id);
    revision_ = sent_ = confirmed_ = 0;
    undo_.clear();
    redo_.clear();
    Settings::instance().setGame(game());
    if (!key.isEmpty())
        Settings::instance().setValue(lastDeckSetting(game()), key);
    if (holdsRows_)
        setRows({});
    refresh();
    emit opened();
}

void DeckEditor::flush() {
    autosave_.stop();
    if (std::exchange(sent_, revision_) == revision_)
        return;
    // The library must not offer the old cards while the write is on its way, or if it fails.
    if (const db::SavedDeck* listed = library_->find(key_); listed != nullptr && listed->id != 0) {
        library_->put({listed->id, listed->version, deck_, listed->savedAt, labels_});
    }

    // The outcome matters even if this editor is gone by then.
    const QPointer<DeckEditor> editor = this;
    const db::SavedDeck after = state();
    const db::SavedDeck before = std::exchange(lastSent_, after);
    Services::instance().database().run(
        &Settings::instance(),
        [id = storedId_, before, after](db::Database& stored) {
            db::SavedDeck saved = stored.decks().edit(*id, before, after);
            *id = saved.id;
            return saved;
        },
        [editor, id = storedId_, revision = revision_](const db::SavedDeck& stored) {
            if (!editor) {
                Settings::instance().setValue(lastDeckSetting(Game::of(stored.deck.game)),
                                              DeckLibrary::keyOf(stored));
                return;
            }
            editor->library_->put(stored);
            if (editor->storedId_ == id)
                editor->confirm(stored, revision);
        },
        [editor, id = storedId_, before, after](const db::Error& error) {
            if (editor && editor->storedId_ == id) {
                editor->sent_ = editor->confirmed_;
                editor->lastSent_ = db::withEdits(editor->lastSent_, after, before);
            }
            Services::instance().get<Problems>().reportFailure(error);
        });
}

void DeckEditor::confirm(const db::SavedDeck& stored, int revision) {
    key_ = DeckLibrary::keyOf(stored);
    confirmed_ = revision;
    // With no later save on its way, whatever else is stored came from another program.
    if (revision == sent_) {
        const db::SavedDeck merged =
            db::withEdits(stored, std::exchange(lastSent_, stored), state());
        const CardCounts shown = std::exchange(deck_, merged.deck).cards;
        labels_ = merged.labels;
        if (shown != deck_.cards) {
            for (std::vector<CardCounts>* steps : {&undo_, &redo_}) {
                for (CardCounts& step : *steps)
                    step = db::withCardEdits(step, shown, deck_.cards);
            }
            refresh();
        }
    }
    Settings::instance().setValue(lastDeckSetting(game()), key_);
    emit changed();
}

} // namespace rr::app
