#pragma once

#include "engine/lab/advisor.h"
#include "engine/lab/comparison.h"
#include "engine/lab/metagame.h"

// The lab's results as it stores them. All can be worked out again, so what is damaged, or is from
// a release that stores them differently, reads as nothing.
namespace rr::lab {

/// Who was played, as the player knows them.
struct OpponentName {
    std::string name;
    bool builtIn = false;
};

/// A result, with the conditions that it was found under.
template <class Result>
struct Trial {
    std::vector<OpponentName> opponents{};
    bool byPro = false;
    Result found{};
};

/// What is left to do of an Improvement. Without swaps, the lab has finished with the deck.
struct Suggestion {
    std::vector<Swap> swaps;
};

/// A short name for a list of cards, the same on every machine.
std::string digestOf(const CardCounts& deck);
/// The same for all that decides how a deck fares.
std::string digestOf(const Setup& setup, const Opponents& field);

std::string storedText(const Trial<DeckReport>& test);
std::string storedText(const Trial<Comparison>& comparison);
std::string storedText(const Suggestion& suggestion);
std::string storedText(const Notebook& notebook);
std::string storedText(const Metagame& metagame);

std::optional<Trial<DeckReport>> readTest(std::string_view text);
std::optional<Trial<Comparison>> readComparison(std::string_view text);
/// Nothing unless its swaps can all be made in that deck.
std::optional<Suggestion> readSuggestion(std::string_view text, const CardSet& set,
                                         CardCounts deck);
std::vector<Notebook> readNotebooks(std::span<const std::string> texts);
/// Nothing unless its decks are legal with that set.
std::optional<Metagame> readMetagame(std::string_view text, const CardSet& set);

} // namespace rr::lab
