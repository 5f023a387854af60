#include "app/ladder/ladder_model.h"

#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/setup/deck_choice.h"
#include "database/worker.h"

namespace rr::app {
namespace {

QString listingOf(const CardSet& set, const CardIds& deck) {
    QStringList cards;
    QString leader;
    for (const DeckEntry& entry : deckEntries(set, countCards(deck))) {
        const QString name = inUiLanguage(entry.card->name);
        if (entry.card->isLeader())
            leader = LadderModel::tr("Leader: %1 (%2).")
                         .arg(name, inUiLanguage(set.school(entry.card->school)->name)) +
                     ' ';
        else
            cards << QString::number(entry.count) + QChar::Nbsp + name;
    }
    return leader + cards.join(", ");
}

} // namespace

LadderModel::LadderModel(QObject* parent) : RowList(LadderFoe(), parent) {}

void LadderModel::begin() {
    connect(&settings(), &Settings::languageChanged, this, &LadderModel::refresh);
    decks_.attach(services());
    connect(&decks_, &DeckLibrary::decksChanged, this, &LadderModel::myDeckChanged);
}

const db::SavedDeck& LadderModel::chosenDeck() const {
    return offeredDeck(decks_, settings(), wantedGame_);
}

void LadderModel::setMyDeck(const QString& key) {
    chooseOwnDeck(settings(), wantedGame_, key);
    emit myDeckChanged();
}

void LadderModel::setGame(Game::Id game) {
    wantedGame_ = Game::of(Game::id(game));
    decks_.keepTo(ladder::Ladder::cards(Game::id(game)));
    database().run(
        this,
        [game = Game::id(game)](db::Database& database) {
            return std::pair(game,
                             ladder::Ladder::of(game).standing(database.learning().encounters(game),
                                                               database.learning().beaten(game)));
        },
        [this](const auto& progress) {
            std::tie(game_, standing_) = progress;
            refresh();
            emit loaded();
        });
}

int LadderModel::suggested() const {
    return ladder::Ladder::of(game_).suggestion(standing_.beaten, standing_.rating);
}

int LadderModel::beatenCount() const {
    return static_cast<int>(std::ranges::count_if(
        ladder::Ladder::of(game_).characters(),
        [&](const ladder::Character& one) { return standing_.beaten.contains(one.name); }));
}

int LadderModel::nextAfter(const QString& rival, bool beaten) const {
    const int rung = indexOf(rival);
    if (beaten && rung >= 0 && rowAt<LadderFoe>(rung + 1).open)
        return rung + 1;
    return count() == 0 || suggested() == rung ? -1 : suggested();
}

void LadderModel::refresh() {
    const ladder::Ladder& ladder = ladder::Ladder::of(game_);
    const int open = ladder.openRungs(standing_.beaten, standing_.rating);
    QList<LadderFoe> rows;
    for (const ladder::Character& character : ladder.characters()) {
        rows << LadderFoe{.key = qt(character.id),
                          .name = qt(character.name),
                          .face = "portraits/" + qt(character.id),
                          .rating = qRound(character.rating.value),
                          .beaten = standing_.beaten.contains(character.name),
                          .open = rows.size() < open,
                          .style = inUiLanguage(character.style),
                          .greeting = inUiLanguage(character.lines.entering),
                          .cards = listingOf(*ladder::Ladder::cards(game_), character.deck),
                          .chance = ladder::expectedScore(standing_.rating, character.rating)};
    }
    setRows(rows);
    emit standingChanged();
}

TableRequest LadderModel::request(int rung) const {
    if (!rowAt<LadderFoe>(rung).open)
        return {};
    const ladder::Character& foe = ladder::Ladder::of(game_).characters()[rung];
    const db::SavedDeck& deck = chosenDeck();
    std::array seats{Entrant{{std::string(kHumanPlayer), "", deck.deck.name},
                             cardIds(deck.deck.cards),
                             deck.version},
                     Entrant{{foe.player, foe.name, foe.name}, foe.deck}};
    if (freshSeed() % 2 == 1)
        std::swap(seats[0], seats[1]);
    return {NewMatch{.game = game_, .seats = seats, .cards = ladder::Ladder::cards(game_)}};
}

} // namespace rr::app
