#pragma once

#include "engine/core/game.h"
#include "engine/ring/cards.h"

namespace rr::ring {

class Describer;
struct Tactics;

/// Ring's rules over the cards of one match. See rr::Game for what each function promises.
class Game {
public:
    static constexpr GameId kId = GameId::Ring;
    static constexpr bool kPlayRevealsHand = true;
    using Card = ring::Card;
    using House = ring::House;
    using Table = ring::Table;
    using Describer = ring::Describer;
    using Tactics = ring::Tactics;
    using State = BasicState<Table>;
    using Observer = BasicObserver<Table>;
    using MoveList = FixedList<Move, 2 * kMaxCardKinds + 1>;

    /// `cards` are in the roster's order.
    Game(const House& house, std::vector<Card> cards, Roster roster);

    [[nodiscard]] const House& house() const { return house_; }
    [[nodiscard]] const Card& card(CardIndex index) const { return cards_[index]; }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] static CardMask openCards() { return {}; }
    [[nodiscard]] const CardMask& leaders() const { return leaders_; }
    [[nodiscard]] bool hasAbilities() const { return house_.rulesVersion >= kRulesWithAbilities; }
    /// Whether the card has an ability with one of these triggers.
    [[nodiscard]] bool reactsTo(CardIndex index, std::uint32_t triggers) const {
        return (triggers_[index] & triggers) != 0;
    }
    static constexpr bool isCell(Cell /*cell*/) { return false; }

    // rules.cpp
    [[nodiscard]] State start(const DeckPair& decks, std::uint64_t seed,
                              const Observer& observer = {}, const Openings& openings = {}) const;
    void apply(State& state, Move move) const;
    void apply(State& state, Move move, const Observer& observer) const;

    // moves.cpp
    /// The cards that the actor could play now, if they held them.
    [[nodiscard]] CardMask playableCards(const Table& table) const;
    void listMoves(const State& state, MoveList& moves) const;
    [[nodiscard]] std::optional<Refusal> whyNot(const State& state, CardIndex card,
                                                Cell cell) const;
    static Move randomMove(const State& /*state*/, const MoveList& moves, Random& chance) {
        return moves[chance.below(moves.size())];
    }
    [[nodiscard]] int cost(const Table& /*table*/, Seat /*seat*/, CardIndex index) const {
        return cards_[index].cost;
    }

    // position.cpp
    [[nodiscard]] std::string notation(const Table& table, Move move) const;
    [[nodiscard]] static Json writeCell(Cell cell);
    [[nodiscard]] Json writePosition(const State& state) const;
    [[nodiscard]] State readPosition(const Json& json) const;

private:
    template <class Keep>
    void narrowPlays(const Table& table, Keep&& keep) const;
    [[nodiscard]] const Condition* unmetRequirement(const Table& table, CardIndex card) const;
    /// By every rule but the cards' own requirements.
    [[nodiscard]] CardMask cardsAllowed(const Table& table) const;

    House house_;
    std::vector<Card> cards_;
    Roster roster_;

    CardMask punches_;
    CardMask recoveries_;
    CardMask onlyCards_;
    CardMask answers_;
    CardMask ripostes_;
    CardMask leaders_;
    CardMask conditional_; ///< The cards with requirements.
    std::array<std::uint32_t, kMaxCardKinds> triggers_{};
    std::array<CardMask, kFamilyNames.size()> answersTo_;
    std::array<CardMask, kMaxEnergy + 1> affordable_;
};

} // namespace rr::ring
