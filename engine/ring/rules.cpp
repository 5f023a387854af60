#include "engine/ring/game.h"

namespace rr::ring {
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
        table_.players.fill({.life = house_.life, .energy = house_.openingEnergy});
        for (const Seat seat : {0, 1})
            draw(seat, house_.openingHand);
        report({.type = EventType::RoundBegan, .player = 0, .amount = 1});
        beginTurn(0);
    }

    void apply(Move move) {
        switch (move.verb) {
        case Verb::Play: play(move.card); break;
        case Verb::Spit: spit(move.card); break;
        case Verb::Take: land(kNoCard); break;
        case Verb::Discard:
            discard(table_.active, move.card, Cause::None);
            finishTurnOnceWithinLimit();
            break;
        default:
            if (table_.turn.leads == 0 && !table_.turn.recovered)
                draw(table_.active, 1);
            finishTurnOnceWithinLimit();
        }
    }

private:
    void report(const Event& event) { observer_(state_, event); }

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

    void spit(CardIndex card) {
        state_.piles[table_.active].discardFromHand(card);
        table_.turn.combatOver |= table_.turn.leads > 0;
        const int gain = addEnergy(table_.active, 1);
        report({.type = EventType::Spat, .player = table_.active, .card = card, .amount = gain});
    }

    void play(CardIndex index) {
        const Seat seat = table_.actor();
        const Card& card = game_.card(index);
        table_.players[seat].energy -= card.cost;
        state_.piles[seat].discardFromHand(index);
        report({.type = EventType::Played, .player = seat, .card = index, .amount = card.cost});
        draw(seat, card.draws);

        if (table_.phase == Phase::Answer)
            answer(seat, index);
        else if (card.kind == Kind::Recovery)
            recover(card);
        else
            lead(index);
    }

    void recover(const Card& card) {
        const Seat seat = table_.active;
        table_.turn.recovered = true;
        table_.turn.combatOver |= table_.turn.leads > 0;
        if (card.gainsEnergy > 0)
            changeEnergy(seat, card.gainsEnergy, Cause::Card);
        if (card.gainsLife > 0) {
            int& life = table_.players[seat].life;
            const int gain = std::min(card.gainsLife, house_.life - life);
            life += gain;
            report({.type = EventType::Healed, .player = seat, .amount = gain});
        }
    }

    void lead(CardIndex index) {
        const Card& card = game_.card(index);
        Turn& turn = table_.turn;
        const int bonus = turn.leads > 0 ? card.followUpBonus : 0;
        turn.leads = std::min(turn.leads + 1, kMaxCount);
        turn.playedOnlyCard |= card.onlyCard;
        throwPunch(table_.active, index, card.damage + bonus, Cause::Lead);
    }

    void throwPunch(Seat seat, CardIndex card, int damage, Cause cause) {
        table_.phase = Phase::Answer;
        table_.punch = {card, other(seat), damage};
        report({EventType::Punched, seat, card, kNoCell, kNoCell, damage, cause});
    }

    Punch settle() {
        table_.phase = Phase::Act;
        return std::exchange(table_.punch, {});
    }

    void answer(Seat seat, CardIndex index) {
        const Card& card = game_.card(index);
        if (card.remiseDamage > 0)
            return land(index);
        const Punch stopped = settle();
        report({.type = EventType::Stopped, .player = seat, .card = stopped.card});
        if (card.kind == Kind::Riposte)
            throwPunch(seat, index, card.damage, Cause::Riposte);
    }

    void hurt(Seat seat, CardIndex card, int damage, Cause cause) {
        table_.players[seat].life = std::max(0, table_.players[seat].life - damage);
        int& dealt = table_.players[other(seat)].dealt;
        dealt = std::min(dealt + damage, kMaxCount);
        report({EventType::Damaged, seat, card, kNoCell, kNoCell, damage, cause});
    }

    /// `remise` is the card that answers at the same moment, or kNoCard.
    void land(CardIndex remise) {
        const Punch punch = settle();
        hurt(punch.target, punch.card, punch.damage, Cause::Punch);
        if (remise != kNoCard)
            hurt(other(punch.target), remise, game_.card(remise).remiseDamage, Cause::Remise);

        const auto& [first, second] = table_.players;
        if (first.life == 0 || second.life == 0)
            return endMatch(whoHasMore(&Boxer::life), Ending::Knockout);

        const Card& card = game_.card(punch.card);
        const CardBag& hand = state_.piles[punch.target].hand;
        for (int lost = 0; lost < card.targetDiscards && !hand.empty(); ++lost)
            discard(punch.target, pickAtRandom(hand, hand.kinds(), state_.chance), Cause::Card);
        if (card.targetLosesEnergy > 0)
            changeEnergy(punch.target, -card.targetLosesEnergy, Cause::Card);
    }

    void finishTurnOnceWithinLimit() {
        if (state_.piles[table_.active].hand.size() > house_.handLimit) {
            table_.phase = Phase::Discard;
            return;
        }
        table_.phase = Phase::Act;
        table_.turn = {};
        if (++table_.clock < 2 * house_.turnsPerRound)
            beginTurn(other(table_.active));
        else
            endRound();
    }

    void beginTurn(Seat seat) {
        table_.active = seat;
        report({.type = EventType::TurnBegan, .player = seat});
        draw(seat, 1);
    }

    [[nodiscard]] Seat whoHasMore(int Boxer::* figure) const {
        const int lead = table_.players[0].*figure - table_.players[1].*figure;
        if (lead == 0)
            return kNobody;
        return lead > 0 ? 0 : 1;
    }

    void endRound() {
        const Seat winner = whoHasMore(&Boxer::dealt);
        if (winner != kNobody) {
            int& roundsWon = table_.players[winner].roundsWon;
            roundsWon = std::min(roundsWon + 1, house_.rounds);
        }
        report({.type = EventType::RoundEnded, .player = winner, .amount = table_.round});
        if (table_.round >= house_.rounds) {
            const Seat onRounds = whoHasMore(&Boxer::roundsWon);
            return endMatch(onRounds != kNobody ? onRounds : whoHasMore(&Boxer::life),
                            Ending::Points);
        }

        const Seat opener = table_.round++ % 2;
        table_.clock = 0;
        table_.players[0].dealt = table_.players[1].dealt = 0;
        report({.type = EventType::RoundBegan, .player = opener, .amount = table_.round});
        for (const Seat seat : {0, 1}) {
            changeEnergy(seat, house_.bellEnergy, Cause::Bell);
            draw(seat, house_.bellHand - state_.piles[seat].hand.size());
        }
        beginTurn(opener);
    }

    void endMatch(Seat winner, Ending by) {
        table_.result = Result{winner, by};
        report({.type = EventType::MatchEnded, .player = winner});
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

} // namespace rr::ring
