#include "engine/core/redraw.h"
#include "engine/ring/abilities.h"

namespace rr::ring {
namespace {

/// Runs the turn's steps on one state, and lets the queue empty after each.
template <class Observer>
class Referee {
public:
    Referee(const Game& game, Game::State& state, const Observer& observer)
        : game_(game), house_(game.house()), state_(state), table_(state.table),
          observer_(observer), actions_(game, state, observer), abilities_(game, table_, actions_) {
    }

    void start(const DeckPair& decks, std::uint64_t seed, const Openings& openings) {
        layOutCards(state_, decks, game_.leaders(), openings, seed);
        for (const Seat seat : {0, 1}) {
            const OwnFigures& figures = openings[seat].figures;
            Boxer& boxer = table_.players[seat];
            boxer.life = boxer.maxLife = figures.life.value_or(house_.life);
            actions_.addEnergy(seat, figures.energy.value_or(house_.energyAtStart(seat)));
        }
        for (const Seat seat : {0, 1})
            actions_.draw(seat, openings[seat].figures.hand.value_or(house_.openingHand));
        if (house_.redraw)
            table_.phase = Phase::Redraw;
        else
            beginBout();
    }

    void apply(Move move) {
        switch (move.verb) {
        case Verb::Play: play(move.card); break;
        case Verb::Spit: spit(move.card); break;
        case Verb::Take: land(kNoCard); break;
        case Verb::Discard:
            actions_.discard(table_.active, move.card, Cause::None);
            finishTurnOnceWithinLimit();
            break;
        case Verb::Redraw:
        case Verb::Keep:
            if (redraw(state_, move, observer_))
                beginBout();
            break;
        default:
            if (table_.turn.leads == 0 && !table_.turn.recovered)
                actions_.draw(table_.active, 1);
            finishTurnOnceWithinLimit();
        }
    }

private:
    void report(const Event& event) { actions_.report(event); }

    /// Lets the abilities act. False if that ends the bout.
    bool endStep() {
        if (!abilities_.waiting())
            return true;
        abilities_.settle();
        return !endIfKnockedOut();
    }

    bool endIfKnockedOut() {
        if (!table_.hasKnockout())
            return false;
        settlePunch();
        endMatch(whoHasMore(&Boxer::life), Ending::Knockout);
        return true;
    }

    // Cards

    void spit(CardIndex card) {
        const Seat seat = table_.active;
        state_.piles[seat].discardFromHand(card);
        table_.turn.combatOver |= table_.turn.leads > 0;
        const int gain = actions_.addEnergy(seat, 1);
        report({.type = EventType::Spat, .player = seat, .card = card, .amount = gain});
        abilities_.raise({bitOf(Trigger::Spat), bitOf(Trigger::YouSpit)}, seat, card,
                         {game_.card(card).kind});
        endStep();
    }

    void play(CardIndex index) {
        const Seat seat = table_.actor();
        const Card& card = game_.card(index);
        table_.players[seat].energy -= card.cost;
        if (card.kind == Kind::Stance)
            state_.piles[seat].removeFromHand(index);
        else
            state_.piles[seat].discardFromHand(index);
        report({.type = EventType::Played, .player = seat, .card = index, .amount = card.cost});
        actions_.draw(seat, card.draws);

        if (table_.phase == Phase::Answer)
            answer(seat, index);
        else if (card.recovers())
            recover(index);
        else
            lead(index);
    }

    void raisePlayed(Seat seat, CardIndex card, std::optional<Kind> playedAs) {
        abilities_.raise({bitOf(Trigger::Played), bitOf(Trigger::YouPlay)}, seat, card, {playedAs});
    }

    void recover(CardIndex index) {
        const Seat seat = table_.active;
        const Card& card = game_.card(index);
        table_.turn.recovered = true;
        table_.turn.combatOver |= table_.turn.leads > 0;
        if (card.gainsEnergy > 0)
            actions_.changeEnergy(seat, card.gainsEnergy, Cause::Card);
        if (card.gainsLife > 0)
            actions_.heal(seat, card.gainsLife);
        raisePlayed(seat, index, card.kind);
        if (card.kind == Kind::Stance) {
            dropStance(seat, Cause::Card);
            table_.powers[seat].add(index);
            report({.type = EventType::PowerGained, .player = seat, .card = index});
        }
        endStep();
    }

    void dropStance(Seat seat, Cause cause) {
        Powers& powers = table_.powers[seat];
        for (int place = 0; place < powers.size(); ++place) {
            if (const CardIndex card = powers[place]; game_.card(card).kind == Kind::Stance) {
                powers.removeAt(place);
                state_.piles[seat].discard.add(card);
                return report(
                    {.type = EventType::PowerLost, .player = seat, .card = card, .cause = cause});
            }
        }
    }

    // Punches

    void lead(CardIndex index) {
        const Seat seat = table_.active;
        const Card& card = game_.card(index);
        Turn& turn = table_.turn;
        const int damage =
            damageOf(seat, index, Kind::Attack, 0) + (turn.leads > 0 ? card.followUpBonus : 0);
        raisePlayed(seat, index, Kind::Attack);
        turn.leads = std::min(turn.leads + 1, kMaxCount);
        turn.playedOnlyCard |= card.onlyCard;
        throwPunch(seat, index, damage, Cause::Lead);
        abilities_.raise({.allied = bitOf(Trigger::YouLead)}, seat, kNoCard,
                         {Kind::Attack, damage});
        endStep();
    }

    /// Spends the bonus to the next punch.
    int damageOf(Seat seat, CardIndex card, Kind kind, int stopped) {
        if (!game_.hasAbilities())
            return game_.card(card).damage;
        const int damage = abilities_.damageOfThrow(seat, card, kind, stopped);
        const int bonus = game_.card(card).keepsNextPunch ? 0 : table_.players[seat].nextPunch;
        if (bonus > 0)
            actions_.changeNextPunch(seat, -bonus, Cause::Punch);
        return damage + bonus;
    }

    void throwPunch(Seat seat, CardIndex card, int damage, Cause cause) {
        table_.phase = Phase::Answer;
        table_.punch = {card, other(seat), std::min(damage, kMaxCount),
                        cause == Cause::Riposte && game_.hasAbilities()};
        report({EventType::Punched, seat, card, kNoCell, kNoCell, table_.punch.damage, cause});
    }

    Punch settlePunch() {
        table_.phase = Phase::Act;
        return std::exchange(table_.punch, {});
    }

    static Occasion occasionOf(const Punch& punch) {
        return {punch.riposte ? Kind::Riposte : Kind::Attack, punch.damage};
    }

    void answer(Seat seat, CardIndex index) {
        const Card& card = game_.card(index);
        const bool softens =
            card.softens > 0 && !card.canStop(game_.card(table_.punch.card).family);
        raisePlayed(seat, index, softens ? std::nullopt : std::optional(card.kind));
        if (!endStep())
            return;
        if (softens || card.remiseDamage > 0)
            return land(index);

        const Punch stopped = settlePunch();
        report({.type = EventType::Stopped, .player = seat, .card = stopped.card});
        abilities_.raise({bitOf(Trigger::IsStopped), bitOf(Trigger::YourPunchIsStopped),
                          bitOf(Trigger::YouStop)},
                         other(seat), stopped.card, occasionOf(stopped));
        if (endStep() && card.kind == Kind::Riposte)
            throwPunch(seat, index, damageOf(seat, index, Kind::Riposte, stopped.damage),
                       Cause::Riposte);
    }

    /// `answer` is the card that softens the punch or hurts back, or kNoCard.
    void land(CardIndex answer) {
        const Punch punch = settlePunch();
        const Seat puncher = other(punch.target);
        int damage = punch.damage;
        if (answer != kNoCard && game_.card(answer).softens > 0) {
            damage = std::max(0, damage - game_.card(answer).softens);
            report({EventType::Softened, punch.target, answer, kNoCell, kNoCell,
                    punch.damage - damage});
        }
        actions_.hurt(punch.target, punch.card, damage, Cause::Punch);
        if (answer != kNoCard && game_.card(answer).remiseDamage > 0)
            actions_.hurt(puncher, answer, game_.card(answer).remiseDamage, Cause::Remise);
        if (endIfKnockedOut())
            return;

        const Card& card = game_.card(punch.card);
        actions_.discardAtRandom(punch.target, card.targetDiscards);
        if (card.targetLosesEnergy > 0)
            actions_.changeEnergy(punch.target, -card.targetLosesEnergy, Cause::Card);
        abilities_.raise(
            {bitOf(Trigger::Lands), bitOf(Trigger::YourPunchLands), bitOf(Trigger::YouAreHit)},
            puncher, punch.card, occasionOf(punch));
        table_.turn.landed[puncher] = game_.hasAbilities();
        endStep();
    }

    // Turns and rounds

    void finishTurnOnceWithinLimit() {
        if (state_.piles[table_.active].hand.size() > house_.handLimit) {
            table_.phase = Phase::Discard;
            return;
        }
        table_.phase = Phase::Act;
        table_.turn = {};
        for (Powers& powers : table_.powers)
            powers.beginTurn();
        if (++table_.clock < 2 * house_.turnsPerRound) {
            beginTurn(other(table_.active));
        } else if (house_.knockoutsOnly) {
            table_.clock = 0;
            beginTurn(other(table_.active));
        } else {
            endRound();
        }
    }

    void beginBout() {
        table_.phase = Phase::Act;
        report({.type = EventType::RoundBegan, .player = 0, .amount = table_.round});
        beginTurn(0);
    }

    void beginTurn(Seat seat) {
        table_.active = seat;
        report({.type = EventType::TurnBegan, .player = seat});
        actions_.draw(seat, 1);
        abilities_.raise({.allied = bitOf(Trigger::TurnBegins)}, seat, kNoCard);
        endStep();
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

        const Seat opener = house_.openerOf(++table_.round);
        table_.clock = 0;
        table_.players[0].dealt = table_.players[1].dealt = 0;
        report({.type = EventType::RoundBegan, .player = opener, .amount = table_.round});
        for (const Seat seat : {0, 1}) {
            dropStance(seat, Cause::Bell);
            if (const int bonus = table_.players[seat].nextPunch; bonus > 0)
                actions_.changeNextPunch(seat, -bonus, Cause::Bell);
            actions_.changeEnergy(seat, house_.bellEnergy, Cause::Bell);
            actions_.draw(seat, house_.bellHand - state_.piles[seat].hand.size());
        }
        table_.active = opener;
        abilities_.raise({.allied = bitOf(Trigger::Bell), .hostile = bitOf(Trigger::Bell)}, opener,
                         kNoCard);
        if (endStep())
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
    Actions<Observer> actions_;
    Abilities<Observer> abilities_;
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

} // namespace rr::ring
