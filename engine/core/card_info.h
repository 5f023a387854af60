#pragma once

#include "engine/core/text.h"

#include <optional>
#include <vector>

namespace rr {

/// A card as people see it, the same for both games.
struct CardInfo {
    std::string id;
    int number = 0;     ///< Permanent, like the id. Deck codes and chance use it.
    std::string kind;   ///< One of the game's kKindNames.
    std::string school; ///< The id of one of the set's schools; empty for a core card.
    int cost = 0;
    int highestCost = 0; ///< Above cost only for a starting chief, whose cost rises.
    int standardCopies = 0;
    int maxCopies = 0;
    bool starting = false; ///< Starts in hand, and is never in a deck.
    bool paper = false;    ///< Only printed: it has free text, and stays out of matches.
    bool feminine = false; ///< The gender of its French name.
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
    /// seal, doubled, blocked, only-card, remise, aura.
    std::vector<std::string> keywords;
    /// The names of its abilities' triggers, and of all its effects.
    std::vector<std::string> triggers;
    std::vector<std::string> effects;

    std::optional<int> damage;
    std::string family; ///< straight, hook, uppercut or none; empty if the card has no punch.
    std::vector<std::string> stops;

    /// A leader is listed with a deck, but is not shuffled in and does not count towards its size.
    [[nodiscard]] bool isLeader() const { return kind == "leader"; }
    /// Whether it can lie face up beside a player from the start.
    [[nodiscard]] bool startsFaceUp() const { return isLeader() || kind == "power"; }
    /// Whether it is of a kind that is shuffled into decks.
    [[nodiscard]] bool isDrawn() const {
        return !starting && !paper && !startsFaceUp() && kind != "token";
    }
};

/// A family of cards, which a deck may hold if its leader is of that school.
struct School {
    std::string id;
    Text name;
    Text flavour;       ///< How it plays, in a few words.
    std::string colour; ///< "#RRGGBB", or empty.
};

} // namespace rr
