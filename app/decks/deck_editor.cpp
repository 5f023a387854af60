#include "app/decks/deck_editor.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "database/deck_edits.h"
#include "database/worker.h"

namespace rr::app {
namespace {

QList<CardData> cardsThat(const CardSetPtr& set, bool (*fits)(const CardInfo&)) {
    QList<CardData> cards;
    for (const CardInfo& card : set->cards()) {
        if (fits(card))
            cards << CardData(set, card);
    }
    return cards;
}

} // namespace

int DeckCopies::of(const QString& card) const {
    const auto held = cards.find(card.toStdString());
    return held == cards.end() ? 0 : held->second;
}

DeckEditor::DeckEditor(QObject* parent) : Model(parent) {
    connect(&saver_, &DeckSaver::written, this, &DeckEditor::followSave);
    connect(&saver_, &DeckSaver::restored, this, &DeckEditor::open);
    connect(library_, &DeckLibrary::ready, this, [this] {
        if (!saver_.pending())
            switchTo(game());
        emit ready();
    });
}

void DeckEditor::begin() {
    library_->attach(services());
    saver_.attach(services());
    connect(&settings(), &Settings::languageChanged, this, [this] {
        refresh();
        emit changed();
    });
}

Deck DeckEditor::deck() const {
    Deck shown = current();
    shown.name = name().toStdString();
    return shown;
}

db::DeckLabels DeckEditor::labels() const {
    return builtIn_ ? DeckLibrary::asShown(saver_.deck()).labels : saver_.deck().labels;
}

QList<CardData> DeckEditor::starters() const {
    return cardsThat(cardSet(), [](const CardInfo& card) { return card.starting; });
}

QList<CardData> DeckEditor::leaders() const {
    return cardsThat(cardSet(),
                     [](const CardInfo& card) { return card.isLeader() && !card.paper; });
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
    return qt(labels().notes);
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
    const Deck empty{current().game, tr("New deck").toStdString(), {}, 0, library_->setInUse()};
    load({0, 0, empty, {}}, false);
}

void DeckEditor::duplicate() {
    db::SavedDeck copy = DeckLibrary::copyOf(saver_.deck());
    // A deck that is yet to be saved has no id either, but it has notes of its own.
    copy.labels.notes = labels().notes;
    adopt(copy.deck, copy.labels);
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

bool DeckEditor::hasRoomFor(const QString& card) {
    const CardData data(cardSet(), card.toStdString());
    if (!data.valid())
        return false;
    QString refusal = facts().whyNot(data.info());
    if (refusal.isEmpty() && copies().of(card) >= data.maxCopies())
        refusal = tr("%1: no more than %2 in a deck.")
                      .arg(data.name(), QString::number(data.maxCopies()));
    if (!refusal.isEmpty())
        navigation().notify(refusal);
    return refusal.isEmpty();
}

bool DeckEditor::add(const QString& card) {
    if (CardData(cardSet(), card.toStdString()).info().isLeader()) {
        setLeader(card);
        return true;
    }
    const bool fits = hasRoomFor(card);
    if (fits)
        changeCopies(card, 1, 0);
    return fits;
}

void DeckEditor::setLeader(const QString& card) {
    const CardInfo* leader = cardSet()->find(card.toStdString());
    Step step = present();
    int setAside = 0;
    for (const DeckEntry& entry : deckEntries(*cardSet(), cards())) {
        if (entry.card == nullptr)
            continue;
        const bool isForeign = entry.card->isDrawn() && !suits(*entry.card, leader);
        if (isForeign || entry.card->isLeader())
            step.cards.erase(entry.id);
        if (isForeign) {
            step.maybe[entry.id] += entry.count;
            setAside += entry.count;
        }
    }
    if (leader != nullptr)
        step.cards[leader->id] = 1;
    take(std::move(step));
    if (setAside > 0)
        navigation().notify(
            tr("%n card(s) of another school went to the maybeboard.", nullptr, setAside));
}

void DeckEditor::remove(const QString& card) {
    changeCopies(card, -1, 0);
}

void DeckEditor::setMaybe(const QString& card, bool maybe) {
    const int held = this->maybe().of(card);
    if (maybe != (held > 0))
        changeCopies(card, 0, maybe ? 1 : -held);
}

void DeckEditor::setAside(const QString& card) {
    changeCopies(card, -copies().of(card), copies().of(card));
}

bool DeckEditor::bringIn(const QString& card) {
    const bool fits = maybe().of(card) > 0 && hasRoomFor(card);
    if (fits)
        changeCopies(card, 1, -1);
    return fits;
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

void DeckEditor::copyToSetInUse() {
    const QString kept = name();
    const db::SavedDeck copy = library_->copyForSetInUse(saver_.deck());
    adopt(copy.deck, copy.labels);
    navigation().notify(tr("“%1” stays as it is. You are now editing a copy.").arg(kept));
}

void DeckEditor::rename(const QString& name) {
    const std::string tidy = tidyDeckName(name.toStdString());
    if (!tidy.empty() && qt(tidy) != this->name())
        edit([&](db::SavedDeck& saved) { saved.deck.name = tidy; });
}

void DeckEditor::retag(const QString& tags) {
    const std::vector<std::string> tidy = db::tagsIn(tags.toStdString());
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

void DeckEditor::changeCopies(const QString& card, int inDeck, int inMaybe) {
    Step step = present();
    step.cards[card.toStdString()] += inDeck;
    step.maybe[card.toStdString()] += inMaybe;
    take(std::move(step));
}

void DeckEditor::setCards(CardCounts cards) {
    take({std::move(cards), present().maybe, current().setId});
}

void DeckEditor::take(Step step) {
    for (CardCounts* counts : {&step.cards, &step.maybe})
        std::erase_if(*counts, [](const auto& entry) { return entry.second <= 0; });
    if (step.cards != cards()) {
        if (!otherSet().isEmpty())
            copyToSetInUse();
        step.setId = library_->setInUse();
    }
    if (step == present())
        return;
    redo_ = {std::move(step)};
    redo();
}

void DeckEditor::undo() {
    if (undo_.empty())
        undoDelete();
    else
        retrace(undo_, redo_);
}

void DeckEditor::retrace(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty())
        return;
    edit([&](db::SavedDeck& saved) {
        to.push_back({std::exchange(saved.deck.cards, from.back().cards),
                      std::exchange(saved.labels.maybe, from.back().maybe),
                      std::exchange(saved.deck.setId, from.back().setId)});
        from.pop_back();
    });
    refresh();
}

void DeckEditor::edit(const std::function<void(db::SavedDeck&)>& change) {
    db::SavedDeck saved = builtIn_ ? DeckLibrary::copyOf(saver_.deck()) : saver_.deck();
    change(saved);
    builtIn_ = false;
    deletedName_.clear();
    saver_.edit(saved);
    emit changed();
}

void DeckEditor::followSave(const db::SavedDeck& shown) {
    const Step now = present();
    if (Step{shown.deck.cards, shown.labels.maybe, shown.deck.setId} != now) {
        // Undo must not take back what the other window did.
        for (std::vector<Step>* steps : {&undo_, &redo_}) {
            for (Step& step : *steps)
                step = {db::withCardEdits(step.cards, shown.deck.cards, now.cards),
                        db::withCardEdits(step.maybe, shown.labels.maybe, now.maybe), step.setId};
        }
        refresh();
    } else if (shown.labels != saver_.deck().labels) {
        emit labelsChanged();
    }
    emit changed();
}

void DeckEditor::refresh() {
    const DeckFacts facts = this->facts();
    curve_->setRows(facts.curve());
    kinds_->setRows(facts.kinds(services().kindsOf(current().game)));
    emit cardsChanged();
    emit labelsChanged();
}

} // namespace rr::app
