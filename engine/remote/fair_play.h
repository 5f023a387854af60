#pragma once

#include "engine/remote/news.h"
#include "engine/remote/ticket.h"

namespace rr::remote {

/// Checks a referee's account of a finished match against all that the seat was promised and shown:
/// the shares fit their commitments and give the seed, and the record replays to the very events
/// that the seat saw. Gives the record with the seat's own labels. Throws Refused, as Unfair.
Record checkedRecord(Fields end, const Ticket& ticket, const Position& seen);

} // namespace rr::remote
