#include "engine/review/bout_powers.h"

#include "engine/core/phrases.h"

namespace rr::review::bout {

void findLastingGains(const Lines& lines, Findings& found) {
    const auto add = [&](const Text& words, const Found::Erase& erase) {
        found.push_back({.wordings = {words},
                         .nudge = phrase("nudge.card"),
                         .vividness = 0.45,
                         .erase = erase});
    };
    const Edge bonus =
        lines.edgeIn([&](const Course<G>& course) { return boxer(course, lines.me()).nextPunch; });
    if (bonus.often >= kOften)
        add(phrase("why.next-punch", bonus.usual),
            [me = lines.me()](G::State& state, const G::State& other, int, int) {
                state.table.players[me].nextPunch = other.table.players[me].nextPunch;
            });
    const Edge points = lines.edgeIn([&](const Course<G>& course) {
        return boxer(course, lines.me()).dealt + boxer(course, lines.foe()).life;
    });
    if (points.often >= kMostly && std::ranges::count(lines.sample(kBetter).upTo(kSoon),
                                                      EventType::PointsAdded, &Event::type) > 0)
        add(lines.withRound(phrase("why.judges", points.usual), kSoon, true).front(),
            eraseDamageTo(lines.foe()));
    for (const Move move : lines.trials().moves(kBetter)) {
        const auto liesOut = [&](const Course<G>& course) {
            return course.states[kSoon].table.powers[lines.me()].placeOf(move.card) >= 0 ? 1 : 0;
        };
        if (move.verb == Verb::Play && lines.edgeIn(liesOut).often >= kMostly)
            add(phrase("why.stance",
                       2 * lines.trials().game().house().turnsPerRound - lines.table().clock - 1),
                [me = lines.me()](G::State& state, const G::State& other, int, int) {
                    state.table.powers[me] = other.table.powers[me];
                });
    }
}

void findTheirAbility(const Lines& lines, Findings& found) {
    const CardIndex power = lines.abilityOn(kWorse, lines.foe());
    if (power == kNoCard)
        return;
    const bool draws = lines.abilityOn(kWorse, lines.foe(), EventType::Drew) == power;
    found.push_back(
        {.wordings = {phrase(draws ? "why.feeds-cards" : "why.sets-off", {lines.nameOf(power)})},
         .nudge = phrase("nudge.their-power"),
         .vividness = 0.45,
         .erase = [foe = lines.foe()](G::State& state, const G::State& other, int, int) {
             state.table.players[foe].energy = other.table.players[foe].energy;
             state.piles[foe] = other.piles[foe];
         }});
}

} // namespace rr::review::bout
