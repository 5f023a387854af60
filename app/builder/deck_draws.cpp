#include "app/builder/deck_draws.h"

#include "app/base/fresh_seed.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "engine/decks/deck_odds.h"

namespace rr::app {
namespace {

constexpr int kLastSampleTurn = 9;

struct CardGroup {
    QString key;
    QString name;
};

std::vector<CardGroup> groupsOf(const CardInfo& card, int dearest) {
    std::vector<CardGroup> groups{{"kind:" + qt(card.kind), Names::kindPlural(qt(card.kind))}};
    for (const std::string& keyword : card.keywords) {
        const QString term = Glossary::entry(qt(keyword)).term;
        if (keyword == "mine")
            groups.push_back({"is:mine", DeckDraws::tr("Any mine")});
        else if (!term.isEmpty())
            groups.push_back({"with:" + qt(keyword), DeckDraws::tr("With “%1”").arg(term)});
    }
    for (const std::string& family : card.stops) {
        groups.push_back(
            {"stops:" + qt(family), DeckDraws::tr("Stops: %1").arg(Names::familyName(qt(family)))});
    }
    // What can be played early. A dearer card is not waited for.
    constexpr int kDearestGroup = 2;
    for (int cost = card.cost; cost <= std::min(kDearestGroup, dearest - 1); ++cost) {
        groups.push_back(
            {"price:" + QString::number(cost),
             cost == 0 ? DeckDraws::tr("Cost 0") : DeckDraws::tr("Cost %1 or less").arg(cost)});
    }
    return groups;
}

} // namespace

DeckDraws::DeckDraws(QObject* parent) : RowList(DrawOdds{}, parent) {
    connect(this, &DeckDraws::deckChanged, this, &DeckDraws::subjectChanged);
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
    for (const CardInfo& card : set()->cards()) {
        if (card.starting)
            ids << qt(card.id);
    }
    const auto drawn = std::min<std::size_t>(cardsDrawnBy(*set(), turn_), shuffled_.size());
    for (const std::string& id : std::span(shuffled_).first(drawn))
        ids << qt(id);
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

QList<ChoiceOption> DeckDraws::subjects() const {
    QList<ChoiceOption> options;
    for (int index = 0; index < count(); ++index) {
        const auto row = rowAt<DrawOdds>(index);
        options << ChoiceOption{row.key, row.name, row.group ? "deck" : ""};
    }
    return options;
}

QList<double> DeckDraws::chances() const {
    const auto first = members_.find(subject().key);
    const auto second = members_.find(partnerId_);
    if (first == members_.end() || second == members_.end())
        return subject().chances;
    CardCounts shared = first->second;
    std::erase_if(shared, [&](const auto& card) { return !second->second.contains(card.first); });
    QList<double> chances;
    for (const int turn : turns()) {
        chances << chanceToDrawBoth(deckSize(first->second), deckSize(second->second),
                                    deckSize(shared), deckSize(deck_.cards),
                                    cardsDrawnBy(*set(), turn));
    }
    return chances;
}

void DeckDraws::listOdds() {
    std::vector<DeckEntry> entries = deckEntries(*set(), deck_.cards);
    std::erase_if(entries, [](const DeckEntry& entry) { return entry.card == nullptr; });
    int dearest = 0;
    for (const DeckEntry& entry : entries)
        dearest = std::max(dearest, entry.card->cost);

    members_.clear();
    std::map<QString, QString> groupNames;
    for (const DeckEntry& entry : entries) {
        members_[qt(entry.id)][entry.id] = entry.count;
        for (const CardGroup& group : groupsOf(*entry.card, dearest)) {
            members_[group.key][entry.id] = entry.count;
            groupNames[group.key] = group.name;
        }
    }
    QList<DrawOdds> rows;
    const auto addRow = [&](const QString& key, const QString& name, bool group) {
        DrawOdds row{key, name, group, deckSize(members_[key])};
        for (const int turn : turns())
            row.chances << chanceToDraw(row.copies, deckSize(deck_.cards),
                                        cardsDrawnBy(*set(), turn));
        rows << row;
    };
    for (const auto& [key, name] : groupNames) {
        // A group of one card says nothing that the card's own row does not.
        if (members_[key].size() > 1 || key == "is:mine")
            addRow(key, name, true);
        else
            members_.erase(key);
    }
    for (const DeckEntry& entry : entries)
        addRow(qt(entry.id), CardData(set(), *entry.card).name(), false);
    setRows(rows);
}

void DeckDraws::refresh() {
    Deck deck{Game::id(editor_->game()), {}, editor_->cards()};
    std::erase_if(deck.cards, [this](const auto& entry) {
        return CardData(editor_->cardSet(), entry.first).info().isLeader();
    });
    const bool isNew = std::exchange(deck_, deck) != deck;
    listOdds();
    emit deckChanged();
    if (isNew)
        dealAgain();
}

} // namespace rr::app
