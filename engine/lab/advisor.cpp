#include "engine/lab/advisor.h"

#include "engine/lab/survey.h"

#include <numeric>

namespace rr::lab {
namespace {

/// Advice must gain this much for sure, which also keeps a finished deck from being fiddled with.
constexpr double kClearGain = 0.015;
constexpr double kLeastHope = 0.002;
constexpr double kSurveyShare = 0.4;
constexpr double kFinalCheckShare = 0.12;

struct Change {
    int slot;
    int in;
    Estimate gain{};
};

CardCounts countsOf(const CardSet& set, const Places& deck) {
    CardCounts counts;
    for (const int place : deck)
        ++counts[set.cards()[place].id];
    return counts;
}

/// Hands out the allowance in parts, each with fresh deals.
class Stages {
public:
    Stages(const Setup& setup, const Brief& brief) : brief_(brief), seed_(setup.seed) {}

    struct Stage {
        Allowance allowance;
        std::uint64_t seed;
        std::function<void(double)> onProgress;
    };

    Stage next(double share) {
        Allowance allowance = brief_.allowance;
        allowance.matches = 2 * std::max(1, static_cast<int>(allowance.matches * share / 2));
        if (allowance.time) { // It makes up for what earlier stages overran or left over.
            const auto left = *allowance.time * (spent_ + share) - (Clock::now() - began_);
            allowance.time =
                std::max<std::chrono::duration<double>>(left, std::chrono::milliseconds(1));
        }
        const auto onProgress = [this, before = spent_, share](double done) {
            if (brief_.onProgress)
                brief_.onProgress(before + share * done);
        };
        spent_ += share;
        return {allowance, deriveSeed(seed_, ++count_), onProgress};
    }

private:
    using Clock = std::chrono::steady_clock;

    const Brief& brief_;
    std::uint64_t seed_;
    Clock::time_point began_ = Clock::now();
    double spent_ = 0;
    int count_ = 0;
};

/// The card with room for one more copy that has the highest value; -1 if none has room.
int bestWithRoom(const CardSet& set, const std::vector<int>& copies,
                 const std::vector<double>& values) {
    int best = -1;
    for (int place = 0; place < std::ssize(values); ++place) {
        if (copies[place] < set.cards()[place].maxCopies &&
            (best < 0 || values[place] > values[best]))
            best = place;
    }
    return best;
}

class Improver {
public:
    Improver(const Setup& setup, const Brief& brief)
        : setup_(setup), brief_(brief), set_(*setup.set), schedule_(set_, brief.field),
          survey_(setup, schedule_), stages_(setup, brief),
          original_(placesOf(set_, cardIds(brief.deck))), deck_(original_) {}

    Improvement run() {
        const int rounds = roundsAfforded();
        const double share = (1 - kFinalCheckShare) / rounds;
        for (int round = 0; round < rounds; ++round) {
            const Stages::Stage stage = stages_.next(share * kSurveyShare);
            survey_.run(deck_, 0, stage.allowance, stage.seed, stage.onProgress);
            std::vector<Change> changes = hopefulChanges();
            measure(changes, stages_.next(share * (1 - kSurveyShare)));
            keepConfirmed(changes);
        }
        found_.gain = overallGain(stages_.next(kFinalCheckShare));
        if (found_.gain.low() < kClearGain || setup_.stop.stop_requested())
            return {brief_.deck, {}, {}};
        found_.cards = countsOf(set_, deck_);
        return found_;
    }

private:
    [[nodiscard]] int roundsAfforded() const {
        constexpr double kSecondsPerRound = 9;
        constexpr double kMatchesPerRound = 20'000;
        const Allowance& allowance = brief_.allowance;
        double rounds = allowance.matches / kMatchesPerRound;
        if (allowance.time)
            rounds = std::min(rounds, allowance.time->count() / kSecondsPerRound);
        return brief_.mostSwaps ? 1 : static_cast<int>(std::clamp(rounds, 1.0, 4.0));
    }

    /// The worst cards for the best, in different slots, and legal in any combination.
    [[nodiscard]] std::vector<Change> hopefulChanges() const {
        const std::vector<double>& values = survey_.values();
        std::vector<int> slots(deck_.size());
        std::iota(slots.begin(), slots.end(), 0);
        std::ranges::stable_sort(slots, {}, [&](int slot) { return values[deck_[slot]]; });
        std::vector<int> copies = copiesByPlace(set_, deck_);
        const int most = std::min(kMostSwapsAsked, 2 * brief_.mostSwaps.value_or(kMostSwapsAsked));
        std::vector<Change> changes;
        for (const int slot : slots) {
            const int in = bestWithRoom(set_, copies, values);
            if (in < 0 || values[in] < values[deck_[slot]] + kLeastHope ||
                std::ssize(changes) == most)
                break;
            ++copies[in];
            changes.push_back({slot, in});
        }
        return changes;
    }

    /// Plays each deal twice: with a random half of the changes, then with the other half. So
    /// every deal measures every change.
    void measure(std::vector<Change>& changes, const Stages::Stage& stage) {
        if (changes.empty())
            return;
        const auto isMade = [&](int index, std::size_t change) {
            return ((deriveSeed(~stage.seed, index / 2) >> change) + index) % 2 == 0;
        };
        std::vector<Mean> gains(changes.size());
        const auto deckAt = [&](int index) {
            Places deck = deck_;
            for (std::size_t change = 0; change < changes.size(); ++change) {
                if (isMade(index, change))
                    deck[changes[change].slot] = changes[change].in;
            }
            return deck;
        };
        // Deals in which a card was never drawn count too: the opponent still plays around it.
        playPairs(stage, deckAt, [&](int index, double secondsLead) {
            for (std::size_t change = 0; change < changes.size(); ++change)
                gains[change].add(isMade(index, change) ? secondsLead : -secondsLead);
        });
        for (std::size_t change = 0; change < changes.size(); ++change)
            changes[change].gain = gains[change].estimate();
    }

    void keepConfirmed(std::vector<Change>& changes) {
        std::erase_if(changes, [](const Change& change) { return change.gain.low() <= 0; });
        std::ranges::stable_sort(changes, std::greater(),
                                 [](const Change& change) { return change.gain.value; });
        if (brief_.mostSwaps && std::ssize(changes) > *brief_.mostSwaps)
            changes.resize(*brief_.mostSwaps);
        for (const Change& change : changes) {
            const int out = std::exchange(deck_[change.slot], change.in);
            found_.swaps.push_back({set_.cards()[out].id, set_.cards()[change.in].id, change.gain});
        }
    }

    Estimate overallGain(const Stages::Stage& stage) {
        if (found_.swaps.empty())
            return {};
        Mean gain;
        playPairs(
            stage, [&](int index) { return index % 2 == 0 ? original_ : deck_; },
            [&](int, double secondsLead) { gain.add(secondsLead); });
        return gain.estimate();
    }

    /// `compare` gets the index of each pair's second match, and its score less the first's.
    void playPairs(const Stages::Stage& stage, const std::function<Places(int)>& deckAt,
                   const std::function<void(int, double)>& compare) {
        double first = 0;
        const auto boutAt = [&](int index) {
            return schedule_.bout(deckAt(index), index / 2, stage.seed);
        };
        const auto take = [&](int index, const Bout&, const Outcome& outcome) {
            const double score = outcome.seats[Schedule::seatIn(index / 2)].score;
            if (index % 2 == 0)
                first = score;
            else
                compare(index, score - first);
        };
        playBouts(setup_, {stage.allowance, boutAt, take, stage.onProgress});
    }

    const Setup& setup_;
    const Brief& brief_;
    const CardSet& set_;
    Schedule schedule_;
    Survey survey_;
    Stages stages_;
    Places original_;
    Places deck_;
    Improvement found_;
};

/// Adds cards until the deck has `size`: the best by `values`, or without them any.
void fillDeck(const CardSet& set, Places& deck, int size, std::vector<double> values,
              std::optional<Random> chance = {}) {
    std::vector<int> copies = copiesByPlace(set, deck);
    while (std::ssize(deck) < size) {
        if (chance)
            std::ranges::generate(values, [&] { return chance->below(1 << 20); });
        const int best = bestWithRoom(set, copies, values);
        if (best < 0)
            throw InputError(phrase("deck.small-set"));
        ++copies[best];
        deck.push_back(best);
    }
}

} // namespace

Improvement improveDeck(const Setup& setup, const Brief& brief) {
    requireLegal(*setup.set, cardIds(brief.deck), phrase("deck.this"));
    return Improver(setup, brief).run();
}

CardCounts completeDeck(const Setup& setup, const Brief& brief) {
    constexpr int kSteps = 3;
    const CardSet& set = *setup.set;
    for (const DeckFault& fault : deckFaults(set, brief.deck)) {
        if (fault.type != DeckFault::Type::TooFew)
            throw InputError(phrase("deck.past-filling", {describe(fault)}));
    }
    const Schedule schedule(set, brief.field);
    Survey survey(setup, schedule);
    Stages stages(setup, brief);
    Places chosen = placesOf(set, cardIds(brief.deck));
    const int size = set.minDeck();
    // Chosen in steps, so that later cards are judged beside the earlier ones.
    for (int step = 0; step < kSteps && std::ssize(chosen) < size; ++step) {
        const Stages::Stage stage = stages.next(1.0 / kSteps);
        const auto settled = static_cast<int>(chosen.size());
        Places draft = chosen;
        fillDeck(set, draft, size, survey.values(),
                 step == 0 ? std::optional(Random(stage.seed)) : std::nullopt);
        survey.run(draft, settled, stage.allowance, stage.seed, stage.onProgress);
        fillDeck(set, chosen, settled + (size - settled) / (kSteps - step), survey.values());
    }
    return countsOf(set, chosen);
}

} // namespace rr::lab
