#pragma once

#include "engine/core/ability.h"

#include <vector>

namespace rr {

/// Adds `entryOf(index)` to the queue for each of a card's abilities that `triggers` set off and
/// that `holds` allows, while there is room. `used` is whether the card has had its once of this
/// turn, and the result is whether it has now.
template <class Ability, class Entry, class Holds, class EntryOf>
[[gnu::always_inline]] inline bool
queueTriggered(FixedList<Entry, kMaxAbilitiesInStep>& queue, const std::vector<Ability>& abilities,
               std::uint32_t triggers, bool used, const Holds& holds, const EntryOf& entryOf) {
    for (int index = 0; index < std::ssize(abilities); ++index) {
        const Ability& ability = abilities[index];
        if ((bitOf(ability.when) & triggers) == 0 || (ability.oncePerTurn && used) ||
            queue.size() == kMaxAbilitiesInStep || !holds(ability))
            continue;
        queue.push(entryOf(index));
        used |= ability.oncePerTurn;
    }
    return used;
}

} // namespace rr
