#include "engine/review/cellar_waste.h"

#include "engine/core/phrases.h"
#include "engine/review/wording.h"

namespace rr::review::cellar {
namespace {

/// Enough for nearly any card.
constexpr int kPlentyOfCheese = 3;

int periodsDealt(const Lines& lines, int line) {
    int periods = 0;
    for (const Event& event : lines.trials().deals()[0][line].upTo(kSoon))
        periods += event.type == EventType::Hit ? event.amount : 0;
    return periods;
}

std::pair<Text, double> wasteOfPlacing(const Lines& lines, TroopId troop, const TroopFate& fate) {
    const Text name = lines.nameOf(troop);
    if (lines.isDoomed(troop, kWorse))
        return {phrase("why.falls-at-once", {name, cellName(fate.first)}), 0.5};
    if (lines.printed(troop).yield > 0) {
        const int left = lines.soon(kBetter).players[lines.me()].cheese;
        const int yields =
            (affinage::kPeriods + 1 - periodOf(fate.first)) * lines.printed(troop).yield;
        if (yields <= 2 * fate.paid)
            return {phrase("why.mine-too-late", {name, cellName(fate.first)}), 0.3};
        return {left >= kPlentyOfCheese ? phrase("why.rich-enough", {left, name})
                                        : phrase("why.mine-as-guard", {name}),
                0.1};
    }
    if (std::ranges::any_of(lines.trials().deals()[0][kWorse].upTo(kSoon), [&](const Event& event) {
            return event.type == EventType::CheeseStolen && event.from == fate.first &&
                   event.amount == 0;
        }))
        return {phrase("why.nothing-to-steal", {name}), 0.5};
    if (lines.printed(troop).figures.attack == 0)
        return {phrase("why.guards-nothing", {name, cellName(fate.first)}), 0.2};
    if (fate.target == kNoTroop)
        return {phrase("why.no-target", {name, lineName(fate.first)}), 0.3};
    if (fate.dealt == 0 && lines.seen().contains(fate.target))
        return {phrase("why.cannot-dent", {name, lines.nameOf(fate.target)}), 0.4};
    if (!lines.seen().contains(fate.target))
        return {phrase("why.too-little", {name}), -0.1};
    const TroopFate* spared = lines.fateOf(fate.target, kBetter);
    if (!lines.isChief(fate.target) && spared != nullptr && spared->age() >= affinage::kPeriods &&
        periodOf(spared->first) > 2)
        return {phrase("why.hits-the-doomed", {name, lines.nameOf(fate.target)}), 0.3};
    return {phrase("why.troop-later",
                   {name, lines.nameOf(fate.target), phrase("why.periods", fate.dealt)}),
            0};
}

std::pair<Text, double> wasteOfChanging(const Lines& lines, TroopId troop, const TroopFate& fate,
                                        const Text& card) {
    const Text name = lines.nameOf(troop);
    if (lines.isDoomed(troop, kWorse) &&
        (fate.side == lines.me() || lines.isDoomed(troop, kBetter)))
        return {phrase("why.wasted-on", {card, name}), 0.5};
    const TroopFate* plain = lines.fateOf(troop, kBetter);
    if (fate.cell == kNoCell || plain == nullptr || plain->cell == kNoCell)
        return {phrase("why.too-little", {card}), -0.1};
    const affinage::Troop& changed = lines.soon(kWorse).board[fate.cell];
    const affinage::Troop& unchanged = lines.soon(kBetter).board[plain->cell];
    const bool isOwn = fate.side == lines.me();
    if (isOwn && changed.has(affinage::Ageless) && !unchanged.has(affinage::Ageless) &&
        lines.printed(troop).yield > 0)
        return {phrase("why.ageless-mine", {name}), 0.6};
    if (isOwn && changed.defence > unchanged.defence && lines.threatTo(troop, kBetter) == kNoTroop)
        return {phrase("why.not-threatened", {card, name}), 0.3};
    const bool armsIt = changed.attack > unchanged.attack ||
                        (changed.traits & ~unchanged.traits & ~affinage::Ageless) != 0;
    if (isOwn && armsIt && fate.dealt <= plain->dealt)
        return {phrase(changed.attack == 0 ? "why.no-attack" : "why.no-more-damage", {card, name}),
                0.3};
    if (!isOwn && changed.defence < unchanged.defence && fate.age() <= plain->age())
        return {phrase("why.not-hitting", {card, name}), 0.3};
    return {phrase("why.better-target", {card, name}), 0};
}

/// Why the card does too little on the worse line, and how vivid that is.
std::pair<Text, double> wasteOf(const Lines& lines, Move move) {
    const Text card = lines.view().card(move.card).name;
    const affinage::Card& played = lines.trials().game().card(move.card);
    for (const auto& [troop, fate] : lines.fates(0, kSoon, kBetter)) {
        if (played.kind == affinage::Kind::Chief && (played.traits & affinage::Ageless) == 0 &&
            lines.seen().contains(troop) && lines.isChief(troop) &&
            lines.fateOf(troop, kWorse) == nullptr &&
            lines.figuresOf(troop, kBetter).has(affinage::Ageless))
            return {phrase("why.ageless-first", {lines.nameOf(troop), card}), 0.5};
    }
    if (played.kind == affinage::Kind::Chief)
        return {phrase("why.chief-in-hand"), 0.4};
    for (const auto& [troop, fate] : lines.fates(0, kSoon, kWorse)) {
        if (!lines.seen().contains(troop))
            continue;
        if (played.isTroop() && fate.arrived && !fate.isToken && fate.first == move.first)
            return wasteOfPlacing(lines, troop, fate);
        const TroopFate* plain = lines.fateOf(troop, kBetter);
        const bool isEnemy = fate.side == lines.foe() && plain != nullptr;
        if (isEnemy && fate.changedBy == move.card && fate.age() > 0 && fate.age() < plain->age())
            return {phrase("why.makes-younger", {card, lines.nameOf(troop)}), 0.4};
        if (isEnemy && !lines.isChief(troop) &&
            std::ranges::count(fate.blows, move.card, &Blow::card) > 0)
            return {phrase("why.save-for-chief", {card, lines.nameOf(troop)}), 0.3};
        if (!played.isTroop() && fate.changedBy == move.card && fate.home == move.first)
            return wasteOfChanging(lines, troop, fate, card);
    }
    if (move.card == lines.trials().game().sealCard())
        return {phrase("why.no-danger", {card, lineName(move.first)}), 0.4};
    if (lines.view().cost(move.card) == 0)
        return {phrase("why.free-later", {card}), 0};
    if (periodsDealt(lines, kWorse) <= periodsDealt(lines, kBetter))
        return {phrase("why.adds-nothing", {card}), 0.1};
    return {phrase("why.too-little", {card}), -0.1};
}

} // namespace

void findCardsKept(const Lines& lines, Findings& found) {
    const auto& better = lines.trials().deals()[0][kBetter].states[kSoon];
    const auto& worse = lines.trials().deals()[0][kWorse].states[kSoon];
    for (const Move move : lines.trials().moves(kWorse)) {
        if (move.verb != Verb::Play || lines.view().piles(lines.me()).hand.count(move.card) == 0 ||
            better.piles[lines.me()].hand.count(move.card) <=
                worse.piles[lines.me()].hand.count(move.card))
            continue;
        const int cost = lines.view().cost(move.card);
        const auto erase = [me = lines.me(), card = move.card,
                            cost](G::State& state, const G::State&, int, int line) {
            repay(state, {.card = card, .side = me, .paid = cost}, line == kWorse);
        };
        const auto [words, vividness] = wasteOf(lines, move);
        const bool wasPlayed = move == lines.trials().moves(kWorse).front();
        found.push_back(
            {.wordings = {words},
             .nudge = phrase("nudge.waste"),
             .arrows = {ringRound(cardSpot(lines.view(), move.card), Arrow::Tone::Gain)},
             .vividness = wasPlayed ? vividness : -0.3,
             .erase = erase,
             .kept = move.card});
    }
}

} // namespace rr::review::cellar
