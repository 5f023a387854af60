#include "engine/core/phrases.h"
#include "engine/review/cellar_blows.h"
#include "engine/review/cellar_harms.h"
#include "engine/review/cellar_uses.h"
#include "engine/review/cellar_waste.h"

namespace rr::review {
namespace cellar {
namespace {

/// Why the worse line ends with no chief: an ability in sight may be what topples the last one.
Text chieflessWords(const Lines& lines) {
    CardIndex culprit = kNoCard;
    for (const Event& event : lines.trials().deals()[0][kWorse].upTo(kSoon)) {
        if (event.type == EventType::Fell && event.player == lines.me() &&
            lines.trials().game().chiefCards().has(event.card))
            culprit = event.source;
    }
    return lines.isInSight(culprit)
               ? phrase("why.ability-fells-chief", {lines.view().card(culprit).name})
               : phrase("why.no-chief");
}

void findEndings(const Lines& lines, Findings& found) {
    const auto only = [&](Seat winner, int line, int horizon) {
        return lines.trials().often([&](const Course<G>& better, const Course<G>& worse) {
            return (line == kBetter ? better : worse).isWonBy(winner, horizon) &&
                   !(line == kBetter ? worse : better).isWonBy(winner, horizon);
        });
    };
    if (only(lines.foe(), kWorse, kSoon) >= kMostly)
        found.push_back({.wordings = {chieflessWords(lines)},
                         .nudge = phrase("nudge.no-chief"),
                         .vividness = 1,
                         .erase = eraseWinOf<G>(lines.foe()),
                         .isEnding = true});
    if (only(lines.me(), kBetter, kLater) >= kMostly)
        found.push_back({.wordings = {phrase("why.last-chief")},
                         .nudge = phrase("nudge.their-chief"),
                         .vividness = 0.3,
                         .horizon = kLater,
                         .erase = eraseWinOf<G>(lines.me()),
                         .isEnding = true});
}

void findCheese(const Lines& lines, Findings& found) {
    const auto edge = [&](Seat seat) {
        return lines.soon(kBetter).players[seat].cheese - lines.soon(kWorse).players[seat].cheese;
    };
    const auto erase = [](G::State& state, const G::State& other, int, int) {
        for (const Seat seat : {0, 1})
            state.table.players[seat].cheese = other.table.players[seat].cheese;
    };
    const bool robs = edge(lines.foe()) < 0;
    if (!robs && edge(lines.me()) <= 0)
        return;
    found.push_back({.wordings = {robs ? phrase("why.robs", -edge(lines.foe()))
                                       : phrase("why.saves", edge(lines.me()))},
                     .nudge = phrase("nudge.cheese"),
                     .arrows = {ringRound({Spot::Kind::Cheese, robs ? lines.foe() : lines.me()},
                                          Arrow::Tone::Gain)},
                     .vividness = robs ? 0.3 : -0.1,
                     .erase = erase});
}

void findCardsDrawn(const Lines& lines, Findings& found) {
    const auto drawn = [&](int line) {
        const Course<G>& course = lines.trials().deals()[0][line];
        return static_cast<int>(std::ranges::count_if(
            std::span(course.events).first(course.ownEvents), [&](const Event& event) {
                return event.player == lines.me() &&
                       (event.type == EventType::Drew || event.type == EventType::CardStolen);
            }));
    };
    if (drawn(kBetter) <= drawn(kWorse))
        return;
    found.push_back({.wordings = {phrase("why.more-cards", drawn(kBetter) - drawn(kWorse))},
                     .nudge = phrase("nudge.card"),
                     .vividness = 0.2,
                     .erase = [](G::State& state, const G::State& other, int, int) {
                         state.piles = other.piles;
                     }});
}

bool gainsTurn(const Lines& lines) {
    return lines.soon(kBetter).active == lines.me() && lines.soon(kWorse).active != lines.me() &&
           !lines.soon(kBetter).result;
}

/// With another player to move, no part of the two positions compares.
Found extraTurn() {
    return {.wordings = {phrase("why.extra-turn")},
            .nudge = phrase("nudge.card"),
            .erase = [](G::State& state, const G::State& other, int, int) { state = other; }};
}

Findings findAll(const Lines& lines) {
    if (gainsTurn(lines))
        return {extraTurn()};
    Findings found;
    findEndings(lines, found);
    for (const auto& [troop, fate] : lines.seen()) {
        if (fate.side == lines.me())
            findHarmTo(lines, found, troop);
        if (!lines.isSteady(troop))
            continue;
        if (fate.side == lines.me())
            findUseOf(lines, found, troop);
        else
            findBlowTo(lines, found, troop);
        findChangeTo(lines, found, troop);
    }
    findCardsKept(lines, found);
    findCheese(lines, found);
    findCardsDrawn(lines, found);
    return found;
}

} // namespace
} // namespace cellar

std::vector<Finding<affinage::Game>> findingsOf(const PlayerView& view,
                                                const Trials<affinage::Game>& trials) {
    return cellar::findAll(cellar::Lines(view, trials));
}

} // namespace rr::review
