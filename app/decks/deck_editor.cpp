#include "app/decks/deck_editor.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "database/deck_edits.h"
#include "database/worker.h"
#include "engine/core/unicode.h"

#include <QRegularExpression>

namespace rr::app {

int DeckCopies::of(const QString& card) const {
    const auto held = cards.find(card.toStdString());
    return held == cards.end() ? 0 : held->second;
}

DeckEditor::DeckEditor(QObject* parent) : RowList(DeckCard{}, parent) {
    connect(&saver_, &DeckSaver::written, this, &DeckEditor::followSave);
    connect(&saver_, &DeckSaver::restored, this, &DeckEditor::open);
    connect(library_, &DeckLibrary::ready, this, [this] {
        if (!saver_.pending())
            switchTo(game());
    });
}

void DeckEditor::begin() {
    library_->attach(services());
    saver_.attach(services());
    // A screen may open a deck as soon as the library is ready, before this model hears of it.
    library_->show(current().game);
    connect(&settings(), &Settings::languageChanged, this, [this] {
        refresh();
        emit changed();
    });
}

Deck DeckEditor::deck() const {
    return {current().game, name().toStdString(), cards(), current().awaitedSet};
}

const CardSetPtr& DeckEditor::cardSet() const {
    return services().cardSet(current().game);
}

QString DeckEditor::key() const {
    return builtIn_ || saver_.deck().id != 0 ? DeckLibrary::keyOf(saver_.deck()) : QString();
}

QString DeckEditor::name() const {
    return builtIn_ ? DeckLibrary::titleOf(saver_.deck()) : qt(current().name);
}

int DeckEditor::longestTags() const {
    return std::max(kMaxDeckTags, static_cast<int>(tags().size()));
}

QString DeckEditor::notes() const {
    return builtIn_ ? DeckFacts::planOf(current().game, current().name)
                    : qt(saver_.deck().labels.notes);
}

std::set<std::string> DeckEditor::lockedCards() const {
    std::set<std::string> locked = saver_.deck().labels.locked;
    std::erase_if(locked, [this](const std::string& card) { return !cards().contains(card); });
    return locked;
}

QStringList DeckEditor::reasons() const {
    return facts().reasons(cardSets().all());
}

void DeckEditor::switchTo(Game::Id game) {
    library_->show(Game::id(game));
    open(settings().value(DeckSaver::lastDeckSetting(Game::id(game))).toString());
}

void DeckEditor::open(const QString& key) {
    const db::SavedDeck* found = library_->find(key);
    if (found != nullptr && key == this->key() && found->deck.game == current().game)
        return;
    // A copy, as saving the open deck changes the library.
    const db::SavedDeck deck = found != nullptr ? *found : library_->standard();
    load(deck, deck.id == 0);
}

void DeckEditor::startNew() {
    load({0, 0, {current().game, tr("New deck").toStdString(), {}}, {}}, false);
}

void DeckEditor::duplicate() {
    Deck copy = current();
    copy.name = tr("%1 (copy)").arg(name()).toStdString();
    adopt(copy, {saver_.deck().labels.tags, notes().toStdString()});
}

void DeckEditor::adopt(const Deck& deck, const db::DeckLabels& labels) {
    library_->show(deck.game);
    load({0, 0, deck, {}, labels}, false);
    save();
}

void DeckEditor::load(const db::SavedDeck& deck, bool builtIn) {
    saver_.open(deck);
    builtIn_ = builtIn;
    deletedName_.clear();
    undo_.clear();
    redo_.clear();
    settings().setGame(game());
    if (!key().isEmpty())
        settings().setValue(DeckSaver::lastDeckSetting(deck.deck.game), key());
    if (holdsRows_)
        setRows<DeckCard>({});
    refresh();
    emit changed();
    emit opened();
}

void DeckEditor::deleteDeck() {
    if (builtIn_)
        return;
    const QString deleted = !key().isEmpty() || saver_.pending() ? name() : QString();
    saver_.remove();
    open({});
    deletedName_ = deleted;
    emit changed();
}

void DeckEditor::undoDelete() {
    if (std::exchange(deletedName_, {}).isEmpty())
        return;
    saver_.restore();
    emit changed();
}

void DeckEditor::save() {
    if (!builtIn_)
        saver_.save();
}

void DeckEditor::saveThen(QObject* context, const std::function<void()>& next) {
    save();
    database().run(context, [](db::Database&) {}, next);
}

void DeckEditor::play() {
    saveThen(this, [this] {
        if (saved())
            navigation().open("setup", {{"game", game()}, {"deck", key()}});
    });
}

bool DeckEditor::add(const QString& card) {
    const CardData data = services().card(game(), card);
    if (copies().of(card) < data.maxCopies()) {
        changeCopies(card, 1);
        return true;
    }
    if (data.valid() && data.info().starting) {
        navigation().notify(tr("%1 starts in hand, never in a deck.").arg(data.name()));
    } else if (data.valid()) {
        navigation().notify(
            tr("%1: a deck holds %2 at most.").arg(data.name(), QString::number(data.maxCopies())));
    }
    return false;
}

void DeckEditor::remove(const QString& card) {
    changeCopies(card, -1);
}

void DeckEditor::setLocked(const QString& card, bool locked) {
    const std::string id = card.toStdString();
    if (saver_.deck().labels.locked.contains(id) == locked)
        return;
    edit([&](db::SavedDeck& saved) {
        if (locked)
            saved.labels.locked.insert(id);
        else
            saved.labels.locked.erase(id);
    });
    emit labelsChanged();
}

void DeckEditor::rename(const QString& name) {
    const std::string tidy = tidyDeckName(name.toStdString());
    if (!tidy.empty() && qt(tidy) != this->name())
        edit([&](db::SavedDeck& saved) { saved.deck.name = tidy; });
}

void DeckEditor::retag(const QString& tags) {
    static const QRegularExpression separator("[,;]");
    std::vector<std::string> tidy;
    for (const QString& typed : tags.split(separator)) {
        const std::string tag = trimmed(typed.toStdString());
        if (!tag.empty() && std::ranges::count(tidy, tag) == 0)
            tidy.push_back(tag);
    }
    if (tidy != saver_.deck().labels.tags)
        edit([&](db::SavedDeck& saved) { saved.labels.tags = tidy; });
}

bool DeckEditor::annotate(const QString& notes) {
    const qsizetype length = notes.toUcs4().size();
    if (length > kMaxDeckNotes && length > this->notes().toUcs4().size()) {
        navigation().notify(tr("A deck’s notes hold %1 characters at most.")
                                .arg(uiLocale().toString(kMaxDeckNotes)));
        return false;
    }
    if (notes != this->notes())
        edit([&](db::SavedDeck& saved) { saved.labels.notes = notes.toStdString(); });
    return true;
}

void DeckEditor::changeCopies(const QString& card, int by) {
    CardCounts cards = this->cards();
    cards[card.toStdString()] += by;
    setCards(cards);
}

void DeckEditor::setCards(CardCounts cards) {
    std::erase_if(cards, [](const auto& entry) { return entry.second <= 0; });
    if (cards == this->cards())
        return;
    redo_ = {cards};
    redo();
}

void DeckEditor::undo() {
    if (undo_.empty())
        undoDelete();
    else
        retrace(undo_, redo_);
}

void DeckEditor::retrace(std::vector<CardCounts>& from, std::vector<CardCounts>& to) {
    if (from.empty())
        return;
    edit([&](db::SavedDeck& saved) {
        to.push_back(std::exchange(saved.deck.cards, from.back()));
        from.pop_back();
    });
    refresh();
}

void DeckEditor::edit(const std::function<void(db::SavedDeck&)>& change) {
    db::SavedDeck saved = saver_.deck();
    if (builtIn_) {
        saved.labels.notes = notes().toStdString();
        saved.deck.name = tr("%1 (copy)").arg(name()).toStdString();
    }
    change(saved);
    builtIn_ = false;
    deletedName_.clear();
    saver_.edit(saved);
    emit changed();
}

void DeckEditor::followSave(const CardCounts& shown) {
    if (shown != cards()) {
        // Undo must not take back what the other window did.
        for (std::vector<CardCounts>* steps : {&undo_, &redo_}) {
            for (CardCounts& step : *steps)
                step = db::withCardEdits(step, shown, cards());
        }
        refresh();
    }
    emit changed();
}

void DeckEditor::holdRows(bool holds) {
    if (std::exchange(holdsRows_, holds) != holds)
        refresh();
}

void DeckEditor::refresh() {
    CardCounts listed = cards();
    for (int row = 0; holdsRows_ && row < count(); ++row)
        listed.try_emplace(rowAt<DeckCard>(row).key.toStdString(), 1);
    std::vector<DeckEntry> entries = deckEntries(*cardSet(), listed);
    std::ranges::stable_sort(entries, {}, [](const DeckEntry& entry) {
        return entry.card != nullptr ? entry.card->cost : -1;
    });

    const DeckFacts facts = this->facts();
    QList<DeckCard> rows;
    for (const DeckEntry& entry : entries) {
        rows << DeckCard{.key = qt(entry.id),
                         .card = {cardSet(), entry.id},
                         .copies = cards().contains(entry.id) ? entry.count : 0,
                         .atFault = facts.isAtFault(entry.id)};
    }
    setRows(rows);
    curve_->setRows(facts.curve());
    kinds_->setRows(facts.kinds(services().kindsOf(current().game)));
    emit cardsChanged();
    emit labelsChanged();
}

} // namespace rr::app
