#pragma once

#include "engine/affinage/cards.h"
#include "engine/core/json.h"

// Reads Affinage's part of a card set. Each function throws InputError, naming the field.
namespace rr::affinage {

House readHouse(Fields& rules, Fields& variants);

/// `infos` holds each card's id, number, kind, names and copies. This fills in the rest, text
/// included, and raises the house's version of the rules to what the cards need.
std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos, House& house);

} // namespace rr::affinage
