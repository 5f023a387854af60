#pragma once

#include "engine/match/card_set.h"

namespace rr {

/// How some cards meet, or how one meets a rule.
struct Ruling {
    GameId game;
    CardIds cards;
    Text text;
};

std::span<const Ruling> allRulings();
/// Those that name the card, but none about a card that the set has changed.
std::vector<const Ruling*> rulingsOn(const CardSet& set, std::string_view card);

} // namespace rr
