#pragma once

#include "engine/match/card_set.h"

namespace rr::sets {

/// Takes out of an edited document each card's own wording that the edit has made untrue, so that
/// its text is made from its data again. `pointer` tells which field of the card `id` was edited.
/// Throws InputError if the document is unsound.
void dropStaleWordings(Json& document, const CardSet& before, std::string_view id = {},
                       std::string_view pointer = {});

} // namespace rr::sets
