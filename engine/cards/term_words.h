#pragma once

#include "engine/cards/set_fields.h"
#include "engine/core/vocabulary.h"

// The workshop says each term with the phrase that the cards' text uses for it.
namespace rr::sets {

/// What stands round a term in its sentence.
struct TermSetting {
    std::optional<int> amount{}; ///< With none, the term is said for any amount, with an X.
    Voice voice = Voice::One;
    bool feminine = false;
    const CardInfo* token = nullptr; ///< With none, an effect is said for any token.
};

/// One of the options of a field that has `phrases`, without its target.
Text termWords(const SetField& field, std::string_view option, const TermSetting& setting = {});
/// Whether the effect's target is said before it, as in "it falls".
bool targetComesFirst(const SetField& effect, std::string_view option, std::string_view language);

} // namespace rr::sets
