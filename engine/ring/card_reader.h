#pragma once

#include "engine/core/json.h"
#include "engine/ring/cards.h"

// Reads Ring's part of a card set. Each function throws InputError, naming the field.
namespace rr::ring {

/// Also the most turns that a boxer has in one.
inline constexpr int kMaxRounds = 15;

House readHouse(Fields& rules, Fields& variants);

/// `infos` holds each card's id, number, kind, names and copies. This fills in the rest, text
/// included, and raises the house's version of the rules to what the cards need.
std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos, House& house);

} // namespace rr::ring
