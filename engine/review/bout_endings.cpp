#include "engine/review/bout_endings.h"

#include "engine/core/phrases.h"

namespace rr::review::bout {
namespace {

double oftenOnly(const Lines& lines, int line, Seat winner, Ending by, int horizon) {
    return lines.trials().often([&](const Course<G>& better, const Course<G>& worse) {
        const Course<G>& course = line == kBetter ? better : worse;
        return course.isWonBy(winner, horizon) && course.states[horizon].table.result->by == by &&
               !(line == kBetter ? worse : better).isWonBy(winner, horizon);
    });
}

void addEnding(const Lines& lines, Findings& found, Seat winner, int horizon,
               std::vector<Text> wordings, std::string_view nudge, double vividness) {
    found.push_back(
        {.wordings = std::move(wordings),
         .nudge = phrase(nudge),
         .arrows = {ringRound({Spot::Kind::Life, other(winner)},
                              winner == lines.me() ? Arrow::Tone::Gain : Arrow::Tone::Danger)},
         .vividness = vividness - 0.1 * horizon,
         .horizon = horizon,
         .erase = eraseWinOf<G>(winner),
         .isEnding = true});
}

/// How the bout stands as it goes to the judges.
Text scoreWords(const Lines& lines) {
    const ring::Boxer& own = lines.table().players[lines.me()];
    const ring::Boxer& theirs = lines.table().players[lines.foe()];
    const auto rounds = [&](const Course<G>& course) {
        return boxer(course, lines.me(), kLater).roundsWon -
               boxer(course, lines.foe(), kLater).roundsWon;
    };
    if (lines.edgeIn(rounds).often < kSometimes)
        return phrase("why.life-decides", {own.life, theirs.life});
    return phrase(own.dealt > theirs.dealt    ? "why.points-ahead"
                  : own.dealt == theirs.dealt ? "why.points-level"
                                              : "why.points-behind",
                  {own.dealt, theirs.dealt});
}

} // namespace

void findWin(const Lines& lines, Findings& found, int horizon) {
    const int life = lines.table().players[lines.foe()].life;
    const double knockouts = oftenOnly(lines, kBetter, lines.me(), Ending::Knockout, horizon);
    const double decisions = oftenOnly(lines, kBetter, lines.me(), Ending::Points, horizon);
    if (knockouts >= kSometimes && knockouts >= decisions) {
        const bool isSure = lines.trials().often([&](const Course<G>& better, const Course<G>&) {
            return better.isWonBy(lines.me(), kSoon);
        }) == 1;
        const bool isNow = horizon == kSoon || oftenOnly(lines, kBetter, lines.me(),
                                                         Ending::Knockout, kSoon) >= kSometimes;
        const Text words =
            phrase(!isNow                                     ? "why.knockout-next"
                   : isSure && lines.cannotAnswer()           ? "why.knockout-unanswered"
                   : isSure                                   ? "why.knockout"
                   : lines.breathesFirst()                    ? "why.energy-for-knockout"
                   : !lines.endsInPunch() && !lines.answers() ? "why.draws-for-knockout"
                                                              : "why.may-knock-out",
                   life);
        std::vector<Text> wordings{words};
        if (lines.stopsPunching() && isNow)
            wordings.insert(wordings.begin(), phrase("why.stops-short", life));
        addEnding(lines, found, lines.me(), horizon, wordings, "nudge.knockout", 0.9);
    } else if (decisions >= kSometimes) {
        addEnding(lines, found, lines.me(), horizon, {scoreWords(lines)}, "nudge.points", 0.6);
    }
}

void findLoss(const Lines& lines, Findings& found, int horizon) {
    const int life = lines.table().players[lines.me()].life;
    const double knockouts = oftenOnly(lines, kWorse, lines.foe(), Ending::Knockout, horizon);
    const double decisions = oftenOnly(lines, kWorse, lines.foe(), Ending::Points, horizon);
    if (decisions >= kSometimes && decisions > knockouts)
        return addEnding(lines, found, lines.foe(), horizon, {scoreWords(lines)}, "nudge.points",
                         0.6);
    if (knockouts < kSometimes)
        return;
    Text words;
    if (lines.answers() && lines.worseMove().verb == Verb::Take)
        words = lines.table().punch.damage >= life
                    ? phrase("why.punch-kills", {lines.nameOf(lines.table().punch.card)})
                    : phrase("why.punch-nearly-kills", life - lines.table().punch.damage);
    else if (lines.leavesWinded())
        words = phrase("why.winded-and-low", life);
    else if (const CardIndex card = lines.keptAnswer(); card != kNoCard)
        words = phrase("why.need-answer", {life, lines.nameOf(card)});
    else if (horizon == kSoon && lines.worseMove().verb == Verb::Play &&
             lines.printed(lines.worseMove().card).punches())
        words = phrase("why.riposte-kills", life);
    else if (lines.energyEdge().often >= kMostly)
        words = phrase("why.need-energy", life);
    else if (lines.edgeIn([&](const Course<G>& course) { return boxer(course, lines.me()).life; })
                 .often >= kMostly)
        words = phrase("why.need-life", life);
    else
        return;
    addEnding(lines, found, lines.foe(), horizon, {words}, "nudge.low", 0.9);
}

} // namespace rr::review::bout
