#include "engine/core/phrases.h"
#include "engine/review/trials.h"

namespace rr::review {
namespace {

/// Compares both boxers' life, energy and cards on the two lines.
class BoutFinder {
public:
    using G = ring::Game;
    using Found = Finding<G>;

    BoutFinder(const PlayerView& view, const Trials<G>& trials)
        : view_(view), trials_(trials), table_(trials.view().table), me_(view.seat()),
          foe_(other(me_)), answers_(table_.phase == ring::Phase::Answer),
          worseMove_(trials.moves(kWorse).front()) {}

    std::vector<Found> find() {
        for (const int horizon : {kSoon, kLater}) {
            findWin(horizon);
            findLoss(horizon);
            findDamageDealt(horizon);
            findDamageTaken(horizon);
        }
        findEnergy();
        findTheirMeans();
        findCardsKept();
        findCardsDrawn();
        findRecoverySpat();
        findLastingGains();
        findTheirAbility();
        return std::move(found_);
    }

private:
    static constexpr double kSometimes = 0.15;
    static constexpr double kOften = 0.4;
    static constexpr double kMostly = 0.6;

    static const ring::Boxer& boxer(const Course<G>& course, Seat seat, int horizon = kSoon) {
        return course.states[horizon].table.players[seat];
    }
    static int damageTo(const Course<G>& course, Seat seat, int horizon) {
        int damage = 0;
        for (const Event& event : course.upTo(horizon))
            damage += event.type == EventType::Damaged && event.player == seat ? event.amount : 0;
        return damage;
    }

    /// A figure that is higher on the better line: in what share of the deals, and by how much in
    /// most of those.
    struct Edge {
        double often = 0;
        int usual = 0;
    };
    template <class Figure>
    [[nodiscard]] Edge edgeIn(const Figure& figure) const {
        std::map<int, int> counts;
        int deals = 0;
        for (const auto& deal : trials_.deals()) {
            if (const int edge = figure(deal[kBetter]) - figure(deal[kWorse]); edge > 0) {
                ++counts[edge];
                ++deals;
            }
        }
        const auto usual =
            std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; });
        return {static_cast<double>(deals) / Trials<G>::kDeals, deals == 0 ? 0 : usual->first};
    }

    [[nodiscard]] const ring::Card& printed(CardIndex card) const {
        return trials_.game().card(card);
    }
    [[nodiscard]] Text nameOf(CardIndex card) const { return view_.card(card).name; }
    [[nodiscard]] const Course<G>& sample(int line) const { return trials_.deals()[0][line]; }
    [[nodiscard]] bool cannotAnswer() const {
        return (table_.players[foe_].energy == 0 && !trials_.game().house().windedAnswers) ||
               view_.piles(foe_).handSize == 0;
    }
    [[nodiscard]] bool ringsBell() const {
        return sample(kWorse).states[kSoon].table.round > table_.round;
    }
    [[nodiscard]] bool leavesWinded() const {
        return !trials_.game().house().windedAnswers &&
               trials_.often([&](const Course<G>& better, const Course<G>& worse) {
                   return boxer(worse, me_).energy == 0 && boxer(better, me_).energy > 0;
               }) >= kMostly;
    }
    /// Whether the worse move gives up the rest of the turn's punches.
    [[nodiscard]] bool stopsPunching() const {
        return !answers_ && table_.turn.leads > 0 && !table_.turn.combatOver &&
               (worseMove_.verb == Verb::Spit ||
                (worseMove_.verb == Verb::Play && !printed(worseMove_.card).punches()));
    }
    /// Whether the better line gets energy before the punch with which the worse one opens at once.
    [[nodiscard]] bool breathesFirst() const {
        return !answers_ && trials_.moves(kBetter).size() > 1 && endsInPunch() &&
               worseMove_.verb == Verb::Play && printed(worseMove_.card).punches();
    }
    [[nodiscard]] bool endsInPunch() const {
        const Move last = trials_.moves(kBetter).back();
        return last.verb == Verb::Play && printed(last.card).punches();
    }
    /// A card of the hand that the worse line spends and the better one keeps, or none.
    template <class Wanted>
    [[nodiscard]] CardIndex keptCard(const Wanted& wanted) const {
        for (const Move move : trials_.moves(kWorse)) {
            if (move.card != kNoCard && wanted(printed(move.card)) && keeps(move.card))
                return move.card;
        }
        return kNoCard;
    }
    [[nodiscard]] bool keeps(CardIndex card) const {
        return edgeIn([&](const Course<G>& course) {
                   return course.states[kSoon].piles[me_].hand.count(card);
               }).often >= kOften;
    }
    [[nodiscard]] bool holdsAnswer() const {
        bool holds = false;
        view_.piles(me_).hand.kinds().forEach(
            [&](CardIndex card) { holds |= printed(card).stops != 0; });
        return holds;
    }
    [[nodiscard]] CardIndex keptAnswer() const {
        return keptCard([](const ring::Card& card) { return card.stops != 0; });
    }

    /// The card in sight, of that boxer's, whose ability mostly acts on one line and not on the
    /// other, if any. With `type`, it must bring about such an event.
    [[nodiscard]] CardIndex abilityOn(int line, Seat owner,
                                      EventType type = EventType::AbilityActed) const {
        CardMask cards = owner == me_ ? view_.piles(me_).hand.kinds() : CardMask();
        for (const CardIndex power : view_.powers(owner))
            cards.add(power);
        CardIndex found = kNoCard;
        cards.forEach([&](CardIndex card) {
            const auto acts = [&](const Course<G>& course) {
                int times = 0;
                Seat actor = kNobody;
                for (const Event& event : course.upTo(kSoon)) {
                    if (event.type == EventType::AbilityActed)
                        actor = event.player;
                    times += event.type == type && event.source == card && actor == owner ? 1 : 0;
                }
                return line == kBetter ? times : -times;
            };
            if (edgeIn(acts).often >= kOften)
                found = card;
        });
        return found;
    }

    /// `wordings`, and before them the plainest with the card whose ability brings it about.
    [[nodiscard]] std::vector<Text> withAbility(std::vector<Text> wordings,
                                                std::initializer_list<EventType> types) const {
        for (const EventType type : types) {
            if (const CardIndex card = abilityOn(kBetter, me_, type); card != kNoCard) {
                wordings.insert(wordings.begin(),
                                phrase("why.thanks-to", {nameOf(card), wordings.back()}));
                break;
            }
        }
        return wordings;
    }

    /// `words`, and before them the same with what is at stake in the round, if anything is.
    [[nodiscard]] std::vector<Text> withRound(const Text& words, int horizon, bool scores) const {
        if (trials_.game().house().knockoutsOnly)
            return {words};
        const auto lead = [&](const Course<G>& course) {
            const auto ended =
                std::ranges::find(course.upTo(horizon), EventType::RoundEnded, &Event::type);
            if (ended != course.upTo(horizon).end())
                return ended->player == me_ ? 2 : ended->player == foe_ ? -2 : 0;
            const int ahead =
                boxer(course, me_, horizon).dealt - boxer(course, foe_, horizon).dealt;
            return std::clamp(ahead, -1, 1);
        };
        std::map<std::string_view, int> stakes;
        for (const auto& deal : trials_.deals()) {
            const int better = lead(deal[kBetter]);
            const int worse = lead(deal[kWorse]);
            const int now = table_.players[me_].dealt - table_.players[foe_].dealt;
            if (better > worse)
                ++stakes[better == 2   ? "then.wins-round"
                         : worse == -2 ? "then.saves-round"
                         : better == 1 ? (now > 0 ? "then.stays-ahead" : "then.leads-round")
                                       : (now < 0 ? "then.levels-round" : "then.stays-level")];
            else if (scores && std::abs(better) == 1 && better * now > 0)
                ++stakes[better > 0 ? "then.widens-lead" : "then.closes-gap"];
        }
        const auto usual =
            std::ranges::max_element(stakes, {}, [](auto entry) { return entry.second; });
        if (stakes.empty() || usual->second < kOften * Trials<G>::kDeals)
            return {words};
        return {phrase("why.with", {words, phrase(usual->first)}), words};
    }

    [[nodiscard]] double oftenOnly(int line, Seat winner, Ending by, int horizon) const {
        return trials_.often([&](const Course<G>& better, const Course<G>& worse) {
            const Course<G>& course = line == kBetter ? better : worse;
            return course.isWonBy(winner, horizon) &&
                   course.states[horizon].table.result->by == by &&
                   !(line == kBetter ? worse : better).isWonBy(winner, horizon);
        });
    }

    void addEnding(Seat winner, int horizon, std::vector<Text> wordings, std::string_view nudge,
                   double vividness) {
        found_.push_back(
            {.wordings = std::move(wordings),
             .nudge = phrase(nudge),
             .arrows = {ringRound({Spot::Kind::Life, other(winner)},
                                  winner == me_ ? Arrow::Tone::Gain : Arrow::Tone::Danger)},
             .vividness = vividness - 0.1 * horizon,
             .horizon = horizon,
             .erase = eraseWinOf<G>(winner),
             .isEnding = true});
    }

    void findWin(int horizon) {
        const int life = table_.players[foe_].life;
        const double knockouts = oftenOnly(kBetter, me_, Ending::Knockout, horizon);
        const double decisions = oftenOnly(kBetter, me_, Ending::Points, horizon);
        if (knockouts >= kSometimes && knockouts >= decisions) {
            const bool isSure = trials_.often([&](const Course<G>& better, const Course<G>&) {
                return better.isWonBy(me_, kSoon);
            }) == 1;
            const bool isNow =
                horizon == kSoon || oftenOnly(kBetter, me_, Ending::Knockout, kSoon) >= kSometimes;
            const Text words = phrase(!isNow                        ? "why.knockout-next"
                                      : isSure && cannotAnswer()    ? "why.knockout-unanswered"
                                      : isSure                      ? "why.knockout"
                                      : breathesFirst()             ? "why.energy-for-knockout"
                                      : !endsInPunch() && !answers_ ? "why.draws-for-knockout"
                                                                    : "why.may-knock-out",
                                      life);
            std::vector<Text> wordings{words};
            if (stopsPunching() && isNow)
                wordings.insert(wordings.begin(), phrase("why.stops-short", life));
            addEnding(me_, horizon, wordings, "nudge.knockout", 0.9);
        } else if (decisions >= kSometimes) {
            addEnding(me_, horizon, {scoreWords()}, "nudge.points", 0.6);
        }
    }

    /// How the bout stands as it goes to the judges.
    [[nodiscard]] Text scoreWords() const {
        const ring::Boxer& own = table_.players[me_];
        const ring::Boxer& theirs = table_.players[foe_];
        const auto rounds = [&](const Course<G>& course) {
            return boxer(course, me_, kLater).roundsWon - boxer(course, foe_, kLater).roundsWon;
        };
        if (edgeIn(rounds).often < kSometimes)
            return phrase("why.life-decides", {own.life, theirs.life});
        return phrase(own.dealt > theirs.dealt    ? "why.points-ahead"
                      : own.dealt == theirs.dealt ? "why.points-level"
                                                  : "why.points-behind",
                      {own.dealt, theirs.dealt});
    }

    void findLoss(int horizon) {
        const int life = table_.players[me_].life;
        const double knockouts = oftenOnly(kWorse, foe_, Ending::Knockout, horizon);
        const double decisions = oftenOnly(kWorse, foe_, Ending::Points, horizon);
        if (decisions >= kSometimes && decisions > knockouts)
            return addEnding(foe_, horizon, {scoreWords()}, "nudge.points", 0.6);
        if (knockouts < kSometimes)
            return;
        Text words;
        if (answers_ && worseMove_.verb == Verb::Take)
            words = table_.punch.damage >= life
                        ? phrase("why.punch-kills", {nameOf(table_.punch.card)})
                        : phrase("why.punch-nearly-kills", life - table_.punch.damage);
        else if (leavesWinded())
            words = phrase("why.winded-and-low", life);
        else if (const CardIndex card = keptAnswer(); card != kNoCard)
            words = phrase("why.need-answer", {life, nameOf(card)});
        else if (horizon == kSoon && worseMove_.verb == Verb::Play &&
                 printed(worseMove_.card).punches())
            words = phrase("why.riposte-kills", life);
        else if (energyEdge().often >= kMostly)
            words = phrase("why.need-energy", life);
        else if (edgeIn([&](const Course<G>& course) { return boxer(course, me_).life; }).often >=
                 kMostly)
            words = phrase("why.need-life", life);
        else
            return;
        addEnding(foe_, horizon, {words}, "nudge.low", 0.9);
    }

    /// The life of one boxer, and with it the other's score.
    static Found::Erase eraseDamageTo(Seat victim) {
        return [victim](G::State& state, const G::State& other, int, int) {
            state.table.players[victim].life = other.table.players[victim].life;
            state.table.players[rr::other(victim)].dealt =
                other.table.players[rr::other(victim)].dealt;
            for (const Seat seat : {0, 1})
                state.table.players[seat].roundsWon = other.table.players[seat].roundsWon;
        };
    }

    [[nodiscard]] std::pair<std::string_view, Text> riposteWords() const {
        const Move first = trials_.moves(kBetter).front();
        if (printed(first.card).stops == 0)
            return {"why.trades", {}};
        if (worseMove_.verb == Verb::Take)
            return {"why.turns-tables", phrase("why.life", table_.punch.damage)};
        return {printed(worseMove_.card).kind == ring::Kind::Dodge ? "why.beats-dodge"
                                                                   : "why.hits-back",
                nameOf(worseMove_.card)};
    }

    [[nodiscard]] double oftenStopped(int line, CardIndex card) const {
        return trials_.often([&](const Course<G>& better, const Course<G>& worse) {
            return std::ranges::any_of((line == kBetter ? better : worse).upTo(kSoon),
                                       [&](const Event& event) {
                                           return event.type == EventType::Stopped &&
                                                  event.player == foe_ && event.card == card;
                                       });
        });
    }

    /// Why to open with one punch and not with another, as the key of a phrase; empty if the
    /// choice is not between two punches.
    [[nodiscard]] std::string_view edgeOverOtherPunch() const {
        const Move first = trials_.moves(kBetter).front();
        if (first.verb != Verb::Play || worseMove_.verb != Verb::Play ||
            !printed(first.card).punches() || !printed(worseMove_.card).punches())
            return {};
        const bool comesLater = trials_.often([&](const Course<G>& better, const Course<G>&) {
            return std::ranges::any_of(better.upTo(kSoon), [&](const Event& event) {
                return event.type == EventType::Punched && event.player == me_ &&
                       event.card == worseMove_.card;
            });
        }) >= kOften;
        if (comesLater)
            return printed(worseMove_.card).followUpBonus > 0 && table_.turn.leads == 0
                       ? "why.better-second"
                       : "why.draws-out";
        if (printed(first.card).damage > printed(worseMove_.card).damage)
            return "why.hits-harder";
        return oftenStopped(kBetter, first.card) < oftenStopped(kWorse, worseMove_.card)
                   ? "why.harder-to-stop"
                   : "";
    }

    /// The hardest punch of the hand that mostly follows the better line's own, or none.
    [[nodiscard]] CardIndex followUp() const {
        CardIndex hardest = kNoCard;
        view_.piles(me_).hand.kinds().forEach([&](CardIndex card) {
            const auto leads = [&](const Course<G>& course, std::size_t from) {
                return std::ranges::any_of(course.upTo(kSoon).subspan(from),
                                           [&](const Event& event) {
                                               return event.type == EventType::Punched &&
                                                      event.player == me_ && event.card == card;
                                           });
            };
            const auto follows = [&](const Course<G>& better, const Course<G>& worse) {
                return leads(better, better.ownEvents) && !leads(worse, 0);
            };
            if (card != trials_.moves(kBetter).back().card && trials_.often(follows) >= kOften &&
                (hardest == kNoCard || printed(card).damage > printed(hardest).damage))
                hardest = card;
        });
        return hardest;
    }

    [[nodiscard]] bool drawsBack(CardIndex card) const {
        const auto own = std::span(sample(kBetter).events).first(sample(kBetter).ownEvents);
        const auto played = std::ranges::find_if(own, [&](const Event& event) {
            return event.type == EventType::Played && event.card == card;
        });
        return std::ranges::count(played, own.end(), EventType::Drew, &Event::type) > 0;
    }

    void findDamageDealt(int horizon) {
        const Edge edge =
            edgeIn([&](const Course<G>& course) { return damageTo(course, foe_, horizon); });
        if (edge.often < (horizon == kSoon ? kSometimes : kOften))
            return;
        const Move last = trials_.moves(kBetter).back();
        const bool punches = endsInPunch();
        const bool isExtra = trials_.often([&](const Course<G>&, const Course<G>& worse) {
            return damageTo(worse, foe_, horizon) > 0;
        }) >= kOften;
        const bool takesSeveral = punches && edge.usual > printed(last.card).damage;
        const Text damage = phrase(isExtra        ? "why.more-life"
                                   : takesSeveral ? "why.life-in-all"
                                                  : "why.life",
                                   edge.usual);
        const auto drains = [&](const Course<G>& better, const Course<G>&) {
            return std::ranges::any_of(better.upTo(kSoon), [&](const Event& event) {
                return event.type == EventType::EnergyChanged && event.player == foe_ &&
                       event.amount < 0;
            });
        };
        Text other;
        std::string_view key = edge.often >= kMostly ? "why.lands" : "why.may-land";
        if (horizon == kLater)
            key = table_.active == foe_ ? "why.lands-next-turn" : "why.lands-later";
        else if (answers_ && trials_.moves(kBetter).front().verb == Verb::Take)
            key = "why.energy-to-land";
        else if (answers_)
            std::tie(key, other) = riposteWords();
        else if (!punches && last.verb == Verb::Play)
            key = "why.draws-punches";
        else if (stopsPunching() && punches)
            key = "why.stops-punching";
        else if (punches && cannotAnswer())
            key = table_.players[foe_].energy == 0 ? "why.lands-on-winded" : "why.lands-on-empty";
        else if (punches && printed(last.card).family == ring::Family::None)
            key = "why.unstoppable";
        else if (breathesFirst())
            key = "why.energy-first";
        else if (punches && isExtra && trials_.often(drains) >= kOften)
            key = "why.opens-guard";
        else if (punches && ringsBell() && worseMove_.verb == Verb::End)
            key = "why.before-bell";
        else if (const std::string_view why = edgeOverOtherPunch(); !why.empty())
            std::tie(key, other) = std::pair(why, nameOf(worseMove_.card));
        else if (const CardIndex next = followUp(); next != kNoCard)
            std::tie(key, other) = std::pair("why.sets-up", nameOf(next));
        else if (punches && drawsBack(last.card))
            key = "why.lands-and-draws";
        else if (punches && worseMove_.verb == Verb::End &&
                 2 * table_.players[me_].energy > trials_.game().house().maxEnergy)
            key = "why.energy-to-spare";
        const std::vector<Text> wordings = withRound(phrase(key, {damage, other}), horizon, true);
        found_.push_back({.wordings = breathesFirst()
                                          ? wordings
                                          : withAbility(wordings, {EventType::Damaged,
                                                                   EventType::NextPunchChanged}),
                          .nudge = phrase("nudge.damage"),
                          .arrows = {ringRound({Spot::Kind::Life, foe_}, Arrow::Tone::Gain)},
                          .vividness = horizon == kLater     ? -0.2
                                       : !punches            ? 0.1
                                       : wordings.size() > 1 ? 0.5
                                                             : 0.4,
                          .horizon = horizon,
                          .erase = eraseDamageTo(foe_)});
    }

    void findDamageTaken(int horizon) {
        const Edge edge =
            edgeIn([&](const Course<G>& course) { return boxer(course, me_, horizon).life; });
        if (edge.often < (horizon == kSoon ? 2 * kSometimes : kOften))
            return;
        const Move first = trials_.moves(kBetter).front();
        const bool heals =
            std::ranges::any_of(sample(kBetter).upTo(kSoon), [&](const Event& event) {
                return event.type == EventType::Healed && event.player == me_ && event.amount > 0;
            });
        double vividness = 0.4;
        bool spares = false;
        Text words;
        if (heals && !answers_) {
            words = phrase(2 * table_.players[me_].life <= table_.players[me_].maxLife
                               ? "why.heals"
                               : "why.heals-early",
                           table_.players[me_].life);
        } else if (answers_ &&
                   std::ranges::count(sample(kBetter).events.begin(),
                                      sample(kBetter).events.begin() + sample(kBetter).ownEvents,
                                      EventType::CombatEnded, &Event::type) > 0) {
            words = phrase("why.ends-their-turn");
        } else if (answers_ && horizon == kSoon && first.verb == Verb::Play &&
                   printed(first.card).stops != 0 &&
                   (worseMove_.verb == Verb::Take || printed(worseMove_.card).stops == 0)) {
            const int cost = view_.cost(first.card);
            words = phrase(printed(first.card).punches() ? "why.spares-and-hits"
                           : cost == 0                   ? "why.spares-free"
                           : cost < table_.punch.damage  ? "why.spares-cheaply"
                                                         : "why.spares",
                           {table_.punch.damage, cost});
            spares = true;
        } else if (leavesWinded()) {
            words = phrase(answers_ ? "why.winded-answering" : "why.winded");
        } else if (const CardIndex card = keptAnswer();
                   card != kNoCard && (answers_ || horizon == kLater)) {
            words = phrase("why.keeps-answer", {nameOf(card)});
        } else if (horizon == kSoon && worseMove_.verb == Verb::Play &&
                   printed(worseMove_.card).punches()) {
            words = phrase("why.invites-riposte", {nameOf(worseMove_.card), edge.usual});
            vividness = 0.2;
        } else if (horizon == kLater && !answers_ && holdsAnswer() &&
                   energyEdge().often >= kMostly) {
            words = phrase("why.energy-to-defend");
        } else if (first.verb == Verb::Take) {
            words = phrase("why.harder-to-come");
        } else {
            words = phrase("why.takes-less", edge.usual);
            vividness = -0.3;
        }
        const std::vector<Text> wordings =
            spares ? withRound(words, horizon, false) : std::vector{words};
        found_.push_back({.wordings = wordings,
                          .nudge = phrase("nudge.defence"),
                          .arrows = {ringRound({Spot::Kind::Life, me_}, Arrow::Tone::Danger)},
                          .vividness = vividness + (wordings.size() > 1 ? 0.2 : 0),
                          .horizon = horizon,
                          .erase = eraseDamageTo(me_)});
    }

    [[nodiscard]] Edge energyEdge() const {
        return edgeIn([&](const Course<G>& course) { return boxer(course, me_).energy; });
    }

    void findEnergy() {
        const Edge edge = energyEdge();
        if (edge.often < kOften)
            return;
        const bool theyAreNext = sample(kWorse).states[kSoon].table.active == foe_;
        const bool spits = std::ranges::count(trials_.moves(kBetter), Verb::Spit, &Move::verb) > 0;
        double vividness = 0.5;
        Text words;
        if (leavesWinded() && (theyAreNext || answers_)) {
            words = phrase(answers_ ? "why.winded-answering" : "why.winded");
        } else if (ringsBell() && spits) {
            words = phrase("why.bell-refills", edge.usual);
        } else {
            words = phrase(ringsBell()   ? "why.energy-next-round"
                           : theyAreNext ? "why.energy-to-answer"
                                         : "why.energy-to-attack",
                           edge.usual);
            vividness = 0.15;
        }
        found_.push_back({.wordings = withAbility(withFutility(words), {EventType::EnergyChanged}),
                          .nudge = phrase("nudge.energy"),
                          .arrows = {ringRound({Spot::Kind::Energy, me_}, Arrow::Tone::Gain)},
                          .vividness = vividness,
                          .erase = [me = me_](G::State& state, const G::State& other, int, int) {
                              state.table.players[me].energy = other.table.players[me].energy;
                          }});
    }

    /// `words`, and before them the same with why the worse move's effort buys nothing, if so.
    [[nodiscard]] std::vector<Text> withFutility(const Text& words) const {
        if (worseMove_.verb != Verb::Play || printed(worseMove_.card).recovers())
            return {words};
        const auto goesTo = [&](Seat seat) {
            const auto won = [&](const Course<G>& course) {
                return boxer(course, seat, kLater).roundsWon > table_.players[seat].roundsWon;
            };
            return trials_.often([&](const Course<G>& better, const Course<G>& worse) {
                return won(better) && won(worse);
            }) >= 1 - kSometimes;
        };
        if (goesTo(me_) || goesTo(foe_))
            return {phrase(goesTo(me_) ? "why.round-won" : "why.round-lost", {words}), words};
        if (answers_ && table_.punch.damage == 1 &&
            trials_.moves(kBetter).front().verb == Verb::Take)
            return {phrase("why.small-punch", {words}), words};
        return {words};
    }

    void findTheirMeans() {
        const Edge drained =
            edgeIn([&](const Course<G>& course) { return -boxer(course, foe_).energy; });
        const Edge stripped = edgeIn(
            [&](const Course<G>& course) { return -course.states[kSoon].piles[foe_].hand.size(); });
        if (!endsInPunch() || std::max(drained.often, stripped.often) < kOften)
            return;
        const bool winds = trials_.often([&](const Course<G>& better, const Course<G>& worse) {
            return boxer(better, foe_).energy == 0 && boxer(worse, foe_).energy > 0;
        }) >= kMostly;
        found_.push_back(
            {.wordings = {phrase(winds ? "why.winds-them"
                                 : oftenStopped(kBetter, trials_.moves(kBetter).back().card) >=
                                         kSometimes
                                     ? "why.makes-them-pay"
                                     : "why.drains-them")},
             .nudge = phrase("nudge.damage"),
             .arrows = {ringRound({Spot::Kind::Energy, foe_}, Arrow::Tone::Gain)},
             .vividness = winds ? 0.4 : 0.1,
             .erase = [foe = foe_](G::State& state, const G::State& other, int, int) {
                 state.table.players[foe].energy = other.table.players[foe].energy;
                 state.piles[foe] = other.piles[foe];
             }});
    }

    void findCardsKept() {
        CardMask told;
        for (const Move move : trials_.moves(kWorse)) {
            if (move.card == kNoCard || told.has(move.card) || !keeps(move.card))
                continue;
            told.add(move.card);
            const auto erase = [me = me_, card = move.card](G::State& state, const G::State& other,
                                                            int, int) {
                Piles& piles = state.piles[me];
                const int wanted = other.piles[me].hand.count(card);
                while (piles.hand.count(card) > wanted)
                    piles.removeFromHand(card);
                while (piles.hand.count(card) < wanted)
                    piles.hand.add(card);
            };
            found_.push_back({.wordings = worthOfKeeping(move),
                              .nudge = phrase("nudge.waste"),
                              .arrows = {ringRound(cardSpot(view_, move.card), Arrow::Tone::Gain)},
                              .vividness = move == worseMove_ ? 0.4 : -0.1,
                              .erase = erase});
        }
    }

    [[nodiscard]] std::vector<Text> worthOfKeeping(Move move) const {
        const ring::Card& card = printed(move.card);
        const Text name = nameOf(move.card);
        const ring::Boxer& own = table_.players[me_];
        const bool isFull = own.energy == trials_.game().house().maxEnergy;
        if (move.verb == Verb::Spit && move == worseMove_ && isFull)
            return {phrase("why.spit-at-full", {name})};
        if (move.verb != Verb::Play) {
            if (card.stops != 0) {
                const Text words = phrase("why.keep-to-stop", {name, familiesOf(card)});
                if (move.verb == Verb::Spit && 2 * own.energy > trials_.game().house().maxEnergy)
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
        if (answers_)
            return withFutility(phrase("why.keep-for-harder", {name}));
        if (card.kind == ring::Kind::Riposte || printed(move.card).remiseDamage > 0)
            return withFutility(phrase("why.better-as-answer", {name}));
        if (oftenStopped(kWorse, move.card) >= kOften)
            return {phrase("why.would-be-stopped", {name, table_.players[foe_].energy})};
        return withFutility(phrase("why.keep-for-later", {name}));
    }

    static Text familiesOf(const ring::Card& card) {
        std::vector<Text> families;
        for (const ring::Family family :
             {ring::Family::Straight, ring::Family::Hook, ring::Family::Uppercut}) {
            if (card.canStop(family))
                families.push_back(
                    phrase("who." + std::string(ring::kFamilyNames[static_cast<int>(family)])));
        }
        return families.size() > 2 ? phrase("who.any-family") : joined(families, "who.and");
    }

    void findCardsDrawn() {
        const Edge edge = edgeIn(
            [&](const Course<G>& course) { return course.states[kSoon].piles[me_].hand.size(); });
        const bool renews = ringsBell() && trials_.moves(kBetter).front().verb == Verb::Spit;
        if (edge.often < kMostly && !renews)
            return;
        const bool rests =
            !answers_ && table_.turn.leads == 0 && !table_.turn.recovered &&
            trials_.moves(kBetter).back().verb == Verb::End &&
            std::ranges::count(trials_.moves(kBetter), Verb::Play, &Move::verb) == 0 &&
            std::ranges::count(trials_.moves(kWorse), Verb::Play, &Move::verb) > 0;
        found_.push_back(
            {.wordings = withFutility(
                 edge.often < kMostly ? phrase("why.bell-renews")
                 : rests ? phrase("why.rests", {nameOf(std::ranges::find(trials_.moves(kWorse),
                                                                         Verb::Play, &Move::verb)
                                                           ->card)})
                         : phrase("why.more-cards", edge.usual)),
             .nudge = phrase("nudge.waste"),
             .vividness = rests ? 0.3 : 0,
             .erase = [me = me_](G::State& state, const G::State& other, int, int) {
                 state.piles[me] = other.piles[me];
             }});
    }

    /// A recovery that the better line plays, and the worse one spits.
    void findRecoverySpat() {
        if (worseMove_.verb != Verb::Spit || !printed(worseMove_.card).recovers() ||
            std::ranges::count(trials_.moves(kBetter), makeMove(Verb::Play, worseMove_.card)) == 0)
            return;
        found_.push_back({.wordings = {phrase("why.play-not-spit", {nameOf(worseMove_.card)})},
                          .nudge = phrase("nudge.waste"),
                          .vividness = 0.4,
                          .erase = [me = me_](G::State& state, const G::State& other, int, int) {
                              state.piles[me] = other.piles[me];
                              state.table.players[me].energy = other.table.players[me].energy;
                              state.table.players[me].life = other.table.players[me].life;
                          }});
    }

    /// What the better line leaves in place for later: a stance, a bonus, or the judges' favour.
    void findLastingGains() {
        const auto add = [&](const Text& words, const Found::Erase& erase) {
            found_.push_back({.wordings = {words},
                              .nudge = phrase("nudge.card"),
                              .vividness = 0.45,
                              .erase = erase});
        };
        const Edge bonus =
            edgeIn([&](const Course<G>& course) { return boxer(course, me_).nextPunch; });
        if (bonus.often >= kOften)
            add(phrase("why.next-punch", bonus.usual),
                [me = me_](G::State& state, const G::State& other, int, int) {
                    state.table.players[me].nextPunch = other.table.players[me].nextPunch;
                });
        const Edge points = edgeIn([&](const Course<G>& course) {
            return boxer(course, me_).dealt + boxer(course, foe_).life;
        });
        if (points.often >= kMostly && std::ranges::count(sample(kBetter).upTo(kSoon),
                                                          EventType::PointsAdded, &Event::type) > 0)
            add(withRound(phrase("why.judges", points.usual), kSoon, true).front(),
                eraseDamageTo(foe_));
        for (const Move move : trials_.moves(kBetter)) {
            const auto liesOut = [&](const Course<G>& course) {
                return course.states[kSoon].table.powers[me_].placeOf(move.card) >= 0 ? 1 : 0;
            };
            if (move.verb == Verb::Play && edgeIn(liesOut).often >= kMostly)
                add(phrase("why.stance",
                           2 * trials_.game().house().turnsPerRound - table_.clock - 1),
                    [me = me_](G::State& state, const G::State& other, int, int) {
                        state.table.powers[me] = other.table.powers[me];
                    });
        }
    }

    /// A power of the other boxer's that the worse line sets off.
    void findTheirAbility() {
        const CardIndex power = abilityOn(kWorse, foe_);
        if (power == kNoCard)
            return;
        const bool draws = abilityOn(kWorse, foe_, EventType::Drew) == power;
        found_.push_back(
            {.wordings = {phrase(draws ? "why.feeds-cards" : "why.sets-off", {nameOf(power)})},
             .nudge = phrase("nudge.their-power"),
             .vividness = 0.45,
             .erase = [foe = foe_](G::State& state, const G::State& other, int, int) {
                 state.table.players[foe].energy = other.table.players[foe].energy;
                 state.piles[foe] = other.piles[foe];
             }});
    }

    const PlayerView& view_;
    const Trials<G>& trials_;
    const ring::Table& table_;
    Seat me_;
    Seat foe_;
    bool answers_;
    Move worseMove_;
    std::vector<Found> found_;
};

} // namespace

std::vector<Finding<ring::Game>> findingsOf(const PlayerView& view,
                                            const Trials<ring::Game>& trials) {
    return BoutFinder(view, trials).find();
}

} // namespace rr::review
