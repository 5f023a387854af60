#pragma once

#include "engine/core/json.h"

namespace rr {

inline constexpr int kMaxWordingBytes = 600;

/// A card's `wording`, which stands in for the text made from its data; empty if it has none. A gap
/// such as {abilities.0.then.0.amount} takes that figure of the card, unless the text `isFree`.
/// A common noun that follows the gap agrees with it. Throws InputError.
Text ownWording(Fields& card, bool isFree);

} // namespace rr
