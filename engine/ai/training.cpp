#include "engine/ai/training.h"

#include "engine/ai/self_play.h"
#include "engine/ai/sparring.h"
#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/match/games.h"

#include <atomic>
#include <chrono>

namespace rr::ai {
namespace {

struct RecipeDetails {
    FeatureSet features;
    SelfPlayStyle style;
    float firstRate;
    float lastRate;
    Sparring::Mix mix;
    int chunksPerBatch;
};

constexpr Sparring::Mix kStandardOnly{5, false};
constexpr std::array<std::string_view, 4> kRecipeNames{"plain", "greedy", "search", "adapt"};
constexpr std::array<RecipeDetails, 4> kRecipes{{
    {FeatureSet::Plain, {0.8F, 30, true, 1, 0}, 0.002F, 0.0002F, kStandardOnly, 4},
    {FeatureSet::Abilities, {0.5F, 30, false, 2, 0}, 0.002F, 0.00001F, {3, true}, 32},
    {FeatureSet::Abilities, {0.8F, 30, false, 2, 4}, 0.0005F, 0.00002F, {3, true}, 32},
    {FeatureSet::Abilities, {0.8F, 20, false, 2, 0}, 0.0004F, 0.00002F, {4, false}, 16},
}};

/// A chunk is one thread's task. It has its own seed, and chunks are merged in order.
constexpr int kMatchesPerChunk = 8;
constexpr int kDefaultMatches = 100'000;
/// Large steps would undo what a net has learned, so a trained one starts at no more than this.
constexpr float kFirstRateOfTrained = 0.0005F;
/// Shares of a time limit. With changed cards one batch could take all of it, and leave no time to
/// learn from the matches.
constexpr double kLongestBatch = 0.125;
constexpr double kLastMatchEnds = 0.95;

Openings openingsOf(const Roster& roster, const Bout& bout) {
    Openings openings;
    for (const Seat seat : {0, 1}) {
        for (const std::string& id : bout.powers[seat])
            openings[seat].powers.add(roster.indexOf(id));
    }
    return openings;
}

class Trainer {
public:
    explicit Trainer(const Training& training)
        : training_(training), recipe_(kRecipes[static_cast<int>(training.recipe)]),
          learner_(training.from
                       ? Learner(*training.from, recipe_.features)
                       : Learner({training.set->game(), recipe_.features}, training.seed)),
          playedBefore_(training.from ? training.from->label().matchesPlayed : 0),
          chance_(deriveSeed(training.seed, playedBefore_)), chunks_(recipe_.chunksPerBatch) {
        for (const CardSetPtr& set : {training.set, training.secondSet}) {
            if (set)
                sparrings_.emplace_back(set, training.decks,
                                        training.rival ? kStandardOnly : recipe_.mix);
        }
    }

    Net run() {
        Net net = learner_.net(playedBefore_);
        while (progress_.done < 1 && !training_.stop.stop_requested()) {
            playAndLearn(net);
            progress_.done = shareDone();
            if (progress_.done >= 1)
                learn(recipe_.lastRate);
            net = learner_.net(static_cast<std::uint32_t>(playedBefore_ + progress_.matches));
            if (training_.onProgress)
                training_.onProgress(net, progress_);
        }
        return net;
    }

private:
    [[nodiscard]] std::int64_t matchLimit() const {
        return training_.matches.value_or(training_.seconds ? INT32_MAX : kDefaultMatches);
    }

    /// 0 with no time limit.
    [[nodiscard]] double shareOfTime() const {
        if (!training_.seconds)
            return 0;
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
        return spent.count() / *training_.seconds;
    }

    [[nodiscard]] double shareDone() const {
        const double byMatches =
            static_cast<double>(progress_.matches) / static_cast<double>(matchLimit());
        return std::min(1.0, std::max(byMatches, shareOfTime() / kLastMatchEnds));
    }

    void learn(float rate) {
        if (!samples_.all().empty())
            progress_.error = learner_.learn(samples_, rate, [&] { return shareOfTime() >= 1; });
    }

    /// One thread learns from the last batch while the others play the next.
    void playAndLearn(const Net& net) {
        const float firstRate = training_.from && recipe_.features != FeatureSet::Plain
                                    ? std::min(recipe_.firstRate, kFirstRateOfTrained)
                                    : recipe_.firstRate;
        const float rate =
            std::lerp(firstRate, recipe_.lastRate, static_cast<float>(progress_.done));
        sparrings_[batches_++ % sparrings_.size()].renew(chance_);
        const std::uint64_t seed = chance_.next();
        const auto matches = static_cast<int>(std::min<std::int64_t>(
            matchLimit() - progress_.matches, recipe_.chunksPerBatch * kMatchesPerChunk));
        batchBegan_ = shareOfTime();
        std::atomic<int> played = 0;
        forEachInParallel(recipe_.chunksPerBatch + 1, training_.threads, [&](int task) {
            if (task == 0) {
                learn(rate);
                return;
            }
            const int chunk = task - 1;
            played += playChunk(net, std::min(kMatchesPerChunk, matches - chunk * kMatchesPerChunk),
                                Random(deriveSeed(seed, chunk)), chunks_[chunk]);
        });
        samples_.clear();
        for (const Samples& chunk : chunks_)
            samples_.append(chunk);
        samples_.shuffle(chance_);
        progress_.matches += played;
    }

    /// Returns how many matches it finished.
    int playChunk(const Net& net, int matches, Random chance, Samples& samples) const {
        const auto mustStop = [&] {
            return training_.stop.stop_requested() || shareOfTime() >= kLastMatchEnds;
        };
        samples.clear();
        for (int match = 0; match < matches; ++match) {
            if (batchIsLong())
                return match;
            const Bout bout =
                (chance.below(5) < 2 ? sparrings_.front() : sparrings_.back()).next(chance);
            CardIds cardsInPlay;
            for (const CardIds& cards :
                 {bout.decks[0], bout.decks[1], bout.powers[0], bout.powers[1]})
                cardsInPlay.insert(cardsInPlay.end(), cards.begin(), cards.end());
            const bool finished = std::visit(
                [&]<class G>(const Rules<G>& rules) {
                    const Roster& roster = rules.game->roster();
                    SelfPlay<G> selfPlay(*rules.game, net, recipe_.style);
                    if (training_.rival)
                        selfPlay.face(*training_.rival, match % 2);
                    return selfPlay.play(stacksOf(roster, bout.decks), openingsOf(roster, bout),
                                         chance, samples, mustStop);
                },
                rulesFor(bout.set, cardsInPlay));
            if (!finished)
                return match;
        }
        return std::max(matches, 0);
    }

    [[nodiscard]] bool batchIsLong() const { return shareOfTime() - batchBegan_ >= kLongestBatch; }

    const Training& training_;
    const RecipeDetails& recipe_;
    Learner learner_;
    std::uint32_t playedBefore_;
    Random chance_;
    std::vector<Sparring> sparrings_;
    std::size_t batches_ = 0;
    std::vector<Samples> chunks_;
    Samples samples_;
    TrainingProgress progress_;
    double batchBegan_ = 0; ///< As a share of the time limit.
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

} // namespace

Recipe recipeNamed(std::string_view name) {
    return static_cast<Recipe>(indexOfName(kRecipeNames, name, "unknown.recipe"));
}

Net train(const Training& training) {
    if (training.from) {
        requireGame(*training.from, training.set->game());
        if ((training.from->label().features == FeatureSet::Plain) !=
            (training.recipe == Recipe::Plain))
            throw InputError(phrase("net.recipe"));
    }
    return Trainer(training).run();
}

} // namespace rr::ai
