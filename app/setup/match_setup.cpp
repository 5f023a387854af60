#include "app/setup/match_setup.h"

#include "app/builder/deck_facts.h"
#include "app/shell/qt_text.h"
#include "app/shell/settings.h"
#include "engine/ai/player.h"

#include <QRandomGenerator>

namespace rr::app {

MatchSetup::MatchSetup(QObject* parent) : QObject(parent), decks_(new DeckLibrary(this)) {
    connect(decks_, &DeckLibrary::rowsChanged, this, &MatchSetup::changed);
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

void MatchSetup::setGame(const QString& game) {
    game_ = qt(nameOf(gameOf(game)));
    Settings::instance().setGame(game_);
    decks_->show(gameOf(game));
}

QVariantMap MatchSetup::request() const {
    const bool foeStarts =
        first() == "foe" || (first() == "random" && QRandomGenerator::global()->bounded(2) == 1);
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

    const db::SavedDeck& mine = deck("myDeck");
    const db::SavedDeck& foes = deck("foeDeck");
    return {{"game", game_},
            {"decks", bySeat(cards(mine), cards(foes))},
            {"deckNames", bySeat(qt(mine.deck.name), qt(foes.deck.name))},
            {"deckVersions", bySeat(mine.version, foes.version)},
            {"players", bySeat("human", opponent())},
            {"names", bySeat(playerName(myName(), 1), playerName(foeName(), 2))}};
}

QString MatchSetup::choice(const QString& name) const {
    return Settings::instance().value("setup." + game_ + '.' + name).toString();
}

void MatchSetup::choose(const QString& name, const QString& value) {
    Settings::instance().setValue("setup." + game_ + '.' + name, value);
    emit changed();
}

const db::SavedDeck& MatchSetup::deck(const QString& name) const {
    const db::SavedDeck* chosen = decks_->find(choice(name));
    return chosen != nullptr && DeckFacts(chosen->deck).legal() ? *chosen : decks_->standard();
}

} // namespace rr::app
