#include "engine/review/cellar_lines.h"

#include "engine/core/phrases.h"
#include "engine/review/wording.h"

namespace rr::review::cellar {

Lines::Lines(const PlayerView& view, const Trials<G>& trials)
    : view_(view), trials_(trials), me_(view.seat()), foe_(other(me_)) {
    for (const auto& deal : trials.deals()) {
        auto& fates = fates_->emplace_back();
        for (const int horizon : {kSoon, kLater}) {
            for (const int line : {kBetter, kWorse})
                fates[horizon][line] =
                    fatesOf(trials.view().table, deal[line].upTo(horizon), deal[line].ownEvents);
        }
    }
    for (const int line : {kBetter, kWorse}) {
        for (const auto& [troop, fate] : fates(0, kSoon, line)) {
            if (fate.isSeen)
                seen_.emplace(troop, fate);
        }
    }
}

const TroopFate* Lines::fateOf(TroopId troop, int line, int horizon, int deal) const {
    const auto found = fates(deal, horizon, line).find(troop);
    return found == fates(deal, horizon, line).end() ? nullptr : &found->second;
}

bool Lines::isSteady(TroopId troop) const {
    int alike = 0;
    for (int deal = 0; deal < Trials<G>::kDeals; ++deal) {
        alike += std::ranges::all_of(std::array{kBetter, kWorse},
                                     [&](int line) {
                                         const TroopFate* one = fateOf(troop, line);
                                         const TroopFate* other = fateOf(troop, line, kSoon, deal);
                                         return one == nullptr || other == nullptr
                                                    ? one == other
                                                    : one->cell == other->cell &&
                                                          one->changedBy == other->changedBy;
                                     })
                     ? 1
                     : 0;
    }
    return alike >= kMostly * Trials<G>::kDeals;
}

bool Lines::isInSight(CardIndex card) const {
    return card != kNoCard &&
           (view_.piles(me_).hand.count(card) > 0 || view_.powers(me_).placeOf(card) >= 0 ||
            view_.powers(foe_).placeOf(card) >= 0 ||
            std::ranges::any_of(seen_,
                                [&](const auto& entry) { return entry.second.card == card; }));
}

const affinage::Table& Lines::soon(int line) const {
    return trials_.deals()[0][line].states[kSoon].table;
}

const affinage::Card& Lines::printed(TroopId troop) const {
    return trials_.game().card(seen_.at(troop).card);
}

bool Lines::isChief(TroopId troop) const {
    return printed(troop).kind == affinage::Kind::Chief;
}

bool Lines::isGuarded(TroopId troop, int line) const {
    const TroopFate* fate = fateOf(troop, line);
    return fate != nullptr && fate->cell != kNoCell &&
           (soon(line).guardedChiefs() & maskOf(fate->cell)) != 0;
}

affinage::Troop Lines::figuresOf(TroopId troop, int line) const {
    const TroopFate* fate = fateOf(troop, line);
    return fate == nullptr || fate->cell == kNoCell ? affinage::Troop()
                                                    : soon(line).board[fate->cell];
}

TroopId Lines::threatTo(TroopId troop, int line) const {
    const affinage::Table& table = soon(line);
    const Cell cell = fateOf(troop, line)->cell;
    TroopId strongest = kNoTroop;
    int most = int{table.board[cell].defence};
    for (const auto& [enemy, fate] : fates(0, kSoon, line)) {
        if (fate.cell != kNoCell && seen_.contains(enemy) &&
            (affinage::choicesOf(table, fate.cell).targets & maskOf(cell)) != 0 &&
            table.board[fate.cell].attack > most) {
            most = int{table.board[fate.cell].attack};
            strongest = enemy;
        }
    }
    return strongest;
}

bool Lines::isDoomed(TroopId troop, int line) const {
    int falls = 0;
    for (int deal = 0; deal < Trials<G>::kDeals; ++deal) {
        const TroopFate* later = fateOf(troop, line, kLater, deal);
        falls += later != nullptr && later->fell() ? 1 : 0;
    }
    return falls >= kMostly * Trials<G>::kDeals;
}

Text Lines::nameOf(TroopId troop) const {
    const TroopFate& fate = seen_.at(troop);
    const bool hasTwin = std::ranges::any_of(seen_, [&](const auto& entry) {
        return entry.first != troop && !entry.second.arrived && entry.second.card == fate.card &&
               entry.second.side == fate.side;
    });
    const Text name =
        hasTwin && !fate.arrived
            ? phrase("who.on", {troopName(view_.card(fate.card)), cellName(fate.first)})
            : troopName(view_.card(fate.card));
    return phrase(fate.side == me_ ? "who.yours" : "who.theirs", {name});
}

Text Lines::authorOf(const Blow& blow) const {
    if (blow.agent == kNoTroop)
        return view_.card(blow.card).name;
    const std::string_view key = blow.byAbility                ? "who.ability"
                                 : blow.cause == Cause::Splash ? "who.splash"
                                 : blow.cause == Cause::Sweep  ? "who.sweep"
                                 : blow.joined                 ? "who.joined"
                                                               : "";
    return key.empty() ? nameOf(blow.agent) : phrase(key, {nameOf(blow.agent)});
}

bool Lines::canName(const Blow& blow) const {
    return (blow.agent == kNoTroop ? isInSight(blow.card) && (blow.by == me_ || blow.byAbility)
                                   : seen_.contains(blow.agent)) &&
           (blow.pusher == kNoTroop || seen_.contains(blow.pusher));
}

Spot Lines::spotOf(TroopId troop, int line) const {
    const TroopFate* fate = fateOf(troop, line);
    return cellSpot(fate != nullptr ? fate->home : seen_.at(troop).home);
}

void Lines::involve(Found& finding, std::initializer_list<TroopId> troops) const {
    for (const TroopId troop : troops) {
        if (const TroopFate* fate = fateOf(troop, kBetter); fate != nullptr && fate->isSeen)
            finding.cells.insert(finding.cells.end(), {fate->first, fate->home});
    }
}

void Lines::involveGuardsOf(Found& finding, TroopId chief) const {
    const affinage::CellMask lane = affinage::wholeLanes(maskOf(fateOf(chief, kBetter)->cell));
    for (const auto& [troop, fate] : fates(0, kSoon, kBetter)) {
        if (fate.cell != kNoCell && (lane & maskOf(fate.cell)) != 0)
            involve(finding, {troop});
    }
}

void Lines::draw(Found& finding, TroopId victim, const Blow& blow, bool falls, int line) const {
    const Arrow::Tone tone = line == kBetter ? Arrow::Tone::Gain : Arrow::Tone::Danger;
    std::vector<Spot> path;
    for (const TroopId troop : {blow.agent, blow.pusher, victim}) {
        if (seen_.contains(troop))
            path.push_back(spotOf(troop, line));
    }
    if (falls)
        path.push_back({.kind = Spot::Kind::Pit, .cell = path.back().cell});
    if (path.size() == 1)
        path.push_back(path.front());
    for (std::size_t step = 1; step < path.size(); ++step)
        finding.arrows.push_back({path[step - 1], path[step], tone});
    involve(finding, {blow.agent, blow.pusher, victim});
}

Found::Erase Lines::eraseFateOf(TroopId first, int horizon) const {
    return [all = fates_, first, horizon](G::State& state, const G::State& other, int deal,
                                          int line) {
        const TroopFates& here = (*all)[deal][horizon][line];
        const TroopFates& there = (*all)[deal][horizon][1 - line];
        const auto cellIn = [](const TroopFates& fates, TroopId troop) {
            return fates.contains(troop) ? fates.at(troop).cell : kNoCell;
        };
        if (here.contains(first) != there.contains(first))
            repay(state, (here.contains(first) ? here : there).at(first), here.contains(first));
        if (const Cell cell = cellIn(here, first); cell != kNoCell)
            state.table.lift(cell);
        // A troop that is in the way goes to its own place on the other line, and so on.
        for (TroopId troop = first; cellIn(there, troop) != kNoCell;) {
            const Cell cell = cellIn(there, troop);
            const bool isTaken = state.table.holds(cell);
            state.table.lift(cell);
            state.table.put(cell, other.table.board[cell],
                            (other.table.chiefs & maskOf(cell)) != 0);
            const auto next =
                std::ranges::find(here, cell, [](const auto& entry) { return entry.second.cell; });
            if (!isTaken || next == here.end() || next->first == first)
                break;
            troop = next->first;
        }
    };
}

void repay(G::State& state, const TroopFate& fate, bool takesBack) {
    if (fate.isToken)
        return;
    int& cheese = state.table.players[fate.side].cheese;
    cheese = std::max(0, cheese + (takesBack ? fate.paid : -fate.paid));
    if (takesBack)
        state.piles[fate.side].hand.add(fate.card);
    else if (state.piles[fate.side].hand.count(fate.card) > 0)
        state.piles[fate.side].removeFromHand(fate.card);
}

Blow extraBlow(const TroopFate& more, const TroopFate& fewer) {
    Blow most;
    for (Blow blow : more.blows) {
        for (const Blow& twin : fewer.blows) {
            if (twin.agent == blow.agent && twin.card == blow.card && twin.pusher == blow.pusher)
                blow.periods -= twin.periods;
        }
        if (blow.periods > 0 && blow.periods >= most.periods)
            most = blow;
    }
    return most;
}

} // namespace rr::review::cellar
