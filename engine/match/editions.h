#pragma once

#include "engine/match/card_set.h"

// How a set stands to those that ship with the game.
namespace rr {

/// The edition that the set is a version of, which goes by its name. Empty for a custom set.
std::optional<Edition> editionOf(const CardSet& set);
/// Whether it is a built-in set just as this release has it.
bool isShipped(const CardSet& set);
/// The same as editionOf, but a custom set is of the edition that it grew from.
Edition basisOf(const CardSet& set);
/// The built-in set that has that hash, or had it in an earlier release. Null if none.
CardSetPtr shippedSet(GameId game, std::string_view hash);
/// One for each game.
std::vector<CardSetPtr> setsOf(Edition edition);

/// What stands for the edition where a custom set has its key: "" for the first, or "2".
std::string setIdOf(Edition edition);
/// For players: "Second edition", or a custom set's name.
Text setTitle(const CardSet& set);

} // namespace rr
