#include "app/setup/match_setup.h"

#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/builder/deck_facts.h"
#include "app/lab/lab_setup.h"
#include "engine/decks/deck_odds.h"
#include "engine/lab/deck_test.h"

namespace rr::app {
namespace {

constexpr int kMatchesToWeigh = 200;
constexpr double kEvenWithin = 0.12;

} // namespace

MatchSetup::MatchSetup(QObject* parent) : QObject(parent), decks_(new DeckLibrary(this)) {
    connect(decks_, &DeckLibrary::rowsChanged, this, &MatchSetup::weighDecks);
    connect(&weighing_, &LabJob::changed, this, &MatchSetup::changed);
    setGame(Settings::instance().game());
}

QString MatchSetup::opponent() const {
    const QString chosen = choice("opponent");
    const bool isLevel = std::ranges::any_of(
        ai::kLevels, [&](ai::Level level) { return qt(ai::nameOf(level)) == chosen; });
    return isLevel || chosen == "human" ? chosen : qt(ai::nameOf(ai::kLevels.front()));
}

QString MatchSetup::first() const {
    const QString chosen = choice("first");
    return chosen == "foe" || chosen == "random" ? chosen : "me";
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
        keptFoeDeck_ = opponent() == "human" ? foeDeck() : QString();
    choose("myDeck", key);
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
    Settings::instance().setGame(game_);
    decks_->show(Game::id(game));
}

QVariantMap MatchSetup::request() const {
    const bool foeStarts = first() == "foe" || (first() == "random" && freshSeed() % 2 == 1);
    const auto bySeat = [foeStarts](const QVariant& mine, const QVariant& foes) {
        return foeStarts ? QVariantList{foes, mine} : QVariantList{mine, foes};
    };
    const auto cards = [](const db::SavedDeck& saved) {
        QStringList ids;
        for (const std::string& id : cardIds(saved.deck.cards))
            ids << qt(id);
        return ids;
    };
    // Named here, so that "Player 1" is the same person whoever starts.
    const auto playerName = [this](const QString& typed, int number) {
        if (opponent() != "human")
            return QString();
        return typed.simplified().isEmpty() ? tr("Player %1").arg(number) : typed.simplified();
    };

    const db::SavedDeck& mine = this->mine();
    const db::SavedDeck& foes = this->foes();
    return {{"game", game_},
            {"decks", bySeat(cards(mine), cards(foes))},
            {"deckNames", bySeat(qt(mine.deck.name), qt(foes.deck.name))},
            {"deckVersions", bySeat(mine.version, foes.version)},
            {"players", bySeat("human", opponent())},
            {"names", bySeat(playerName(myName(), 1), playerName(foeName(), 2))}};
}

QString MatchSetup::choice(const QString& name) const {
    return Settings::instance().value("setup." + Game::key(game_) + '.' + name).toString();
}

void MatchSetup::choose(const QString& name, const QString& value) {
    Settings::instance().setValue("setup." + Game::key(game_) + '.' + name, value);
    if (name.endsWith("Deck"))
        weighDecks();
    else
        emit changed();
}

const db::SavedDeck* MatchSetup::chosenDeck(const QString& name) const {
    const db::SavedDeck* chosen = decks_->find(choice(name));
    return chosen != nullptr && DeckFacts(chosen->deck).legal() ? chosen : nullptr;
}

const db::SavedDeck& MatchSetup::mine() const {
    const db::SavedDeck* chosen = chosenDeck("myDeck");
    return chosen != nullptr ? *chosen : decks_->standard();
}

std::vector<const db::SavedDeck*> MatchSetup::rivals() const {
    std::vector<const db::SavedDeck*> rivals;
    for (const db::SavedDeck& builtIn : decks_->builtIn()) {
        if (&builtIn != &mine() && DeckFacts(builtIn.deck).legal())
            rivals.push_back(&builtIn);
    }
    // Nothing but itself is an even match for the standard deck.
    if (rivals.empty() || &mine() == &decks_->standard())
        return {&mine()};
    return rivals;
}

const db::SavedDeck& MatchSetup::foes() const {
    if (const db::SavedDeck* chosen = chosenDeck("foeDeck"))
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
        emit changed();
        return;
    }
    weighing_.start([this, field, deck = mine().deck.cards, setup = labSetup(Game::id(game_))](
                        const std::stop_token& stop, const LabJob::Report& report) mutable {
        setup.stop = stop;
        const int games = kMatchesToWeigh * static_cast<int>(field.size());
        report(1, [this, field, deck, found = lab::testDeck(setup, deck, field, games)] {
            for (std::size_t index = 0; index < field.size(); ++index)
                scores_[{deck, field[index].cards}] = found.byOpponent[index].score();
        });
    });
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
