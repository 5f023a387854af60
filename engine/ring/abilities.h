#pragma once

#include "engine/core/triggering.h"
#include "engine/ring/actions.h"
#include "engine/ring/conditions.h"

namespace rr::ring {

/// What one event can trigger: on its card, on the powers of that card's boxer, and on the other's.
struct Triggers {
    std::uint32_t own = 0;
    std::uint32_t allied = 0;
    std::uint32_t hostile = 0;
};

/// Queues the abilities that events trigger, and carries them out.
template <class Observer>
class Abilities {
public:
    Abilities(const Game& game, Table& table, Actions<Observer>& actions)
        : game_(game), table_(table), actions_(actions) {}

    /// `card` is `seat`'s, or kNoCard.
    [[gnu::always_inline]] void raise(const Triggers& triggers, Seat seat, CardIndex card,
                                      const Occasion& occasion = {}) {
        if (game_.hasAbilities() && ((card != kNoCard && game_.reactsTo(card, triggers.own)) ||
                                     anyPowerReacts(seat, triggers.allied) ||
                                     anyPowerReacts(other(seat), triggers.hostile)))
            offerAll(triggers, seat, card, occasion);
    }

    [[nodiscard]] bool waiting() const { return !queue_.empty(); }

    /// Empties the queue, but drops the rest of it once a boxer is down.
    [[gnu::noinline]] void settle() {
        for (const Entry& entry : queue_) {
            if (!table_.hasKnockout())
                run(entry);
        }
        queue_.clear();
    }

    /// The damage of a punch as it is thrown, which the queue does not wait for. `stopped` is that
    /// of the punch that a riposte answers.
    int damageOfThrow(Seat seat, CardIndex card, Kind kind, int stopped) {
        raise({bitOf(Trigger::Thrown), bitOf(Trigger::YouThrow)}, seat, card, {kind});
        if (!waiting())
            return game_.card(card).damage;
        throwing_ = {game_.card(card).damage, 0, stopped};
        settle();
        return throwing_.base + throwing_.bonus;
    }

private:
    struct Entry {
        Seat seat;
        CardIndex card;
        std::uint8_t ability;
    };
    /// Bonuses are added last.
    struct Throw {
        int base;
        int bonus;
        int stopped;
    };

    [[nodiscard]] bool anyPowerReacts(Seat seat, std::uint32_t triggers) const {
        bool found = false;
        for (const CardIndex power : table_.powers[seat])
            found |= game_.reactsTo(power, triggers);
        return triggers != 0 && found;
    }

    [[gnu::noinline]] void offerAll(const Triggers& triggers, Seat seat, CardIndex card,
                                    const Occasion& occasion) {
        if (card != kNoCard && game_.reactsTo(card, triggers.own))
            offer(triggers.own, seat, card, occasion, false);
        for (const Seat side : {table_.active, other(table_.active)}) {
            const std::uint32_t watched = side == seat ? triggers.allied : triggers.hostile;
            Powers& powers = table_.powers[side];
            for (int place = 0; place < powers.size(); ++place) {
                if (game_.reactsTo(powers[place], watched) &&
                    offer(watched, side, powers[place], occasion, powers.isUsed(place)))
                    powers.markUsed(place);
            }
        }
    }

    /// Returns whether the card has now had its once of this turn.
    bool offer(std::uint32_t triggers, Seat seat, CardIndex card, const Occasion& occasion,
               bool used) {
        const auto conditionsHold = [&](const Ability& ability) {
            return std::ranges::all_of(ability.conditions, [&](const Condition& condition) {
                return holds(table_, seat, condition, occasion);
            });
        };
        return queueTriggered(
            queue_, game_.card(card).abilities, triggers, used, conditionsHold,
            [&](int index) { return Entry{seat, card, static_cast<std::uint8_t>(index)}; });
    }

    void run(const Entry& entry) {
        actions_.setSource(entry.card);
        actions_.report(
            {EventType::AbilityActed, entry.seat, entry.card, kNoCell, kNoCell, entry.ability});
        for (const Effect& effect : game_.card(entry.card).abilities[entry.ability].effects) {
            if (!table_.hasKnockout())
                act(effect, entry);
        }
        actions_.setSource(kNoCard);
    }

    void act(const Effect& effect, const Entry& entry) {
        const Seat seat = effect.on == Scope::You ? entry.seat : other(entry.seat);
        const int amount = effect.amount;
        switch (effect.type) {
        case EffectType::GainEnergy: return actions_.changeEnergy(seat, amount, Cause::Card);
        case EffectType::LoseEnergy: return actions_.changeEnergy(seat, -amount, Cause::Card);
        case EffectType::GainLife: return actions_.heal(seat, amount);
        case EffectType::LoseLife: return actions_.hurt(seat, entry.card, amount, Cause::Card);
        case EffectType::Draw: return actions_.draw(seat, amount);
        case EffectType::Discard: return actions_.discardAtRandom(seat, amount);
        case EffectType::Reveal: return actions_.reveal(seat, amount);
        case EffectType::NextPunch: return actions_.changeNextPunch(seat, amount, Cause::Card);
        case EffectType::Points: return actions_.addPoints(seat, amount);
        case EffectType::EndCombat: return actions_.endCombat();
        case EffectType::AddDamage: throwing_.bonus += amount; return;
        case EffectType::DamagePerLead:
            throwing_.bonus += seat == table_.active ? std::min(table_.turn.leads, amount) : 0;
            return;
        case EffectType::MatchDamage:
            throwing_.base = std::max(throwing_.base, throwing_.stopped);
            return;
        }
    }

    const Game& game_;
    Table& table_;
    Actions<Observer>& actions_;
    FixedList<Entry, kMaxAbilitiesInStep> queue_;
    Throw throwing_{};
};

} // namespace rr::ring
