#include "engine/review/bout_lines.h"

#include "engine/core/phrases.h"

namespace rr::review::bout {

Lines::Lines(const PlayerView& view, const Trials<G>& trials)
    : view_(view), trials_(trials), table_(trials.view().table), me_(view.seat()), foe_(other(me_)),
      answers_(table_.phase == ring::Phase::Answer), worseMove_(trials.moves(kWorse).front()) {}

bool Lines::cannotAnswer() const {
    return (table_.players[foe_].energy == 0 && !trials_.game().house().windedAnswers) ||
           view_.piles(foe_).handSize == 0;
}

bool Lines::ringsBell() const {
    return sample(kWorse).states[kSoon].table.round > table_.round;
}

bool Lines::leavesWinded() const {
    return !trials_.game().house().windedAnswers &&
           trials_.often([&](const Course<G>& better, const Course<G>& worse) {
               return boxer(worse, me_).energy == 0 && boxer(better, me_).energy > 0;
           }) >= kMostly;
}

bool Lines::stopsPunching() const {
    return !answers_ && table_.turn.leads > 0 && !table_.turn.combatOver &&
           (worseMove_.verb == Verb::Spit ||
            (worseMove_.verb == Verb::Play && !printed(worseMove_.card).punches()));
}

bool Lines::breathesFirst() const {
    return !answers_ && trials_.moves(kBetter).size() > 1 && endsInPunch() &&
           worseMove_.verb == Verb::Play && printed(worseMove_.card).punches();
}

bool Lines::endsInPunch() const {
    const Move last = trials_.moves(kBetter).back();
    return last.verb == Verb::Play && printed(last.card).punches();
}

bool Lines::keeps(CardIndex card) const {
    return edgeIn([&](const Course<G>& course) {
               return course.states[kSoon].piles[me_].hand.count(card);
           }).often >= kOften;
}

CardIndex Lines::keptAnswer() const {
    return keptCard([](const ring::Card& card) { return card.stops != 0; });
}

Edge Lines::energyEdge() const {
    return edgeIn([&](const Course<G>& course) { return boxer(course, me_).energy; });
}

double Lines::oftenStopped(int line, CardIndex card) const {
    return trials_.often([&](const Course<G>& better, const Course<G>& worse) {
        return std::ranges::any_of((line == kBetter ? better : worse).upTo(kSoon),
                                   [&](const Event& event) {
                                       return event.type == EventType::Stopped &&
                                              event.player == foe_ && event.card == card;
                                   });
    });
}

CardIndex Lines::abilityOn(int line, Seat owner, EventType type) const {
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

std::vector<Text> Lines::withAbility(std::vector<Text> wordings, const Text& gain,
                                     std::initializer_list<EventType> types) const {
    for (const EventType type : types) {
        if (const CardIndex card = abilityOn(kBetter, me_, type); card != kNoCard) {
            wordings.insert(wordings.begin(), phrase("why.thanks-to", {nameOf(card), gain}));
            break;
        }
    }
    return wordings;
}

std::vector<Text> Lines::withRound(const Text& words, int horizon, bool scores) const {
    if (trials_.game().house().knockoutsOnly)
        return {words};
    const auto lead = [&](const Course<G>& course) {
        const auto ended =
            std::ranges::find(course.upTo(horizon), EventType::RoundEnded, &Event::type);
        if (ended != course.upTo(horizon).end())
            return ended->player == me_ ? 2 : ended->player == foe_ ? -2 : 0;
        const int ahead = boxer(course, me_, horizon).dealt - boxer(course, foe_, horizon).dealt;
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

std::vector<Text> Lines::withFutility(const Text& words) const {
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
    if (answers_ && table_.punch.damage == 1 && trials_.moves(kBetter).front().verb == Verb::Take)
        return {phrase("why.small-punch", {words}), words};
    return {words};
}

const ring::Boxer& boxer(const Course<G>& course, Seat seat, int horizon) {
    return course.states[horizon].table.players[seat];
}

Found::Erase eraseDamageTo(Seat victim) {
    return [victim](G::State& state, const G::State& other, int, int) {
        state.table.players[victim].life = other.table.players[victim].life;
        state.table.players[rr::other(victim)].dealt = other.table.players[rr::other(victim)].dealt;
        for (const Seat seat : {0, 1})
            state.table.players[seat].roundsWon = other.table.players[seat].roundsWon;
    };
}

} // namespace rr::review::bout
