#pragma once

#include "engine/decks/deck.h"

#include <QImage>

namespace rr::paper {

struct DeckPicture {
    CardSetPtr set;
    Deck deck;
    std::string language = "en";
    QString caption{}; ///< Under the name, such as the game and the deck's size.
    QString code{};
};

/// The deck's name, its cards with their counts, and its code, to post in a chat. Any thread will
/// do.
QImage drawDeck(const DeckPicture& picture);

} // namespace rr::paper
