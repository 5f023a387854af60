#include "engine/ring/tactics.h"

namespace rr::ring {
namespace {

/// A world, with what the attacker really knows of it.
struct Attempt {
    Game::State state;
    CardBag held;     ///< The attacker's cards, without those drawn along the way.
    CardBag foeKnown; ///< What the foe holds for certain.
    CardBag foeMaybe; ///< What their other cards may be.
    int foeHidden = 0;
    CardIndex lastSpat = 0; ///< Spits go in one order, since every order comes to the same.
};

class KnockoutFinder {
public:
    KnockoutFinder(const Game& game, Seat seat, const std::function<bool()>& keepLooking)
        : game_(game), seat_(seat), keepLooking_(keepLooking) {}

    [[nodiscard]] std::optional<Move> winningMove(const Attempt& attempt) const {
        if (!withinReach(attempt))
            return std::nullopt;
        Game::MoveList moves;
        game_.listMoves(attempt.state, moves);
        for (const Move move : moves) {
            if (worthTrying(attempt, move) && wins(afterOwn(attempt, move)))
                return move;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool withinReach(const Attempt& attempt) const {
        // Only a bound, to spare the search: a knockout that needs more than this is not found.
        const int fromAbilities = game_.hasAbilities() ? kMaxNextPunch + 1 : 0;
        int damage = attempt.state.table.players[seat_].nextPunch;
        attempt.held.forEachCopy([&](CardIndex index) {
            const Card& card = game_.card(index);
            damage += std::max(card.damage + card.followUpBonus, card.remiseDamage) +
                      (card.abilities.empty() && attempt.state.table.powers[seat_].size() == 0
                           ? 0
                           : fromAbilities);
        });
        return damage >= attempt.state.table.players[other(seat_)].life;
    }

    [[nodiscard]] bool worthTrying(const Attempt& attempt, Move move) const {
        const Table& table = attempt.state.table;
        // Any card gives energy, but which was drawn decides what else its spitting triggers.
        if (move.verb == Verb::Spit && game_.hasAbilities() && attempt.held.count(move.card) == 0)
            return false;
        if (move.verb == Verb::Spit)
            return table.turn.leads == 0 && move.card >= attempt.lastSpat &&
                   table.players[seat_].energy < game_.house().maxEnergy;
        return move.verb == Verb::Take ||
               (move.verb == Verb::Play && attempt.held.count(move.card) > 0);
    }

    [[nodiscard]] Attempt afterOwn(Attempt attempt, Move move) const {
        const Game::State& state = attempt.state;
        const bool spitsDrawnCard =
            move.verb == Verb::Spit && !game_.hasAbilities() &&
            state.piles[seat_].hand.count(move.card) > attempt.held.count(move.card);
        if (move.card != kNoCard && !spitsDrawnCard)
            attempt.held.remove(move.card);
        attempt.lastSpat = move.verb == Verb::Spit ? move.card : 0;
        apply(attempt, move);
        return attempt;
    }

    /// Makes the move, and forgets what it leaves to luck.
    void apply(Attempt& attempt, Move move) const {
        const Seat foe = other(seat_);
        CardBag discarded = attempt.state.piles[foe].discard;
        const auto watch = [&](const Game::State& state, const Event& event) {
            if (event.player == seat_ && event.type == EventType::Discarded)
                attempt.held = {};
            if (event.player == foe && event.type == EventType::Drew)
                ++attempt.foeHidden;
            if (event.player == foe && event.type == EventType::Reshuffled)
                discarded.forEachCopy([&](CardIndex card) { attempt.foeMaybe.add(card); });
            discarded = state.piles[foe].discard;
        };
        game_.apply(attempt.state, move, std::ref(watch));
    }

    [[nodiscard]] Attempt afterAnswer(Attempt attempt, CardIndex card) const {
        Piles& foe = attempt.state.piles[other(seat_)];
        if (attempt.foeKnown.count(card) > 0) {
            attempt.foeKnown.remove(card);
        } else {
            attempt.foeMaybe.remove(card);
            --attempt.foeHidden;
        }
        foe.hand.add(card);
        apply(attempt, makeMove(Verb::Play, card));
        return attempt;
    }

    [[nodiscard]] bool wins(const Attempt& attempt) const {
        const Table& table = attempt.state.table;
        if (table.result)
            return table.result->winner == seat_;
        if (!keepLooking_())
            return false;
        if (table.actor() == seat_)
            return winningMove(attempt).has_value();
        if (table.phase != Phase::Answer)
            return false;

        Attempt taken = attempt;
        apply(taken, makeMove(Verb::Take));
        bool always = wins(taken);
        const CardMask possible = attempt.foeKnown.kinds() |
                                  (attempt.foeHidden > 0 ? attempt.foeMaybe.kinds() : CardMask{});
        (possible & game_.playableCards(table)).forEach([&](CardIndex card) {
            always = always && wins(afterAnswer(attempt, card));
        });
        return always;
    }

    const Game& game_;
    Seat seat_;
    const std::function<bool()>& keepLooking_;
};

} // namespace

std::optional<Move> Tactics::sureWin(const Game& game, const ViewOf<Game>& view,
                                     const std::function<bool()>& keepLooking) {
    Random chance;
    const SeenPiles& foe = view.piles[other(view.seat)];
    Attempt attempt{sampleWorld(view, chance), view.piles[view.seat].hand, foe.hand, foe.unseen,
                    foe.handSize - foe.hand.size()};
    // Each card that they might answer with is put in their hand when its turn comes.
    Piles& foePiles = attempt.state.piles[other(view.seat)];
    foePiles.hand = foePiles.known = {};
    return KnockoutFinder(game, view.seat, keepLooking).winningMove(attempt);
}

void Tactics::dropSuicides(const Game& game, const Game::State& world, Game::MoveList& moves) {
    if (world.table.phase != Phase::Answer)
        return;
    int kept = 0;
    for (const Move move : moves) {
        Game::State next = world;
        game.apply(next, move);
        if (!next.table.result || next.table.result->winner != other(world.table.actor()))
            moves[kept++] = move;
    }
    if (kept > 0)
        moves.shrinkTo(kept);
}

bool Tactics::looksAbsurd(const Game& game, const Table& table, Move move) {
    const Boxer& boxer = table.players[table.actor()];
    const bool fullEnergy = boxer.energy == game.house().maxEnergy;
    if (move.verb != Verb::Play)
        return move.verb == Verb::Spit && fullEnergy;
    const Card& card = game.card(move.card);
    return card.kind == Kind::Recovery && card.abilities.empty() && card.draws == 0 &&
           (card.gainsEnergy == 0 || fullEnergy) &&
           (card.gainsLife == 0 || boxer.life == boxer.maxLife);
}

} // namespace rr::ring
