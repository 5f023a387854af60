#include "app/workshop/set_decks.h"

#include "database/database.h"

namespace rr::app {

std::vector<Deck> decksForSet(db::Database& stored, const CardSet& set,
                              const std::string& language) {
    std::vector<Deck> decks;
    for (const BuiltInDeck& builtIn : builtInDecks(set))
        decks.emplace_back(builtIn.deck).name = builtIn.title.in(language);
    for (const db::SavedDeck& saved : stored.decks().list(set.game()))
        decks.push_back(saved.deck);
    return decks;
}

} // namespace rr::app
