#include "app/builder/deck_editor.h"

#include "app/builder/deck_facts.h"
#include "app/shell/navigation.h"
#include "app/shell/qt_text.h"
#include "app/shell/services.h"
#include "app/shell/settings.h"
#include "database/worker.h"

namespace rr::app {
namespace {

/// Each save is a version of the deck, so a run of clicks is saved once.
constexpr std::chrono::milliseconds kAutosaveDelay(1000);

QString lastDeckSetting(const QString& game) {
    return "builder." + game + ".deck";
}

} // namespace

DeckEditor::DeckEditor(QObject* parent)
    : RowModel({"card", "copies", "atFault"}, parent), library_(new DeckLibrary(this)) {
    autosave_.setSingleShot(true);
    autosave_.setInterval(kAutosaveDelay);
    connect(&autosave_, &QTimer::timeout, this, &DeckEditor::flush);
    // The next screen reads the decks before this one is destroyed.
    connect(&Navigation::instance(), &Navigation::moved, this, &DeckEditor::flush);
    connect(&Settings::instance(), &Settings::languageChanged, this, &DeckEditor::refresh);

    deck_.game = gameOf(Settings::instance().game());
    storedId_ = std::make_shared<qint64>(0);
    connect(library_, &DeckLibrary::ready, this, [this] {
        if (revision_ == 0)
            switchTo(game());
    });
}

DeckEditor::~DeckEditor() {
    // The views are being destroyed too, and must not hear of this last save.
    library_->blockSignals(true);
    flush();
}

Deck DeckEditor::deck() const {
    return {deck_.game, name().toStdString(), deck_.cards};
}

QString DeckEditor::game() const {
    return qt(nameOf(deck_.game));
}

QString DeckEditor::name() const {
    return builtIn_ ? DeckFacts::titleOf(deck_.game, deck_.name) : qt(deck_.name);
}

bool DeckEditor::legal() const {
    return DeckFacts(deck_).legal();
}

QString DeckEditor::verdict() const {
    return DeckFacts(deck_).verdict();
}

QStringList DeckEditor::reasons() const {
    return DeckFacts(deck_).reasons();
}

QVariantMap DeckEditor::copies() const {
    QVariantMap copies;
    for (const auto& [card, count] : deck_.cards)
        copies[qt(card)] = count;
    return copies;
}

QVariantList DeckEditor::curve() const {
    return DeckFacts(deck_).curve();
}

QVariantList DeckEditor::kinds() const {
    return DeckFacts(deck_).kinds();
}

CardData DeckEditor::cover() const {
    return DeckFacts(deck_).cover();
}

void DeckEditor::switchTo(const QString& game) {
    library_->show(gameOf(game));
    open(Settings::instance().value(lastDeckSetting(game)).toString());
}

void DeckEditor::open(const QString& key) {
    const db::SavedDeck* found = library_->find(key);
    if (found != nullptr && key == key_ && found->deck.game == deck_.game)
        return;
    const db::SavedDeck& deck = found != nullptr ? *found : library_->standard();
    load(deck.deck, DeckLibrary::keyOf(deck), deck.id);
}

void DeckEditor::startNew() {
    load({deck_.game, tr("New deck").toStdString(), {}}, {}, 0);
}

void DeckEditor::duplicate() {
    adopt({deck_.game, tr("%1 (copy)").arg(name()).toStdString(), deck_.cards});
}

void DeckEditor::adopt(const Deck& deck) {
    library_->show(deck.game);
    load(deck, {}, 0);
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
    open({});
}

bool DeckEditor::add(const QString& card) {
    const CardData data = Services::instance().card(game(), card);
    const int held = copies().value(card).toInt();
    if (held < data.maxCopies()) {
        setCopies(card.toStdString(), held + 1);
        return true;
    }
    if (data.valid()) {
        Navigation::instance().notify(
            tr("%1: a deck holds %2 at most.").arg(data.name(), QString::number(data.maxCopies())));
    }
    return false;
}

void DeckEditor::remove(const QString& card) {
    if (const int held = copies().value(card).toInt(); held > 0)
        setCopies(card.toStdString(), held - 1);
}

void DeckEditor::rename(const QString& name) {
    const std::string tidy = tidyDeckName(name.toStdString());
    if (tidy.empty() || qt(tidy) == this->name())
        return;
    touch();
    deck_.name = tidy;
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

void DeckEditor::load(Deck deck, const QString& key, qint64 id) {
    flush();
    deck_ = std::move(deck);
    key_ = key;
    builtIn_ = id == 0 && !key.isEmpty();
    storedId_ = std::make_shared<qint64>(id);
    revision_ = sent_ = confirmed_ = 0;
    undo_.clear();
    redo_.clear();
    Settings::instance().setGame(game());
    if (!key.isEmpty())
        Settings::instance().setValue(lastDeckSetting(game()), key);
    refresh();
    emit opened();
}

void DeckEditor::setCopies(const std::string& card, int copies) {
    undo_.push_back(deck_.cards);
    redo_.clear();
    if (copies > 0)
        deck_.cards[card] = copies;
    else
        deck_.cards.erase(card);
    touch();
    refresh();
}

void DeckEditor::travel(std::vector<CardCounts>& from, std::vector<CardCounts>& to) {
    if (from.empty())
        return;
    to.push_back(std::exchange(deck_.cards, from.back()));
    from.pop_back();
    touch();
    refresh();
}

void DeckEditor::touch() {
    if (builtIn_) {
        deck_.name = tr("%1 (copy)").arg(name()).toStdString();
        builtIn_ = false;
        key_.clear();
    }
    ++revision_;
    autosave_.start();
}

void DeckEditor::flush() {
    autosave_.stop();
    if (std::exchange(sent_, revision_) == revision_)
        return;
    // The library must not offer the old cards while the write is on its way, or if it fails.
    if (const db::SavedDeck* listed = library_->find(key_); listed != nullptr && listed->id != 0) {
        library_->put({listed->id, listed->version, deck_, listed->savedAt});
    }

    // The outcome matters even if this editor is gone by then.
    const QPointer<DeckEditor> editor = this;
    Services::instance().database().run(
        &Settings::instance(),
        [id = storedId_, deck = deck_](db::Database& stored) {
            db::SavedDeck saved = stored.decks().update(*id, deck);
            *id = saved.id;
            return saved;
        },
        [editor, id = storedId_, revision = revision_](const db::SavedDeck& stored) {
            if (!editor) {
                Settings::instance().setValue(lastDeckSetting(qt(nameOf(stored.deck.game))),
                                              DeckLibrary::keyOf(stored));
                return;
            }
            editor->library_->put(stored);
            if (editor->storedId_ == id)
                editor->confirm(stored, revision);
        },
        [editor, id = storedId_](const db::Error& error) {
            if (editor && editor->storedId_ == id)
                editor->sent_ = editor->confirmed_;
            Services::instance().reportFailure(error);
        });
}

void DeckEditor::confirm(const db::SavedDeck& stored, int revision) {
    key_ = DeckLibrary::keyOf(stored);
    confirmed_ = revision;
    if (revision == revision_)
        deck_.name = stored.deck.name;
    Settings::instance().setValue(lastDeckSetting(game()), key_);
    emit changed();
}

void DeckEditor::refresh() {
    const CardSetPtr& set = Services::instance().cardSet(deck_.game);
    std::vector<DeckEntry> entries = deckEntries(*set, deck_.cards);
    std::ranges::stable_sort(entries, {}, [](const DeckEntry& entry) {
        return entry.card != nullptr ? entry.card->cost : -1;
    });

    const DeckFacts facts(deck_);
    QList<Row> rows;
    for (const DeckEntry& entry : entries) {
        rows << Row{{"key", qt(entry.id)},
                    {"card", QVariant::fromValue(CardData(set, entry.id))},
                    {"copies", entry.count},
                    {"atFault", facts.isAtFault(entry.id)}};
    }
    setRows(rows);
    emit changed();
}

} // namespace rr::app
