#pragma once

#include "engine/affinage/cards.h"
#include "engine/core/game.h"

namespace rr::affinage {

/// What an attacker may do.
struct Choices {
    CellMask targets = 0;
    bool sweep = false;

    [[nodiscard]] bool any() const { return targets != 0 || sweep; }
    [[nodiscard]] bool several() const { return (sweep ? targets : targets & (targets - 1)) != 0; }
};

/// The choices of the troop on `cell`, if it attacked now.
inline Choices choicesOf(const Table& table, Cell cell) {
    const Troop& troop = table.board[cell];
    if (troop.attack <= 0)
        return {};
    const Seat enemy = other(sideOf(cell));
    const CellMask exposed = table.occupied & sideMask(enemy) & ~table.sheltered();
    const CellMask facing = exposed & laneMask(enemy, lineOf(cell));
    if (troop.has(FixedAim))
        return {std::bit_floor(facing), false};
    CellMask targets = troop.has(AnyLine) ? exposed : facing;
    if (!troop.has(AnyTroop))
        targets &= ~table.guardedChiefs();
    return {targets, troop.has(Sweep) && exposed != 0};
}

class Describer;
struct Tactics;

/// Affinage's rules over the cards of one match. See rr::Game for what each function promises.
class Game {
public:
    static constexpr GameId kId = GameId::Affinage;
    /// Shown the other hand, the AI plays no better, so nothing is spent on guessing it.
    static constexpr bool kPlayRevealsHand = false;
    using Card = affinage::Card;
    using House = affinage::House;
    using Table = affinage::Table;
    using Describer = affinage::Describer;
    using Tactics = affinage::Tactics;
    using State = BasicState<Table>;
    using Observer = BasicObserver<Table>;
    static constexpr int kCells = kLines * kPeriods;
    using MoveList =
        FixedList<Move, kMaxCardKinds * 2 * kCells + kMaxPairCards * kCells * kCells + 1>;

    /// `cards` are in the roster's order.
    Game(const House& house, std::vector<Card> cards, Roster roster);

    [[nodiscard]] const House& house() const { return house_; }
    [[nodiscard]] const Card& card(CardIndex index) const { return cards_[index]; }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const CardMask& openCards() const { return startingChiefs_; }
    [[nodiscard]] const CardMask& chiefCards() const { return chiefs_; }
    /// The card that lies on each sealed lane; kNoCard if the set has none.
    [[nodiscard]] CardIndex sealCard() const { return seal_; }
    [[nodiscard]] const CardMask& leaders() const { return leaders_; }
    /// The match must have a card with that permanent number.
    [[nodiscard]] CardIndex cardNumbered(int number) const;
    [[nodiscard]] bool hasAbilities() const { return house_.rulesVersion >= kRulesWithAbilities; }
    /// Whether the card, or any card, has an ability with one of these triggers.
    [[nodiscard]] bool reactsTo(CardIndex index, std::uint32_t triggers) const {
        return (triggers_[index] & triggers) != 0;
    }
    [[nodiscard]] bool anyReactsTo(std::uint32_t triggers) const {
        return (allTriggers_ & triggers) != 0;
    }
    static constexpr bool isCell(Cell cell) { return cell % kSideStride < kCells; }

    [[nodiscard]] int cost(const Table& table, Seat seat, CardIndex index) const {
        const Card& printed = cards_[index];
        if (printed.kind != Kind::Chief)
            return printed.cost;
        const int placed = table.players[seat].chiefsPlaced;
        if (placed >= 2)
            return house_.laterChiefCost;
        return printed.starting && placed == 1 ? house_.secondChiefCost : printed.cost;
    }
    /// Whether the troop on `cell` attacks as one with the troop just behind it.
    [[nodiscard]] bool joinsUp(const Table& table, Cell cell) const {
        const CardIndex older = table.board[cell].card;
        return cards_[older].joinsUp && periodOf(cell) > 1 && table.board[cell - 1].card == older &&
               (table.phase != Phase::Attack || (table.waiting & maskOf(cell - 1)) != 0);
    }

    // rules.cpp
    [[nodiscard]] State start(const DeckPair& decks, std::uint64_t seed,
                              const Observer& observer = {}, const Openings& openings = {}) const;
    void apply(State& state, Move move) const;
    void apply(State& state, Move move, const Observer& observer) const;

    // moves.cpp
    void listMoves(const State& state, MoveList& moves) const;
    [[nodiscard]] std::optional<Refusal> whyNot(const State& state, CardIndex card,
                                                Cell cell) const;
    Move randomMove(const State& state, const MoveList& moves, Random& chance) const;

    // position.cpp
    [[nodiscard]] std::string notation(const Table& table, Move move) const;
    [[nodiscard]] static Json writeCell(Cell cell);
    [[nodiscard]] Json writePosition(const State& state) const;
    [[nodiscard]] State readPosition(const Json& json) const;

private:
    House house_;
    std::vector<Card> cards_;
    Roster roster_;

    CardMask chiefs_;
    CardMask startingChiefs_;
    CardMask leaders_;
    CardIndex seal_ = kNoCard;
    std::array<std::uint32_t, kMaxCardKinds> triggers_{};
    std::uint32_t allTriggers_ = 0;
};

} // namespace rr::affinage
