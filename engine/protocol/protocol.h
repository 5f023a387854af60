#pragma once

#include "engine/match/match.h"

namespace rr {

/// The `engine` command's conversation: one JSON request in, one JSON reply out.
class Protocol {
public:
    /// The reply, on one line with no newline. A refused request changes nothing. A caller may
    /// cut a line just past kMaxJsonBytes, since such a line is refused unread.
    std::string reply(std::string_view request);

private:
    Json answer(const Json& request);
    Match& current();

    std::optional<Match> match_;
};

} // namespace rr
