#include "engine/affinage/game.h"

namespace rr::affinage {
namespace {

/// Carries out the rules on one state, telling the observer what happens.
template <class Observer>
class Referee {
public:
    Referee(const Game& game, Game::State& state, const Observer& observer)
        : game_(game), house_(game.house()), state_(state), table_(state.table),
          observer_(observer) {}

    void start(const DeckPair& decks, std::uint64_t seed) {
        shuffleDecks(state_, decks, seed);
        for (const Seat seat : {0, 1}) {
            table_.players[seat].cheese = house_.openingCheese[seat];
            game_.openCards().forEach([&](CardIndex card) { state_.piles[seat].takeOpenly(card); });
        }
        for (const Seat seat : {0, 1})
            draw(seat, house_.openingHand);
        table_.turn = 0;
        beginTurn(0);
    }

    void apply(Move move) {
        switch (move.verb) {
        case Verb::Play: play(move); break;
        case Verb::MoveChief: moveChief(move.first, move.second); break;
        case Verb::Next:
            if (table_.phase == Phase::Play)
                return beginPhase(Phase::Move);
            table_.moved = 0;
            beginPhase(Phase::Attack);
            attackWith(table_.occupied & sideMask(table_.active));
            break;
        default: {
            const Cell attacker = std::exchange(table_.attacker, kNoCell);
            attackWith(waitingAfter(attack(attacker, move.first)));
        }
        }
    }

private:
    void report(const Event& event) { observer_(state_, event); }
    static void addCapped(int& count, int amount) { count = std::min(count + amount, kMaxCount); }

    void beginPhase(Phase phase) {
        table_.phase = phase;
        report({.type = EventType::PhaseBegan,
                .player = table_.active,
                .amount = static_cast<int>(phase)});
    }

    // The start and the end of a turn

    void beginTurn(Seat seat) {
        for (; std::exchange(table_.players[seat].skipsTurn, false); seat = other(seat))
            report({.type = EventType::TurnSkipped, .player = seat});
        table_.active = seat;
        table_.phase = Phase::Play;
        addCapped(table_.turn, 1);
        report({.type = EventType::TurnBegan, .player = seat, .amount = table_.turn});

        forEachBit(table_.sealed & sideMask(seat) & periodMask(1), [&](int lane) {
            table_.sealed &= ~wholeLanes(maskOf(lane));
            state_.piles[seat].discard.add(game_.sealCard());
            report({EventType::Unsealed, seat, game_.sealCard(), static_cast<Cell>(lane)});
        });
        gainCheese(house_.income, kNoCard, kNoCell);
        report({.type = EventType::TimeFlowed, .player = seat});
        for (CellMask waiting = table_.occupied & sideMask(seat); waiting != 0;) {
            const Cell cell = firstInOrder(waiting);
            waiting &= ~maskOf(cell);
            age(cell);
        }
        draw(seat, house_.draws);
    }

    /// The oldest of `cells` on the first line that has any.
    static Cell firstInOrder(CellMask cells) {
        return static_cast<Cell>(std::bit_width(cells & wholeLanes(cells & (~cells + 1))) - 1);
    }

    void age(Cell cell) {
        Troop& troop = table_.board[cell];
        const Card& card = game_.card(troop.card);
        if (card.yield > 0 && troop.works())
            gainCheese(troop.yield(card.yield), troop.card, cell);
        if (troop.doubled > 0 || troop.blocked > 0) {
            troop.doubled -= troop.doubled > 0 ? 1 : 0;
            troop.blocked -= troop.blocked > 0 ? 1 : 0;
            report({EventType::Changed, sideOf(cell), troop.card, kNoCell, cell, 0, Cause::Time});
        }
        if (house_.theftEachTurn && card.effect(EffectType::StealCheese) != nullptr &&
            enemyHasMine())
            stealCheese(1, troop.card, cell);
        if (!troop.has(Ageless))
            advance(cell, 1, Cause::Time);
    }

    [[nodiscard]] bool enemyHasMine() const {
        bool found = false;
        forEachBit(table_.occupied & sideMask(other(table_.active)),
                   [&](int cell) { found |= game_.card(table_.board[cell].card).yield > 0; });
        return found;
    }

    void gainCheese(int amount, CardIndex source, Cell cell) {
        addCapped(table_.players[table_.active].cheese, amount);
        report({EventType::CheeseGained, table_.active, source, cell, kNoCell, amount});
    }

    void stealCheese(int most, CardIndex thief, Cell cell) {
        int& stock = table_.players[other(table_.active)].cheese;
        const int amount = std::min(most, stock);
        stock -= amount;
        addCapped(table_.players[table_.active].cheese, amount);
        report({EventType::CheeseStolen, table_.active, thief, cell, kNoCell, amount});
    }

    void draw(Seat seat, int count) {
        for (; count > 0; --count) {
            if (state_.piles[seat].deck.empty()) {
                tire(seat);
            } else {
                const CardIndex card = state_.piles[seat].draw();
                report({.type = EventType::Drew, .player = seat, .card = card});
            }
        }
    }

    void tire(Seat seat) {
        int& fatigue = table_.players[seat].fatigue;
        addCapped(fatigue, house_.fatigueStep);
        report({.type = EventType::Fatigued, .player = seat, .amount = fatigue});
        for (int period = kPeriods; period >= 1; --period)
            forEachBit(table_.chiefs & sideMask(seat) & periodMask(period),
                       [&](int cell) { advance(cell, fatigue, Cause::Fatigue); });
    }

    void endTurn() {
        const Seat enemy = other(table_.active);
        if (house_.defeatOnAnyTurn && table_.players[enemy].chiefsPlaced > 0 &&
            !table_.hasChief(enemy))
            endMatch(table_.active);
        else if (!table_.hasChief(table_.active))
            endMatch(enemy);
        else
            beginTurn(enemy);
    }

    void endMatch(Seat winner) {
        table_.phase = Phase::Play;
        table_.result = Result{winner, Ending::NoChief};
        report({.type = EventType::MatchEnded, .player = winner});
    }

    // Moving troops

    void advance(Cell from, int periods, Cause cause) {
        const Seat side = sideOf(from);
        const CardIndex card = table_.board[from].card;
        if (periodOf(from) + periods > kPeriods) {
            table_.lift(from);
            state_.piles[side].discard.add(card);
            return report({EventType::Fell, side, card, from, kNoCell, periods, cause});
        }
        const auto to = static_cast<Cell>(from + periods);
        if (table_.holds(to))
            advance(to, 1, Cause::Push);
        table_.shift(from, to);
        report({EventType::Advanced, side, card, from, to, periods, cause});
    }

    void moveChief(Cell from, Cell to) {
        table_.shift(from, to);
        table_.moved |= maskOf(to);
        report({EventType::ChiefMoved, table_.active, table_.board[to].card, from, to});
    }

    // Cards

    void play(Move move) {
        const Seat seat = table_.active;
        const Card& card = game_.card(move.card);
        const int cost = game_.cost(table_, seat, move.card);
        table_.players[seat].cheese -= cost;
        state_.piles[seat].removeFromHand(move.card);
        if (!card.isTroop() && move.card != game_.sealCard())
            state_.piles[seat].discard.add(move.card);
        const bool onPair = move.second != kNoCell;
        report({EventType::Played, seat, move.card, onPair ? move.first : kNoCell,
                onPair ? move.second : move.first, cost});

        if (card.isTroop()) {
            table_.put(move.first, card.freshTroop(move.card), card.kind == Kind::Chief);
            addCapped(table_.players[seat].chiefsPlaced, card.kind == Kind::Chief ? 1 : 0);
            report({EventType::Placed, seat, move.card, kNoCell, move.first});
        }
        for (const Effect& effect : card.effects)
            takeEffect(effect, move);
    }

    void takeEffect(const Effect& effect, Move move) {
        const Seat seat = table_.active;
        switch (effect.type) {
        case EffectType::Advance: return advance(move.first, effect.amount, Cause::Card);
        case EffectType::Rewind: return rewind(move.first);
        case EffectType::StealCard: return stealCard();
        case EffectType::Seal:
            table_.sealed |= wholeLanes(maskOf(move.first));
            return report({EventType::Sealed, seat, move.card, kNoCell, move.first});
        case EffectType::Swap:
            std::swap(table_.board[move.first], table_.board[move.second]);
            return report({EventType::Swapped, seat, kNoCard, move.first, move.second});
        case EffectType::SkipTurn:
            table_.players[other(seat)].skipsTurn = true;
            return report({.type = EventType::SkipOrdered, .player = other(seat)});
        case EffectType::StealCheese:
            if (!house_.theftEachTurn || !game_.card(move.card).isTroop())
                stealCheese(effect.amount, move.card, move.first);
            return;
        default: return change(move.first, effect);
        }
    }

    void change(Cell cell, const Effect& effect) {
        Troop& troop = table_.board[cell];
        const auto within = [](int figure, int least) {
            return static_cast<std::int16_t>(std::clamp(figure, least, kMaxFigure));
        };
        switch (effect.type) {
        case EffectType::AddAttack: troop.attack = within(troop.attack + effect.amount, 0); break;
        case EffectType::SetAttack: troop.attack = within(effect.amount, 0); break;
        case EffectType::AddDefence:
            troop.defence = within(troop.defence + effect.amount, -kMaxFigure);
            break;
        case EffectType::SetDefence: troop.defence = within(effect.amount, -kMaxFigure); break;
        case EffectType::GiveTrait: troop.traits |= effect.amount; break;
        case EffectType::SetDoubled: troop.doubled = effect.amount; break;
        default: troop.blocked = effect.amount;
        }
        report({EventType::Changed, sideOf(cell), troop.card, kNoCell, cell, 0, Cause::Card});
    }

    void rewind(Cell lane) {
        const Seat side = sideOf(lane);
        forEachBit(table_.occupied & wholeLanes(maskOf(lane)), [&](int bit) {
            const auto from = static_cast<Cell>(bit);
            const CardIndex card = table_.board[from].card;
            if (from == lane) {
                table_.lift(from);
                state_.piles[side].takeOpenly(card);
                report({EventType::Returned, side, card, from});
            } else {
                const auto to = static_cast<Cell>(from - 1);
                table_.shift(from, to);
                report({EventType::Rewound, side, card, from, to});
            }
        });
    }

    void stealCard() {
        Piles& victim = state_.piles[other(table_.active)];
        const CardIndex card = pickAtRandom(victim.hand, ~game_.chiefCards(), state_.chance);
        if (card != kNoCard) {
            victim.removeFromHand(card);
            state_.piles[table_.active].takeOpenly(card);
        }
        report({.type = EventType::CardStolen, .player = table_.active, .card = card});
    }

    // Attacks. They change only the enemy's side, so the attackers stay where they are.

    [[nodiscard]] CellMask waitingAfter(Cell cell) const {
        const CellMask lane = wholeLanes(maskOf(cell));
        const CellMask younger = lane & (maskOf(cell) - 1);
        const CellMask laterLines = ~(lane | (maskOf(cell) - 1));
        return table_.occupied & sideMask(table_.active) & (younger | laterLines);
    }

    /// Runs until a troop has to choose, or else to the end of the turn.
    void attackWith(CellMask waiting) {
        while (waiting != 0) {
            Cell cell = firstInOrder(waiting);
            const Choices choices = choicesOf(table_, cell);
            if (choices.several()) {
                table_.attacker = cell;
                return;
            }
            if (choices.any())
                cell = attack(cell, choices.sweep ? kNoCell : std::countr_zero(choices.targets));
            waiting = waitingAfter(cell);
        }
        endTurn();
    }

    /// A `target` of kNoCell is a sweep. Returns the youngest troop that took part.
    Cell attack(Cell attacker, Cell target) {
        const Troop& troop = table_.board[attacker];
        int strength = troop.attack;
        Cell youngest = attacker;
        if (game_.joinsUp(table_, attacker)) {
            strength += table_.board[--youngest].attack;
            report({EventType::Joined, table_.active, troop.card, youngest, attacker, strength});
        }
        if (target == kNoCell) {
            const CellMask exposed =
                table_.occupied & sideMask(other(table_.active)) & ~table_.sealed;
            int oldest = kPeriods;
            while ((exposed & periodMask(oldest)) == 0)
                --oldest;
            forEachBit(exposed & periodMask(oldest),
                       [&](int cell) { hit(attacker, cell, strength, Cause::Sweep); });
        } else {
            hit(attacker, target, strength, Cause::Attack);
            if (troop.has(Splash) && periodOf(target) > 1 && table_.holds(target - 1))
                hit(attacker, target - 1, strength, Cause::Splash);
        }
        return youngest;
    }

    void hit(Cell attacker, Cell target, int strength, Cause cause) {
        const int periods = std::max(0, strength - table_.board[target].defence);
        report({EventType::Hit, table_.active, table_.board[attacker].card, attacker, target,
                periods, cause});
        if (periods > 0)
            advance(target, periods, cause);
    }

    const Game& game_;
    const House& house_;
    Game::State& state_;
    Table& table_;
    const Observer& observer_;
};

} // namespace

Game::State Game::start(const DeckPair& decks, std::uint64_t seed) const {
    State state;
    Referee(*this, state, NoObserver{}).start(decks, seed);
    return state;
}

Game::State Game::start(const DeckPair& decks, std::uint64_t seed, const Observer& observer) const {
    State state;
    Referee(*this, state, observer).start(decks, seed);
    return state;
}

void Game::apply(State& state, Move move) const {
    Referee(*this, state, NoObserver{}).apply(move);
}

void Game::apply(State& state, Move move, const Observer& observer) const {
    Referee(*this, state, observer).apply(move);
}

} // namespace rr::affinage
