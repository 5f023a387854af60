#pragma once

#include "engine/core/problem.h"
#include "engine/match/card_set.h"

namespace rr::sets {

/// A row for each card, under a header of keys from allCardFields.
std::string cardsCsv(const CardSet& set, char separator = ',');

struct CardTable {
    GameId game = GameId::Affinage; ///< Told from the cards' kinds.
    std::shared_ptr<const Json> cards;
    std::vector<int> lines;        ///< Of each card.
    std::vector<Problem> problems; ///< The rows that could not be read as cards.
};

/// Turns a spreadsheet's rows, in UTF-8, into cards' documents. A cell that does not fit its column
/// is kept as text, for the set's reader to refuse. Throws InputError if there is no such table.
CardTable readCardTable(std::string text, std::vector<Problem>& notes);

} // namespace rr::sets
