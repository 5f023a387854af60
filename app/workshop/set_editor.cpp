#include "app/workshop/set_editor.h"

#include "app/art/art_files.h"
#include "app/base/card_sets.h"
#include "app/base/dates.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/workshop/field_rows.h"
#include "app/workshop/user_picture.h"
#include "database/worker.h"
#include "engine/cards/set_edits.h"
#include "engine/core/phrases.h"

namespace rr::app {
namespace {

constexpr std::size_t kMostUndoSteps = 100;
constexpr int kMostVersionsListed = 100;

/// The form shows the card and the field, unless the fault lies in a card that aims at this one.
QString shownInForm(const Problem& problem) {
    const Text words = problem.field == "target.card" ? problem.worded() : sentence(problem.cause);
    return inUiLanguage(words);
}

} // namespace

void SetEditor::begin() {
    connect(&cardSets(), &CardSets::changed, this, &SetEditor::refresh);
    connect(&cardSets(), &CardSets::switched, this, &SetEditor::startAfresh);
    connect(&settings(), &Settings::languageChanged, this, &SetEditor::refresh);
    refresh();
}

SetEditor::~SetEditor() {
    cardSets().endSitting();
}

const db::CustomSet& SetEditor::active() const {
    return cardSets().active(game_);
}

const CardSetPtr& SetEditor::set() const {
    return services().cardSet(game_);
}

QString SetEditor::name() const {
    return qt(set()->name());
}

bool SetEditor::builtIn() const {
    return active().key.isEmpty();
}

QString SetEditor::status() const {
    if (builtIn())
        return tr("Built in. Your first change makes a copy.");
    return tr("Version %1, from %2")
        .arg(cardSets().activeVersion(game_))
        .arg(qt(active().origin->name()));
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
    startAfresh();
    emit gameChanged();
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
    edit(cardId() + ' ' + key, [&] { return withCardValue(*set(), cardId_, key, value); });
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
        noteRefitting(*before);
        refresh();
    }
}

void SetEditor::removeCard() {
    const int place = cards_.indexOf(cardId());
    const QString removed = card().name();
    const CardSetPtr origin = active().origin;
    if (!edit({}, [&] { return sets::withoutCard(*set(), cardId_, origin.get()); }))
        return;
    cardId_ = set()->cards()[std::min(place, cards_.count() - 1)].id;
    refresh();
    navigation().notify(tr("%1 was removed. Ctrl+Z brings it back.").arg(removed));
}

void SetEditor::usePicture(const QUrl& file) {
    offThread([file] { return UserPicture::read(file); },
              [this, id = cardId_](const UserPicture& picture) {
                  std::size_t total = picture.bytes.size();
                  for (const auto& [art, bytes] : art::picturesOf(*set()))
                      total += bytes.size();
                  if (!picture.problem.isEmpty())
                      return problems().report(picture.problem);
                  if (total > sets::kMaxPicturesBytes)
                      return problems().report(tr("A set’s pictures may take %1 MB in all.")
                                                   .arg(sets::kMaxPicturesBytes >> 20));
                  const std::string art = sets::pictureName(picture.bytes);
                  cardSets().keepPictures({{art, picture.bytes}});
                  edit({}, [&] { return withCardValue(*set(), id, "art", qt(art)); });
              });
}

void SetEditor::copySet(const QString& name) {
    const CardSetPtr origin = set();
    cardSets().add(sets::renamed(*origin, name.toStdString()), origin);
    startAfresh();
}

void SetEditor::rename(const QString& name) {
    edit({}, [&] { return sets::renamed(*set(), name.toStdString()); });
}

void SetEditor::removeSet() {
    cardSets().removeActive(game_);
}

void SetEditor::listVersions() {
    cardSets().saveNow();
    database().run(
        this,
        [key = active().key](db::Database& stored) {
            return stored.customSets().versions(key, kMostVersionsListed);
        },
        [this](const std::vector<db::SetVersion>& versions) {
            versions_.clear();
            versionOptions_.clear();
            for (const auto& [number, savedAt, cards] : versions) {
                const QStringList facts{tr("Version %1").arg(number), momentText(savedAt),
                                        tr("%n card(s)", nullptr, cards)};
                versionOptions_ << ChoiceOption{static_cast<int>(versions_.size()),
                                                facts.join(" · ")};
                versions_.push_back(number);
            }
            emit versionsListed();
        });
}

void SetEditor::restore(int place) {
    if (place <= 0 || place >= std::ssize(versions_))
        return;
    const QString key = active().key;
    database().run(
        this,
        [key, number = versions_[place]](db::Database& stored) {
            return stored.customSets().version(key, number);
        },
        [this, key](const CardSetPtr& cards) {
            db::CustomSet custom = active();
            if (!cards || custom.key != key)
                return;
            custom.set = sets::renamed(*cards, custom.set->name());
            replaceWith(custom);
        });
}

void SetEditor::replaceWith(const db::CustomSet& replacement) {
    undone_[kPast].push_back({set(), cardId_});
    undone_[kFuture].clear();
    forgetLastEdit();
    cardSets().take(replacement);
}

bool SetEditor::edit(const QString& subject, const std::function<CardSetPtr()>& change) {
    const Moment before{set(), cardId_};
    problem_.clear();
    note_.clear();
    CardSetPtr after;
    try {
        after = change();
    } catch (const InputError& error) {
        problem_ = shownInForm(error.problem());
        emit changed();
        return false;
    }
    if (std::exchange(lastSubject_, subject) != subject || subject.isEmpty())
        undone_[kPast].push_back(before);
    if (undone_[kPast].size() > kMostUndoSteps)
        undone_[kPast].erase(undone_[kPast].begin());
    undone_[kFuture].clear();

    if (builtIn()) {
        const std::string name = tr("My %1").arg(this->name()).toStdString();
        cardSets().add(sets::renamed(*before.set, name), before.set);
        undone_[kPast].back().set = set();
        after = sets::renamed(*after, set()->name());
        navigation().notify(
            tr("The built-in set stays as it is. You are now editing %1.").arg(this->name()));
    }
    cardSets().update(after);
    noteRefitting(*before.set);
    emit changed();
    return true;
}

void SetEditor::noteRefitting(const CardSet& before) {
    QStringList changes;
    for (const CardInfo& card : set()->cards()) {
        const CardInfo* was = before.find(card.id);
        if (was != nullptr && card.id != cardId_ && was->standardCopies != card.standardCopies)
            changes << QString::asprintf("%+d\u00a0", card.standardCopies - was->standardCopies)
                               .replace('-', QChar(u'−')) +
                           CardData(set(), card).name();
    }
    const bool madeRoom = set()->cards().size() < before.cards().size() &&
                          std::ssize(before.standardDeck()) == before.maxDeck() &&
                          before.minDeck() < before.maxDeck();
    const QString wording = madeRoom ? tr("Back in the standard deck: %1.")
                                     : tr("To keep the standard deck legal: %1.");
    note_ = changes.isEmpty() ? QString() : wording.arg(changes.join(", "));
}

void SetEditor::travel(std::size_t direction) {
    std::vector<Moment>& from = undone_.at(direction);
    if (from.empty())
        return;
    undone_.at(1 - direction).push_back({set(), cardId_});
    const Moment moment = from.back();
    from.pop_back();
    cardId_ = moment.cardId;
    forgetLastEdit();
    cardSets().update(moment.set);
}

void SetEditor::forgetLastEdit() {
    lastSubject_.clear();
    problem_.clear();
    note_.clear();
}

void SetEditor::startAfresh() {
    undone_ = {};
    forgetLastEdit();
    refresh();
}

void SetEditor::refresh() {
    const CardSet& origin = *active().origin;
    if (set()->find(cardId_) == nullptr)
        cardId_ = set()->cards().front().id;
    static_assert(CardMark::New == static_cast<int>(sets::CardChange::New));
    QList<SetCardRow> rows;
    for (const CardInfo& card : set()->cards())
        rows << SetCardRow{
            qt(card.id),
            {set(), card},
            static_cast<CardMark::CardChange>(sets::changeOf(*set(), origin, card.id))};
    cards_.setRows(rows);
    cardFields_.setRows(cardRows(*set(), origin, cardId_));
    houseFields_.setRows(houseRows(*set(), origin));
    emit changed();
}

} // namespace rr::app
