#include "engine/ring/tactics.h"

namespace rr::ring {
namespace {

/// A world, with what the attacker really knows of it.
struct Line {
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

    [[nodiscard]] std::optional<Move> winningMove(const Line& line) const {
        if (!withinReach(line))
            return std::nullopt;
        Game::MoveList moves;
        game_.listMoves(line.state, moves);
        for (const Move move : moves) {
            if (worthTrying(line, move) && wins(afterOwn(line, move)))
                return move;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool withinReach(const Line& line) const {
        int damage = 0;
        line.held.forEachCopy([&](CardIndex index) {
            const Card& card = game_.card(index);
            damage += std::max(card.damage + card.followUpBonus, card.remiseDamage);
        });
        return damage >= line.state.table.players[other(seat_)].life;
    }

    [[nodiscard]] bool worthTrying(const Line& line, Move move) const {
        const Table& table = line.state.table;
        if (move.verb == Verb::Spit)
            return table.turn.leads == 0 && move.card >= line.lastSpat &&
                   table.players[seat_].energy < game_.house().maxEnergy;
        return move.verb == Verb::Take ||
               (move.verb == Verb::Play && line.held.count(move.card) > 0);
    }

    [[nodiscard]] Line afterOwn(Line line, Move move) const {
        const Game::State& state = line.state;
        const bool spitsDrawnCard =
            move.verb == Verb::Spit &&
            state.piles[seat_].hand.count(move.card) > line.held.count(move.card);
        if (move.card != kNoCard && !spitsDrawnCard)
            line.held.remove(move.card);
        line.lastSpat = move.verb == Verb::Spit ? move.card : 0;
        const bool lands = state.table.phase == Phase::Answer &&
                           (move.verb == Verb::Take || game_.card(move.card).remiseDamage > 0);
        if (lands && game_.card(state.table.punch.card).targetDiscards > 0)
            line.held = {};
        game_.apply(line.state, move);
        return line;
    }

    [[nodiscard]] Line afterAnswer(Line line, CardIndex card) const {
        Piles& foe = line.state.piles[other(seat_)];
        if (line.foeKnown.count(card) > 0) {
            line.foeKnown.remove(card);
        } else {
            line.foeMaybe.remove(card);
            --line.foeHidden;
        }
        foe.hand.add(card);
        const int draws = game_.card(card).draws;
        line.foeHidden += draws;
        if (draws > foe.deck.size()) { // A reshuffle could bring back any discarded card.
            line.foeMaybe.add(card);
            std::exchange(foe.discard, {}).forEachCopy([&](CardIndex discarded) {
                line.foeMaybe.add(discarded);
            });
        }
        game_.apply(line.state, makeMove(Verb::Play, card));
        return line;
    }

    [[nodiscard]] bool wins(const Line& line) const {
        const Table& table = line.state.table;
        if (table.result)
            return table.result->winner == seat_;
        if (!keepLooking_())
            return false;
        if (table.actor() == seat_)
            return winningMove(line).has_value();
        if (table.phase != Phase::Answer)
            return false;

        Line taken = line;
        game_.apply(taken.state, makeMove(Verb::Take));
        bool always = wins(taken);
        const CardMask possible =
            line.foeKnown.kinds() | (line.foeHidden > 0 ? line.foeMaybe.kinds() : CardMask{});
        (possible & game_.playableCards(table)).forEach([&](CardIndex card) {
            always = always && wins(afterAnswer(line, card));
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
    Line line{sampleWorld(view, chance), view.piles[view.seat].hand, foe.hand, foe.unseen,
              foe.handSize - foe.hand.size()};
    // Each card that they might answer with is put in their hand when its turn comes.
    Piles& foePiles = line.state.piles[other(view.seat)];
    foePiles.hand = foePiles.known = {};
    return KnockoutFinder(game, view.seat, keepLooking).winningMove(line);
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
    return card.kind == Kind::Recovery && card.draws == 0 &&
           (card.gainsEnergy == 0 || fullEnergy) &&
           (card.gainsLife == 0 || boxer.life == game.house().life);
}

} // namespace rr::ring
