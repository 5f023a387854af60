#include "app/builder/deck_editor.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/builder/deck_facts.h"
#include "engine/core/unicode.h"

#include <QRegularExpression>

namespace rr::app {
namespace {

/// Each save is a version of the deck, so a run of clicks is saved once.
constexpr std::chrono::milliseconds kAutosaveDelay(1000);

} // namespace

DeckEditor::DeckEditor(QObject* parent)
    : RowModel({"card", "copies", "atFault"}, parent), library_(new DeckLibrary(this)) {
    autosave_.setSingleShot(true);
    autosave_.setInterval(kAutosaveDelay);
    connect(&autosave_, &QTimer::timeout, this, &DeckEditor::flush);
    // The next screen reads the decks before this one is destroyed.
    connect(&Navigation::instance(), &Navigation::moved, this, &DeckEditor::flush);
    connect(&Settings::instance(), &Settings::languageChanged, this, &DeckEditor::refresh);

    deck_.game = Game::id(Settings::instance().game());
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
    return {deck_.game, name().toStdString(), deck_.cards, deck_.awaitedSet};
}

Game::Id DeckEditor::game() const {
    return Game::of(deck_.game);
}

QString DeckEditor::name() const {
    return builtIn_ ? DeckFacts::titleOf(deck_.game, deck_.name) : qt(deck_.name);
}

QString DeckEditor::tags() const {
    return DeckLibrary::tagsOf(labels_);
}

int DeckEditor::longestTags() const {
    return std::max(kMaxDeckTags, static_cast<int>(tags().size()));
}

void DeckEditor::holdRows(bool holds) {
    if (std::exchange(holdsRows_, holds) != holds)
        refresh();
}

QString DeckEditor::notes() const {
    return builtIn_ ? DeckFacts::planOf(deck_.game, deck_.name) : qt(labels_.notes);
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

bool DeckEditor::add(const QString& card) {
    const CardData data = Services::instance().card(game(), card);
    const int held = copies().value(card).toInt();
    if (held < data.maxCopies()) {
        setCopies(card.toStdString(), held + 1);
        return true;
    }
    if (data.valid() && data.info().starting) {
        Navigation::instance().notify(tr("%1 starts in hand, never in a deck.").arg(data.name()));
    } else if (data.valid()) {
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

void DeckEditor::retag(const QString& tags) {
    static const QRegularExpression separator("[,;]");
    db::DeckLabels labels{{}, notes().toStdString()};
    for (const QString& typed : tags.split(separator)) {
        const std::string tag = trimmed(typed.toStdString());
        if (!tag.empty() && std::ranges::count(labels.tags, tag) == 0)
            labels.tags.push_back(tag);
    }
    if (labels.tags != labels_.tags)
        relabel(labels);
}

bool DeckEditor::annotate(const QString& notes) {
    const qsizetype length = notes.toUcs4().size();
    if (length > kMaxDeckNotes && length > this->notes().toUcs4().size()) {
        Navigation::instance().notify(tr("A deck’s notes hold %1 characters at most.")
                                          .arg(uiLocale().toString(kMaxDeckNotes)));
        return false;
    }
    if (notes != this->notes())
        relabel({labels_.tags, notes.toStdString()});
    return true;
}

void DeckEditor::relabel(const db::DeckLabels& labels) {
    touch();
    labels_ = labels;
    emit changed();
}

void DeckEditor::setCopies(const std::string& card, int copies) {
    CardCounts cards = deck_.cards;
    cards[card] = copies;
    setCards(cards);
}

void DeckEditor::setCards(const CardCounts& cards) {
    CardCounts held = cards;
    std::erase_if(held, [](const auto& entry) { return entry.second <= 0; });
    if (held == deck_.cards)
        return;
    undo_.push_back(std::exchange(deck_.cards, held));
    redo_.clear();
    touch();
    refresh();
}

void DeckEditor::undo() {
    if (undo_.empty())
        undoDelete();
    else
        travel(undo_, redo_);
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
    deleted_ = {};
    if (builtIn_) {
        labels_.notes = notes().toStdString();
        deck_.name = tr("%1 (copy)").arg(name()).toStdString();
        builtIn_ = false;
        key_.clear();
    }
    ++revision_;
    autosave_.start();
}

void DeckEditor::refresh() {
    const CardSetPtr& set = Services::instance().cardSet(deck_.game);
    CardCounts listed = deck_.cards;
    if (holdsRows_) {
        for (const Row& row : rows())
            listed.try_emplace(row["key"].toString().toStdString(), 1);
    }
    std::vector<DeckEntry> entries = deckEntries(*set, listed);
    std::ranges::stable_sort(entries, {}, [](const DeckEntry& entry) {
        return entry.card != nullptr ? entry.card->cost : -1;
    });

    const DeckFacts facts(deck_);
    QList<Row> rows;
    for (const DeckEntry& entry : entries) {
        rows << Row{{"key", qt(entry.id)},
                    {"card", QVariant::fromValue(CardData(set, entry.id))},
                    {"copies", deck_.cards.contains(entry.id) ? entry.count : 0},
                    {"atFault", facts.isAtFault(entry.id)}};
    }
    setRows(rows);
    emit changed();
}

} // namespace rr::app
