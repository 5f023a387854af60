#pragma once

#include "app/base/game.h"
#include "app/decks/deck_library.h"

// The user's deck for the next match, which set-up and the ladder share.
namespace rr::app {

/// The legal deck that was built or chosen last; failing that, the standard one.
const db::SavedDeck& offeredDeck(const DeckLibrary& decks, const Settings& settings, Game::Id game);
/// `key` is one of the library's.
void chooseOwnDeck(Settings& settings, Game::Id game, const QString& key);

} // namespace rr::app
