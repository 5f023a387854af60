#include "engine/review/cellar_harms.h"

#include "engine/core/phrases.h"

namespace rr::review::cellar {
namespace {

bool gainsAgeless(const Lines& lines, TroopId troop) {
    return lines.figuresOf(troop, kBetter).has(affinage::Ageless) &&
           !lines.figuresOf(troop, kWorse).has(affinage::Ageless);
}

/// A chief's only guard on the worse line, if it falls in that deal.
TroopId lostGuardOf(const Lines& lines, TroopId chief, int deal) {
    if (!lines.isChief(chief) || !lines.isGuarded(chief, kWorse))
        return kNoTroop;
    const affinage::CellMask guards =
        lines.soon(kWorse).occupied & ~lines.soon(kWorse).chiefs &
        affinage::wholeLanes(maskOf(lines.fateOf(chief, kWorse)->cell));
    for (const auto& [troop, fate] : lines.fates(0, kSoon, kWorse)) {
        const TroopFate* later = lines.fateOf(troop, kWorse, kLater, deal);
        if (fate.cell != kNoCell && guards == maskOf(fate.cell) && lines.seen().contains(troop) &&
            later != nullptr && later->fell() && later->fellBy != Cause::Time)
            return troop;
    }
    return kNoTroop;
}

/// How the better line wards off an enemy's blow, as the key of a phrase; empty if unclear.
std::string_view wardOf(const Lines& lines, TroopId troop, const Blow& blow) {
    const TroopFate* fate = lines.fateOf(troop, kBetter);
    const TroopFate* attacker = lines.fateOf(blow.agent, kBetter);
    if (fate == nullptr || fate->cell == kNoCell)
        return {};
    if ((lines.soon(kBetter).sheltered() & maskOf(fate->cell)) != 0)
        return "why.seals-else";
    if (attacker != nullptr && attacker->cell == kNoCell)
        return "why.removes-else";
    if (lines.isChief(troop) && lines.isGuarded(troop, kBetter) && !lines.isGuarded(troop, kWorse))
        return "why.guards-else";
    return lines.figuresOf(troop, kBetter).defence > lines.figuresOf(troop, kWorse).defence
               ? "why.armours-else"
               : "";
}

Found harmOf(const Lines& lines, TroopId troop, const TroopFate& better, const TroopFate& worse,
             int deal) {
    const Text victim = lines.nameOf(troop);
    const int periods = worse.age() - better.age();
    Blow blow = extraBlow(worse, better);
    if (blow.periods == 0 && worse.fell() && worse.fellBy != Cause::Time && !worse.blows.empty())
        blow = worse.blows.back();
    Found finding{.wordings = {},
                  .nudge = phrase(lines.isChief(troop) ? "nudge.your-chief" : "nudge.your-troop"),
                  .vividness = (worse.fell() ? 0.7 : 0.5) + (lines.isChief(troop) ? 0.2 : 0)};
    const bool losesGuard =
        lines.isChief(troop) && lines.isGuarded(troop, kBetter) && !lines.isGuarded(troop, kWorse);
    Text words;
    if (blow.periods == 0) {
        const bool placedOlder = better.arrived && periodOf(worse.home) > periodOf(better.home);
        const Text turns = phrase(
            "why.turns", placedOlder ? periodOf(worse.home) - periodOf(better.home) : periods);
        const bool isAgeless = (lines.printed(troop).traits & affinage::Ageless) != 0;
        if (gainsAgeless(lines, troop))
            words =
                phrase(lines.isChief(troop) ? "change.ageless-chief" : "change.ageless", {victim});
        else if (worse.fellBy == Cause::Time)
            words = phrase("why.dies-of-age", {victim});
        else if (isAgeless || worse.fellBy == Cause::Fatigue)
            words = phrase("why.far-from-pit", {victim});
        else
            words =
                phrase(lines.printed(troop).yield > 0 ? "why.yields-longer" : "why.lives-longer",
                       {victim, turns});
    } else if (blow.cause == Cause::Time && lines.seen().contains(blow.pusher)) {
        words = phrase(worse.fell() ? "why.queue-fells" : "why.queue",
                       {lines.nameOf(blow.pusher), victim});
    } else if (const TroopId guard = lostGuardOf(lines, troop, deal);
               guard != kNoTroop && blow.by == lines.foe() && blow.pusher == kNoTroop &&
               blow.cause == Cause::Attack) {
        words = phrase("why.guard-falls", {lines.nameOf(guard), victim});
        blow = {.agent = lines.canName(blow) ? blow.agent : kNoTroop};
        finding.arrows.push_back(ringRound(lines.spotOf(guard, kWorse), Arrow::Tone::Danger));
    } else if (blow.cause == Cause::Time || !lines.canName(blow)) {
        blow = {};
        finding.vividness -= losesGuard ? 0.3 : 0.7;
        words = phrase(losesGuard     ? "why.unguarded"
                       : worse.fell() ? "why.one-hit-away"
                                      : "why.exposed",
                       {victim});
    } else if (blow.by == lines.me()) {
        words = phrase("why.harms-own", {lines.authorOf(blow), victim});
    } else if (blow.pusher != kNoTroop) {
        words = phrase("why.can-push", {lines.authorOf(blow), victim, lines.nameOf(blow.pusher)});
    } else {
        const std::string_view key = !worse.fell()                 ? "why.can-age"
                                     : worse.fellBy == Cause::Time ? "why.can-hit-to-death"
                                                                   : "why.can-fell";
        words = phrase(key, {lines.authorOf(blow), victim, phrase("why.periods", blow.periods)});
    }
    finding.wordings = {words};
    if (const std::string_view ward = wardOf(lines, troop, blow);
        blow.by == lines.foe() && !ward.empty())
        finding.wordings.insert(finding.wordings.begin(), phrase(ward, {words}));
    lines.draw(finding, troop, blow, worse.fell(), kWorse);
    if (losesGuard)
        lines.involveGuardsOf(finding, troop);
    return finding;
}

} // namespace

void findHarmTo(const Lines& lines, Findings& found, TroopId troop) {
    // The ways in which it comes about, and in how many deals.
    std::map<std::string, std::pair<int, Found>> ways;
    int deals = 0;
    for (int deal = 0; deal < Trials<G>::kDeals; ++deal) {
        const TroopFate* better = lines.fateOf(troop, kBetter, kLater, deal);
        const TroopFate* worse = lines.fateOf(troop, kWorse, kLater, deal);
        if (better == nullptr || worse == nullptr || worse->age() <= better->age())
            continue;
        ++deals;
        Found way = harmOf(lines, troop, *better, *worse, deal);
        ++ways.try_emplace(way.wordings.back().in("en"), 0, way).first->second.first;
    }
    if (deals < kSometimes * Trials<G>::kDeals)
        return;
    const auto telling = [](const auto& way) {
        return way.second.first * (1 + 2 * way.second.second.vividness);
    };
    Found finding = std::ranges::max_element(ways, {}, telling)->second.second;
    finding.horizon = kLater;
    finding.erase = lines.eraseFateOf(troop, kLater);
    found.push_back(finding);
}

} // namespace rr::review::cellar
