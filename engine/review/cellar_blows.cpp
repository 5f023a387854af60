#include "engine/review/cellar_blows.h"

#include "engine/core/phrases.h"

namespace rr::review::cellar {
namespace {

/// False for the hit of a troop that both lines treat alike: others have cleared its way.
bool standsOut(const Lines& lines, const Blow& blow) {
    const TroopFate* better = lines.fateOf(blow.agent, kBetter);
    const TroopFate* worse = lines.fateOf(blow.agent, kWorse);
    return blow.byAbility || better == nullptr || worse == nullptr || better->home != worse->home ||
           better->changedBy != worse->changedBy ||
           lines.trials().view().table.attacker == better->home;
}

/// What follows from an enemy troop's fate on the better line, if anything plain does.
Text sequelOf(const Lines& lines, TroopId troop, const TroopFate& fate, bool isLastChief) {
    if (!fate.fell()) {
        return fate.age() == affinage::kPeriods ? phrase("then.brink") : Text();
    }
    if (isLastChief) {
        const auto wins = [&](const Course<G>& better, const Course<G>&) {
            return better.isWonBy(lines.me(), kLater);
        };
        return lines.trials().often(wins) >= kMostly ? phrase("then.lose") : Text();
    }
    if (lines.isChief(troop))
        return {};
    for (const auto& [chief, each] : lines.seen()) {
        if (each.side == lines.foe() && lines.isChief(chief) &&
            lines.fateOf(chief, kBetter)->cell != kNoCell && lines.isGuarded(chief, kWorse) &&
            !lines.isGuarded(chief, kBetter))
            return phrase("then.unguards");
    }
    if (lines.printed(troop).yield > 0)
        return phrase("then.no-yield");
    const TroopFate* spared = lines.fateOf(troop, kWorse, kLater);
    if (fate.fellBy != Cause::Time && spared->dealt > 0 && lines.seen().contains(spared->target))
        return phrase("then.before-hit", {lines.nameOf(spared->target)});
    return {};
}

} // namespace

void findBlowTo(const Lines& lines, Findings& found, TroopId troop) {
    const TroopFate* better = lines.fateOf(troop, kBetter);
    const TroopFate* worse = lines.fateOf(troop, kWorse);
    if (better == nullptr || worse == nullptr || better->age() <= worse->age())
        return;
    Blow blow = extraBlow(*better, *worse);
    if (blow.cause == Cause::Time) {
        // It is pushed as its own time flows, by a troop that the mover knocked behind it.
        const TroopFate* pushedLess = lines.fateOf(blow.pusher, kWorse);
        const TroopId pusher = blow.pusher;
        blow =
            pushedLess != nullptr ? extraBlow(*lines.fateOf(pusher, kBetter), *pushedLess) : Blow();
        blow.pusher = pusher;
    }
    if (blow.periods == 0 || blow.cause == Cause::Time || !lines.canName(blow))
        return;

    const bool isLast = lines.isChief(troop) && !lines.soon(kBetter).hasChief(lines.foe());
    const Text victim = isLast ? phrase("who.last-chief") : lines.nameOf(troop);
    const Text author = standsOut(lines, blow) ? lines.authorOf(blow) : phrase("who.your-attack");
    Text words;
    if (blow.pusher != kNoTroop)
        words = phrase(better->fell() ? "why.pushes-off" : "why.pushes",
                       {author, victim, lines.nameOf(blow.pusher)});
    else if (better->fellBy == Cause::Time)
        words = phrase("why.hits-to-death", {author, victim});
    else if (better->fell())
        words = phrase(better->blows.size() > 1 ? "why.helps-fell" : "why.fells", {author, victim});
    else if (better->age() - worse->age() > blow.periods)
        words = phrase(worse->blows.empty() ? "why.hits-add-up" : "why.hits-add-more",
                       {victim, phrase("why.periods", better->age() - worse->age())});
    else
        words = phrase(worse->blows.empty() ? "why.ages" : "why.ages-more",
                       {author, victim, phrase("why.periods", better->age() - worse->age())});

    Found finding{.wordings = {words},
                  .nudge = phrase(lines.isChief(troop) ? "nudge.their-chief" : "nudge.their-troop"),
                  .vividness = (better->fell() ? 0.8 : 0.55) + (lines.isChief(troop) ? 0.2 : 0),
                  .erase = lines.eraseFateOf(troop, kSoon)};
    if (const Text sequel = sequelOf(lines, troop, *better, isLast); !sequel.byLanguage.empty())
        finding.wordings.insert(finding.wordings.begin(), phrase("why.with", {words, sequel}));
    lines.draw(finding, troop, blow, better->fell(), kBetter);
    found.push_back(finding);
}

} // namespace rr::review::cellar
