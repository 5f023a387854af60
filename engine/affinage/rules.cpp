#include "engine/affinage/effects.h"
#include "engine/core/redraw.h"

namespace rr::affinage {
namespace {

/// Runs the turn's steps on one state, and lets the queue empty after each.
template <class Observer>
class Referee {
public:
    Referee(const Game& game, Game::State& state, const Observer& observer)
        : game_(game), house_(game.house()), state_(state), table_(state.table),
          observer_(observer), actions_(game, state, observer) {}

    void start(const DeckPair& decks, std::uint64_t seed, const Openings& openings) {
        layOutCards(state_, decks, game_.leaders(), openings, seed);
        table_.reach = house_.reach;
        for (const Seat seat : {0, 1}) {
            table_.players[seat].cheese =
                openings[seat].figures.cheese.value_or(house_.openingCheese[seat]);
            game_.openCards().forEach([&](CardIndex card) { state_.piles[seat].takeOpenly(card); });
        }
        for (const Seat seat : {0, 1})
            draw(seat, openings[seat].figures.hand.value_or(house_.openingHand));
        if (house_.redraw)
            beginPhase(Phase::Redraw);
        else
            beginFirstTurn();
    }

    void apply(Move move) {
        switch (move.verb) {
        case Verb::Play: play(move); break;
        case Verb::MoveChief: moveChief(move.first, move.second); break;
        case Verb::Next:
            if (table_.phase == Phase::Play)
                return beginPhase(Phase::Move);
            table_.moved = 0;
            table_.waiting = table_.occupied & sideMask(table_.active);
            beginPhase(Phase::Attack);
            runAttacks();
            break;
        case Verb::Redraw:
        case Verb::Keep:
            if (redraw(state_, move, observer_))
                beginFirstTurn();
            break;
        default: attack(std::exchange(table_.attacker, kNoCell), move.first); runAttacks();
        }
    }

private:
    void report(const Event& event) { actions_.report(event); }

    void endStep() {
        if (!game_.hasAbilities())
            return;
        actions_.refreshAuras();
        if (!actions_.queue().empty())
            runQueue();
    }

    [[gnu::noinline]] void runQueue() {
        while (const AbilityQueue::Entry* entry = actions_.queue().next()) {
            const Origin& origin = entry->origin;
            actions_.setSource(origin.card);
            report({EventType::AbilityActed, origin.seat, origin.card, origin.self.cell, kNoCell,
                    entry->ability});
            Effects(game_, state_, actions_, origin)
                .run(game_.card(origin.card).abilities[entry->ability].effects);
            actions_.setSource(kNoCard);
            actions_.refreshAuras();
        }
    }

    void beginPhase(Phase phase) {
        table_.phase = phase;
        report({.type = EventType::PhaseBegan,
                .player = table_.active,
                .amount = static_cast<int>(phase)});
    }

    // The start and the end of a turn

    void beginFirstTurn() {
        --table_.turn;
        beginTurn(0);
    }

    void beginTurn(Seat seat) {
        for (; std::exchange(table_.players[seat].skipsTurn, false); seat = other(seat))
            report({.type = EventType::TurnSkipped, .player = seat});
        table_.active = seat;
        table_.phase = Phase::Play;
        table_.used = 0;
        for (Powers& powers : table_.powers)
            powers.beginTurn();
        addCapped(table_.turn, 1);
        report({.type = EventType::TurnBegan, .player = seat, .amount = table_.turn});

        forEachBit(table_.sealed & sideMask(seat) & periodMask(1), [&](int lane) {
            table_.sealed &= ~wholeLanes(maskOf(lane));
            state_.piles[seat].discard.add(game_.sealCard());
            report({EventType::Unsealed, seat, game_.sealCard(), static_cast<Cell>(lane)});
        });
        actions_.gainCheese(seat, house_.income, kNoCard, kNoCell);
        actions_.noteChange();
        if (game_.anyReactsTo(bitOf(Trigger::TurnBegins))) {
            actions_.raise({.allied = bitOf(Trigger::TurnBegins)}, seat);
            endStep();
        }

        report({.type = EventType::TimeFlowed, .player = seat});
        for (CellMask waiting = table_.occupied & sideMask(seat); waiting != 0;) {
            const Cell cell = firstInOrder(waiting);
            waiting &= ~maskOf(cell);
            actions_.age(cell);
        }
        endStep();
        draw(seat, house_.draws);
    }

    void draw(Seat seat, int count) {
        for (; count > 0; --count) {
            actions_.draw(seat);
            endStep();
        }
    }

    void endTurn() {
        const Seat enemy = other(table_.active);
        if (house_.defeatOnAnyTurn && table_.players[enemy].chiefsPlaced > 0 &&
            !table_.hasChief(enemy))
            endMatch({table_.active, Ending::NoChief});
        else if (!table_.hasChief(table_.active))
            endMatch({enemy, Ending::NoChief});
        else if (house_.noFatigue && state_.piles[0].deck.empty() && state_.piles[1].deck.empty() &&
                 ++table_.quietTurns >= kStalledTurns)
            endMatch({kNobody, Ending::Limit});
        else
            beginTurn(enemy);
    }

    void endMatch(Result result) {
        table_.phase = Phase::Play;
        table_.quietTurns = 0;
        table_.result = result;
        report({.type = EventType::MatchEnded, .player = result.winner});
    }

    // Cards and chiefs

    void play(Move move) {
        const Seat seat = table_.active;
        const Card& card = game_.card(move.card);
        const int cost = game_.cost(table_, seat, move.card);
        table_.players[seat].cheese -= cost;
        if (card.isPower()) {
            table_.powers[seat].markPlayed(table_.powers[seat].placeOf(move.card));
        } else {
            table_.quietTurns = 0;
            state_.piles[seat].removeFromHand(move.card);
            if (!card.isTroop() && move.card != game_.sealCard())
                state_.piles[seat].discard.add(move.card);
        }
        const bool onPair = move.second != kNoCell;
        report({EventType::Played, seat, move.card, onPair ? move.first : kNoCell,
                onPair ? move.second : move.first, cost});

        Origin origin{seat, move.card, markCell(kNoCell), markCell(move.first)};
        if (card.isTroop()) {
            addCapped(table_.players[seat].chiefsPlaced, card.kind == Kind::Chief ? 1 : 0);
            actions_.put(move.first, move.card);
            origin.self = markTroop(table_, move.first);
            actions_.raise(
                {bitOf(Trigger::Placed), bitOf(Trigger::AllyPlaced), bitOf(Trigger::EnemyPlaced)},
                seat, origin.self);
        } else if (!card.isPower()) {
            actions_.raise({.allied = bitOf(Trigger::YouCast)}, seat);
        }
        if (card.target.aim == Aim::Troop)
            origin.other = markTroop(table_, move.first);
        if (!card.effects.empty())
            Effects(game_, state_, actions_, origin, move.second).run(card.effects);
        endStep();
    }

    void moveChief(Cell from, Cell to) {
        table_.shift(from, to);
        table_.moved |= maskOf(to);
        report({EventType::ChiefMoved, table_.active, table_.board[to].card, from, to});
        actions_.noteChange();
        endStep();
    }

    // Attacks

    /// Runs until a troop has to choose, or else to the end of the turn.
    void runAttacks() {
        while (table_.waiting != 0) {
            const Cell cell = firstInOrder(table_.waiting);
            table_.waiting &= ~maskOf(cell);
            const Choices choices = choicesOf(table_, cell);
            if (choices.several()) {
                table_.attacker = cell;
                return;
            }
            if (choices.any())
                attack(cell, choices.sweep ? kNoCell : std::countr_zero(choices.targets));
        }
        endTurn();
    }

    /// A `target` of kNoCell is a sweep. Until the step ends, the attacker stays where it is.
    void attack(Cell attacker, Cell target) {
        const Seat seat = table_.active;
        const Troop troop = table_.board[attacker];
        const Mark by = markTroop(table_, attacker);
        int strength = int{troop.attack};
        if (game_.joinsUp(table_, attacker)) {
            const auto younger = static_cast<Cell>(attacker - 1);
            table_.waiting &= ~maskOf(younger);
            strength += table_.board[younger].attack;
            report({EventType::Joined, seat, troop.card, younger, attacker, strength});
        }
        actions_.raise({.own = bitOf(Trigger::Attacks)}, seat, by);
        if (target == kNoCell) {
            const CellMask exposed = table_.occupied & sideMask(other(seat)) & ~table_.sheltered();
            int oldest = kPeriods;
            while ((exposed & periodMask(oldest)) == 0)
                --oldest;
            forEachBit(exposed & periodMask(oldest),
                       [&](int cell) { actions_.hit(seat, by, cell, strength, Cause::Sweep); });
        } else {
            actions_.hit(seat, by, target, strength, Cause::Attack);
            if (troop.has(Splash) && periodOf(target) > 1 && table_.holds(target - 1))
                actions_.hit(seat, by, target - 1, strength, Cause::Splash);
        }
        endStep();
    }

    const Game& game_;
    const House& house_;
    Game::State& state_;
    Table& table_;
    const Observer& observer_;
    Actions<Observer> actions_;
};

} // namespace

Game::State Game::start(const DeckPair& decks, std::uint64_t seed, const Observer& observer,
                        const Openings& openings) const {
    State state;
    if (observer)
        Referee(*this, state, observer).start(decks, seed, openings);
    else
        Referee(*this, state, NoObserver{}).start(decks, seed, openings);
    return state;
}

void Game::apply(State& state, Move move) const {
    Referee(*this, state, NoObserver{}).apply(move);
}

void Game::apply(State& state, Move move, const Observer& observer) const {
    Referee(*this, state, observer).apply(move);
}

} // namespace rr::affinage
