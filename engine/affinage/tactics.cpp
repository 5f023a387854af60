#include "engine/affinage/tactics.h"

#include "engine/core/quick_key.h"

namespace rr::affinage {
namespace {

using State = Game::State;

bool hasSpareChief(const Game& game, const Piles& piles) {
    return (piles.hand.kinds() & game.chiefCards()).any() ||
           std::ranges::any_of(piles.deck,
                               [&](CardIndex card) { return game.chiefCards().has(card); });
}

/// Tells apart the positions of one turn.
std::uint64_t fingerprint(const State& state) {
    const Table& table = state.table;
    QuickKey key;
    key.add(std::uint64_t{table.occupied} << 32 | table.moved);
    forEachBit(table.occupied,
               [&](int cell) { key.add(std::bit_cast<std::uint64_t>(table.board[cell])); });
    key.add(table.players[table.active].cheese << 16 | static_cast<int>(table.phase) << 8 |
            table.attacker);
    const Powers& powers = table.powers[table.active];
    for (int place = 0; place < powers.size(); ++place)
        key.add(powers.isPlayed(place) ? 1 : 0);
    const CardBag& hand = state.piles[table.active].hand;
    hand.kinds().forEach([&](CardIndex card) { key.add(card << 8 | hand.count(card)); });
    return scramble(key.bits());
}

class KillFinder {
public:
    KillFinder(const Game& game, const State& root, const std::function<bool()>& keepLooking)
        : game_(game), root_(root), seat_(root.table.active), keepLooking_(keepLooking) {}

    std::optional<Move> find() {
        for (int cards = 0; cards <= kMaxCards && !gaveUp_; ++cards) {
            moreCardsPossible_ = false;
            const std::optional<Move> move = winningMove(root_, cards);
            if (move || !moreCardsPossible_)
                return move;
        }
        return std::nullopt;
    }

private:
    static constexpr int kMaxCards = 8;

    std::optional<Move> winningMove(const State& state, int cardsLeft) {
        Game::MoveList moves;
        game_.listMoves(state, moves);
        for (const Move move : moves) {
            if (move.verb == Verb::Play && cardsLeft == 0) {
                moreCardsPossible_ = true;
                break;
            }
            gaveUp_ = gaveUp_ || !keepLooking_();
            if (gaveUp_)
                break;
            State next = state;
            game_.apply(next, move);
            if (wins(next, cardsLeft - (move.verb == Verb::Play ? 1 : 0)))
                return move;
        }
        return std::nullopt;
    }

    bool wins(const State& state, int cardsLeft) {
        const Table& table = state.table;
        if (table.result)
            return table.result->winner == seat_;
        if (table.turn != root_.table.turn)
            return table.active != seat_ && Tactics::isDoomed(game_, state, table.active);
        if (dependsOnLuck(root_, state, seat_))
            return false;
        const std::uint64_t key = fingerprint(state) + (table.phase == Phase::Play ? cardsLeft : 0);
        return std::exchange(seen_[key % seen_.size()], key) != key &&
               winningMove(state, cardsLeft).has_value();
    }

    const Game& game_;
    const State& root_;
    Seat seat_;
    const std::function<bool()>& keepLooking_;
    std::array<std::uint64_t, 8192> seen_{};
    bool moreCardsPossible_ = false;
    bool gaveUp_ = false;
};

/// Whether the active player has a chief after `move`, or can place one within `cards` more cards.
bool keepsChief(const Game& game, const State& state, Move move, int cards) {
    const Seat seat = state.table.active;
    State next = state;
    game.apply(next, move);
    if (next.table.hasChief(seat))
        return true;
    if (cards == 0 || next.piles[seat].deck.size() != state.piles[seat].deck.size())
        return false;
    if (!(next.piles[seat].hand.kinds() & game.chiefCards()).any())
        return false;
    Game::MoveList moves;
    game.listMoves(next, moves);
    if (std::ranges::any_of(moves, [&](Move later) {
            return later.verb == Verb::Play && game.chiefCards().has(later.card);
        }))
        return true;
    if (cards == 1 || next.chance != state.chance)
        return false;
    // Only a card with an effect can bring cheese or free a cell.
    return std::ranges::any_of(moves, [&](Move later) {
        return later.verb == Verb::Play && !game.card(later.card).effects.empty() &&
               keepsChief(game, next, later, cards - 1);
    });
}

} // namespace

Tactics::Surroundings::Surroundings(const Table& table) {
    for (int line = 0; line < kLines; ++line) {
        const CellMask troops = table.occupied & (laneMask(0, line) | laneMask(1, line));
        QuickKey key;
        key.add(std::uint64_t{troops} << 8 | table.active << 4 | static_cast<int>(table.phase));
        forEachBit(troops,
                   [&](int cell) { key.add(std::bit_cast<std::uint64_t>(table.board[cell])); });
        lines_[line] = key.bits();
        board_ += lines_[line];
    }
}

std::optional<Move> Tactics::sureWin(const Game& game, const ViewOf<Game>& view,
                                     const std::function<bool()>& keepLooking) {
    Random chance;
    const State world = sampleWorld(view, chance);
    if (hasSpareChief(game, world.piles[other(view.seat)]))
        return std::nullopt;
    return KillFinder(game, world, keepLooking).find();
}

bool Tactics::isDoomed(const Game& game, const State& state, Seat seat) {
    // Where the enemy is checked first, taking their last chief would still win.
    return !game.house().defeatOnAnyTurn && !state.table.hasChief(seat) &&
           !hasSpareChief(game, state.piles[seat]);
}

void Tactics::dropSuicides(const Game& game, const State& world, Game::MoveList& moves) {
    if (world.table.phase != Phase::Play)
        return;
    int kept = 0;
    for (const Move move : moves) {
        if (keepsChief(game, world, move, 2))
            moves[kept++] = move;
    }
    if (kept > 0)
        moves.shrinkTo(kept);
}

bool Tactics::looksAbsurd(const Game& game, const Table& table, Move move) {
    if (move.verb != Verb::Play || move.first == kNoCell)
        return false;
    const Card& card = game.card(move.card);
    if (card.isTroop())
        return periodOf(move.first) == kPeriods && (card.kind == Kind::Chief || card.yield > 0);
    const bool harms = std::ranges::any_of(card.effects, [](const Effect& effect) {
        return effect.on == Scope::Chosen &&
               (effect.amount < 0 || term(effect.type).sense == Sense::Harms);
    });
    return harms && sideOf(move.first) == table.active;
}

} // namespace rr::affinage
