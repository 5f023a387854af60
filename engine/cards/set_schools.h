#pragma once

#include "engine/core/problem.h"
#include "engine/match/card_set.h"

// Changes to a set's schools. Each gives a new set, or throws InputError.
namespace rr::sets {

/// It comes last among the schools.
CardSetPtr withNewSchool(const CardSet& set, const Text& name);
/// `key` is that of one of schoolFields. The id never changes, so the school's cards follow it.
CardSetPtr withSchoolValue(const CardSet& set, std::string_view id, std::string_view key,
                           const std::string& value);
/// Its cards become core cards.
CardSetPtr withoutSchool(const CardSet& set, std::string_view id);
/// With its texts by language.
Json schoolDocument(const CardSet& set, std::string_view id);

/// A table gives a card's school by its id or its name. This puts the id in each card of the
/// document, and adds the schools that it lacks.
void enrolCards(Json& document, GameId game, std::vector<Problem>& notes);

} // namespace rr::sets
