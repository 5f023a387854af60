#include "engine/review/cellar_uses.h"

#include "engine/core/phrases.h"
#include "engine/review/wording.h"

namespace rr::review::cellar {
namespace {

/// What the troop's abilities give by the mover's next turn, on the better line only, as the
/// key
/// of a phrase; empty if nothing.
std::string_view giftOf(const Lines& lines, TroopId troop) {
    const TroopFate* better = lines.fateOf(troop, kBetter, kLater);
    const TroopFate* worse = lines.fateOf(troop, kWorse, kLater);
    if (worse != nullptr && worse->gift)
        return {};
    if (!better->gift) {
        const auto lifted = [&](int line) {
            return affinage::troopsWhere(lines.soon(line), affinage::sideMask(lines.me()),
                                         [](const affinage::Troop& each) {
                                             return each.auraAttack > 0 || each.auraDefence > 0;
                                         });
        };
        const bool hasAura =
            std::ranges::count(lines.view().card(better->card).keywords, "aura") > 0;
        return hasAura && std::popcount(lifted(kBetter)) > std::popcount(lifted(kWorse))
                   ? "gift.aura"
                   : "";
    }
    switch (*better->gift) {
    case EventType::Appeared: return "gift.token";
    case EventType::Drew: return "gift.card";
    case EventType::CheeseGained:
    case EventType::CheeseStolen: return "gift.cheese";
    case EventType::Hit:
    case EventType::Advanced:
    case EventType::Fell: return "gift.blow";
    case EventType::Changed: return "gift.change";
    case EventType::Recalled: return "gift.return";
    default: return {};
    }
}

std::string_view changeOf(const Lines& lines, const TroopFate& better, const TroopFate& worse) {
    const bool isOwn = better.side == lines.me();
    if (better.fell() || worse.cell == kNoCell)
        return {};
    if (better.cell == kNoCell)
        return isOwn ? "change.replay" : "change.bounced";
    if (affinage::sideOf(better.cell) != better.side)
        return isOwn ? "" : "change.won-over";
    const affinage::Troop& now = lines.soon(kBetter).board[better.cell];
    const affinage::Troop& was = lines.soon(kWorse).board[worse.cell];
    if (!isOwn) {
        return now.attack < was.attack     ? "change.disarmed"
               : now.defence < was.defence ? "change.softened"
               : now.blocked > was.blocked ? "change.blocked"
                                           : "";
    }
    const int gained = now.traits & ~was.traits;
    return (gained & affinage::Ageless) != 0    ? "change.ageless"
           : (gained & affinage::AnyTroop) != 0 ? "change.any-troop"
           : (gained & affinage::AnyLine) != 0  ? "change.any-line"
           : gained != 0                        ? "change.wider"
           : now.attack > was.attack            ? "change.stronger"
           : now.defence > was.defence          ? "change.tougher"
           : now.doubled > was.doubled          ? "change.doubled"
           : better.age() < worse.age()         ? "why.far-from-pit"
                                                : "";
}

} // namespace

void findUseOf(const Lines& lines, Findings& found, TroopId troop) {
    const TroopFate* better = lines.fateOf(troop, kBetter);
    const TroopFate* worse = lines.fateOf(troop, kWorse);
    if (better == nullptr || better->cell == kNoCell ||
        (worse != nullptr && (worse->cell == better->cell || worse->cell == kNoCell)))
        return;
    Found finding{.wordings = {},
                  .nudge = phrase(worse == nullptr ? "nudge.more-troops" : "nudge.place"),
                  .vividness = 0.25,
                  .erase = lines.eraseFateOf(troop, kSoon)};
    lines.involve(finding, {troop});
    const Spot here = lines.spotOf(troop, kBetter);
    const Text name = lines.nameOf(troop);
    const auto say = [&](const Text& words, TroopId about = kNoTroop) {
        finding.wordings = {words};
        if (about != kNoTroop)
            finding.arrows.push_back({here, lines.spotOf(about, kBetter), Arrow::Tone::Gain});
        found.push_back(finding);
    };
    const bool changesLine = worse == nullptr || lineOf(worse->cell) != lineOf(better->cell);
    if (lines.isChief(troop) && worse == nullptr)
        return say(
            phrase(lines.soon(kWorse).hasChief(lines.me()) ? "why.spare-chief" : "why.no-chief"));
    for (const auto& [chief, fate] : lines.seen()) {
        if (fate.side == lines.me() && lines.isChief(chief) &&
            lines.fateOf(chief, kWorse) != nullptr && lines.isGuarded(chief, kBetter) &&
            !lines.isGuarded(chief, kWorse) &&
            lineOf(lines.fateOf(chief, kBetter)->cell) == lineOf(better->cell)) {
            finding.nudge = phrase("nudge.your-chief");
            finding.vividness = 0.45;
            lines.involve(finding, {chief});
            lines.involveGuardsOf(finding, chief);
            return chief == troop ? say(phrase("why.sheltered", {name}))
                                  : say(phrase("why.guards", {name, lines.nameOf(chief)}), chief);
        }
    }
    if (const std::string_view gift = giftOf(lines, troop); !gift.empty() && changesLine) {
        finding.vividness = 0.4;
        return say(phrase(gift, {name}));
    }
    const int turns = affinage::kPeriods + 1 - periodOf(better->cell);
    if (worse == nullptr && lines.printed(troop).yield > 0)
        return say(
            phrase("why.yields", {name, phrase("why.cheese", turns * lines.printed(troop).yield)}));
    if (changesLine && better->dealt > 0 && lines.seen().contains(better->target)) {
        const bool wasIdle = worse != nullptr && worse->dealt == 0;
        return say(phrase(wasIdle ? "why.has-target" : "why.attacks",
                          {name, lines.nameOf(better->target)}),
                   better->target);
    }
    if (worse != nullptr && changesLine) {
        if (const TroopId threat = lines.threatTo(troop, kWorse);
            threat != kNoTroop && lines.threatTo(troop, kBetter) == kNoTroop)
            return say(phrase("why.out-of-reach", {name, lines.nameOf(threat)}));
    }
    finding.vividness = 0;
    if (worse == nullptr)
        say(phrase(lines.printed(troop).figures.attack > 0 ? "why.holds-line" : "why.shields-line",
                   {name, lineName(better->cell)}));
    else if (periodOf(worse->cell) > periodOf(better->cell))
        say(lines.printed(troop).yield > 0
                ? phrase("why.yields-longer",
                         {name, phrase("why.turns", worse->age() - better->age())})
                : phrase("why.far-from-pit", {name}));
}

void findChangeTo(const Lines& lines, Findings& found, TroopId troop) {
    const TroopFate* better = lines.fateOf(troop, kBetter);
    const TroopFate* worse = lines.fateOf(troop, kWorse);
    if (better == nullptr || worse == nullptr || better->changedBy == worse->changedBy ||
        !lines.isInSight(better->changedBy == kNoCard ? worse->changedBy : better->changedBy))
        return;
    const bool isOwn = better->side == lines.me();
    const Text name = lines.nameOf(troop);
    Found finding{.wordings = {},
                  .nudge = phrase("nudge.card"),
                  .arrows = {ringRound(lines.spotOf(troop, kBetter), Arrow::Tone::Gain)},
                  .vividness = 0.3,
                  .erase = lines.eraseFateOf(troop, kSoon)};
    lines.involve(finding, {troop});
    if (better->changedBy == kNoCard) {
        finding.arrows.front().tone = Arrow::Tone::Danger;
        finding.vividness = 0.6;
        const bool swapped = worse->cell != kNoCell && affinage::sideOf(worse->cell) != worse->side;
        const affinage::Troop changed = lines.figuresOf(troop, kWorse);
        const affinage::Troop plain = lines.figuresOf(troop, kBetter);
        const bool weakens = changed.attack < plain.attack || changed.defence < plain.defence;
        if (!swapped && (isOwn ? !weakens && worse->age() > 0 : weakens || worse->age() == 0))
            return;
        finding.wordings = {phrase(swapped             ? "why.bad-swap"
                                   : worse->age() == 0 ? "why.would-recall"
                                   : isOwn             ? "why.would-harm"
                                                       : "why.would-help",
                                   {lines.view().card(worse->changedBy).name, name})};
    } else if (const std::string_view key = changeOf(lines, *better, *worse); !key.empty()) {
        finding.wordings = {phrase(key, {name})};
        finding.played = lines.view().card(better->changedBy).attack ? kNoCard : better->changedBy;
    }
    if (!finding.wordings.empty())
        found.push_back(finding);
}

} // namespace rr::review::cellar
