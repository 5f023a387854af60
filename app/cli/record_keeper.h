#pragma once

#include "engine/ai/series.h"

#include <string>

namespace rr::cli {

class UserData;

/// Plays the series, and as each match ends saves it to `history`, if not null, and as a new file
/// in `folder`, if not empty. A failure to save ends the series.
ai::SeriesResult playAndKeep(ai::Series series, UserData* history, const std::string& folder);

} // namespace rr::cli
