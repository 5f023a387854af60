#include "engine/lab/simulation.h"

#include "engine/ai/thinker.h"
#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/match/games.h"

#include <numeric>

namespace rr::lab {
namespace {

using Clock = std::chrono::steady_clock;

/// Batches grow until one takes this long, which keeps the threads busy and the progress lively.
constexpr std::chrono::milliseconds kBatchTime(60);

template <class G>
Outcome playWith(const G& game, const Setup& setup, const Bout& bout) {
    const Roster& roster = game.roster();
    const CardInfo* const firstCard = setup.set->cards().data();
    Outcome outcome;
    DeckPair stacks;
    for (const Seat seat : {0, 1}) {
        for (const int place : bout.decks[seat])
            stacks[seat].push(roster.indexOf(firstCard[place].id));
        std::vector<int>& slots = outcome.seats[seat].order;
        slots.resize(bout.decks[seat].size());
        std::iota(slots.begin(), slots.end(), 0);
        std::erase_if(slots,
                      [&](int slot) { return firstCard[bout.decks[seat][slot]].isLeader(); });
        openingShuffle(bout.seed, seat).shuffle(slots);
        std::ranges::reverse(slots);
    }
    const typename G::Observer note = [&](const typename G::State&, const Event& event) {
        const auto place = [&] { return static_cast<int>(&roster[event.card] - firstCard); };
        if (event.type == EventType::TurnBegan)
            ++outcome.turns;
        else if (event.type == EventType::Drew)
            outcome.seats[event.player].drawn.push_back(place());
        else if (event.type == EventType::Played)
            outcome.seats[event.player].played.push_back(place());
        else if (event.type == EventType::Spat)
            outcome.seats[event.player].spat.push_back(place());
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
