#pragma once

#include "engine/affinage/ability_queue.h"
#include "engine/affinage/auras.h"

#include <span>

namespace rr::affinage {

/// The things that can befall troops, stocks and hands. Each is reported to the observer, and puts
/// what it triggers in the queue.
template <class Observer>
class Actions {
public:
    Actions(const Game& game, Game::State& state, const Observer& observer)
        : game_(game), state_(state), table_(state.table), observer_(observer) {}

    void report(Event event) {
        event.source = source_;
        observer_(state_, event);
    }
    /// Until the next call, events name this card as their source.
    void setSource(CardIndex card) { source_ = card; }
    /// Until the next call, these marks follow their troops, as the queue's do.
    void follow(std::span<Mark> marks) { followed_ = marks; }
    AbilityQueue& queue() { return queue_; }

    void raise(const Triggers& triggers, Seat seat, const Mark& subject = markCell(kNoCell),
               const Mark& attacker = markCell(kNoCell)) {
        if (!game_.hasAbilities())
            return;
        if (game_.anyReactsTo(triggers.allied | triggers.hostile) ||
            (subject.card != kNoCard && game_.reactsTo(subject.card, triggers.own)))
            queue_.raise(game_, state_, triggers, seat, subject, attacker);
    }

    /// For a change that is not one of the actions here.
    void noteChange() { aurasStale_ = true; }
    void refreshAuras() {
        if (!game_.anyReactsTo(bitOf(Trigger::Always)) || !std::exchange(aurasStale_, false))
            return;
        forEachBit(applyAuras(game_, state_), [&](int cell) { reportChange(cell, Cause::Aura); });
    }
    void reportChange(Cell cell, Cause cause) {
        report(
            {EventType::Changed, sideOf(cell), table_.board[cell].card, kNoCell, cell, 0, cause});
    }

    // Stocks and hands

    void gainCheese(Seat seat, int amount, CardIndex card, Cell cell) {
        addCapped(table_.players[seat].cheese, amount);
        report({EventType::CheeseGained, seat, card, cell, kNoCell, amount});
    }

    void stealCheese(Seat seat, int most, CardIndex thief, Cell cell) {
        int& stock = table_.players[other(seat)].cheese;
        const int amount = std::min(most, stock);
        stock -= amount;
        addCapped(table_.players[seat].cheese, amount);
        report({EventType::CheeseStolen, seat, thief, cell, kNoCell, amount});
    }

    void draw(Seat seat) {
        if (!state_.piles[seat].deck.empty()) {
            const CardIndex card = state_.piles[seat].draw();
            report({.type = EventType::Drew, .player = seat, .card = card});
        } else if (!game_.house().noFatigue) {
            tire(seat);
        }
    }

    void stealCard(Seat seat) {
        Piles& victim = state_.piles[other(seat)];
        const CardIndex card = pickAtRandom(victim.hand, ~game_.chiefCards(), state_.chance);
        if (card != kNoCard) {
            victim.removeFromHand(card);
            state_.piles[seat].takeOpenly(card);
        }
        report({.type = EventType::CardStolen, .player = seat, .card = card});
    }

    // Troops

    void put(Cell cell, CardIndex index) {
        const Card& card = game_.card(index);
        table_.put(cell, card.freshTroop(index), card.kind == Kind::Chief);
        aurasStale_ = true;
        report({card.kind == Kind::Token ? EventType::Appeared : EventType::Placed, sideOf(cell),
                index, kNoCell, cell});
    }

    /// All that time does to one troop.
    void age(Cell cell) {
        const Seat side = sideOf(cell);
        Troop& troop = table_.board[cell];
        const Card& card = game_.card(troop.card);
        const bool works = troop.works();
        if (card.yield > 0 && works)
            gainCheese(side, troop.yield(card.yield), troop.card, cell);
        if (troop.doubled > 0 || troop.blocked > 0) {
            troop.doubled -= troop.doubled > 0 ? 1 : 0;
            troop.blocked -= troop.blocked > 0 ? 1 : 0;
            reportChange(cell, Cause::Time);
        }
        if (game_.house().theftEachTurn && card.effect(EffectType::StealCheese) != nullptr &&
            hasMine(other(side)))
            stealCheese(side, 1, troop.card, cell);
        if (!troop.has(Ageless))
            advance(cell, 1, Cause::Time, works ? kAgeing : Triggers{});
    }

    /// `triggers` are what this advance sets off, wherever the troop ends.
    void advance(Cell from, int periods, Cause cause, const Triggers& triggers = {}) {
        if (periodOf(from) + periods > kPeriods)
            return fall(from, periods, cause, triggers);
        const auto to = static_cast<Cell>(from + periods);
        if (table_.holds(to))
            advance(to, 1, Cause::Push, {.own = bitOf(Trigger::IsPushed)});
        shift(from, to);
        report({EventType::Advanced, sideOf(to), table_.board[to].card, from, to, periods, cause});
        raise(triggers, sideOf(to), markTroop(table_, to));
    }

    void fall(Cell from, int periods, Cause cause, const Triggers& triggers = {}) {
        const Seat side = sideOf(from);
        const Mark fallen{from, table_.board[from].card, Whereabouts::Pit, ++falls_};
        const bool used = (table_.used & maskOf(from)) != 0;
        lift(from, Whereabouts::Pit);
        if (game_.card(fallen.card).kind != Kind::Token) {
            state_.piles[side].discard.add(fallen.card);
            table_.quietTurns = 0;
        }
        report({EventType::Fell, side, fallen.card, from, kNoCell, periods, cause});
        raise({triggers.own | bitOf(Trigger::Falls), triggers.allied | bitOf(Trigger::AllyFalls),
               triggers.hostile | bitOf(Trigger::EnemyFalls), used},
              side, fallen);
    }

    /// `by` is the troop that aimed, or else what the ability that hits comes from.
    void hit(Seat seat, const Mark& by, Cell target, int strength, Cause cause) {
        refreshAuras();
        const int periods = std::max(0, strength - table_.board[target].defence);
        report({EventType::Hit, seat, by.card, by.cell, target, periods, cause});
        if (cause == Cause::Card)
            raise({.own = bitOf(Trigger::IsHit)}, sideOf(target), markTroop(table_, target));
        else
            raise({.own = bitOf(Trigger::IsHit) | bitOf(Trigger::IsAttacked)}, sideOf(target),
                  markTroop(table_, target), by);
        if (periods > 0)
            advance(target, periods, cause);
    }

    /// The next younger cell must be free.
    void stepBack(Cell from) {
        const auto to = static_cast<Cell>(from - 1);
        shift(from, to);
        report({EventType::Rewound, sideOf(to), table_.board[to].card, from, to});
    }

    void swap(Cell first, Cell second) {
        table_.swap(first, second);
        forEachMark([&](Mark& mark) {
            if (mark.onBoard() && (mark.cell == first || mark.cell == second))
                mark.cell ^= first ^ second;
        });
        aurasStale_ = true;
        report({EventType::Swapped, sideOf(first), kNoCard, first, second});
    }

    void returnToHand(Cell from) {
        const CardIndex card = table_.board[from].card;
        const bool isToken = game_.card(card).kind == Kind::Token;
        lift(from, Whereabouts::Elsewhere);
        if (!isToken)
            state_.piles[sideOf(from)].takeOpenly(card);
        report({isToken ? EventType::Vanished : EventType::Returned, sideOf(from), card, from});
    }

    /// Takes a troop that fell back from the discard pile.
    void recall(Mark fallen) {
        Piles& piles = state_.piles[sideOf(fallen.cell)];
        if (piles.discard.count(fallen.card) == 0)
            return;
        piles.discard.remove(fallen.card);
        piles.takeOpenly(fallen.card);
        forEachMark([&](Mark& mark) {
            if (mark.where == Whereabouts::Pit && mark.fall == fallen.fall)
                mark.where = Whereabouts::Elsewhere;
        });
        report({EventType::Recalled, sideOf(fallen.cell), fallen.card, fallen.cell});
    }

private:
    static constexpr Triggers kAgeing{bitOf(Trigger::Ages), bitOf(Trigger::AllyAges)};

    template <class Visit>
    void forEachMark(Visit&& visit) {
        if (queue_.empty() && followed_.empty()) [[likely]]
            return;
        queue_.forEachMark(visit);
        std::ranges::for_each(followed_, visit);
    }

    void shift(Cell from, Cell to) {
        table_.shift(from, to);
        aurasStale_ = true;
        forEachMark([&](Mark& mark) {
            if (mark.onBoard() && mark.cell == from)
                mark.cell = to;
        });
    }

    void lift(Cell from, Whereabouts where) {
        table_.lift(from);
        aurasStale_ = true;
        forEachMark([&](Mark& mark) {
            if (mark.onBoard() && mark.cell == from) {
                mark.where = where;
                mark.fall = falls_;
            }
        });
    }

    void tire(Seat seat) {
        int& fatigue = table_.players[seat].fatigue;
        addCapped(fatigue, game_.house().fatigueStep);
        report({.type = EventType::Fatigued, .player = seat, .amount = fatigue});
        forEachOldestFirst(table_.chiefs & sideMask(seat), seat,
                           [&](int cell) { advance(cell, fatigue, Cause::Fatigue); });
    }

    [[nodiscard]] bool hasMine(Seat side) const {
        return troopsWhere(table_, sideMask(side), [&](const Troop& troop) {
                   return game_.card(troop.card).yield > 0;
               }) != 0;
    }

    const Game& game_;
    Game::State& state_;
    Table& table_;
    const Observer& observer_;
    CardIndex source_ = kNoCard;
    std::uint8_t falls_ = 0;
    bool aurasStale_ = false;
    std::span<Mark> followed_;
    AbilityQueue queue_;
};

} // namespace rr::affinage
