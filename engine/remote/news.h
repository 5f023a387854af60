#pragma once

#include "engine/match/player_view.h"
#include "engine/remote/terms.h"

#include <variant>

// What a seat learns from its referee, once read and checked.
namespace rr::remote {

/// A whole match so far, as one seat knows it.
struct Position {
    int at = 0;
    /// Its moves are as the seat saw them, and it has no seed until it has a result.
    Record record;
    PlayerView start;
    std::vector<Event> events;
    PlayerView view;
};

/// The match starts, resumes, or has gone elsewhere than one move on.
struct Arrived {
    Position position;
    std::vector<Step> deal; ///< If the cards have just been dealt.
    bool takenBack = false;
    int match = 1; ///< Goes up with each rematch.
};

struct Moved {
    int at = 0;
    Seat mover = 0;
    std::optional<std::string> move; ///< None for a concession.
    std::vector<Step> steps;
    PlayerView view;
    std::optional<Record> ending{}; ///< The whole record, if the match is over.

    void applyTo(Position& position) const {
        position.at = at;
        position.view = view;
        for (const Step& step : steps)
            position.events.push_back(step.event);
        if (ending)
            position.record = *ending;
        else if (move)
            position.record.moves.push_back(*move);
    }
};

/// The other player will not have the move taken back.
struct Declined {};

using News = std::variant<Arrived, Moved, Declined, Emote>;

} // namespace rr::remote
