#pragma once

#include "engine/core/text.h"

#include <optional>
#include <vector>

namespace rr {

/// A card as people see it, the same for both games.
struct CardInfo {
    std::string id;
    int number = 0;   ///< Permanent, like the id. Deck codes and chance use it.
    std::string kind; ///< chief, troop, bonus, spell; attack, dodge, riposte, recovery.
    int cost = 0;
    int highestCost = 0; ///< Above cost only for a starting chief, whose cost rises.
    int standardCopies = 0;
    int maxCopies = 0;
    bool starting = false; ///< Starts in hand, and is never in a deck.
    std::string art;       ///< A file of resources/art/cards, without ".svg".

    Text name;
    Text subtitle; ///< The card's other name, if it has one.
    Text flavour;
    Text text; ///< The whole rules text, made from the card's data.
    Text note; ///< The part of the text that the figures below do not already say.

    std::optional<int> attack;
    std::optional<int> defence;
    int yield = 0;
    /// The traits that the card has or gives, and its other abilities: joins-up, steps, mine,
    /// seal, doubled, blocked, only-card, remise.
    std::vector<std::string> keywords;

    std::optional<int> damage;
    std::string family; ///< straight, hook, uppercut or none; empty if the card has no punch.
    std::vector<std::string> stops;
};

} // namespace rr
