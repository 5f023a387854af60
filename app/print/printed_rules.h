#pragma once

#include "app/print/press.h"

namespace rr::paper {

/// The game's rules on one page, with the set's own house numbers and variants.
void drawRulesSheet(Press& press);

} // namespace rr::paper
