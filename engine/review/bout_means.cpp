#include "engine/review/bout_means.h"

#include "engine/core/phrases.h"

namespace rr::review::bout {
namespace {

Text familiesOf(const ring::Card& card) {
    std::vector<Text> families;
    for (const ring::Family family :
         {ring::Family::Straight, ring::Family::Hook, ring::Family::Uppercut}) {
        if (card.canStop(family))
            families.push_back(
                phrase("who." + std::string(ring::kFamilyNames[static_cast<int>(family)])));
    }
    return families.size() > 2 ? phrase("who.any-family") : joined(families, "who.and");
}

std::vector<Text> worthOfKeeping(const Lines& lines, Move move) {
    const ring::Card& card = lines.printed(move.card);
    const Text name = lines.nameOf(move.card);
    const ring::Boxer& own = lines.table().players[lines.me()];
    const bool isFull = own.energy == lines.trials().game().house().maxEnergy;
    if (move.verb == Verb::Spit && move == lines.worseMove() && isFull)
        return {phrase("why.spit-at-full", {name})};
    if (move.verb != Verb::Play) {
        if (card.stops != 0) {
            const Text words = phrase("why.keep-to-stop", {name, familiesOf(card)});
            if (move.verb == Verb::Spit && 2 * own.energy > lines.trials().game().house().maxEnergy)
                return {phrase("why.enough-energy", {own.energy, words}), words};
            return {words};
        }
        if (card.punches())
            return {phrase(card.damage > 1 ? "why.keep-punch" : "why.keep-cheap-punch",
                           {name, card.damage})};
        return {phrase("why.keep-recovery", {name})};
    }
    if (card.recovers())
        return {phrase("why.recovery-too-soon", {name})};
    if (lines.answers())
        return lines.withFutility(phrase("why.keep-for-harder", {name}));
    if (card.kind == ring::Kind::Riposte || lines.printed(move.card).remiseDamage > 0)
        return lines.withFutility(phrase("why.better-as-answer", {name}));
    if (lines.oftenStopped(kWorse, move.card) >= kOften)
        return {phrase("why.would-be-stopped", {name, lines.table().players[lines.foe()].energy})};
    return lines.withFutility(phrase("why.keep-for-later", {name}));
}

} // namespace

void findEnergy(const Lines& lines, Findings& found) {
    const Edge edge = lines.energyEdge();
    if (edge.often < kOften)
        return;
    const bool theyAreNext = lines.sample(kWorse).states[kSoon].table.active == lines.foe();
    const bool spits =
        std::ranges::count(lines.trials().moves(kBetter), Verb::Spit, &Move::verb) > 0;
    double vividness = 0.5;
    Text words;
    if (lines.leavesWinded() && (theyAreNext || lines.answers())) {
        words = phrase(lines.answers() ? "why.winded-answering" : "why.winded");
    } else if (lines.ringsBell() && spits) {
        words = phrase("why.bell-refills", edge.usual);
    } else {
        words = phrase(lines.ringsBell() ? "why.energy-next-round"
                       : theyAreNext     ? "why.energy-to-answer"
                                         : "why.energy-to-attack",
                       edge.usual);
        vividness = 0.15;
    }
    found.push_back({.wordings = lines.withAbility(lines.withFutility(words), words,
                                                   {EventType::EnergyChanged}),
                     .nudge = phrase("nudge.energy"),
                     .arrows = {ringRound({Spot::Kind::Energy, lines.me()}, Arrow::Tone::Gain)},
                     .vividness = vividness,
                     .erase = [me = lines.me()](G::State& state, const G::State& other, int, int) {
                         state.table.players[me].energy = other.table.players[me].energy;
                     }});
}

void findTheirMeans(const Lines& lines, Findings& found) {
    const Edge drained =
        lines.edgeIn([&](const Course<G>& course) { return -boxer(course, lines.foe()).energy; });
    const Edge stripped = lines.edgeIn([&](const Course<G>& course) {
        return -course.states[kSoon].piles[lines.foe()].hand.size();
    });
    if (!lines.endsInPunch() || std::max(drained.often, stripped.often) < kOften)
        return;
    const bool winds = lines.trials().often([&](const Course<G>& better, const Course<G>& worse) {
        return boxer(better, lines.foe()).energy == 0 && boxer(worse, lines.foe()).energy > 0;
    }) >= kMostly;
    found.push_back(
        {.wordings = {phrase(
             winds ? "why.winds-them"
             : lines.oftenStopped(kBetter, lines.trials().moves(kBetter).back().card) >= kSometimes
                 ? "why.makes-them-pay"
                 : "why.drains-them")},
         .nudge = phrase("nudge.damage"),
         .arrows = {ringRound({Spot::Kind::Energy, lines.foe()}, Arrow::Tone::Gain)},
         .vividness = winds ? 0.4 : 0.1,
         .erase = [foe = lines.foe()](G::State& state, const G::State& other, int, int) {
             state.table.players[foe].energy = other.table.players[foe].energy;
             state.piles[foe] = other.piles[foe];
         }});
}

void findCardsKept(const Lines& lines, Findings& found) {
    CardMask told;
    for (const Move move : lines.trials().moves(kWorse)) {
        if (move.card == kNoCard || told.has(move.card) || !lines.keeps(move.card))
            continue;
        told.add(move.card);
        const auto erase = [me = lines.me(), card = move.card](G::State& state,
                                                               const G::State& other, int, int) {
            Piles& piles = state.piles[me];
            const int wanted = other.piles[me].hand.count(card);
            while (piles.hand.count(card) > wanted)
                piles.removeFromHand(card);
            while (piles.hand.count(card) < wanted)
                piles.hand.add(card);
        };
        found.push_back(
            {.wordings = worthOfKeeping(lines, move),
             .nudge = phrase("nudge.waste"),
             .arrows = {ringRound(cardSpot(lines.view(), move.card), Arrow::Tone::Gain)},
             .vividness = move == lines.worseMove() ? 0.4 : -0.1,
             .erase = erase});
    }
}

void findCardsDrawn(const Lines& lines, Findings& found) {
    const Edge edge = lines.edgeIn([&](const Course<G>& course) {
        return course.states[kSoon].piles[lines.me()].hand.size();
    });
    const bool renews =
        lines.ringsBell() && lines.trials().moves(kBetter).front().verb == Verb::Spit;
    if (edge.often < kMostly && !renews)
        return;
    const bool rests =
        !lines.answers() && lines.table().turn.leads == 0 && !lines.table().turn.recovered &&
        lines.trials().moves(kBetter).back().verb == Verb::End &&
        std::ranges::count(lines.trials().moves(kBetter), Verb::Play, &Move::verb) == 0 &&
        std::ranges::count(lines.trials().moves(kWorse), Verb::Play, &Move::verb) > 0;
    found.push_back(
        {.wordings = lines.withFutility(
             edge.often < kMostly ? phrase("why.bell-renews")
             : rests
                 ? phrase("why.rests", {lines.nameOf(std::ranges::find(lines.trials().moves(kWorse),
                                                                       Verb::Play, &Move::verb)
                                                         ->card)})
                 : phrase("why.more-cards", edge.usual)),
         .nudge = phrase("nudge.waste"),
         .vividness = rests ? 0.3 : 0,
         .erase = [me = lines.me()](G::State& state, const G::State& other, int, int) {
             state.piles[me] = other.piles[me];
         }});
}

void findRecoverySpat(const Lines& lines, Findings& found) {
    if (lines.worseMove().verb != Verb::Spit || !lines.printed(lines.worseMove().card).recovers() ||
        std::ranges::count(lines.trials().moves(kBetter),
                           makeMove(Verb::Play, lines.worseMove().card)) == 0)
        return;
    found.push_back(
        {.wordings = {phrase("why.play-not-spit", {lines.nameOf(lines.worseMove().card)})},
         .nudge = phrase("nudge.waste"),
         .vividness = 0.4,
         .erase = [me = lines.me()](G::State& state, const G::State& other, int, int) {
             state.piles[me] = other.piles[me];
             state.table.players[me].energy = other.table.players[me].energy;
             state.table.players[me].life = other.table.players[me].life;
         }});
}

} // namespace rr::review::bout
