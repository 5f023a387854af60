#include "engine/affinage/game.h"

#include "engine/core/redraw.h"

#include <ranges>

namespace rr::affinage {
namespace {

constexpr CellMask kWholeBoard = sideMask(0) | sideMask(1);

/// The troops across the board that the one on `cell` could swap with.
CellMask swapPartners(const Game& game, const Table& table, CellMask candidates, Cell cell) {
    const int cost = game.card(table.board[cell].card).cost;
    return troopsWhere(table, candidates & ~sideMask(sideOf(cell)),
                       [&](const Troop& troop) { return game.card(troop.card).cost == cost; });
}

/// Narrows the board, rule by rule, to the cells on which the active player may play a card.
/// Both the list of moves and the explanations come from here, so they cannot disagree.
template <class OnRefused>
class TargetFilter {
public:
    TargetFilter(const Game& game, const Table& table, const Card& card, OnRefused onRefused)
        : game_(game), table_(table), card_(card), onRefused_(onRefused) {}

    CellMask run() {
        narrowByPlace();
        switch (card_.target.aim) {
        case Aim::FreeCell: keep(~table_.occupied, {Reason::Occupied}); break;
        case Aim::Lane: narrowLanes(); break;
        case Aim::Pair: narrowPairs(); break;
        default: narrowTroops();
        }
        return cells_;
    }

private:
    void keep(CellMask allowed, Refusal refusal) {
        onRefused_(cells_ & ~allowed, refusal);
        cells_ &= allowed;
    }

    template <class Test>
    void keepTroops(Reason reason, Test&& test) {
        keep(troopsWhere(table_, cells_, test), {reason});
    }

    void narrowByPlace() {
        const Target& target = card_.target;
        const CellMask own = sideMask(table_.active);
        if (target.sides != Sides::Either)
            keep(target.sides == Sides::Own ? own : ~own, {Reason::WrongSide});
        if (target.sides != Sides::Own)
            keep(own | ~table_.sheltered(), {Reason::Sealed});
        if (target.onlyPeriod != 0)
            keep(periodMask(target.onlyPeriod), {Reason::WrongPeriod, target.onlyPeriod});
        for (int period = 1; period < target.minPeriod; ++period)
            keep(~periodMask(period), {Reason::TooYoung, target.minPeriod});
        if (target.line)
            keep(laneMask(0, *target.line) | laneMask(1, *target.line),
                 {Reason::WrongLine, *target.line});
        if (target.needsOwnTroopOnLine)
            keep(wholeLines(table_.occupied & own), {Reason::NeedsOwnTroopOnLine});
    }

    void narrowLanes() {
        if (card_.effect(EffectType::Seal) != nullptr)
            keep(~table_.sealed, {Reason::Sealed});
        else
            keep(wholeLanes(table_.occupied), {Reason::Empty});
    }

    void narrowPairs() {
        keep(table_.occupied, {Reason::Empty});
        keep(~table_.chiefs, {Reason::WrongCard});
        if (game_.hasAbilities())
            keepTroops(Reason::WrongCard, [&](const Troop& troop) {
                return game_.card(troop.card).kind != Kind::Token;
            });
        CellMask paired = 0;
        forEachBit(cells_, [&](int cell) {
            paired |= swapPartners(game_, table_, cells_, static_cast<Cell>(cell));
        });
        keep(paired, {Reason::NoSwapPartner});
    }

    void narrowTroops() {
        const Target& target = card_.target;
        keep(table_.occupied, {Reason::Empty});
        if (target.chief)
            keep(table_.chiefs, {Reason::NotAChief});
        if (target.noChief)
            keep(~table_.chiefs, {Reason::IsAChief});
        if (target.maxDefence)
            keep(troopsWhere(
                     table_, cells_,
                     [&](const Troop& troop) { return troop.defence <= *target.maxDefence; }),
                 {Reason::TooTough, *target.maxDefence});
        if (target.mine)
            keepTroops(Reason::NotAMine,
                       [&](const Troop& troop) { return game_.card(troop.card).yield > 0; });
        if (target.cardNumber != 0)
            keepTroops(Reason::WrongCard, [&](const Troop& troop) {
                return game_.roster()[troop.card].number == target.cardNumber;
            });
        if (target.exactly)
            keepTroops(Reason::WrongFigures,
                       [&](const Troop& troop) { return troop.ownFigures() == *target.exactly; });
        for (const Effect& effect : card_.effects) {
            if (effect.type != EffectType::GiveTrait || effect.on != Scope::Chosen)
                continue;
            keepTroops(Reason::HasTrait,
                       [&](const Troop& troop) { return (troop.traits & effect.amount) == 0; });
            keepTroops(Reason::FixedAim, [&](const Troop& troop) {
                return (troop.barredTraits() & effect.amount) == 0;
            });
        }
        if (target.noneInFront) {
            CellMask behind = 0;
            for (int period = kPeriods; period > 1; --period)
                behind |= ((table_.occupied | behind) & periodMask(period)) >> 1;
            keep(~behind, {Reason::TroopInFront});
        }
    }

    const Game& game_;
    const Table& table_;
    const Card& card_;
    OnRefused onRefused_;
    CellMask cells_ = kWholeBoard;
};

bool skipsInVain(const Table& table, const Card& card) {
    return table.players[other(table.active)].skipsTurn && !card.isTroop() &&
           card.effect(EffectType::SkipTurn) != nullptr;
}

std::optional<Reason> whyNotPower(const Game& game, const Powers& powers, int place) {
    if (game.card(powers[place]).effects.empty())
        return Reason::WorksByItself;
    return powers.isPlayed(place) ? std::optional(Reason::AlreadyPlayed) : std::nullopt;
}

void listPlays(const Game& game, const Table& table, CardIndex index, Game::MoveList& moves) {
    const Card& card = game.card(index);
    if (skipsInVain(table, card))
        return;
    if (card.target.aim == Aim::Nothing)
        return moves.push(makeMove(Verb::Play, index));

    const CellMask cells = TargetFilter(game, table, card, [](CellMask, Refusal) {}).run();
    if (card.target.aim != Aim::Pair) {
        Move* next = moves.end();
        forEachBit(card.target.aim == Aim::Lane ? cells & periodMask(1) : cells,
                   [&](int cell) { *next++ = makeMove(Verb::Play, index, cell); });
        return moves.growTo(next);
    }
    forEachBit(cells & sideMask(table.active), [&](int own) {
        forEachBit(swapPartners(game, table, cells, own),
                   [&](int enemy) { moves.push(makeMove(Verb::Play, index, own, enemy)); });
    });
}

void listChiefMoves(const Game& game, const Table& table, Game::MoveList& moves) {
    const CellMask own = sideMask(table.active);
    Move* next = moves.end();
    forEachBit(table.chiefs & own & ~table.moved, [&](int from) {
        const CellMask here = maskOf(from);
        const bool steps = game.card(table.board[from].card).steps;
        CellMask reach = periodMask(periodOf(from));
        if (game.house().onlyWandererMoves)
            reach = steps ? reach : 0;
        else if (steps)
            reach |= (here << 1 | here >> 1) & wholeLanes(here);
        forEachBit(reach & own & ~table.occupied,
                   [&](int to) { *next++ = makeMove(Verb::MoveChief, kNoCard, from, to); });
    });
    moves.growTo(next);
}

} // namespace

Game::Game(const House& house, std::vector<Card> cards, Roster roster)
    : house_(house), cards_(std::move(cards)), roster_(std::move(roster)) {
    for (int place = 0; place < roster_.size(); ++place) {
        const auto index = static_cast<CardIndex>(place);
        if (cards_[index].kind == Kind::Chief)
            chiefs_.add(index);
        if (cards_[index].starting)
            startingChiefs_.add(index);
        if (cards_[index].effect(EffectType::Seal) != nullptr)
            seal_ = index;
        if (cards_[index].kind == Kind::Leader)
            leaders_.add(index);
        for (const Ability& ability : cards_[index].abilities)
            triggers_[index] |= bitOf(ability.when);
        allTriggers_ |= triggers_[index];
    }
}

CardIndex Game::cardNumbered(int number) const {
    const auto places = std::views::iota(0, roster_.size());
    return static_cast<CardIndex>(*std::ranges::lower_bound(
        places, number, {}, [&](int place) { return roster_[place].number; }));
}

void Game::listMoves(const State& state, MoveList& moves) const {
    moves.clear();
    const Table& table = state.table;
    if (table.result)
        return;
    if (table.phase == Phase::Attack) {
        const Choices choices = choicesOf(table, table.attacker);
        forEachBit(choices.targets,
                   [&](int cell) { moves.push(makeMove(Verb::Attack, kNoCard, cell)); });
        if (choices.sweep)
            moves.push(makeMove(Verb::Sweep));
        return;
    }

    if (table.phase == Phase::Redraw)
        return listRedraws(state, startingChiefs_, moves);

    moves.push(makeMove(Verb::Next));
    if (table.phase == Phase::Move)
        return listChiefMoves(*this, table, moves);
    const auto offer = [&](CardIndex index) {
        if (cost(table, table.active, index) <= table.players[table.active].cheese)
            listPlays(*this, table, index, moves);
    };
    state.piles[table.active].hand.kinds().forEach(offer);
    const Powers& powers = table.powers[table.active];
    for (int place = 0; place < powers.size(); ++place) {
        if (!whyNotPower(*this, powers, place))
            offer(powers[place]);
    }
}

std::optional<Refusal> Game::whyNot(const State& state, CardIndex card, Cell cell) const {
    const Table& table = state.table;
    const Powers& powers = table.powers[table.active];
    if (const int place = powers.placeOf(card); place >= 0) {
        if (const std::optional<Reason> reason = whyNotPower(*this, powers, place))
            return Refusal{*reason};
    } else if (state.piles[table.active].hand.count(card) == 0) {
        return Refusal{Reason::NotInHand};
    }
    if (table.phase != Phase::Play)
        return Refusal{Reason::WrongPhase};
    if (const int price = cost(table, table.active, card);
        price > table.players[table.active].cheese)
        return Refusal{Reason::TooDear, price};
    if (skipsInVain(table, cards_[card]))
        return Refusal{Reason::AlreadySkipping};
    if (cards_[card].target.aim == Aim::Nothing)
        return std::nullopt;

    std::optional<Refusal> forCell;
    const CellMask cells =
        TargetFilter(*this, table, cards_[card], [&](CellMask refused, Refusal refusal) {
            if (cell != kNoCell && (refused & maskOf(cell)) != 0)
                forCell = refusal;
        }).run();
    if (!forCell && cells == 0)
        return Refusal{Reason::NoTarget};
    return forCell;
}

Move Game::randomMove(const State& state, const MoveList& moves, Random& chance) const {
    const Table& table = state.table;
    if (table.phase == Phase::Play && !table.hasChief(table.active) &&
        (state.piles[table.active].hand.kinds() & chiefs_).any()) {
        const auto placesChief = [&](Move move) {
            return move.verb == Verb::Play && chiefs_.has(move.card);
        };
        if (const auto count = std::ranges::count_if(moves, placesChief); count > 0) {
            int toSkip = chance.below(static_cast<int>(count));
            return *std::ranges::find_if(
                moves, [&](Move move) { return placesChief(move) && toSkip-- == 0; });
        }
    }
    return moves[chance.below(moves.size())];
}

} // namespace rr::affinage
