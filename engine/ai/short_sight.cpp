#include "engine/ai/short_sight.h"

#include "engine/affinage/forecast.h"

namespace rr::ai {

int faceValue(const affinage::Game& game, const affinage::Game::State& state, Seat seat) {
    using namespace affinage;
    const Table& table = state.table;
    int value = 0;
    forEachBit(table.occupied, [&](int cell) {
        const Troop& troop = table.board[cell];
        const int yearsLeft = kPeriods - periodOf(cell);
        const bool isChief = (table.chiefs & maskOf(cell)) != 0;
        const int worth = 1 + troop.attack + troop.defence + std::popcount(troop.traits) +
                          game.card(troop.card).yield +
                          (isChief ? 2 * yearsLeft : std::min(yearsLeft, 1));
        value += sideOf(cell) == seat ? worth : -worth;
    });
    value += 3 * std::popcount(table.guardedChiefs() & sideMask(seat));
    // A card is for playing, so the hand counts for little.
    return 2 * value + state.piles[seat].hand.size();
}

int faceValue(const ring::Game& /*game*/, const ring::Game::State& state, Seat seat) {
    constexpr int kPerLife = 4;
    constexpr int kEnoughEnergy = 2;
    const ring::Table& table = state.table;
    int lead = table.players[seat].life - table.players[other(seat)].life;
    if (table.phase == ring::Phase::Answer) // A punch in the air is as good as landed.
        lead += table.punch.target == seat ? -table.punch.damage : table.punch.damage;
    return 2 * (kPerLife * lead + state.piles[seat].hand.size()) +
           3 * std::min(table.players[seat].energy, kEnoughEnergy) + table.players[seat].nextPunch;
}

int dangerAfter(const affinage::Game& game, const ViewOf<affinage::Game>& view, Move move) {
    const affinage::Forecast forecast = affinage::forecastOf(game, view, move, 0);
    if (forecast.wins)
        return 0;
    return forecast.loses ? kMaxCells : std::popcount(forecast.endangered);
}

int dangerAfter(const ring::Game& game, const ViewOf<ring::Game>& view, Move move) {
    constexpr int kLowLife = 3; // One ordinary punch.
    const ring::Boxer& boxer = view.table.players[view.seat];
    if (boxer.life > kLowLife)
        return 0;
    const auto heals = [&](CardIndex card) { return game.card(card).gainsLife > 0; };
    const auto answers = [&](CardIndex card) { return game.card(card).stops != 0; };
    if (move.verb == Verb::Spit || move.verb == Verb::Discard)
        return heals(move.card) || answers(move.card) ? 1 : 0;
    if (move.verb != Verb::End)
        return 0;

    const CardBag& hand = view.piles[view.seat].hand;
    const CardMask playable = game.playableCards(view.table);
    bool careless = false;
    hand.kinds().forEach([&](CardIndex card) {
        careless |= heals(card) && playable.has(card);
        careless |= answers(card) && boxer.energy == 0 && hand.size() > 1;
    });
    return careless ? 1 : 0;
}

} // namespace rr::ai
