#pragma once

#include "engine/ring/game.h"

#include <utility>

namespace rr::ring {

/// The things that can befall a boxer. Each is reported to the observer.
template <class Observer>
class Actions {
public:
    Actions(const Game& game, Game::State& state, const Observer& observer)
        : house_(game.house()), state_(state), table_(state.table), observer_(observer) {}

    void report(Event event) {
        event.source = source_;
        observer_(state_, event);
    }
    /// Until the next call, events name this card as their source.
    void setSource(CardIndex card) { source_ = card; }

    void draw(Seat seat, int count) {
        Piles& piles = state_.piles[seat];
        for (; count > 0; --count) {
            if (piles.deck.empty()) {
                if (piles.discard.empty())
                    return;
                // Deck lists are open, so what is not in the discard pile is known to be in hand.
                piles.known = piles.hand;
                piles.deck = stacked(std::exchange(piles.discard, {}));
                state_.chance.shuffle(piles.deck);
                report(
                    {.type = EventType::Reshuffled, .player = seat, .amount = piles.deck.size()});
            }
            const CardIndex card = piles.draw();
            report({.type = EventType::Drew, .player = seat, .card = card});
        }
    }

    void discard(Seat seat, CardIndex card, Cause cause) {
        state_.piles[seat].discardFromHand(card);
        report({.type = EventType::Discarded, .player = seat, .card = card, .cause = cause});
    }

    void discardAtRandom(Seat seat, int count) {
        const CardBag& hand = state_.piles[seat].hand;
        for (; count > 0 && !hand.empty(); --count)
            discard(seat, pickAtRandom(hand, hand.kinds(), state_.chance), Cause::Card);
    }

    void reveal(Seat seat, int count) {
        Piles& piles = state_.piles[seat];
        CardBag left = piles.hand;
        for (; count > 0 && !left.empty(); --count) {
            const CardIndex card = pickAtRandom(left, left.kinds(), state_.chance);
            left.remove(card);
            // A copy that is shown may be one that was known already.
            if (piles.hand.count(card) - left.count(card) > piles.known.count(card))
                piles.known.add(card);
            report({.type = EventType::Revealed, .player = seat, .card = card});
        }
    }

    /// Returns the change that the limits allowed.
    int addEnergy(Seat seat, int amount) {
        int& energy = table_.players[seat].energy;
        const int before = std::exchange(energy, std::clamp(energy + amount, 0, house_.maxEnergy));
        return energy - before;
    }

    void changeEnergy(Seat seat, int amount, Cause cause) {
        const int change = addEnergy(seat, amount);
        report(
            {.type = EventType::EnergyChanged, .player = seat, .amount = change, .cause = cause});
    }

    void heal(Seat seat, int amount) {
        Boxer& boxer = table_.players[seat];
        const int gain = std::min(amount, boxer.maxLife - boxer.life);
        boxer.life += gain;
        report({.type = EventType::Healed, .player = seat, .amount = gain});
    }

    void hurt(Seat seat, CardIndex card, int damage, Cause cause) {
        table_.players[seat].life = std::max(0, table_.players[seat].life - damage);
        addDealt(other(seat), damage);
        report({EventType::Damaged, seat, card, kNoCell, kNoCell, damage, cause});
    }

    void addPoints(Seat seat, int amount) {
        addDealt(seat, amount);
        report({.type = EventType::PointsAdded, .player = seat, .amount = amount});
    }

    void changeNextPunch(Seat seat, int amount, Cause cause) {
        int& bonus = table_.players[seat].nextPunch;
        const int before = std::exchange(bonus, std::min(bonus + amount, kMaxNextPunch));
        report(
            {EventType::NextPunchChanged, seat, kNoCard, kNoCell, kNoCell, bonus - before, cause});
    }

    void endCombat() {
        if (!std::exchange(table_.turn.combatOver, true))
            report({.type = EventType::CombatEnded, .player = table_.active});
    }

private:
    void addDealt(Seat seat, int amount) {
        int& dealt = table_.players[seat].dealt;
        dealt = std::min(dealt + amount, kMaxCount);
    }

    const House& house_;
    Game::State& state_;
    Table& table_;
    const Observer& observer_;
    CardIndex source_ = kNoCard;
};

} // namespace rr::ring
