#pragma once

#include "engine/affinage/targets.h"

namespace rr::affinage {

/// What one event can trigger: on the troop that it happened to, on its side, and on the other.
struct Triggers {
    std::uint32_t own = 0;
    std::uint32_t allied = 0;
    std::uint32_t hostile = 0;
    bool ownIsUsed =
        false; ///< For a troop that has left the board, where that is no longer marked.
};

/// The abilities that wait for a step to end. It follows the troops that they speak of.
class AbilityQueue {
public:
    struct Entry {
        Origin origin;
        int ability;
    };

    /// Adds, in the rules' order, what an event on `seat`'s side triggers. `subject` is the troop
    /// that it happened to, if any.
    void raise(const Game& game, Game::State& state, const Triggers& triggers, Seat seat,
               const Mark& subject, const Mark& attacker);

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// Null once all have acted, and the queue is then ready for another step.
    const Entry* next() {
        if (acted_ < entries_.size())
            return &entries_[acted_++];
        entries_.clear();
        acted_ = 0;
        return nullptr;
    }

    template <class Visit>
    void forEachMark(Visit&& visit) {
        for (Entry& entry : entries_) {
            visit(entry.origin.self);
            visit(entry.origin.other);
        }
    }

private:
    /// Returns whether the card has now had its once of this turn.
    bool offer(const Game& game, const Game::State& state, std::uint32_t triggers,
               const Origin& origin, const Mark& about, bool used);
    void offerToTroop(const Game& game, Game::State& state, std::uint32_t triggers,
                      const Origin& origin, const Mark& about);

    /// Those that have acted stay, so that the capacity is the rules' limit for a step.
    FixedList<Entry, kMaxAbilitiesInStep> entries_;
    int acted_ = 0;
};

} // namespace rr::affinage
