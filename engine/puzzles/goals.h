#pragma once

#include "engine/affinage/tactics.h"
#include "engine/puzzles/proof.h"
#include "engine/ring/tactics.h"

// What each goal means in each game. A verdict here never rests on a card that is not shown.
namespace rr::puzzles {

class Fingerprint {
public:
    template <class... Numbers>
    void mix(Numbers... numbers) {
        ((hash_ = scramble(hash_ + static_cast<std::uint64_t>(numbers) + 1)), ...);
    }
    void mixCards(const Piles& piles) {
        piles.hand.kinds().forEach(
            [&](CardIndex card) { mix(card << 8 | piles.hand.count(card)); });
        mix(1 << 20 | piles.deck.size());
    }
    void mixPowers(const Powers& powers) {
        for (int place = 0; place < powers.size(); ++place)
            mix(powers[place] << 2 | (powers.isUsed(place) ? 2 : 0) |
                (powers.isPlayed(place) ? 1 : 0));
    }
    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

template <Game G>
struct Task {
    const G& game;
    typename G::State root;
    Goal goal;
    int target;

    [[nodiscard]] Seat hero() const { return root.table.actor(); }
    [[nodiscard]] bool turnIsOver(const typename G::State& state) const {
        return G::Tactics::turnOf(state.table) != G::Tactics::turnOf(root.table);
    }
};

constexpr Outcome metIf(bool condition) {
    return condition ? Outcome::Met : Outcome::Missed;
}

// Affinage

inline int fallen(const Task<affinage::Game>& task, const affinage::Game::State& state) {
    const Seat foe = other(task.hero());
    const CardBag& discard = state.piles[foe].discard;
    int troops = 0;
    discard.kinds().forEach([&](CardIndex card) {
        if (task.game.card(card).isTroop())
            troops += discard.count(card) - task.root.piles[foe].discard.count(card);
    });
    return troops;
}

/// Nothing while play must go on.
inline std::optional<Outcome> outcomeOf(const Task<affinage::Game>& task,
                                        const affinage::Game::State& state) {
    const affinage::Table& table = state.table;
    const Seat hero = task.hero();
    if (table.result)
        return metIf(table.result->winner == hero);
    if (!task.turnIsOver(state))
        return std::nullopt;
    if (task.goal == Goal::Survive)
        return table.active == hero ? std::optional(metIf(table.hasChief(hero))) : std::nullopt;
    if (table.active == hero)
        return Outcome::Unknown; // A skipped turn would stretch "this turn".
    if (task.goal == Goal::Chain)
        return metIf(fallen(task, state) >= task.target);

    // The enemy keeps a chief by passing, and no card brings one back from the discard pile.
    const Piles& piles = state.piles[table.active];
    const CardMask& chiefs = task.game.chiefCards();
    if (table.hasChief(table.active))
        return Outcome::Missed;
    if (!(piles.hand.kinds() & chiefs).any() &&
        std::ranges::none_of(piles.deck, [&](CardIndex card) { return chiefs.has(card); }))
        return Outcome::Met;
    return std::nullopt;
}

/// How comfortably the goal was met, which tells the enemy's best try from a feeble one.
inline int marginOf(const Task<affinage::Game>& task, const affinage::Game::State& state) {
    int room = 0;
    forEachBit(state.table.occupied & affinage::sideMask(task.hero()),
               [&](int cell) { room += affinage::kPeriods + 1 - affinage::periodOf(cell); });
    return task.goal == Goal::Survive ? room : 0;
}

inline std::uint64_t fingerprintOf(const Task<affinage::Game>& task,
                                   const affinage::Game::State& state) {
    const affinage::Table& table = state.table;
    Fingerprint print;
    print.mix(std::uint64_t{table.occupied} << 32 | table.moved, table.sealed,
              std::uint64_t{table.waiting} << 32 | table.used,
              table.turn << 16 | table.active << 12 | static_cast<int>(table.phase) << 8 |
                  table.attacker,
              task.goal == Goal::Chain ? fallen(task, state) : 0);
    forEachBit(table.occupied,
               [&](int cell) { print.mix(std::bit_cast<std::uint64_t>(table.board[cell])); });
    for (const Seat seat : {0, 1}) {
        const affinage::Player& player = table.players[seat];
        print.mix(player.cheese << 16 | player.chiefsPlaced << 1 | (player.skipsTurn ? 1 : 0));
        print.mixPowers(table.powers[seat]);
        print.mixCards(state.piles[seat]);
    }
    return print.value();
}

// Ring

inline std::optional<Outcome> outcomeOf(const Task<ring::Game>& task,
                                        const ring::Game::State& state) {
    const ring::Table& table = state.table;
    const Seat hero = task.hero();
    const Seat foe = other(hero);
    if (table.result && table.result->winner == foe)
        return Outcome::Missed;
    if (task.goal == Goal::Survive) {
        if (table.result || (task.turnIsOver(state) && table.active == hero))
            return metIf(table.players[hero].life > 0);
        return std::nullopt;
    }
    if (task.goal == Goal::Chain &&
        task.root.table.players[foe].life - table.players[foe].life >= task.target)
        return Outcome::Met;
    if (table.result)
        return metIf(task.goal == Goal::Win && table.result->winner == hero);
    return task.turnIsOver(state) ? std::optional(Outcome::Missed) : std::nullopt;
}

inline int marginOf(const Task<ring::Game>& task, const ring::Game::State& state) {
    return state.table.players[task.hero()].life - state.table.players[other(task.hero())].life;
}

inline std::uint64_t fingerprintOf(const Task<ring::Game>& /*task*/,
                                   const ring::Game::State& state) {
    const ring::Table& table = state.table;
    const ring::Turn& turn = table.turn;
    Fingerprint print;
    print.mix(ring::Tactics::turnOf(table) << 4 | static_cast<int>(table.phase) << 1 | table.active,
              table.punch.damage << 9 | table.punch.card << 1 | table.punch.target,
              turn.leads << 4 | (table.punch.riposte ? 8 : 0) | (turn.combatOver ? 4 : 0) |
                  (turn.recovered ? 2 : 0) | (turn.playedOnlyCard ? 1 : 0));
    for (const Seat seat : {0, 1}) {
        const ring::Boxer& boxer = table.players[seat];
        print.mix(boxer.life << 8 | boxer.energy, boxer.dealt << 8 | boxer.roundsWon,
                  boxer.nextPunch << 1 | (turn.landed[seat] ? 1 : 0));
        print.mixPowers(table.powers[seat]);
        print.mixCards(state.piles[seat]);
    }
    return print.value();
}

} // namespace rr::puzzles
