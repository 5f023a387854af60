#pragma once

#include "engine/core/card_info.h"
#include "engine/core/json_fwd.h"
#include "engine/core/types.h"

#include <memory>
#include <span>

namespace rr {

/// The seat of whoever takes a lesson. The other is played for them.
inline constexpr Seat kLearner = 0;

/// One thing that the coach says, and the moves that go with it.
struct LessonStep {
    std::shared_ptr<const Json> position; ///< If set, the table is laid out anew.
    Text say;                             ///< Words between ** are stressed.
    std::vector<std::string> show;        ///< Spots of the table to point at, such as "pit".
    std::vector<std::string> moves;       ///< Both seats' moves, in order.
    /// The learner plays freely, to win before their next turn; `moves` is one solution.
    bool challenge = false;
    /// What the words claim of the position after the moves: values by JSON pointer. May be null.
    std::shared_ptr<const Json> expect;
};

struct Lesson {
    GameId game = GameId::Affinage;
    std::string id;     ///< Permanent within its game, since progress is stored by it.
    std::string art;    ///< A file of resources/art/cards, without ".svg".
    bool basic = false; ///< One of the few that are enough to start playing.
    Text title;
    Text summary;
    std::vector<LessonStep> steps;
};

/// Checks the form only; a Walkthrough checks the play. Throws InputError, naming the field.
Lesson readLesson(const Json& json);
/// The game's files of resources/lessons, in the order of their names.
std::span<const Lesson> lessonsOf(GameId game);

} // namespace rr
