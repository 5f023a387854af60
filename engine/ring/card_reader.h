#pragma once

#include "engine/core/json.h"
#include "engine/ring/cards.h"

// Reads Ring's part of a card set. Each function throws InputError, naming the field.
namespace rr::ring {

inline constexpr std::array<std::string_view, 4> kKindNames{"attack", "dodge", "riposte",
                                                            "recovery"};
inline constexpr int kMaxCardFigure = 99;
inline constexpr int kMaxCardsMoved = 20;
/// Also the most turns that a boxer has in one.
inline constexpr int kMaxRounds = 15;

House readHouse(Fields& rules, Fields& variants);

/// `infos` holds each card's id, number, names and copies. This fills in the rest, text included.
std::vector<Card> readCards(std::span<Fields> entries, std::span<CardInfo> infos,
                            const House& house);

} // namespace rr::ring
