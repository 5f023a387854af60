#pragma once

namespace rr::art {

/// In the portable archive, has Qt take the fonts that lie beside the program. Call it once the
/// application exists, and before any text is drawn.
void useBundledFonts();

} // namespace rr::art
