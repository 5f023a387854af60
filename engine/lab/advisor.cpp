#include "engine/lab/advisor.h"

#include "engine/lab/comparison.h"
#include "engine/lab/deck_search.h"

#include <list>

namespace rr::lab {
namespace {

/// Advice is given only if all of it should gain this much, but it then holds every swap that is
/// likely to gain. The gap between the two is why a finished deck is left alone.
constexpr double kWorthwhileGain = 0.03;
constexpr double kLeastGainOfCopy = 0.002;
/// A search that could hope for no more than this is over.
constexpr double kSettledDoubt = 0.004;
/// The same for a few swaps, as a share of their gain: the next run can pick up the rest.
constexpr double kSettledShareOfGain = 0.12;
constexpr double kSearchShare = 0.78;

/// Enough for the check to see that gain at four standard errors, and to give it within 3 points.
int matchesToCheck(double gain) {
    constexpr double kDealNoise = 0.58; // Of the difference between two decks on one deal.
    return 2 * static_cast<int>(std::max(1500.0, std::pow(4 * kDealNoise / gain, 2)));
}

/// A run that carries on from others must not replay their deals, even with their seed.
Stage wholeOf(const Setup& setup, const Brief& brief) {
    std::uint64_t seed = setup.seed;
    for (const Notebook& notebook : brief.notebooks)
        seed = deriveSeed(seed, std::llround(notebook.matches));
    return {brief.allowance, seed, brief.onProgress};
}

struct Step {
    int out = 0;
    std::optional<int> in{};
    int copies = 0;

    /// With -1, it takes one copy back.
    [[nodiscard]] Copies madeIn(Copies deck, int times) const {
        deck[out] -= times;
        if (in)
            deck[*in] += times;
        return deck;
    }
};

/// Each uses up one of its two cards' differences, or the cuts, so that no pair can come twice.
std::vector<Step> stepsTowards(const Copies& goal, const Copies& deck) {
    std::vector<Step> steps;
    for (int out = 0; out < std::ssize(deck); ++out) {
        const int spare = deck[out] - goal[out];
        steps.push_back({out, std::nullopt, std::min(spare, copiesIn(deck) - copiesIn(goal))});
        for (int in = 0; in < std::ssize(deck); ++in)
            steps.push_back({out, in, std::min(spare, goal[in] - deck[in])});
    }
    std::erase_if(steps, [](const Step& step) { return step.copies <= 0; });
    return steps;
}

class Improver {
public:
    Improver(const Setup& setup, const Brief& brief)
        : setup_(setup), brief_(brief), schedule_(*setup.set, brief.field),
          pool_(*setup.set, brief.deck, setup.seed), original_(pool_.copiesOf(brief.deck)),
          search_(setup, schedule_, pool_, bounds(), brief.notebooks), model_(search_.model()) {}

    Improvement run() {
        Stages stages(wholeOf(setup_, brief_));
        search_.run(stages.next(kSearchShare), [&](double gain, double doubt) {
            return doubt < kSettledDoubt || gain + 2 * doubt < kWorthwhileGain ||
                   (brief_.mostSwaps && doubt < kSettledShareOfGain * gain);
        });
        plan_ = withoutLongShots(search_.best());
        Improvement found{brief_.deck};
        if (expectedGain() >= kWorthwhileGain) {
            const Estimate gain = check(stages.rest(matchesToCheck(expectedGain())));
            if (gain.low() > 0 && expectedGain() >= kWorthwhileGain &&
                !setup_.stop.stop_requested())
                found = {pool_.countsOf(plan_), swaps(), gain};
        }
        found.notebook = model_.notebook(pool_.copiesOf(found.cards));
        return found;
    }

private:
    [[nodiscard]] Bounds bounds() const {
        Copies least(original_.size());
        for (int card = 0; card < std::ssize(least); ++card)
            least[card] = brief_.locked.contains(pool_.card(card).id) ? original_[card] : 0;
        return {.home = original_,
                .least = least,
                .most = pool_.limits(),
                .leastSize = brief_.mayCut ? setup_.set->minDeck() : copiesIn(original_),
                .mostDropped = brief_.mostSwaps.value_or(kMaxDeckSize),
                .dropCost = kLeastGainOfCopy};
    }

    /// Takes back the weakest swap until it is likely to gain, five times in six. A few swaps are
    /// picked from one by one, so each of those must be sure.
    [[nodiscard]] Copies withoutLongShots(Copies plan) const {
        const Valuation valuation = model_.likeliest();
        while (plan != original_) {
            const Step weakest =
                std::ranges::max(stepsTowards(plan, original_), {}, [&](const Step& step) {
                    return valuation.of(step.madeIn(plan, -1));
                });
            const Estimate gain = model_.gain(weakest.madeIn(plan, -1), plan);
            if (gain.value > (brief_.mostSwaps ? gain.margin() : gain.error))
                break;
            plan = weakest.madeIn(plan, -1);
        }
        return plan;
    }

    [[nodiscard]] double expectedGain() const { return model_.gain(original_, plan_).value; }

    /// The model learns from these matches too, so a plan that fails here does not come back.
    Estimate check(const Stage& stage) {
        Comparison comparison;
        playBoth(
            setup_, schedule_, {pool_.placesOf(plan_), pool_.placesOf(original_)}, stage,
            comparison, [&](int deck, int deal, const Bout& bout, const Outcome& outcome) {
                model_.add(deal, bout, outcome);
                (deck == 0 ? useAfter_ : useBefore_).add(outcome.seats[Schedule::seatIn(deal)]);
            });
        model_.fit();
        return comparison.total.difference;
    }

    [[nodiscard]] std::vector<Swap> swaps() const {
        const Valuation valuation = model_.likeliest();
        std::vector<Swap> swaps;
        for (Copies deck = original_; deck != plan_;) {
            const Step step =
                std::ranges::max(stepsTowards(plan_, deck), {}, [&](const Step& each) {
                    return valuation.of(each.madeIn(deck, each.copies));
                });
            const Copies next = step.madeIn(deck, step.copies);
            Swap swap{pool_.card(step.out).id, step.in ? pool_.card(*step.in).id : "", step.copies,
                      model_.gain(deck, next), faultIn(evidence(step.out, original_, useBefore_))};
            if (step.in)
                swap.merit = meritIn(evidence(*step.in, plan_, useAfter_), swap.fault);
            swaps.push_back(swap);
            deck = next;
        }
        return swaps;
    }

    [[nodiscard]] CardEvidence evidence(int card, const Copies& deck, const CardUse& use) const {
        return {use.of(pool_.places()[card]), use.ofAll(), model_.earlyWorth(card, deck),
                deck[card] > 1 ? std::optional(model_.pairWorth(card)) : std::nullopt};
    }

    const Setup& setup_;
    const Brief& brief_;
    Schedule schedule_;
    Pool pool_;
    Copies original_;
    DeckSearch search_;
    DeckModel& model_;
    Copies plan_;
    CardUse useBefore_;
    CardUse useAfter_;
};

Copies filledAtRandom(Copies deck, const Copies& limits, int size, Random chance) {
    if (copiesIn(limits) < size)
        throw InputError(phrase("deck.small-set"));
    while (copiesIn(deck) < size) {
        const int card = chance.below(static_cast<int>(deck.size()));
        deck[card] = std::min(deck[card] + 1, limits[card]);
    }
    return deck;
}

/// A search for the rest of a deck, which has its leader if it is to have one.
struct Completion {
    Completion(const Setup& setup, const Schedule& schedule, const Brief& brief,
               const CardCounts& start)
        : pool(*setup.set, start, setup.seed),
          search(setup, schedule, pool, boundsFrom(setup, pool.copiesOf(start)), brief.notebooks) {}

    [[nodiscard]] Bounds boundsFrom(const Setup& setup, const Copies& given) const {
        const int size = std::max(setup.set->minDeck(), copiesIn(given));
        return {filledAtRandom(given, pool.limits(), size, Random(setup.seed)), given,
                pool.limits(), size, kMaxDeckSize};
    }

    void run(const Stage& stage) {
        search.run(stage, [](double /*gain*/, double doubt) { return doubt < kSettledDoubt; });
    }

    Pool pool;
    DeckSearch search;
};

bool lacksOnlyCards(const CardSet& set, const CardCounts& deck) {
    return std::ranges::all_of(deckFaults(set, deck), [](const DeckFault& fault) {
        return fault.type == DeckFault::Type::TooFew;
    });
}

/// The deck with each leader that it could take, or else as it is. Empty if it is past filling.
std::vector<CardCounts> startsFrom(const CardSet& set, const CardCounts& deck) {
    std::vector<CardCounts> starts;
    for (const CardInfo& card : set.cards()) {
        if (!card.isLeader() || leaderOf(set, deck) != nullptr)
            continue;
        CardCounts led = deck;
        led[card.id] = 1;
        if (lacksOnlyCards(set, led) && copiesIn(Pool(set, led, 0).limits()) >= set.minDeck())
            starts.push_back(led);
    }
    if (starts.empty() && lacksOnlyCards(set, deck))
        starts.push_back(deck);
    return starts;
}

/// Gives each a short search, then plays their decks on the same deals.
Completion& mostPromising(std::list<Completion>& rivals, const Setup& setup,
                          const Schedule& schedule, Stages& stages) {
    constexpr double kSketchShare = 0.45;
    constexpr double kHeatShare = 0.2;
    if (rivals.size() == 1)
        return rivals.front();
    const auto count = static_cast<double>(rivals.size());
    std::vector<Places> decks;
    for (Completion& rival : rivals) {
        rival.run(stages.next(kSketchShare / count));
        decks.push_back(rival.pool.placesOf(rival.search.best()));
    }
    const Stage heat = stages.next(kHeatShare);
    const int runners = static_cast<int>(decks.size());
    std::vector<Tally> tallies(runners);
    const auto boutAt = [&](int index) {
        return schedule.bout(decks[index % runners], index / runners, heat.seed);
    };
    const auto take = [&](int index, const Bout&, const Outcome& outcome) {
        tallies[index % runners].add(outcome.seats[Schedule::seatIn(index / runners)].score);
    };
    playBouts(setup, {heat.allowance, boutAt, take, heat.onProgress});
    return *std::next(rivals.begin(),
                      std::ranges::max_element(tallies, {}, &Tally::score) - tallies.begin());
}

} // namespace

Improvement improveDeck(const Setup& setup, const Brief& brief) {
    requireLegal(*setup.set, cardIds(brief.deck), phrase("deck.this"));
    return Improver(setup, brief).run();
}

bool canBeCompleted(const CardSet& set, const CardCounts& deck) {
    return !deckFaults(set, deck).empty() && !startsFrom(set, deck).empty();
}

CardCounts seedOfDeck(const CardSet& set, const CardInfo& card) {
    CardCounts deck{{card.id, std::min(card.maxCopies, std::max(1, set.minDeck() / 4))}};
    const std::vector<CardCounts> starts = startsFrom(set, deck);
    return starts.size() == 1 ? starts.front() : deck;
}

Improvement completeDeck(const Setup& setup, const Brief& brief) {
    const CardSet& set = *setup.set;
    const std::vector<DeckFault> faults = deckFaults(set, brief.deck);
    const std::vector<CardCounts> starts = startsFrom(set, brief.deck);
    if (starts.empty())
        throw InputError(phrase("deck.past-filling", {describe(faults.front())}));
    const Schedule schedule(set, brief.field);
    if (faults.empty())
        return {brief.deck};
    std::list<Completion> rivals; // A search refers to its pool, so neither may move.
    for (const CardCounts& start : starts)
        rivals.emplace_back(setup, schedule, brief, start);
    Stages stages(wholeOf(setup, brief));
    Completion& chosen = mostPromising(rivals, setup, schedule, stages);
    chosen.run(stages.rest());
    const Copies& best = chosen.search.best();
    return {chosen.pool.countsOf(best), {}, {}, chosen.search.model().notebook(best)};
}

} // namespace rr::lab
