#include "app/ladder/ladder_model.h"

#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "database/worker.h"

namespace rr::app {
namespace {

QString listingOf(const CardSet& set, const CardIds& deck) {
    QStringList cards;
    for (const DeckEntry& entry : deckEntries(set, countCards(deck)))
        cards << QString::number(entry.count) + QChar::Nbsp + inUiLanguage(entry.card->name);
    return cards.join(", ");
}

} // namespace

LadderModel::LadderModel(QObject* parent) : RowList(LadderFoe(), parent) {}

void LadderModel::begin() {
    connect(&settings(), &Settings::languageChanged, this, &LadderModel::refresh);
    decks_.attach(services());
    connect(&decks_, &DeckLibrary::decksChanged, this, &LadderModel::myDeckChanged);
    decks_.keepToBuiltInCards();
}

/// The same choice as before any other match.
QString LadderModel::deckSetting() const {
    return "setup." + Game::key(wantedGame_) + ".myDeck";
}

const db::SavedDeck& LadderModel::chosenDeck() const {
    const db::SavedDeck* chosen = decks_.find(settings().value(deckSetting()).toString());
    const bool isLegal =
        chosen != nullptr &&
        deckFaults(*CardSet::builtIn(chosen->deck.game), chosen->deck.cards).empty();
    return isLegal ? *chosen : decks_.standard();
}

void LadderModel::setMyDeck(const QString& key) {
    settings().setValue(deckSetting(), key);
    emit myDeckChanged();
}

void LadderModel::setGame(Game::Id game) {
    wantedGame_ = Game::of(Game::id(game));
    settings().setGame(wantedGame_);
    decks_.show(Game::id(game));
    database().run(
        this,
        [game = Game::id(game)](db::Database& database) {
            const ladder::Ladder& ladder = ladder::Ladder::of(game);
            std::vector<ladder::Rating> ratings =
                ladder.ratings(database.learning().encounters(game));
            ratings.insert(ratings.begin(), ladder.newcomer());
            return std::tuple(game, database.learning().beaten(game), ratings);
        },
        [this](const auto& progress) {
            std::tie(game_, beaten_, ratings_) = progress;
            refresh();
            emit loaded();
        });
}

int LadderModel::lastChange() const {
    return ratedMatches() == 0 ? 0 : rating() - qRound(ratings_[ratings_.size() - 2].value);
}

int LadderModel::suggested() const {
    return ladder::Ladder::of(game_).suggestion(beaten_, ratings_.back());
}

void LadderModel::refresh() {
    const ladder::Ladder& ladder = ladder::Ladder::of(game_);
    const int open = ladder.openRungs(beaten_, ratings_.back());
    QList<LadderFoe> rows;
    for (const ladder::Character& character : ladder.characters()) {
        rows << LadderFoe{.key = qt(character.id),
                          .name = qt(character.name),
                          .face = "portraits/" + qt(character.id),
                          .rating = qRound(character.rating.value),
                          .beaten = beaten_.contains(character.name),
                          .open = rows.size() < open,
                          .style = inUiLanguage(character.style),
                          .cards = listingOf(*CardSet::builtIn(game_), character.deck),
                          .chance = ladder::expectedScore(ratings_.back(), character.rating)};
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
    return {NewMatch{.game = game_, .seats = seats, .builtInCards = true}};
}

} // namespace rr::app
