#include "engine/lab/simulation.h"

#include "engine/ai/thinker.h"
#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/match/games.h"

namespace rr::lab {
namespace {

using Clock = std::chrono::steady_clock;

/// Batches grow until one takes this long, which keeps the threads busy and the progress lively.
constexpr std::chrono::milliseconds kBatchTime(60);

/// After a redraw, puts the slots that were not drawn yet in their new order. `stack` is the deck
/// from its top, with the cards set aside back in it. Which of like copies those are is left to
/// chance, so that the order owes nothing to the player's choice.
void followRedraw(Showing& showing, const Places& deck, const Places& aside, const Places& stack,
                  Random chance) {
    constexpr int kSetAside = -1;
    const std::size_t dealt = showing.drawn.size() + aside.size();
    std::vector<std::pair<int, int>> copies; // A place, and its slot.
    for (const int slot : std::span(showing.order).subspan(dealt))
        copies.emplace_back(deck[slot], slot);
    for (const int place : aside)
        copies.emplace_back(place, kSetAside);
    chance.shuffle(copies);
    showing.order.resize(dealt);
    for (const int place : stack) {
        const auto copy = std::ranges::find(copies, place, &std::pair<int, int>::first);
        if (copy->second != kSetAside)
            showing.order.push_back(copy->second);
        copies.erase(copy);
    }
}

template <class G>
Outcome playWith(const G& game, const Setup& setup, const Bout& bout) {
    const Roster& roster = game.roster();
    const CardInfo* const firstCard = setup.set->cards().data();
    Outcome outcome;
    DeckPair stacks;
    for (const Seat seat : {0, 1}) {
        std::vector<int>& slots = outcome.seats[seat].order;
        for (int slot = 0; slot < std::ssize(bout.decks[seat]); ++slot) {
            const CardInfo& card = firstCard[bout.decks[seat][slot]];
            stacks[seat].push(roster.indexOf(card.id));
            if (!card.isLeader())
                slots.push_back(slot);
        }
        openingShuffle(bout.seed, seat).shuffle(slots);
        std::ranges::reverse(slots);
    }
    const auto placeOf = [&](CardIndex card) {
        return static_cast<int>(&roster[card] - firstCard);
    };
    Places aside;
    const typename G::Observer note = [&](const typename G::State& state, const Event& event) {
        if (event.player == kNobody)
            return;
        Showing& showing = outcome.seats[event.player];
        switch (event.type) {
        case EventType::TurnBegan: ++outcome.turns; break;
        case EventType::Drew: showing.drawn.push_back(placeOf(event.card)); break;
        case EventType::Played: showing.played.push_back(placeOf(event.card)); break;
        case EventType::Spat: showing.spat.push_back(placeOf(event.card)); break;
        case EventType::SetAside:
            aside.push_back(placeOf(event.card));
            showing.drawn.erase(std::ranges::find(showing.drawn, aside.back()));
            break;
        case EventType::Kept: {
            Places stack;
            for (const CardIndex card : state.piles[event.player].deck)
                stack.push_back(placeOf(card));
            std::ranges::reverse(stack);
            followRedraw(showing, bout.decks[event.player], std::exchange(aside, {}), stack,
                         Random(deriveSeed(~bout.seed, 1 + event.player)));
            break;
        }
        default: break;
        }
    };

    const auto thinker = std::make_unique<ai::Thinker<G>>(game, setup.player);
    auto state = game.start(stacks, bout.seed, note);
    // The player's seeds owe nothing to the deal's, which would give its cards away.
    Random seeds(deriveSeed(~bout.seed, 0));
    for (; !state.table.result && outcome.moves < kMoveLimit && !setup.stop.stop_requested();
         ++outcome.moves) {
        const auto view = viewOf(game, state, state.table.actor());
        game.apply(state, thinker->decide(view, seeds.next(), setup.stop).move, note);
    }
    outcome.result = state.table.result.value_or(Result{kNobody, Ending::Limit});
    for (const Seat seat : {0, 1})
        outcome.seats[seat].score = ai::winChanceOf(ai::scoreOfResult(outcome.result, seat));
    return outcome;
}

Outcome playBout(const Setup& setup, const Bout& bout) {
    CardIds inPlay;
    for (const Places& deck : bout.decks) {
        for (const int place : deck)
            inPlay.push_back(setup.set->cards()[place].id);
    }
    return std::visit([&](const auto& rules) { return playWith(*rules.game, setup, bout); },
                      rulesFor(setup.set, inPlay));
}

} // namespace

Places placesOf(const CardSet& set, const CardIds& ids) {
    Places places;
    for (const std::string& id : ids) {
        const CardInfo* card = set.find(id);
        if (card == nullptr)
            throw InputError(phrase("card.unknown", {excerpt(id)}));
        places.push_back(static_cast<int>(card - set.cards().data()));
    }
    std::ranges::sort(places);
    return places;
}

int playBouts(const Setup& setup, const Bouts& bouts) {
    const Allowance& allowance = bouts.allowance;
    const Clock::time_point began = Clock::now();
    int played = 0;
    std::vector<std::pair<Bout, Outcome>> batch;
    for (int size = 2 * setup.threads; played < allowance.matches;) {
        const Clock::time_point batchBegan = Clock::now();
        batch.resize(std::min(size, allowance.matches - played));
        forEachInParallel(static_cast<int>(batch.size()), setup.threads, [&](int offset) {
            auto& [bout, outcome] = batch[offset];
            bout = bouts.boutAt(played + offset);
            outcome = playBout(setup, bout);
        });
        if (setup.stop.stop_requested())
            break;
        for (const auto& [bout, outcome] : batch)
            bouts.take(played++, bout, outcome);

        const double byTime = allowance.time ? (Clock::now() - began) / *allowance.time : 0;
        if (bouts.onProgress)
            bouts.onProgress(std::clamp(byTime, 1.0 * played / allowance.matches, 1.0));
        if (byTime >= 1)
            break;
        if (Clock::now() - batchBegan < kBatchTime)
            size *= 2;
    }
    return played;
}

} // namespace rr::lab
