#include "engine/core/event.h"

namespace rr {

std::string_view nameOf(EventType type) {
    constexpr auto kNames = std::to_array<std::string_view>({"turn-began",
                                                             "drew",
                                                             "played",
                                                             "discarded",
                                                             "match-ended",
                                                             "turn-skipped",
                                                             "time-flowed",
                                                             "phase-began",
                                                             "cheese-gained",
                                                             "cheese-stolen",
                                                             "fatigued",
                                                             "placed",
                                                             "chief-moved",
                                                             "joined",
                                                             "hit",
                                                             "advanced",
                                                             "fell",
                                                             "changed",
                                                             "sealed",
                                                             "unsealed",
                                                             "swapped",
                                                             "rewound",
                                                             "returned",
                                                             "card-stolen",
                                                             "skip-ordered",
                                                             "spat",
                                                             "punched",
                                                             "stopped",
                                                             "damaged",
                                                             "healed",
                                                             "energy-changed",
                                                             "reshuffled",
                                                             "round-ended",
                                                             "round-began",
                                                             "ability-acted",
                                                             "set-aside",
                                                             "kept",
                                                             "appeared",
                                                             "vanished",
                                                             "recalled",
                                                             "power-gained",
                                                             "power-lost",
                                                             "next-punch-changed",
                                                             "revealed",
                                                             "points-added",
                                                             "combat-ended",
                                                             "softened"});
    static_assert(kNames.size() == kEventTypes);
    return kNames[static_cast<int>(type)];
}

std::string_view nameOf(Cause cause) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"none", "card", "time", "fatigue", "push", "attack", "splash", "sweep", "lead", "riposte",
         "punch", "remise", "bell", "aura"});
    static_assert(kNames.size() == kCauses);
    return kNames[static_cast<int>(cause)];
}

} // namespace rr
