#include "engine/core/event.h"

namespace rr {

std::string_view nameOf(EventType type) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"turn-began",     "drew",        "played",      "discarded",     "match-ended",
         "turn-skipped",   "time-flowed", "phase-began", "cheese-gained", "cheese-stolen",
         "fatigued",       "placed",      "chief-moved", "joined",        "hit",
         "advanced",       "fell",        "changed",     "sealed",        "unsealed",
         "swapped",        "rewound",     "returned",    "card-stolen",   "skip-ordered",
         "spat",           "punched",     "stopped",     "damaged",       "healed",
         "energy-changed", "reshuffled",  "round-ended", "round-began"});
    static_assert(kNames.size() == static_cast<int>(EventType::RoundBegan) + 1);
    return kNames[static_cast<int>(type)];
}

std::string_view nameOf(Cause cause) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"none", "card", "time", "fatigue", "push", "attack", "splash", "sweep", "lead", "riposte",
         "punch", "remise", "bell"});
    static_assert(kNames.size() == static_cast<int>(Cause::Bell) + 1);
    return kNames[static_cast<int>(cause)];
}

} // namespace rr
