#include "engine/core/phrases.h"
#include "engine/review/trials.h"
#include "engine/review/troop_fates.h"
#include "engine/review/wording.h"

namespace rr::review {
namespace {

using affinage::lineOf;
using affinage::maskOf;
using affinage::periodOf;

/// Compares what becomes of each troop, and of the cards and cheese, on the two lines.
class CellarFinder {
public:
    using G = affinage::Game;
    using Found = Finding<G>;

    CellarFinder(const PlayerView& view, const Trials<G>& trials)
        : view_(view), trials_(trials), me_(view.seat()), foe_(other(me_)) {
        for (const auto& deal : trials.deals()) {
            auto& fates = fates_->emplace_back();
            for (const int horizon : {kSoon, kLater}) {
                for (const int line : {kBetter, kWorse})
                    fates[horizon][line] = fatesOf(trials.view().table, deal[line].upTo(horizon),
                                                   deal[line].ownEvents);
            }
        }
        for (const int line : {kBetter, kWorse}) {
            for (const auto& [troop, fate] : fates(0, kSoon, line)) {
                if (fate.isSeen)
                    seen_.emplace(troop, fate);
            }
        }
    }

    std::vector<Found> find() {
        if (gainsTurn())
            return {extraTurn()};
        findEndings();
        for (const auto& [troop, fate] : seen_) {
            if (fate.side == me_)
                findHarmTo(troop);
            if (!isSteady(troop))
                continue;
            if (fate.side == me_)
                findUseOf(troop);
            else
                findBlowTo(troop);
            findChangeTo(troop);
        }
        findCardsKept();
        findCheese();
        findCardsDrawn();
        return std::move(found_);
    }

private:
    /// By deal, horizon and line.
    using AllFates = std::vector<std::array<std::array<TroopFates, 2>, 2>>;
    /// A danger is worth a word if it comes about in this share of the deals.
    static constexpr double kSometimes = 0.2;
    static constexpr double kMostly = 0.6;
    /// Enough for nearly any card.
    static constexpr int kPlentyOfCheese = 3;

    [[nodiscard]] const TroopFates& fates(int deal, int horizon, int line) const {
        return (*fates_)[deal][horizon][line];
    }
    /// Null if the troop is not on that line. The mover's own turn is alike in nearly all deals.
    [[nodiscard]] const TroopFate* fateOf(TroopId troop, int line, int horizon = kSoon,
                                          int deal = 0) const {
        const auto found = fates(deal, horizon, line).find(troop);
        return found == fates(deal, horizon, line).end() ? nullptr : &found->second;
    }
    /// Whether the mover's turn does the same to the troop whatever is drawn, so that one deal can
    /// speak for all.
    [[nodiscard]] bool isSteady(TroopId troop) const {
        int alike = 0;
        for (int deal = 0; deal < Trials<G>::kDeals; ++deal) {
            alike += std::ranges::all_of(std::array{kBetter, kWorse},
                                         [&](int line) {
                                             const TroopFate* one = fateOf(troop, line);
                                             const TroopFate* other =
                                                 fateOf(troop, line, kSoon, deal);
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
    /// Whether the mover can see the card now: in hand, on the board or face up.
    [[nodiscard]] bool isInSight(CardIndex card) const {
        return card != kNoCard &&
               (view_.piles(me_).hand.count(card) > 0 || view_.powers(me_).placeOf(card) >= 0 ||
                view_.powers(foe_).placeOf(card) >= 0 ||
                std::ranges::any_of(seen_,
                                    [&](const auto& entry) { return entry.second.card == card; }));
    }
    [[nodiscard]] const affinage::Table& soon(int line) const {
        return trials_.deals()[0][line].states[kSoon].table;
    }
    [[nodiscard]] const affinage::Card& printed(TroopId troop) const {
        return trials_.game().card(seen_.at(troop).card);
    }
    [[nodiscard]] bool isChief(TroopId troop) const {
        return printed(troop).kind == affinage::Kind::Chief;
    }
    [[nodiscard]] bool isGuarded(TroopId troop, int line) const {
        const TroopFate* fate = fateOf(troop, line);
        return fate != nullptr && fate->cell != kNoCell &&
               (soon(line).guardedChiefs() & maskOf(fate->cell)) != 0;
    }

    [[nodiscard]] Text nameOf(TroopId troop) const {
        const TroopFate& fate = seen_.at(troop);
        const bool hasTwin = std::ranges::any_of(seen_, [&](const auto& entry) {
            return entry.first != troop && !entry.second.arrived &&
                   entry.second.card == fate.card && entry.second.side == fate.side;
        });
        const Text name = hasTwin && !fate.arrived
                              ? phrase("who.on", {view_.card(fate.card).name, cellName(fate.first)})
                              : view_.card(fate.card).name;
        return phrase(fate.side == me_ ? "who.yours" : "who.theirs", {name});
    }
    [[nodiscard]] Text authorOf(const Blow& blow) const {
        if (blow.agent == kNoTroop)
            return view_.card(blow.card).name;
        const std::string_view key = blow.byAbility                ? "who.ability"
                                     : blow.cause == Cause::Splash ? "who.splash"
                                     : blow.cause == Cause::Sweep  ? "who.sweep"
                                     : blow.joined                 ? "who.joined"
                                                                   : "";
        return key.empty() ? nameOf(blow.agent) : phrase(key, {nameOf(blow.agent)});
    }
    [[nodiscard]] bool canName(const Blow& blow) const {
        return (blow.agent == kNoTroop ? isInSight(blow.card) && (blow.by == me_ || blow.byAbility)
                                       : seen_.contains(blow.agent)) &&
               (blow.pusher == kNoTroop || seen_.contains(blow.pusher));
    }
    [[nodiscard]] Spot spotOf(TroopId troop, int line) const {
        const TroopFate* fate = fateOf(troop, line);
        return cellSpot(fate != nullptr ? fate->home : seen_.at(troop).home);
    }
    void involve(Found& finding, std::initializer_list<TroopId> troops) const {
        for (const TroopId troop : troops) {
            if (const TroopFate* fate = fateOf(troop, kBetter); fate != nullptr && fate->isSeen)
                finding.cells.insert(finding.cells.end(), {fate->first, fate->home});
        }
    }
    void involveGuardsOf(Found& finding, TroopId chief) const {
        const affinage::CellMask lane = affinage::wholeLanes(maskOf(fateOf(chief, kBetter)->cell));
        for (const auto& [troop, fate] : fates(0, kSoon, kBetter)) {
            if (fate.cell != kNoCell && (lane & maskOf(fate.cell)) != 0)
                involve(finding, {troop});
        }
    }
    void draw(Found& finding, TroopId victim, const Blow& blow, bool falls, int line) const {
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

    /// Gives a troop the place and figures that it has on the other line, or its place in hand.
    [[nodiscard]] Found::Erase eraseFateOf(TroopId first, int horizon) const {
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
                const auto next = std::ranges::find(
                    here, cell, [](const auto& entry) { return entry.second.cell; });
                if (!isTaken || next == here.end() || next->first == first)
                    break;
                troop = next->first;
            }
        };
    }

    static void repay(G::State& state, const TroopFate& fate, bool takesBack) {
        if (fate.isToken)
            return;
        int& cheese = state.table.players[fate.side].cheese;
        cheese = std::max(0, cheese + (takesBack ? fate.paid : -fate.paid));
        if (takesBack)
            state.piles[fate.side].hand.add(fate.card);
        else if (state.piles[fate.side].hand.count(fate.card) > 0)
            state.piles[fate.side].removeFromHand(fate.card);
    }

    /// The blow that `more` has most in excess of `fewer`, with that excess as its periods.
    static Blow extraBlow(const TroopFate& more, const TroopFate& fewer) {
        Blow most;
        for (Blow blow : more.blows) {
            for (const Blow& twin : fewer.blows) {
                if (twin.agent == blow.agent && twin.card == blow.card &&
                    twin.pusher == blow.pusher)
                    blow.periods -= twin.periods;
            }
            if (blow.periods > 0 && blow.periods >= most.periods)
                most = blow;
        }
        return most;
    }

    void findEndings() {
        const auto only = [&](Seat winner, int line, int horizon) {
            return trials_.often([&](const Course<G>& better, const Course<G>& worse) {
                return (line == kBetter ? better : worse).isWonBy(winner, horizon) &&
                       !(line == kBetter ? worse : better).isWonBy(winner, horizon);
            });
        };
        if (only(foe_, kWorse, kSoon) >= kMostly)
            found_.push_back({.wordings = {phrase("why.no-chief")},
                              .nudge = phrase("nudge.no-chief"),
                              .vividness = 1,
                              .erase = eraseWinOf<G>(foe_),
                              .isEnding = true});
        if (only(me_, kBetter, kLater) >= kMostly)
            found_.push_back({.wordings = {phrase("why.last-chief")},
                              .nudge = phrase("nudge.their-chief"),
                              .vividness = 0.3,
                              .horizon = kLater,
                              .erase = eraseWinOf<G>(me_),
                              .isEnding = true});
    }

    /// False for the hit of a troop that both lines treat alike: others have cleared its way.
    [[nodiscard]] bool standsOut(const Blow& blow) const {
        const TroopFate* better = fateOf(blow.agent, kBetter);
        const TroopFate* worse = fateOf(blow.agent, kWorse);
        return blow.byAbility || better == nullptr || worse == nullptr ||
               better->home != worse->home || better->changedBy != worse->changedBy ||
               trials_.view().table.attacker == better->home;
    }

    /// An enemy troop that the better line ages more.
    void findBlowTo(TroopId troop) {
        const TroopFate* better = fateOf(troop, kBetter);
        const TroopFate* worse = fateOf(troop, kWorse);
        if (better == nullptr || worse == nullptr || better->age() <= worse->age())
            return;
        Blow blow = extraBlow(*better, *worse);
        if (blow.cause == Cause::Time) {
            // It is pushed as its own time flows, by a troop that the mover knocked behind it.
            const TroopFate* pushedLess = fateOf(blow.pusher, kWorse);
            const TroopId pusher = blow.pusher;
            blow =
                pushedLess != nullptr ? extraBlow(*fateOf(pusher, kBetter), *pushedLess) : Blow();
            blow.pusher = pusher;
        }
        if (blow.periods == 0 || blow.cause == Cause::Time || !canName(blow))
            return;

        const bool isLast = isChief(troop) && !soon(kBetter).hasChief(foe_);
        const Text victim = isLast ? phrase("who.last-chief") : nameOf(troop);
        const Text author = standsOut(blow) ? authorOf(blow) : phrase("who.your-attack");
        Text words;
        if (blow.pusher != kNoTroop)
            words = phrase(better->fell() ? "why.pushes-off" : "why.pushes",
                           {author, victim, nameOf(blow.pusher)});
        else if (better->fellBy == Cause::Time)
            words = phrase("why.hits-to-death", {author, victim});
        else if (better->fell())
            words =
                phrase(better->blows.size() > 1 ? "why.helps-fell" : "why.fells", {author, victim});
        else if (better->age() - worse->age() > blow.periods)
            words = phrase(worse->blows.empty() ? "why.hits-add-up" : "why.hits-add-more",
                           {victim, phrase("why.periods", better->age() - worse->age())});
        else
            words = phrase(worse->blows.empty() ? "why.ages" : "why.ages-more",
                           {author, victim, phrase("why.periods", better->age() - worse->age())});

        Found finding{.wordings = {words},
                      .nudge = phrase(isChief(troop) ? "nudge.their-chief" : "nudge.their-troop"),
                      .vividness = (better->fell() ? 0.8 : 0.55) + (isChief(troop) ? 0.2 : 0),
                      .erase = eraseFateOf(troop, kSoon)};
        if (const Text sequel = sequelOf(troop, *better, isLast); !sequel.byLanguage.empty())
            finding.wordings.insert(finding.wordings.begin(), phrase("why.with", {words, sequel}));
        draw(finding, troop, blow, better->fell(), kBetter);
        found_.push_back(finding);
    }

    /// What follows from an enemy troop's fate on the better line, if anything plain does.
    [[nodiscard]] Text sequelOf(TroopId troop, const TroopFate& fate, bool isLastChief) const {
        if (!fate.fell()) {
            return fate.age() == affinage::kPeriods ? phrase("then.brink") : Text();
        }
        if (isLastChief) {
            const auto wins = [&](const Course<G>& better, const Course<G>&) {
                return better.isWonBy(me_, kLater);
            };
            return trials_.often(wins) >= kMostly ? phrase("then.lose") : Text();
        }
        if (isChief(troop))
            return {};
        for (const auto& [chief, each] : seen_) {
            if (each.side == foe_ && isChief(chief) && fateOf(chief, kBetter)->cell != kNoCell &&
                isGuarded(chief, kWorse) && !isGuarded(chief, kBetter))
                return phrase("then.unguards");
        }
        if (printed(troop).yield > 0)
            return phrase("then.no-yield");
        const TroopFate* spared = fateOf(troop, kWorse, kLater);
        if (fate.fellBy != Cause::Time && spared->dealt > 0 && seen_.contains(spared->target))
            return phrase("then.before-hit", {nameOf(spared->target)});
        return {};
    }

    /// One of the mover's troops that the worse line leaves older, by the turn after next.
    void findHarmTo(TroopId troop) {
        // The ways in which it comes about, and in how many deals.
        std::map<std::string, std::pair<int, Found>> ways;
        int deals = 0;
        for (int deal = 0; deal < Trials<G>::kDeals; ++deal) {
            const TroopFate* better = fateOf(troop, kBetter, kLater, deal);
            const TroopFate* worse = fateOf(troop, kWorse, kLater, deal);
            if (better == nullptr || worse == nullptr || worse->age() <= better->age())
                continue;
            ++deals;
            Found way = harmOf(troop, *better, *worse, deal);
            ++ways.try_emplace(way.wordings.back().in("en"), 0, way).first->second.first;
        }
        if (deals < kSometimes * Trials<G>::kDeals)
            return;
        const auto telling = [](const auto& way) {
            return way.second.first * (1 + 2 * way.second.second.vividness);
        };
        Found finding = std::ranges::max_element(ways, {}, telling)->second.second;
        finding.horizon = kLater;
        finding.erase = eraseFateOf(troop, kLater);
        found_.push_back(finding);
    }

    /// The troop as the next turn begins; a blank one if it is not on the board.
    [[nodiscard]] affinage::Troop figuresOf(TroopId troop, int line) const {
        const TroopFate* fate = fateOf(troop, line);
        return fate == nullptr || fate->cell == kNoCell ? affinage::Troop()
                                                        : soon(line).board[fate->cell];
    }
    [[nodiscard]] bool gainsAgeless(TroopId troop) const {
        return figuresOf(troop, kBetter).has(affinage::Ageless) &&
               !figuresOf(troop, kWorse).has(affinage::Ageless);
    }

    /// A chief's only guard on the worse line, if it falls in that deal.
    [[nodiscard]] TroopId lostGuardOf(TroopId chief, int deal) const {
        if (!isChief(chief) || !isGuarded(chief, kWorse))
            return kNoTroop;
        const affinage::CellMask guards = soon(kWorse).occupied & ~soon(kWorse).chiefs &
                                          affinage::wholeLanes(maskOf(fateOf(chief, kWorse)->cell));
        for (const auto& [troop, fate] : fates(0, kSoon, kWorse)) {
            const TroopFate* later = fateOf(troop, kWorse, kLater, deal);
            if (fate.cell != kNoCell && guards == maskOf(fate.cell) && seen_.contains(troop) &&
                later != nullptr && later->fell() && later->fellBy != Cause::Time)
                return troop;
        }
        return kNoTroop;
    }

    /// How the better line wards off an enemy's blow, as the key of a phrase; empty if unclear.
    [[nodiscard]] std::string_view wardOf(TroopId troop, const Blow& blow) const {
        const TroopFate* fate = fateOf(troop, kBetter);
        const TroopFate* attacker = fateOf(blow.agent, kBetter);
        if (fate == nullptr || fate->cell == kNoCell)
            return {};
        if ((soon(kBetter).sheltered() & maskOf(fate->cell)) != 0)
            return "why.seals-else";
        if (attacker != nullptr && attacker->cell == kNoCell)
            return "why.removes-else";
        if (isChief(troop) && isGuarded(troop, kBetter) && !isGuarded(troop, kWorse))
            return "why.guards-else";
        return figuresOf(troop, kBetter).defence > figuresOf(troop, kWorse).defence
                   ? "why.armours-else"
                   : "";
    }

    [[nodiscard]] Found harmOf(TroopId troop, const TroopFate& better, const TroopFate& worse,
                               int deal) const {
        const Text victim = nameOf(troop);
        const int periods = worse.age() - better.age();
        Blow blow = extraBlow(worse, better);
        if (blow.periods == 0 && worse.fell() && worse.fellBy != Cause::Time &&
            !worse.blows.empty())
            blow = worse.blows.back();
        Found finding{.wordings = {},
                      .nudge = phrase(isChief(troop) ? "nudge.your-chief" : "nudge.your-troop"),
                      .vividness = (worse.fell() ? 0.7 : 0.5) + (isChief(troop) ? 0.2 : 0)};
        const bool losesGuard =
            isChief(troop) && isGuarded(troop, kBetter) && !isGuarded(troop, kWorse);
        Text words;
        if (blow.periods == 0) {
            const bool placedOlder = better.arrived && periodOf(worse.home) > periodOf(better.home);
            const Text turns = phrase(
                "why.turns", placedOlder ? periodOf(worse.home) - periodOf(better.home) : periods);
            const bool isAgeless = (printed(troop).traits & affinage::Ageless) != 0;
            if (gainsAgeless(troop))
                words =
                    phrase(isChief(troop) ? "change.ageless-chief" : "change.ageless", {victim});
            else if (worse.fellBy == Cause::Time)
                words = phrase("why.dies-of-age", {victim});
            else if (isAgeless || worse.fellBy == Cause::Fatigue)
                words = phrase("why.far-from-pit", {victim});
            else
                words = phrase(printed(troop).yield > 0 ? "why.yields-longer" : "why.lives-longer",
                               {victim, turns});
        } else if (blow.cause == Cause::Time && seen_.contains(blow.pusher)) {
            words = phrase(worse.fell() ? "why.queue-fells" : "why.queue",
                           {nameOf(blow.pusher), victim});
        } else if (const TroopId guard = lostGuardOf(troop, deal);
                   guard != kNoTroop && blow.by == foe_ && blow.pusher == kNoTroop &&
                   blow.cause == Cause::Attack) {
            words = phrase("why.guard-falls", {nameOf(guard), victim});
            blow = {.agent = canName(blow) ? blow.agent : kNoTroop};
            finding.arrows.push_back(ringRound(spotOf(guard, kWorse), Arrow::Tone::Danger));
        } else if (blow.cause == Cause::Time || !canName(blow)) {
            blow = {};
            finding.vividness -= losesGuard ? 0.3 : 0.7;
            words = phrase(losesGuard     ? "why.unguarded"
                           : worse.fell() ? "why.one-hit-away"
                                          : "why.exposed",
                           {victim});
        } else if (blow.by == me_) {
            words = phrase("why.harms-own", {authorOf(blow), victim});
        } else if (blow.pusher != kNoTroop) {
            words = phrase("why.can-push", {authorOf(blow), victim, nameOf(blow.pusher)});
        } else {
            const std::string_view key = !worse.fell()                 ? "why.can-age"
                                         : worse.fellBy == Cause::Time ? "why.can-hit-to-death"
                                                                       : "why.can-fell";
            words = phrase(key, {authorOf(blow), victim, phrase("why.periods", blow.periods)});
        }
        finding.wordings = {words};
        if (const std::string_view ward = wardOf(troop, blow); blow.by == foe_ && !ward.empty())
            finding.wordings.insert(finding.wordings.begin(), phrase(ward, {words}));
        draw(finding, troop, blow, worse.fell(), kWorse);
        if (losesGuard)
            involveGuardsOf(finding, troop);
        return finding;
    }

    /// One of the mover's troops that only the better line places, or that it puts elsewhere.
    void findUseOf(TroopId troop) {
        const TroopFate* better = fateOf(troop, kBetter);
        const TroopFate* worse = fateOf(troop, kWorse);
        if (better == nullptr || better->cell == kNoCell ||
            (worse != nullptr && (worse->cell == better->cell || worse->cell == kNoCell)))
            return;
        Found finding{.wordings = {},
                      .nudge = phrase(worse == nullptr ? "nudge.more-troops" : "nudge.place"),
                      .vividness = 0.25,
                      .erase = eraseFateOf(troop, kSoon)};
        involve(finding, {troop});
        const Spot here = spotOf(troop, kBetter);
        const Text name = nameOf(troop);
        const auto say = [&](const Text& words, TroopId about = kNoTroop) {
            finding.wordings = {words};
            if (about != kNoTroop)
                finding.arrows.push_back({here, spotOf(about, kBetter), Arrow::Tone::Gain});
            found_.push_back(finding);
        };
        const bool changesLine = worse == nullptr || lineOf(worse->cell) != lineOf(better->cell);
        if (isChief(troop) && worse == nullptr)
            return say(phrase(soon(kWorse).hasChief(me_) ? "why.spare-chief" : "why.no-chief"));
        for (const auto& [chief, fate] : seen_) {
            if (fate.side == me_ && isChief(chief) && fateOf(chief, kWorse) != nullptr &&
                isGuarded(chief, kBetter) && !isGuarded(chief, kWorse) &&
                lineOf(fateOf(chief, kBetter)->cell) == lineOf(better->cell)) {
                finding.nudge = phrase("nudge.your-chief");
                finding.vividness = 0.45;
                involve(finding, {chief});
                involveGuardsOf(finding, chief);
                return chief == troop ? say(phrase("why.sheltered", {name}))
                                      : say(phrase("why.guards", {name, nameOf(chief)}), chief);
            }
        }
        if (const std::string_view gift = giftOf(troop); !gift.empty() && changesLine) {
            finding.vividness = 0.4;
            return say(phrase(gift, {name}));
        }
        const int turns = affinage::kPeriods + 1 - periodOf(better->cell);
        if (worse == nullptr && printed(troop).yield > 0)
            return say(
                phrase("why.yields", {name, phrase("why.cheese", turns * printed(troop).yield)}));
        if (changesLine && better->dealt > 0 && seen_.contains(better->target)) {
            const bool wasIdle = worse != nullptr && worse->dealt == 0;
            return say(
                phrase(wasIdle ? "why.has-target" : "why.attacks", {name, nameOf(better->target)}),
                better->target);
        }
        if (worse != nullptr && changesLine) {
            if (const TroopId threat = threatTo(troop, kWorse);
                threat != kNoTroop && threatTo(troop, kBetter) == kNoTroop)
                return say(phrase("why.out-of-reach", {name, nameOf(threat)}));
        }
        finding.vividness = 0;
        if (worse == nullptr)
            say(phrase(printed(troop).figures.attack > 0 ? "why.holds-line" : "why.shields-line",
                       {name, lineName(better->cell)}));
        else if (periodOf(worse->cell) > periodOf(better->cell))
            say(printed(troop).yield > 0
                    ? phrase("why.yields-longer",
                             {name, phrase("why.turns", worse->age() - better->age())})
                    : phrase("why.far-from-pit", {name}));
    }

    /// What the troop's abilities give by the mover's next turn, on the better line only, as the
    /// key
    /// of a phrase; empty if nothing.
    [[nodiscard]] std::string_view giftOf(TroopId troop) const {
        const TroopFate* better = fateOf(troop, kBetter, kLater);
        const TroopFate* worse = fateOf(troop, kWorse, kLater);
        if (worse != nullptr && worse->gift)
            return {};
        if (!better->gift) {
            const auto lifted = [&](int line) {
                return affinage::troopsWhere(soon(line), affinage::sideMask(me_),
                                             [](const affinage::Troop& each) {
                                                 return each.auraAttack > 0 || each.auraDefence > 0;
                                             });
            };
            const bool hasAura = std::ranges::count(view_.card(better->card).keywords, "aura") > 0;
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

    /// The strongest enemy that could hurt the troop as the next turn begins.
    [[nodiscard]] TroopId threatTo(TroopId troop, int line) const {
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

    /// A troop that a card changes for good, or sends back, on one line only.
    void findChangeTo(TroopId troop) {
        const TroopFate* better = fateOf(troop, kBetter);
        const TroopFate* worse = fateOf(troop, kWorse);
        if (better == nullptr || worse == nullptr || better->changedBy == worse->changedBy ||
            !isInSight(better->changedBy == kNoCard ? worse->changedBy : better->changedBy))
            return;
        const bool isOwn = better->side == me_;
        const Text name = nameOf(troop);
        Found finding{.wordings = {},
                      .nudge = phrase("nudge.card"),
                      .arrows = {ringRound(spotOf(troop, kBetter), Arrow::Tone::Gain)},
                      .vividness = 0.3,
                      .erase = eraseFateOf(troop, kSoon)};
        involve(finding, {troop});
        if (better->changedBy == kNoCard) {
            finding.arrows.front().tone = Arrow::Tone::Danger;
            finding.vividness = 0.6;
            const bool swapped =
                worse->cell != kNoCell && affinage::sideOf(worse->cell) != worse->side;
            const affinage::Troop changed = figuresOf(troop, kWorse);
            const affinage::Troop plain = figuresOf(troop, kBetter);
            const bool weakens = changed.attack < plain.attack || changed.defence < plain.defence;
            if (!swapped && (isOwn ? !weakens && worse->age() > 0 : weakens || worse->age() == 0))
                return;
            finding.wordings = {phrase(swapped             ? "why.bad-swap"
                                       : worse->age() == 0 ? "why.would-recall"
                                       : isOwn             ? "why.would-harm"
                                                           : "why.would-help",
                                       {view_.card(worse->changedBy).name, name})};
        } else if (const std::string_view key = changeOf(*better, *worse); !key.empty()) {
            finding.wordings = {phrase(key, {name})};
            finding.played = view_.card(better->changedBy).attack ? kNoCard : better->changedBy;
        }
        if (!finding.wordings.empty())
            found_.push_back(finding);
    }

    [[nodiscard]] std::string_view changeOf(const TroopFate& better, const TroopFate& worse) const {
        const bool isOwn = better.side == me_;
        if (better.fell() || worse.cell == kNoCell)
            return {};
        if (better.cell == kNoCell)
            return isOwn ? "change.replay" : "change.bounced";
        if (affinage::sideOf(better.cell) != better.side)
            return isOwn ? "" : "change.won-over";
        const affinage::Troop& now = soon(kBetter).board[better.cell];
        const affinage::Troop& was = soon(kWorse).board[worse.cell];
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

    /// A card that only the worse line spends.
    void findCardsKept() {
        const auto& better = trials_.deals()[0][kBetter].states[kSoon];
        const auto& worse = trials_.deals()[0][kWorse].states[kSoon];
        for (const Move move : trials_.moves(kWorse)) {
            if (move.verb != Verb::Play || view_.piles(me_).hand.count(move.card) == 0 ||
                better.piles[me_].hand.count(move.card) <= worse.piles[me_].hand.count(move.card))
                continue;
            const int cost = view_.cost(move.card);
            const auto erase = [me = me_, card = move.card, cost](G::State& state, const G::State&,
                                                                  int, int line) {
                repay(state, {.card = card, .side = me, .paid = cost}, line == kWorse);
            };
            const auto [words, vividness] = wasteOf(move);
            const bool wasPlayed = move == trials_.moves(kWorse).front();
            found_.push_back({.wordings = {words},
                              .nudge = phrase("nudge.waste"),
                              .arrows = {ringRound(cardSpot(view_, move.card), Arrow::Tone::Gain)},
                              .vividness = wasPlayed ? vividness : -0.3,
                              .erase = erase,
                              .kept = move.card});
        }
    }

    /// Why the card does too little on the worse line, and how vivid that is.
    [[nodiscard]] std::pair<Text, double> wasteOf(Move move) const {
        const Text card = view_.card(move.card).name;
        const affinage::Card& played = trials_.game().card(move.card);
        for (const auto& [troop, fate] : fates(0, kSoon, kBetter)) {
            if (played.kind == affinage::Kind::Chief && (played.traits & affinage::Ageless) == 0 &&
                seen_.contains(troop) && isChief(troop) && fateOf(troop, kWorse) == nullptr &&
                figuresOf(troop, kBetter).has(affinage::Ageless))
                return {phrase("why.ageless-first", {nameOf(troop), card}), 0.5};
        }
        if (played.kind == affinage::Kind::Chief)
            return {phrase("why.chief-in-hand"), 0.4};
        for (const auto& [troop, fate] : fates(0, kSoon, kWorse)) {
            if (!seen_.contains(troop))
                continue;
            if (played.isTroop() && fate.arrived && !fate.isToken && fate.first == move.first)
                return wasteOfPlacing(troop, fate);
            const TroopFate* plain = fateOf(troop, kBetter);
            const bool isEnemy = fate.side == foe_ && plain != nullptr;
            if (isEnemy && fate.changedBy == move.card && fate.age() > 0 &&
                fate.age() < plain->age())
                return {phrase("why.makes-younger", {card, nameOf(troop)}), 0.4};
            if (isEnemy && !isChief(troop) &&
                std::ranges::count(fate.blows, move.card, &Blow::card) > 0)
                return {phrase("why.save-for-chief", {card, nameOf(troop)}), 0.3};
            if (!played.isTroop() && fate.changedBy == move.card && fate.home == move.first)
                return wasteOfChanging(troop, fate, card);
        }
        if (move.card == trials_.game().sealCard())
            return {phrase("why.no-danger", {card, lineName(move.first)}), 0.4};
        if (periodsDealt(kWorse) <= periodsDealt(kBetter))
            return {phrase("why.adds-nothing", {card}), 0.1};
        return {phrase("why.too-little", {card}), -0.1};
    }

    [[nodiscard]] int periodsDealt(int line) const {
        int periods = 0;
        for (const Event& event : trials_.deals()[0][line].upTo(kSoon))
            periods += event.type == EventType::Hit ? event.amount : 0;
        return periods;
    }

    [[nodiscard]] bool isDoomed(TroopId troop, int line) const {
        int falls = 0;
        for (int deal = 0; deal < Trials<G>::kDeals; ++deal) {
            const TroopFate* later = fateOf(troop, line, kLater, deal);
            falls += later != nullptr && later->fell() ? 1 : 0;
        }
        return falls >= kMostly * Trials<G>::kDeals;
    }

    [[nodiscard]] std::pair<Text, double> wasteOfPlacing(TroopId troop,
                                                         const TroopFate& fate) const {
        const Text name = nameOf(troop);
        if (isDoomed(troop, kWorse))
            return {phrase("why.falls-at-once", {name, cellName(fate.first)}), 0.5};
        if (printed(troop).yield > 0) {
            const int left = soon(kBetter).players[me_].cheese;
            const int yields =
                (affinage::kPeriods + 1 - periodOf(fate.first)) * printed(troop).yield;
            if (yields <= 2 * fate.paid)
                return {phrase("why.mine-too-late", {name, cellName(fate.first)}), 0.3};
            return {left >= kPlentyOfCheese ? phrase("why.rich-enough", {left, name})
                                            : phrase("why.mine-as-guard", {name}),
                    0.1};
        }
        if (std::ranges::any_of(trials_.deals()[0][kWorse].upTo(kSoon), [&](const Event& event) {
                return event.type == EventType::CheeseStolen && event.from == fate.first &&
                       event.amount == 0;
            }))
            return {phrase("why.nothing-to-steal", {name}), 0.5};
        if (printed(troop).figures.attack == 0)
            return {phrase("why.guards-nothing", {name, cellName(fate.first)}), 0.2};
        if (fate.target == kNoTroop)
            return {phrase("why.no-target", {name, lineName(fate.first)}), 0.3};
        if (fate.dealt == 0 && seen_.contains(fate.target))
            return {phrase("why.cannot-dent", {name, nameOf(fate.target)}), 0.4};
        if (!seen_.contains(fate.target))
            return {phrase("why.too-little", {name}), -0.1};
        const TroopFate* spared = fateOf(fate.target, kBetter);
        if (!isChief(fate.target) && spared != nullptr && spared->age() >= affinage::kPeriods &&
            periodOf(spared->first) > 2)
            return {phrase("why.hits-the-doomed", {name, nameOf(fate.target)}), 0.3};
        return {phrase("why.troop-later",
                       {name, nameOf(fate.target), phrase("why.periods", fate.dealt)}),
                0};
    }

    [[nodiscard]] std::pair<Text, double> wasteOfChanging(TroopId troop, const TroopFate& fate,
                                                          const Text& card) const {
        const Text name = nameOf(troop);
        if (isDoomed(troop, kWorse) && (fate.side == me_ || isDoomed(troop, kBetter)))
            return {phrase("why.wasted-on", {card, name}), 0.5};
        const TroopFate* plain = fateOf(troop, kBetter);
        if (fate.cell == kNoCell || plain == nullptr || plain->cell == kNoCell)
            return {phrase("why.too-little", {card}), -0.1};
        const affinage::Troop& changed = soon(kWorse).board[fate.cell];
        const affinage::Troop& unchanged = soon(kBetter).board[plain->cell];
        const bool isOwn = fate.side == me_;
        if (isOwn && changed.has(affinage::Ageless) && !unchanged.has(affinage::Ageless) &&
            printed(troop).yield > 0)
            return {phrase("why.ageless-mine", {name}), 0.6};
        if (isOwn && changed.defence > unchanged.defence && threatTo(troop, kBetter) == kNoTroop)
            return {phrase("why.not-threatened", {card, name}), 0.3};
        const bool armsIt = changed.attack > unchanged.attack ||
                            (changed.traits & ~unchanged.traits & ~affinage::Ageless) != 0;
        if (isOwn && armsIt && fate.dealt <= plain->dealt)
            return {
                phrase(changed.attack == 0 ? "why.no-attack" : "why.no-more-damage", {card, name}),
                0.3};
        if (!isOwn && changed.defence < unchanged.defence && fate.age() <= plain->age())
            return {phrase("why.not-hitting", {card, name}), 0.3};
        return {phrase("why.better-target", {card, name}), 0};
    }

    void findCheese() {
        const auto edge = [&](Seat seat) {
            return soon(kBetter).players[seat].cheese - soon(kWorse).players[seat].cheese;
        };
        const auto erase = [](G::State& state, const G::State& other, int, int) {
            for (const Seat seat : {0, 1})
                state.table.players[seat].cheese = other.table.players[seat].cheese;
        };
        const bool robs = edge(foe_) < 0;
        if (!robs && edge(me_) <= 0)
            return;
        found_.push_back(
            {.wordings = {robs ? phrase("why.robs", -edge(foe_)) : phrase("why.saves", edge(me_))},
             .nudge = phrase("nudge.cheese"),
             .arrows = {ringRound({Spot::Kind::Cheese, robs ? foe_ : me_}, Arrow::Tone::Gain)},
             .vividness = robs ? 0.3 : -0.1,
             .erase = erase});
    }

    void findCardsDrawn() {
        const auto drawn = [&](int line) {
            const Course<G>& course = trials_.deals()[0][line];
            return static_cast<int>(std::ranges::count_if(
                std::span(course.events).first(course.ownEvents), [&](const Event& event) {
                    return event.player == me_ &&
                           (event.type == EventType::Drew || event.type == EventType::CardStolen);
                }));
        };
        if (drawn(kBetter) <= drawn(kWorse))
            return;
        found_.push_back({.wordings = {phrase("why.more-cards", drawn(kBetter) - drawn(kWorse))},
                          .nudge = phrase("nudge.card"),
                          .vividness = 0.2,
                          .erase = [](G::State& state, const G::State& other, int, int) {
                              state.piles = other.piles;
                          }});
    }

    [[nodiscard]] bool gainsTurn() const {
        return soon(kBetter).active == me_ && soon(kWorse).active != me_ && !soon(kBetter).result;
    }

    /// With another player to move, no part of the two positions compares.
    static Found extraTurn() {
        return {.wordings = {phrase("why.extra-turn")},
                .nudge = phrase("nudge.card"),
                .erase = [](G::State& state, const G::State& other, int, int) { state = other; }};
    }

    const PlayerView& view_;
    const Trials<G>& trials_;
    Seat me_;
    Seat foe_;
    std::shared_ptr<AllFates> fates_ = std::make_shared<AllFates>(); ///< Findings outlive this.
    TroopFates seen_; ///< The troops that may be named.
    std::vector<Found> found_;
};

} // namespace

std::vector<Finding<affinage::Game>> findingsOf(const PlayerView& view,
                                                const Trials<affinage::Game>& trials) {
    return CellarFinder(view, trials).find();
}

} // namespace rr::review
