#pragma once

#include "engine/affinage/cards.h"
#include "engine/core/json.h"

// Reads Affinage's part of a card set. Each function throws InputError, naming the field.
namespace rr::affinage {

inline constexpr int kMaxCardsDrawn = 20;

/// Whether a card that is played on such a target may have that effect.
bool effectFits(EffectType type, const Target& target);

House readHouse(Fields& rules, Fields& variants);

/// `infos` holds each card's id, number, names and copies. This fills in the rest, text included.
std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos,
                            const House& house);

} // namespace rr::affinage
