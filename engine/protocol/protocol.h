#pragma once

#include "engine/ai/player.h"
#include "engine/match/match.h"

namespace rr {

/// The `engine` command's conversation: one JSON request in, one JSON reply out.
class Protocol {
public:
    /// Plays that set's game with it, and the other with its built-in set. `net`, if any, was
    /// trained on the set.
    void useSet(CardSetPtr set, std::shared_ptr<const ai::Net> net = nullptr);

    /// Of the built-in sets.
    void useEdition(Edition edition) { edition_ = edition; }

    /// The reply, on one line with no newline. A refused request changes nothing. A caller may
    /// cut a line just past kMaxJsonBytes, since such a line is refused unread.
    std::string reply(std::string_view request);

private:
    Json answer(const Json& request);
    Match& current();

    std::optional<Match> match_;
    Edition edition_ = Edition::First;
    CardSetPtr set_;
    std::shared_ptr<const ai::Net> net_;
};

} // namespace rr
