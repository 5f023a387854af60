#include "app/setup/deck_choice.h"

#include "app/base/settings.h"

#include <QDateTime>

namespace rr::app {
namespace {

QString ownDeckSetting(Game::Id game) {
    return "setup." + Game::key(game) + ".myDeck";
}

QString choiceDateSetting(Game::Id game) {
    return ownDeckSetting(game) + "ChosenAt";
}

} // namespace

const db::SavedDeck& offeredDeck(const DeckLibrary& decks, const Settings& settings,
                                 Game::Id game) {
    const QString chosenAt = settings.value(choiceDateSetting(game)).toString();
    std::vector<const db::SavedDeck*> candidates = decks.decks();
    std::erase_if(candidates, [&](const db::SavedDeck* deck) {
        return deck->id == 0 || deck->savedAt <= chosenAt;
    });
    std::ranges::sort(candidates, std::greater(), &db::SavedDeck::version);
    if (const db::SavedDeck* chosen = decks.find(settings.value(ownDeckSetting(game)).toString()))
        candidates.push_back(chosen);
    const auto legal = std::ranges::find_if(
        candidates, [&](const db::SavedDeck* deck) { return decks.isLegal(*deck); });
    return legal != candidates.end() ? **legal : decks.standard();
}

void chooseOwnDeck(Settings& settings, Game::Id game, const QString& key) {
    settings.setValue(ownDeckSetting(game), key);
    settings.setValue(choiceDateSetting(game),
                      QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
}

} // namespace rr::app
