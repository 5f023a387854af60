#pragma once

#include "engine/affinage/actions.h"

namespace rr::affinage {

/// Carries out a list of effects. Every target is listed before any is acted on, and is then
/// followed wherever it is pushed.
template <class Observer>
class Effects {
public:
    /// `second` is the other cell of a chosen pair.
    Effects(const Game& game, Game::State& state, Actions<Observer>& actions, const Origin& origin,
            Cell second = kNoCell)
        : game_(game), table_(state.table), actions_(actions), origin_(origin), second_(second) {}

    void run(const FixedList<Effect, kMaxEffects>& effects) {
        std::array<int, kMaxEffects> ends{};
        marks_.push(origin_.self);
        if (second_ != kNoCell) {
            marks_.push(markTroop(table_, origin_.other.cell));
            marks_.push(markTroop(table_, second_));
        }
        const int firstTarget = marks_.size();
        for (int index = 0; index < effects.size(); ++index) {
            listTargets(effects[index]);
            ends[index] = marks_.size();
        }
        actions_.follow(marks_);
        for (int index = 0, next = firstTarget; index < effects.size(); ++index) {
            for (; next < ends[index]; ++next)
                act(effects[index], marks_[next]);
        }
        actions_.follow({});
    }

private:
    void listTargets(const Effect& effect) {
        if ((term(effect.type).takes & (sort::kTroops | sort::kCell)) == 0)
            return marks_.push(markCell(origin_.other.cell));
        const Mark& named = effect.on == Scope::Self ? origin_.self : origin_.other;
        if (effect.type == EffectType::Return && named.where == Whereabouts::Pit &&
            (effect.on == Scope::Self || effect.on == Scope::Subject))
            return marks_.push(named);
        forEachOldestFirst(
            cellsReached(game_, table_, effect, origin_), table_.active, [&](int cell) {
                marks_.push(effect.type == EffectType::Summon ? markCell(cell)
                                                              : markTroop(table_, cell));
            });
    }

    /// An effect on no troop gets one mark: the chosen cell, if there is one.
    void act(const Effect& effect, Mark target) {
        if (target.where == Whereabouts::Pit && effect.type == EffectType::Return)
            return actions_.recall(target);
        if (term(effect.type).takes == sort::kTroops && !target.onBoard())
            return;
        const Seat seat = origin_.seat;
        const Cell cell = target.cell;
        const int amount = effect.amount;
        switch (effect.type) {
        case EffectType::AddAttack:
            return refigure(cell, [&](Figures& figures) { figures.attack += amount; });
        case EffectType::AddDefence:
            return refigure(cell, [&](Figures& figures) { figures.defence += amount; });
        case EffectType::SetAttack:
            return refigure(cell, [&](Figures& figures) { figures.attack = amount; });
        case EffectType::SetDefence:
            return refigure(cell, [&](Figures& figures) { figures.defence = amount; });
        case EffectType::GiveTrait:
            table_.board[cell].traits |= amount & ~table_.board[cell].barredTraits();
            return actions_.reportChange(cell, Cause::Card);
        case EffectType::SetDoubled:
            table_.board[cell].doubled = amount;
            return actions_.reportChange(cell, Cause::Card);
        case EffectType::SetBlocked:
            table_.board[cell].blocked = amount;
            return actions_.reportChange(cell, Cause::Card);
        case EffectType::Advance: return actions_.advance(cell, amount, Cause::Card);
        case EffectType::Seal:
            table_.sealed |= wholeLanes(maskOf(cell));
            actions_.noteChange();
            return actions_.report({EventType::Sealed, seat, origin_.card, kNoCell, cell});
        case EffectType::Rewind: return rewind(cell);
        case EffectType::Swap: return swap(marks_[1], marks_[2]);
        case EffectType::SkipTurn:
            table_.players[other(seat)].skipsTurn = true;
            return actions_.report({.type = EventType::SkipOrdered, .player = other(seat)});
        case EffectType::StealCard: return actions_.stealCard(seat);
        case EffectType::StealCheese: return stealCheese(effect, cell);
        case EffectType::Draw:
            for (int drawn = 0; drawn < amount; ++drawn)
                actions_.draw(seat);
            return;
        case EffectType::GainCheese:
            return actions_.gainCheese(seat, amount, origin_.card, self().cell);
        case EffectType::GoBack: return goBack(cell, amount);
        case EffectType::Fall: return actions_.fall(cell, 0, Cause::Card);
        case EffectType::Hit:
            return actions_.hit(seat, {self().cell, origin_.card, self().where, 0}, cell, amount,
                                Cause::Card);
        case EffectType::Return: return actions_.returnToHand(cell);
        case EffectType::TimeFlows: return actions_.age(cell);
        case EffectType::Summon:
            if (!table_.holds(cell))
                actions_.put(cell, game_.cardNumbered(amount));
            return;
        }
    }

    [[nodiscard]] const Mark& self() const { return marks_[0]; }

    template <class Change>
    void refigure(Cell cell, const Change& change) {
        Troop& troop = table_.board[cell];
        Figures figures = troop.ownFigures();
        change(figures);
        troop.setFigures(figures, {troop.auraAttack, troop.auraDefence});
        actions_.noteChange();
        actions_.reportChange(cell, Cause::Card);
    }

    void rewind(Cell lane) {
        forEachBit(table_.occupied & wholeLanes(maskOf(lane)), [&](int cell) {
            if (cell == lane)
                actions_.returnToHand(cell);
            else
                actions_.stepBack(cell);
        });
    }

    void swap(Mark first, Mark second) {
        // An earlier effect may have taken one of the two away.
        if (first.onBoard() && second.onBoard())
            actions_.swap(first.cell, second.cell);
    }

    void goBack(Cell cell, int periods) {
        for (; periods > 0 && periodOf(cell) > 1 && !table_.holds(cell - 1); --periods)
            actions_.stepBack(cell--);
    }

    void stealCheese(const Effect& effect, Cell chosen) {
        const Card& card = game_.card(origin_.card);
        const bool onPlacing =
            card.isTroop() && std::ranges::any_of(card.effects, [&](const Effect& printed) {
                return &printed == &effect;
            });
        if (!(onPlacing && game_.house().theftEachTurn))
            actions_.stealCheese(origin_.seat, effect.amount, origin_.card,
                                 card.isTroop() ? self().cell : chosen);
    }

    const Game& game_;
    Table& table_;
    Actions<Observer>& actions_;
    Origin origin_;
    Cell second_;
    /// The card's own troop, the two of a chosen pair, then each effect's targets.
    FixedList<Mark, 3 + kMaxEffects * 2 * kLines * kPeriods> marks_;
};

} // namespace rr::affinage
