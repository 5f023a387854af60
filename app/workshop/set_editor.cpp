#include "app/workshop/set_editor.h"

#include "app/art/art_files.h"
#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/workshop/clause_rows.h"
#include "app/workshop/edit_notes.h"
#include "app/workshop/field_rows.h"
#include "engine/cards/card_search.h"
#include "engine/cards/card_warnings.h"
#include "engine/cards/set_edits.h"
#include "engine/core/phrases.h"
#include "engine/match/editions.h"

namespace rr::app {
namespace {

constexpr std::size_t kMostUndoSteps = 100;

} // namespace

void SetEditor::begin() {
    connect(&cardSets(), &CardSets::changed, this, &SetEditor::refresh);
    connect(&settings(), &Settings::languageChanged, this, &SetEditor::refresh);
    refresh();
}

SetEditor::~SetEditor() {
    cardSets().endSitting();
}

QString SetEditor::settingOfSet() const {
    return "workshop/set/" + Game::key(game());
}

void SetEditor::rememberSet(const QString& id) {
    settings().setValue(settingOfSet(), id);
}

const db::CustomSet& SetEditor::edited() const {
    const QVariant id = settings().value(settingOfSet());
    const db::CustomSet* found = id.isValid() ? cardSets().find(game_, id.toString()) : nullptr;
    return found != nullptr ? *found : cardSets().active(game_);
}

const CardSetPtr& SetEditor::set() const {
    return edited().set;
}

QString SetEditor::setId() const {
    return edited().id();
}

QString SetEditor::name() const {
    return qt(set()->name());
}

QString SetEditor::nameOfCopy() const {
    return builtIn() ? tr("My %1").arg(Names::gameName(game())) : name();
}

bool SetEditor::builtIn() const {
    return edited().key.isEmpty();
}

bool SetEditor::inUse() const {
    return cardSets().active(game_).id() == setId();
}

QString SetEditor::status() const {
    if (builtIn())
        return tr("Built in. Your first change makes a copy.");
    return tr("Version %1. Origin: %2.")
        .arg(cardSets().versionOf(edited()))
        .arg(inUiLanguage(setTitle(*edited().origin)));
}

QString SetEditor::warnings() const {
    const CardInfo* card = set()->find(cardId_);
    QStringList lines;
    for (const Text& warning :
         card != nullptr ? sets::warningsOf(*set(), *card) : std::vector<Text>())
        lines << inUiLanguage(sentence(warning));
    return lines.join(' ');
}

QStringList SetEditor::arts() const {
    QStringList names;
    for (const CardInfo& card : set()->cards()) {
        if (card.art.starts_with("picture-"))
            names << qt(card.art);
    }
    names.removeDuplicates();
    return names + art::cardArtNames();
}

void SetEditor::setGame(Game::Id game) {
    if (std::exchange(game_, Game::id(game)) == game_)
        return;
    resetEditing();
    emit gameChanged();
}

void SetEditor::open(const QString& id) {
    if (id == setId())
        return;
    cardSets().endSitting();
    rememberSet(id);
    resetEditing();
}

void SetEditor::setSearch(const QString& query) {
    if (std::exchange(search_, query) == query)
        return;
    listCards();
    if (!query.isEmpty() && cards_.count() > 0)
        setCardId(cards_.rowAt<SetCardRow>(0).key);
    emit changed();
}

void SetEditor::setCardId(const QString& id) {
    if (id == cardId() || set()->find(id.toStdString()) == nullptr)
        return;
    cardId_ = id.toStdString();
    problem_.clear();
    note_.clear();
    refresh();
}

void SetEditor::setCardValue(const QString& key, const QVariant& value) {
    // Figures and letters come in runs, but each choice from a list is a step of its own.
    const bool isRun =
        value.typeId() != QMetaType::QString || key.endsWith(".en") || key.endsWith(".fr");
    const bool removes =
        (key.endsWith(".type") || key.endsWith(".when")) && value.toString().isEmpty();
    edit(
        isRun ? cardId() + ' ' + key : QString(),
        [&] { return withCardValue(*set(), cardId_, key, value); }, removes ? QString() : key);
}

void SetEditor::setHouseValue(const QString& key, const QVariant& value) {
    edit(key, [&] { return withHouseValue(*set(), key, value); });
}

void SetEditor::addCard(const QString& name, bool likeCurrent) {
    const std::string words = name.simplified().toStdString();
    const CardSetPtr before = set();
    const auto isNew = [&](const CardInfo& card) { return before->find(card.id) == nullptr; };
    if (edit({}, [&] {
            return sets::withNewCard(*before, {{{"en", words}, {"fr", words}}},
                                     likeCurrent ? cardId_ : "");
        })) {
        cardId_ = std::ranges::find_if(set()->cards(), isNew)->id;
        search_.clear();
        refresh();
    }
}

void SetEditor::removeCard() {
    const int row = place();
    const QString removed = card().name();
    if (!edit({}, [&] { return sets::withoutCard(*set(), cardId_); }))
        return;
    if (row >= 0 && cards_.count() > 0)
        cardId_ = cards_.rowAt<SetCardRow>(std::min(row, cards_.count() - 1)).key.toStdString();
    refresh();
    navigation().notify(tr("%1 was removed. Ctrl+Z brings it back.").arg(removed));
}

void SetEditor::makeCopy(const QString& name) {
    const db::CustomSet copy{db::CustomSetStore::newKey(),
                             sets::renamed(*set(), name.toStdString()), set()};
    cardSets().keep(copy);
    rememberSet(copy.key);
}

void SetEditor::copySet(const QString& name) {
    makeCopy(name);
    resetEditing();
}

void SetEditor::rename(const QString& name) {
    edit({}, [&] { return sets::renamed(*set(), name.toStdString()); });
}

void SetEditor::removeSet() {
    if (builtIn())
        return;
    const QString key = edited().key;
    open(qt(setIdOf(basisOf(*set()))));
    cardSets().remove(key);
}

void SetEditor::use() {
    cardSets().choose(game(), setId());
    navigation().notify(
        tr("The other screens now use these cards: %1.").arg(inUiLanguage(setTitle(*set()))));
}

void SetEditor::replaceWith(const db::CustomSet& replacement) {
    undo_.push_back({set(), cardId_});
    redo_.clear();
    forgetLastEdit();
    cardSets().keep(replacement);
}

bool SetEditor::edit(const QString& subject, const std::function<CardSetPtr()>& change,
                     const QString& cardKey) {
    const Moment before{set(), cardId_};
    problem_.clear();
    note_.clear();
    CardSetPtr after;
    try {
        after = change();
    } catch (const InputError& error) {
        problem_ = inUiLanguage(sentence(error.problem().cause));
        emit changed();
        return false;
    }
    if (std::exchange(lastSubject_, subject) != subject || subject.isEmpty())
        undo_.push_back(before);
    if (undo_.size() > kMostUndoSteps)
        undo_.erase(undo_.begin());
    redo_.clear();

    if (builtIn()) {
        makeCopy(nameOfCopy());
        undo_.back().set = set();
        after = sets::renamed(*after, set()->name());
        navigation().notify(
            tr("The built-in set stays as it is. You are now editing %1.").arg(name()));
    }
    note_ = EditNotes::between(*before.set, *after, before.cardId, cardKey);
    cardSets().update(edited().key, after);
    return true;
}

void SetEditor::travel(std::vector<Moment>& from, std::vector<Moment>& to) {
    if (from.empty())
        return;
    to.push_back({set(), cardId_});
    const Moment moment = from.back();
    from.pop_back();
    cardId_ = moment.cardId;
    forgetLastEdit();
    cardSets().update(edited().key, moment.set);
}

void SetEditor::forgetLastEdit() {
    lastSubject_.clear();
    problem_.clear();
    note_.clear();
}

void SetEditor::resetEditing() {
    undo_.clear();
    redo_.clear();
    search_.clear();
    forgetLastEdit();
    refresh();
}

void SetEditor::listCards() {
    const db::CustomSet& custom = edited();
    std::vector<const CardInfo*> found;
    if (search_.isEmpty()) {
        for (const CardInfo& card : custom.set->cards())
            found.push_back(&card);
    } else {
        found = CardSearch(custom.set).find(parseQuery(search_.toStdString()));
    }
    static_assert(CardMark::New == static_cast<int>(sets::CardChange::New));
    QList<SetCardRow> rows;
    for (const CardInfo* card : found)
        rows << SetCardRow{qt(card->id),
                           {custom.set, *card},
                           static_cast<CardMark::CardChange>(
                               sets::changeOf(*custom.set, *custom.origin, card->id)),
                           card->paper,
                           !sets::warningsOf(*custom.set, *card).empty()};
    cards_.setRows(rows);
}

void SetEditor::refresh() {
    const CardSetPtr cards = set();
    const CardSetPtr origin = edited().origin;
    if (cards->find(cardId_) == nullptr)
        cardId_ = cards->cards().front().id;
    listCards();
    QList<FormRow> fields = cardRows(*cards, *origin, cardId_);
    std::ranges::find(fields, "school", &FormRow::key)->options
        << ChoiceOption{newSchoolOption(), tr("New school…")};
    cardFields_.setRows(fields);
    clauses_.setRows(ClauseRows::of(*cards, cardId_));
    houseFields_.setRows(houseRows(*cards, *origin));
    emit changed();
}

} // namespace rr::app
