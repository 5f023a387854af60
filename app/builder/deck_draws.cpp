#include "app/builder/deck_draws.h"

#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "engine/decks/deck_odds.h"

namespace rr::app {
namespace {

constexpr int kLastSampleTurn = 9;

} // namespace

DeckDraws::DeckDraws(QObject* parent) : RowList(DrawOdds{}, parent) {
    connect(this, &RowList::rowsChanged, this, &DeckDraws::subjectChanged);
}

void DeckDraws::setEditor(DeckEditor* editor) {
    if (std::exchange(editor_, editor) == editor || editor == nullptr)
        return;
    connect(editor, &DeckEditor::cardsChanged, this, &DeckDraws::refresh);
    refresh();
}

const CardSetPtr& DeckDraws::set() const {
    return services().cardSet(deck_.game);
}

QStringList DeckDraws::hand() const {
    QStringList ids;
    for (const std::string& id : shuffled_) {
        if (ids.size() < cardsDrawnBy(*set(), turn_))
            ids << qt(id);
    }
    return ids;
}

bool DeckDraws::canDraw() const {
    return turn_ < kLastSampleTurn && cardsDrawnBy(*set(), turn_) < std::ssize(shuffled_);
}

QList<DrawCover> DeckDraws::covers() const {
    QList<DrawCover> covers;
    for (const FamilyCover& cover : familyCovers(*set(), deck_.cards)) {
        covers << DrawCover{
            qt(cover.family), cover.answers,
            chanceToDraw(cover.answers, deckSize(deck_.cards), cardsDrawnBy(*set(), 0))};
    }
    return covers;
}

int DeckDraws::emptyOnTurn() const {
    return turnOfFirstEmptyDraw(*set(), deckSize(deck_.cards));
}

void DeckDraws::dealAgain() {
    shuffled_ = shuffledDeck(*set(), deck_.cards, freshSeed());
    turn_ = 0;
    emit handChanged();
}

void DeckDraws::draw() {
    turn_ += canDraw() ? 1 : 0;
    emit handChanged();
}

void DeckDraws::refresh() {
    const Deck deck{Game::id(editor_->game()), {}, editor_->cards()};
    if (std::exchange(deck_, deck) == deck)
        return;
    QList<DrawOdds> rows;
    for (const DeckEntry& entry : deckEntries(*set(), deck.cards)) {
        if (entry.card == nullptr)
            continue;
        QList<double> chances;
        for (const int turn : turns())
            chances << chanceToDraw(entry.count, deckSize(deck.cards), cardsDrawnBy(*set(), turn));
        rows << DrawOdds{qt(entry.id), {set(), *entry.card}, entry.count, chances};
    }
    setRows(rows);
    emit deckChanged();
    dealAgain();
}

} // namespace rr::app
