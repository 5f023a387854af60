#pragma once

#include "engine/core/vocabulary.h"

// Makes whole sentences of abilities. A phrase offers its forms in brackets: [one|many|you] agrees
// with the subject, <1|more> with the amount, and ‹masculine|feminine› with the card.
namespace rr {

struct Agreement {
    Voice voice = Voice::One;
    int amount = 0;
    bool feminine = false;
};

/// The phrase in the forms that agree, with {0}, {1} and so on filled in.
Text inflected(std::string_view key, const Agreement& agreement,
               std::initializer_list<PhrasePart> parts = {});

/// With a true minus sign.
Text figureText(int number, bool withPlus = false);

/// One effect in words.
struct Clause {
    Text subject; ///< Empty for an order to the player.
    Text predicate;
};

/// "a, b and c".
Text listed(std::vector<Text> parts);
/// Clauses in a row with the same subject name it once.
std::vector<Text> gathered(const std::vector<Clause>& clauses);
/// Each gathered clause as a sentence of its own.
Text sentences(const std::vector<Clause>& clauses);
/// "Once a turn, when…, if…, this and that." Any but the clauses may be empty.
Text abilitySentence(bool oncePerTurn, const Text& trigger, const std::vector<Text>& conditions,
                     const std::vector<Clause>& clauses);

} // namespace rr
