#include "app/lab/lab_advice.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "database/worker.h"

#include <QScopedValueRollback>

namespace rr::app {

LabAdvice::LabAdvice(LabConditions* conditions, QObject* parent)
    : RowList(LabSwap{}, parent), conditions_(conditions) {}

void LabAdvice::follow(DeckEditor* editor) {
    editor_ = editor;
    connect(editor, &DeckEditor::cardsChanged, this, &LabAdvice::followDeck);
    connect(editor, &DeckEditor::labelsChanged, this, &LabAdvice::followDeck);
    connect(conditions_, &LabConditions::changed, this, &LabAdvice::followDeck);
    connect(&settings(), &Settings::languageChanged, this, &LabAdvice::refresh);
    followDeck();
}

void LabAdvice::followDeck() {
    const std::set<std::string> locked = editor_->lockedCards();
    const std::string topic = conditions_->topic();
    const std::string subject =
        lab::digestOf(editor_->cards()) + lab::digestOf(countCards({locked.begin(), locked.end()}));
    if (topic == topic_ && subject == subject_)
        return;
    topic_ = topic;
    subject_ = subject;
    emit outdated();
    if (isEditing_)
        return;
    show({}, Outcome::None);
    database().run(
        this,
        [topic, subject](db::Database& stored) {
            return stored.lab().find({db::LabStore::Kind::Suggestion, topic, subject});
        },
        [this, topic, subject](const std::string& note) {
            if (!editor_ || topic != topic_ || subject != subject_ || note.empty())
                return;
            if (const auto found = lab::readSuggestion(note, *editor_->cardSet(), editor_->cards()))
                show(found->swaps, found->swaps.empty() ? Outcome::Finished : Outcome::None);
        });
}

void LabAdvice::offer(const std::vector<lab::Swap>& swaps) {
    show(swaps, swaps.empty() ? Outcome::Finished : Outcome::None);
    store();
}

void LabAdvice::fillDeck(const CardCounts& cards) {
    beforeCompleting_ = editor_->cards();
    const QScopedValueRollback editing(isEditing_, true);
    editor_->setCards(cards);
    show({}, Outcome::Completed);
}

void LabAdvice::make(int row) {
    if (row < 0 || row >= std::ssize(swaps_))
        return;
    CardCounts cards = editor_->cards();
    lab::makeSwap(cards, swaps_[row]);
    std::vector<lab::Swap> left = swaps_;
    left.erase(left.begin() + row);
    carryOn(left, [&] { editor_->setCards(cards); });
}

void LabAdvice::makeAll() {
    CardCounts cards = editor_->cards();
    for (const lab::Swap& swap : swaps_)
        lab::makeSwap(cards, swap);
    carryOn({}, [&] { editor_->setCards(cards); });
}

void LabAdvice::keep(int row) {
    if (row < 0 || row >= std::ssize(swaps_))
        return;
    const std::string card = swaps_[row].out;
    std::vector<lab::Swap> left = swaps_;
    std::erase_if(left, [&](const lab::Swap& swap) { return swap.out == card; });
    carryOn(left, [&] { editor_->setLocked(qt(card), true); });
}

void LabAdvice::carryOn(const std::vector<lab::Swap>& left, const std::function<void()>& edit) {
    const QScopedValueRollback editing(isEditing_, true);
    edit();
    show(left, left.empty() ? Outcome::AllSettled : Outcome::None);
    if (!left.empty())
        store();
}

void LabAdvice::show(const std::vector<lab::Swap>& swaps, Outcome outcome) {
    swaps_ = swaps;
    outcome_ = outcome;
    refresh();
}

void LabAdvice::store() {
    database().post([key = db::LabStore::Key{db::LabStore::Kind::Suggestion, topic_, subject_},
                     note = lab::storedText(lab::Suggestion{swaps_}),
                     deck = editor_->key().toLongLong()](db::Database& stored) {
        stored.lab().put(key, note, deck);
    });
}

qreal LabAdvice::gain() const {
    double gain = 0;
    for (const lab::Swap& swap : swaps_)
        gain += swap.gain.value;
    return gain;
}

QString LabAdvice::words() const {
    if (!editor_)
        return {};
    const Deck deck = editor_->deck();
    switch (outcome_) {
    case Outcome::Finished:
        return editor_->lockedCards().empty()
                   ? tr("The lab has finished with this deck: no swap that it tried is clearly "
                        "better.")
                   : tr("The lab has finished with this deck: around your locked cards, no swap "
                        "that it tried is clearly better.");
    case Outcome::AllSettled:
        return tr("That was the last swap. Ask again, and the lab carries on from what it has "
                  "learnt.");
    case Outcome::Completed:
        return tr("Added: %1")
            .arg(DeckFacts(deck, editor_->cardSet()).changesFrom(beforeCompleting_));
    case Outcome::None: break;
    }
    if (lab::canBeCompleted(*editor_->cardSet(), deck.cards))
        return tr("The lab can fill the rest of the deck around your cards.");
    return editor_->legal() ? tr("The lab can look for swaps, and tell you why. Lock the cards "
                                 "that make this deck yours, and it builds around them.")
                            : tr("The lab needs a legal deck.");
}

void LabAdvice::refresh() {
    const CardSetPtr& set = editor_->cardSet();
    QList<LabSwap> rows;
    for (const lab::Swap& swap : swaps_) {
        rows << LabSwap{.key = qt(swap.out + ' ' + swap.in),
                        .leaving = {set, swap.out},
                        .coming = {set, swap.in},
                        .copies = swap.copies,
                        .gain = swap.gain.value,
                        .reason = inUiLanguage(lab::reasonFor(*set, swap))};
    }
    setRows(rows);
    emit changed();
}

} // namespace rr::app
