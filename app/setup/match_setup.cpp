#include "app/setup/match_setup.h"

#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/lab/lab_setup.h"
#include "app/setup/deck_choice.h"
#include "engine/decks/deck_odds.h"
#include "engine/lab/deck_test.h"

namespace rr::app {
namespace {

/// Enough to know a score within 0.05, well inside the margin of an even match.
constexpr int kMatchesToWeigh = 400;
constexpr double kEvenWithin = 0.12;
/// As the settings name each MatchSetup::Starter.
constexpr std::array kStarterNames{"me", "foe", "random"};

} // namespace

void MatchSetup::begin() {
    decks_->attach(services());
    weighing_.attach(services());
    connect(decks_, &DeckLibrary::decksChanged, this, &MatchSetup::weighDecks);
    connect(&weighing_, &Job::runningChanged, this, &MatchSetup::pairingChanged);
    setGame(settings().game());
}

QStringList MatchSetup::opponents() {
    QStringList players;
    for (const ai::Level level : ai::kLevels)
        players << qt(ai::nameOf(level));
    return players << qt(kHumanPlayer);
}

QString MatchSetup::opponent() const {
    const QString chosen = choice("opponent");
    return opponents().contains(chosen) ? chosen : opponents().front();
}

MatchSetup::Starter MatchSetup::first() const {
    const QString chosen = choice("first");
    return chosen == kStarterNames[Foe] ? Foe : chosen == kStarterNames[Coin] ? Coin : Me;
}

void MatchSetup::setFirst(Starter first) {
    choose("first", kStarterNames.at(first));
}

QString MatchSetup::myDeck() const {
    return decks_->loaded() ? DeckLibrary::keyOf(mine()) : QString();
}

QString MatchSetup::foeDeck() const {
    return decks_->loaded() ? DeckLibrary::keyOf(foes()) : QString();
}

void MatchSetup::setMyDeck(const QString& key) {
    // The computer answers a new deck with a fitting one, but a friend keeps theirs.
    if (key != myDeck())
        keptFoeDeck_ = againstFriend() ? foeDeck() : QString();
    chooseOwnDeck(settings(), game_, key);
    weighDecks();
}

void MatchSetup::evenUp() {
    keptFoeDeck_ = DeckLibrary::keyOf(evenestRival());
    choose("foeDeck", {});
}

bool MatchSetup::canEvenUp() const {
    return settled() && uneven() && &evenestRival() != &foes();
}

void MatchSetup::setGame(Game::Id game) {
    keptFoeDeck_.clear();
    game_ = Game::of(Game::id(game));
    settings().setGame(game_);
    decks_->show(Game::id(game));
    emit changed();
}

TableRequest MatchSetup::request() const {
    // Named here, so that "Player 1" is the same person whoever starts.
    const auto playerName = [this](const QString& typed, int number) {
        if (!againstFriend())
            return QString();
        return typed.simplified().isEmpty() ? tr("Player %1").arg(number) : typed.simplified();
    };
    const auto entrant = [](const QString& player, const QString& name,
                            const db::SavedDeck& saved) {
        return Entrant{.seating = {player.toStdString(), name.toStdString(), saved.deck.name},
                       .deck = cardIds(saved.deck.cards),
                       .deckVersion = saved.version};
    };
    NewMatch match{.game = Game::id(game_),
                   .seats = {entrant(qt(kHumanPlayer), playerName(myName(), 1), mine()),
                             entrant(opponent(), playerName(foeName(), 2), foes())}};
    if (first() == Foe || (first() == Coin && freshSeed() % 2 == 1))
        std::ranges::reverse(match.seats);
    return {match};
}

QString MatchSetup::choice(const QString& name) const {
    return settings().value("setup." + Game::key(game_) + '.' + name).toString();
}

void MatchSetup::choose(const QString& name, const QString& value) {
    settings().setValue("setup." + Game::key(game_) + '.' + name, value);
    if (name.endsWith("Deck"))
        weighDecks();
    else
        emit changed();
}

const db::SavedDeck& MatchSetup::mine() const {
    return offeredDeck(*decks_, settings(), game_);
}

std::vector<const db::SavedDeck*> MatchSetup::rivals() const {
    std::vector<const db::SavedDeck*> rivals;
    for (const db::SavedDeck& builtIn : decks_->builtIn()) {
        if (&builtIn != &mine() && decks_->isLegal(builtIn))
            rivals.push_back(&builtIn);
    }
    // Nothing but itself is an even match for the standard deck.
    if (rivals.empty() || &mine() == &decks_->standard())
        return {&mine()};
    return rivals;
}

const db::SavedDeck& MatchSetup::foes() const {
    if (const db::SavedDeck* chosen = decks_->find(choice("foeDeck"));
        chosen != nullptr && decks_->isLegal(*chosen))
        return *chosen;
    const db::SavedDeck* kept = decks_->find(keptFoeDeck_);
    return kept != nullptr ? *kept : likeliestRival();
}

/// With no match played yet: a tuned deck meets a tuned one, and the user's own the most alike.
const db::SavedDeck& MatchSetup::likeliestRival() const {
    const db::SavedDeck& mine = this->mine();
    return *std::ranges::min(rivals(), {}, [&](const db::SavedDeck* rival) {
        int apart = 0;
        for (const auto& [id, change] : deckChanges(mine.deck.cards, rival->deck.cards))
            apart += std::abs(change);
        return std::pair(mine.id == 0 && rival == &decks_->standard(), apart);
    });
}

const db::SavedDeck& MatchSetup::evenestRival() const {
    return *std::ranges::min(rivals(), {}, [&](const db::SavedDeck* rival) {
        return std::abs(scoreAgainst(*rival).value_or(0) - 0.5);
    });
}

std::optional<double> MatchSetup::scoreAgainst(const db::SavedDeck& rival) const {
    if (rival.deck.cards == mine().deck.cards)
        return 0.5;
    const auto known = scores_.find({mine().deck.cards, rival.deck.cards});
    return known == scores_.end() ? std::nullopt : std::optional(known->second);
}

void MatchSetup::weighDecks() {
    lab::Opponents field;
    std::vector<const db::SavedDeck*> opponents = rivals();
    if (std::ranges::count(opponents, &foes()) == 0)
        opponents.push_back(&foes());
    for (const db::SavedDeck* rival : opponents) {
        if (decks_->loaded() && !scoreAgainst(*rival))
            field.push_back(rival->deck);
    }
    if (field.empty()) {
        weighing_.cancel();
        emit pairingChanged();
        return;
    }
    weighing_.start(
        [this, field, deck = mine().deck.cards, setup = labSetup(services(), Game::id(game_))](
            const std::stop_token& stop, const Job::Report& report) mutable {
            setup.stop = stop;
            const int games = kMatchesToWeigh * static_cast<int>(field.size());
            report(1, [this, field, deck, found = lab::testDeck(setup, deck, field, games)] {
                for (std::size_t index = 0; index < field.size(); ++index)
                    scores_[{deck, field[index].cards}] = found.byOpponent[index].score();
            });
        });
    emit pairingChanged();
}

bool MatchSetup::uneven() const {
    return std::abs(scoreAgainst(foes()).value_or(0.5) - 0.5) > kEvenWithin;
}

QString MatchSetup::pairing() const {
    const std::optional<double> score = scoreAgainst(foes());
    if (!score)
        return {};
    if (!uneven())
        return tr("Evenly matched decks");
    const QString line = *score > 0.5 ? tr("The left deck wins about %1 in 10")
                                      : tr("The right deck wins about %1 in 10");
    return line.arg(std::min(9, qRound(10 * std::max(*score, 1 - *score))));
}

} // namespace rr::app
