#include "engine/review/bout_damage.h"

#include "engine/core/phrases.h"

namespace rr::review::bout {
namespace {

int damageTo(const Course<G>& course, Seat seat, int horizon) {
    int damage = 0;
    for (const Event& event : course.upTo(horizon))
        damage += event.type == EventType::Damaged && event.player == seat ? event.amount : 0;
    return damage;
}

std::pair<std::string_view, Text> riposteWords(const Lines& lines) {
    const Move first = lines.trials().moves(kBetter).front();
    if (lines.printed(first.card).stops == 0)
        return {"why.trades", {}};
    if (lines.worseMove().verb == Verb::Take)
        return {"why.turns-tables", phrase("why.life", lines.table().punch.damage)};
    return {lines.printed(lines.worseMove().card).kind == ring::Kind::Dodge ? "why.beats-dodge"
                                                                            : "why.hits-back",
            lines.nameOf(lines.worseMove().card)};
}

/// Why to open with one punch and not with another, as the key of a phrase; empty if the
/// choice is not between two punches.
std::string_view edgeOverOtherPunch(const Lines& lines) {
    const Move first = lines.trials().moves(kBetter).front();
    if (first.verb != Verb::Play || lines.worseMove().verb != Verb::Play ||
        !lines.printed(first.card).punches() || !lines.printed(lines.worseMove().card).punches())
        return {};
    const bool comesLater = lines.trials().often([&](const Course<G>& better, const Course<G>&) {
        return std::ranges::any_of(better.upTo(kSoon), [&](const Event& event) {
            return event.type == EventType::Punched && event.player == lines.me() &&
                   event.card == lines.worseMove().card;
        });
    }) >= kOften;
    if (comesLater)
        return lines.printed(lines.worseMove().card).followUpBonus > 0 &&
                       lines.table().turn.leads == 0
                   ? "why.better-second"
                   : "why.draws-out";
    if (lines.printed(first.card).damage > lines.printed(lines.worseMove().card).damage)
        return "why.hits-harder";
    return lines.oftenStopped(kBetter, first.card) <
                   lines.oftenStopped(kWorse, lines.worseMove().card)
               ? "why.harder-to-stop"
               : "";
}

/// The hardest punch of the hand that mostly follows the better line's own, or none.
CardIndex followUp(const Lines& lines) {
    CardIndex hardest = kNoCard;
    lines.view().piles(lines.me()).hand.kinds().forEach([&](CardIndex card) {
        const auto leads = [&](const Course<G>& course, std::size_t from) {
            return std::ranges::any_of(course.upTo(kSoon).subspan(from), [&](const Event& event) {
                return event.type == EventType::Punched && event.player == lines.me() &&
                       event.card == card;
            });
        };
        const auto follows = [&](const Course<G>& better, const Course<G>& worse) {
            return leads(better, better.ownEvents) && !leads(worse, 0);
        };
        if (card != lines.trials().moves(kBetter).back().card &&
            lines.trials().often(follows) >= kOften &&
            (hardest == kNoCard || lines.printed(card).damage > lines.printed(hardest).damage))
            hardest = card;
    });
    return hardest;
}

bool drawsBack(const Lines& lines, CardIndex card) {
    const auto own = std::span(lines.sample(kBetter).events).first(lines.sample(kBetter).ownEvents);
    const auto played = std::ranges::find_if(own, [&](const Event& event) {
        return event.type == EventType::Played && event.card == card;
    });
    return std::ranges::count(played, own.end(), EventType::Drew, &Event::type) > 0;
}

bool holdsAnswer(const Lines& lines) {
    bool holds = false;
    lines.view().piles(lines.me()).hand.kinds().forEach([&](CardIndex card) {
        holds |= lines.printed(card).stops != 0;
    });
    return holds;
}

} // namespace

void findDamageDealt(const Lines& lines, Findings& found, int horizon) {
    const Edge edge = lines.edgeIn(
        [&](const Course<G>& course) { return damageTo(course, lines.foe(), horizon); });
    if (edge.often < (horizon == kSoon ? kSometimes : kOften))
        return;
    const Move last = lines.trials().moves(kBetter).back();
    const bool punches = lines.endsInPunch();
    const bool isExtra = lines.trials().often([&](const Course<G>&, const Course<G>& worse) {
        return damageTo(worse, lines.foe(), horizon) > 0;
    }) >= kOften;
    const bool takesSeveral = punches && edge.usual > lines.printed(last.card).damage;
    const Text damage = phrase(isExtra        ? "why.more-life"
                               : takesSeveral ? "why.life-in-all"
                                              : "why.life",
                               edge.usual);
    const auto drains = [&](const Course<G>& better, const Course<G>&) {
        return std::ranges::any_of(better.upTo(kSoon), [&](const Event& event) {
            return event.type == EventType::EnergyChanged && event.player == lines.foe() &&
                   event.amount < 0;
        });
    };
    Text other;
    std::string_view key = edge.often >= kMostly ? "why.lands" : "why.may-land";
    if (horizon == kLater)
        key = lines.table().active == lines.foe() ? "why.lands-next-turn" : "why.lands-later";
    else if (lines.answers() && lines.trials().moves(kBetter).front().verb == Verb::Take)
        key = "why.energy-to-land";
    else if (lines.answers())
        std::tie(key, other) = riposteWords(lines);
    else if (!punches && last.verb == Verb::Play)
        key = "why.draws-punches";
    else if (lines.stopsPunching() && punches)
        key = "why.stops-punching";
    else if (punches && lines.cannotAnswer())
        key = lines.table().players[lines.foe()].energy == 0 ? "why.lands-on-winded"
                                                             : "why.lands-on-empty";
    else if (punches && lines.printed(last.card).family == ring::Family::None)
        key = "why.unstoppable";
    else if (lines.breathesFirst())
        key = "why.energy-first";
    else if (punches && isExtra && lines.trials().often(drains) >= kOften)
        key = "why.opens-guard";
    else if (punches && lines.ringsBell() && lines.worseMove().verb == Verb::End)
        key = "why.before-bell";
    else if (const std::string_view why = edgeOverOtherPunch(lines); !why.empty())
        std::tie(key, other) = std::pair(why, lines.nameOf(lines.worseMove().card));
    else if (const CardIndex next = followUp(lines); next != kNoCard)
        std::tie(key, other) = std::pair("why.sets-up", lines.nameOf(next));
    else if (punches && drawsBack(lines, last.card))
        key = "why.lands-and-draws";
    else if (punches && lines.worseMove().verb == Verb::End &&
             2 * lines.table().players[lines.me()].energy > lines.trials().game().house().maxEnergy)
        key = "why.energy-to-spare";
    const std::vector<Text> wordings = lines.withRound(phrase(key, {damage, other}), horizon, true);
    // An ability accounts for the damage, but not for the rest of what those words say.
    const Text plain = phrase(horizon == kLater       ? key
                              : edge.often >= kMostly ? "why.lands"
                                                      : "why.may-land",
                              {damage, other});
    found.push_back(
        {.wordings = lines.breathesFirst()
                         ? wordings
                         : lines.withAbility(wordings, plain,
                                             {EventType::Damaged, EventType::NextPunchChanged}),
         .nudge = phrase("nudge.damage"),
         .arrows = {ringRound({Spot::Kind::Life, lines.foe()}, Arrow::Tone::Gain)},
         .vividness = horizon == kLater     ? -0.2
                      : !punches            ? 0.1
                      : wordings.size() > 1 ? 0.5
                                            : 0.4,
         .horizon = horizon,
         .erase = eraseDamageTo(lines.foe())});
}

void findDamageTaken(const Lines& lines, Findings& found, int horizon) {
    const Edge edge = lines.edgeIn(
        [&](const Course<G>& course) { return boxer(course, lines.me(), horizon).life; });
    if (edge.often < (horizon == kSoon ? 2 * kSometimes : kOften))
        return;
    const Move first = lines.trials().moves(kBetter).front();
    const bool heals =
        std::ranges::any_of(lines.sample(kBetter).upTo(kSoon), [&](const Event& event) {
            return event.type == EventType::Healed && event.player == lines.me() &&
                   event.amount > 0;
        });
    double vividness = 0.4;
    bool spares = false;
    Text words;
    if (heals && !lines.answers()) {
        words = phrase(2 * lines.table().players[lines.me()].life <=
                               lines.table().players[lines.me()].maxLife
                           ? "why.heals"
                           : "why.heals-early",
                       lines.table().players[lines.me()].life);
    } else if (lines.answers() && std::ranges::count(lines.sample(kBetter).events.begin(),
                                                     lines.sample(kBetter).events.begin() +
                                                         lines.sample(kBetter).ownEvents,
                                                     EventType::CombatEnded, &Event::type) > 0) {
        words = phrase("why.ends-their-turn");
    } else if (lines.answers() && horizon == kSoon && first.verb == Verb::Play &&
               lines.printed(first.card).stops != 0 &&
               (lines.worseMove().verb == Verb::Take ||
                lines.printed(lines.worseMove().card).stops == 0)) {
        const int cost = lines.view().cost(first.card);
        words = phrase(lines.printed(first.card).punches() ? "why.spares-and-hits"
                       : cost == 0                         ? "why.spares-free"
                       : cost < lines.table().punch.damage ? "why.spares-cheaply"
                                                           : "why.spares",
                       {lines.table().punch.damage, cost});
        spares = true;
    } else if (lines.leavesWinded()) {
        words = phrase(lines.answers() ? "why.winded-answering" : "why.winded");
    } else if (const CardIndex card = lines.keptAnswer();
               card != kNoCard && (lines.answers() || horizon == kLater)) {
        words = phrase("why.keeps-answer", {lines.nameOf(card)});
    } else if (horizon == kSoon && lines.worseMove().verb == Verb::Play &&
               lines.printed(lines.worseMove().card).punches()) {
        words = phrase("why.invites-riposte", {lines.nameOf(lines.worseMove().card), edge.usual});
        vividness = 0.2;
    } else if (horizon == kLater && !lines.answers() && holdsAnswer(lines) &&
               lines.energyEdge().often >= kMostly) {
        words = phrase("why.energy-to-defend");
    } else if (first.verb == Verb::Take) {
        words = phrase("why.harder-to-come");
    } else {
        words = phrase("why.takes-less", edge.usual);
        vividness = -0.3;
    }
    const std::vector<Text> wordings =
        spares ? lines.withRound(words, horizon, false) : std::vector{words};
    found.push_back({.wordings = wordings,
                     .nudge = phrase("nudge.defence"),
                     .arrows = {ringRound({Spot::Kind::Life, lines.me()}, Arrow::Tone::Danger)},
                     .vividness = vividness + (wordings.size() > 1 ? 0.2 : 0),
                     .horizon = horizon,
                     .erase = eraseDamageTo(lines.me())});
}

} // namespace rr::review::bout
