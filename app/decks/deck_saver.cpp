#include "app/decks/deck_saver.h"

#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/settings.h"
#include "database/deck_edits.h"
#include "database/worker.h"

namespace rr::app {
namespace {

/// Each save waits for the disk, so a run of clicks is saved once.
constexpr std::chrono::milliseconds kAutosaveDelay(1000);

} // namespace

DeckSaver::DeckSaver(DeckLibrary* library) : library_(library) {
    autosave_.setSingleShot(true);
    autosave_.setInterval(kAutosaveDelay);
    connect(&autosave_, &QTimer::timeout, this, &DeckSaver::flush);
}

DeckSaver::~DeckSaver() {
    // The views are being destroyed too, and must not hear of this last save.
    library_->blockSignals(true);
    flush();
}

void DeckSaver::begin() {
    deck_.deck.game = Game::id(settings().game());
    // The next screen reads the decks before this one is destroyed.
    connect(&navigation(), &Navigation::moved, this, &DeckSaver::flush);
}

QString DeckSaver::lastDeckSetting(GameId game) {
    return "builder." + Game::key(Game::of(game)) + ".deck";
}

void DeckSaver::open(const db::SavedDeck& deck) {
    flush();
    deck_ = sent_ = deck;
    writes_ = 0;
    storedId_ = std::make_shared<qint64>(deck.id);
}

void DeckSaver::edit(const db::SavedDeck& deck) {
    deck_ = deck;
    unsent_ = true;
    autosave_.start();
}

void DeckSaver::save() {
    unsent_ = unsent_ || (deck_.id == 0 && writes_ == 0);
    flush();
}

void DeckSaver::remove() {
    flush();
    removedId_ = storedId_;
    database().run(
        this,
        [id = removedId_](db::Database& stored) {
            if (*id != 0)
                stored.decks().remove(*id);
            return *id;
        },
        [this](qint64 id) { library_->drop({id}); });
}

void DeckSaver::restore() {
    database().run(
        this, [id = removedId_](db::Database& stored) { return stored.decks().restore(*id); },
        [this](const std::optional<db::SavedDeck>& deck) {
            if (!deck)
                return;
            library_->put({*deck});
            emit restored(DeckLibrary::keyOf(*deck));
        });
}

void DeckSaver::flush() {
    autosave_.stop();
    if (!std::exchange(unsent_, false))
        return;
    ++writes_;
    // The library must not offer the old cards while the write is on its way, or if it fails.
    if (deck_.id != 0)
        library_->put({deck_});

    const QPointer<DeckSaver> saver = this;
    const auto isOpen = [saver, id = storedId_] { return saver && saver->storedId_ == id; };
    const db::SavedDeck before = std::exchange(sent_, deck_);
    // The outcome matters even if the builder has closed by then.
    database().run(
        &settings(),
        [id = storedId_, before, after = deck_](db::Database& stored) {
            db::SavedDeck saved = stored.decks().edit(*id, before, after);
            *id = saved.id;
            return saved;
        },
        [saver, isOpen, settings = &settings()](const db::SavedDeck& stored) {
            if (!saver || isOpen())
                settings->setValue(lastDeckSetting(stored.deck.game), DeckLibrary::keyOf(stored));
            if (saver)
                saver->library_->put({stored});
            if (isOpen())
                saver->confirm(stored);
        },
        [saver, isOpen, before, after = deck_, problems = &problems()](const db::Error& error) {
            if (isOpen()) {
                --saver->writes_;
                saver->unsent_ = true;
                saver->sent_ = db::withEdits(saver->sent_, after, before);
            }
            problems->reportFailure(error);
        });
}

void DeckSaver::confirm(const db::SavedDeck& stored) {
    const db::SavedDeck shown = deck_;
    deck_.id = stored.id;
    // With no later save on its way, whatever else is stored came from another program.
    if (--writes_ == 0)
        deck_ = db::withEdits(stored, std::exchange(sent_, stored), deck_);
    emit written(shown);
}

} // namespace rr::app
