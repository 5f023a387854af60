#pragma once

#include "engine/match/card_set.h"

namespace rr::remote {

/// A RefereedMatch or a Ticket as it is kept.
struct Stored {
    std::string key;
    CardSetPtr set;
    std::string state;
};

} // namespace rr::remote
