// Shows that the review is right. Exits with 1 if a target is missed.
//   review_report GAME [SEED [PART…]]     with parts among: planted own levels
#include "engine/ai/series.h"
#include "engine/core/parallel.h"
#include "engine/lab/estimate.h"
#include "engine/review/review.h"

#include <fmt/format.h>

#include <ctime>
#include <set>
#include <thread>

namespace {

using namespace rr;
using review::Label;

constexpr int kChampionMatches = 10;
constexpr int kLevelMatches = 6;
constexpr int kPlantsPerBand = 50;
constexpr int kPlantsAtOnce = 16;
/// Ten times the search and, as it never stops early, several times the worlds, played twice as
/// far.
constexpr review::Effort kLongSearch{800'000, 576, 4, false};
/// Only spares the long search the moves that are nowhere near.
constexpr review::Effort kGlance{4'000, 24, 4, false};

const int kThreads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));

std::vector<Record> play(GameId game, ai::Level level, int games, std::uint64_t seed) {
    ai::Series series;
    series.set = CardSet::builtIn(game);
    // A fixed budget, so that a busy machine does not weaken it.
    series.players.fill(
        {.level = level,
         .iterations = level == ai::Level::Champion ? std::optional(300'000) : std::nullopt});
    series.decks.fill(series.set->standardDeck());
    std::vector<Record> records(games);
    forEachInParallel(games, kThreads, [&](int index) {
        ai::Series one = series;
        one.seed = deriveSeed(seed, index);
        one.onRecord = [&](int, const Record& record) { records[index] = record; };
        ai::playSeries(one);
    });
    return records;
}

double printRate(std::string_view what, int hits, int count) {
    const double rate = static_cast<double>(hits) / count;
    const auto [low, high] = ai::intervalOf(rate, count);
    fmt::print("{}: {} of {}, {:.1f}% ({:.1f} to {:.1f})\n", what, hits, count, 100 * rate,
               100 * low, 100 * high);
    return rate;
}

struct Plant {
    double loss = 0; ///< By the long search.
    Match before;
    std::string move;
};

std::optional<Plant> tryToPlant(const Record& record, std::uint64_t seed, bool wantsLarge,
                                bool wantsSmall) {
    Random chance(seed);
    Record past = record;
    past.moves.resize(chance.below(static_cast<int>(record.moves.size())));
    past.result.reset();
    const Match match = Match::replay(CardSet::builtIn(record.game), past);
    const std::vector<std::string> moves = match.moves();
    const std::string& move = moves[chance.below(static_cast<int>(moves.size()))];
    Match after = match;
    after.play(move);
    if (after.result() || move == record.moves[past.moves.size()])
        return std::nullopt;
    const PlayerView view = match.view(match.actor());
    const double guess = review::compareWithBest(view, move, kGlance, chance.next()).loss;
    if (guess < (wantsSmall ? 0.15 : 0.25) || (!wantsLarge && guess > 0.35))
        return std::nullopt;
    const review::Grade truth = review::compareWithBest(view, move, kLongSearch, chance.next());
    // Nor may it be a move after which the turn can only end in defeat.
    after = match;
    for (const std::string& next : truth.playedLine)
        after.play(next);
    return truth.loss < 0.2 || after.result() ? std::nullopt
                                              : std::optional(Plant{truth.loss, match, move});
}

bool findsPlantedMoves(std::span<const Record> records, std::uint64_t seed) {
    std::array<int, 2> planted{};
    std::array<int, 2> flagged{};
    std::set<std::tuple<std::uint64_t, std::size_t, std::string>> seen;
    for (int tries = 0; std::ranges::min(planted) < kPlantsPerBand; tries += kPlantsAtOnce) {
        std::vector<std::optional<Plant>> plants(kPlantsAtOnce);
        forEachInParallel(kPlantsAtOnce, kThreads, [&](int index) {
            plants[index] = tryToPlant(records[(tries + index) % records.size()],
                                       deriveSeed(seed, tries + index), planted[1] < kPlantsPerBand,
                                       planted[0] < kPlantsPerBand);
        });
        for (const std::optional<Plant>& plant : plants) {
            const int band = plant && plant->loss >= 0.3 ? 1 : 0;
            if (!plant || planted[band] == kPlantsPerBand)
                continue;
            const Record& past = plant->before.record();
            if (!seen.insert({past.seed, past.moves.size(), plant->move}).second)
                continue;
            ++planted[band];
            flagged[band] += review::gradeMove(plant->before, plant->move).label >= Label::Mistake;
        }
    }
    printRate("planted moves of 20 to 30 points flagged", flagged[0], planted[0]);
    printRate("planted moves of 30 points or more flagged", flagged[1], planted[1]);
    return printRate("all planted moves flagged", flagged[0] + flagged[1], 2 * kPlantsPerBand) >=
           0.9;
}

struct Reviews {
    lab::Estimate accuracy;
    int choices = 0;
    int flagged = 0;
    double slowest = 0; ///< In seconds of one core.
};

Reviews reviewAll(std::span<const Record> records, std::string_view level) {
    Reviews reviews;
    double sum = 0;
    double squares = 0;
    for (const Record& record : records) {
        const std::clock_t began = std::clock();
        const std::vector<review::Grade> grades =
            review::reviewMatch(CardSet::builtIn(record.game), record, {kThreads});
        reviews.slowest =
            std::max(reviews.slowest, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
        for (const review::PlayerSummary& player : review::summarise(grades, record.result)) {
            sum += player.accuracy;
            squares += player.accuracy * player.accuracy;
        }
        for (const review::Grade& grade : grades) {
            if (!grade.forced && grade.winChance >= 0.1 && grade.winChance <= 0.9) {
                ++reviews.choices;
                reviews.flagged += grade.label >= Label::Mistake;
            }
        }
    }
    const auto count = static_cast<double>(2 * records.size());
    reviews.accuracy = {sum / count,
                        std::sqrt((squares - sum * sum / count) / (count - 1) / count)};
    fmt::print("{}: accuracy {:.1f} ± {:.1f} over {} seats; slowest review {:.1f} core-seconds\n",
               level, 100 * reviews.accuracy.value, 100 * reviews.accuracy.margin(), count,
               reviews.slowest);
    return reviews;
}

bool report(GameId game, std::uint64_t seed, const std::set<std::string>& parts) {
    const auto wanted = [&](const char* part) { return parts.empty() || parts.contains(part); };
    bool met = true;
    std::vector<double> accuracies;
    const auto note = [&](const Reviews& reviews) {
        accuracies.push_back(reviews.accuracy.value);
        met &= reviews.slowest <= 20 && std::ranges::is_sorted(accuracies);
    };
    for (const ai::Level level : std::span(ai::kLevels).first(wanted("levels") ? 3 : 0))
        note(reviewAll(play(game, level, kLevelMatches, seed), nameOf(level)));
    const std::vector<Record> records = play(game, ai::Level::Champion, kChampionMatches, seed);
    if (wanted("own") || wanted("levels")) {
        const Reviews reviews = reviewAll(records, "champion");
        note(reviews);
        met &= printRate("champion's own choices flagged", reviews.flagged, reviews.choices) < 0.03;
    }
    return (!wanted("planted") || findsPlantedMoves(records, deriveSeed(seed, 1000))) && met;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    try {
        const std::uint64_t seed = arguments.size() > 1 ? std::stoull(arguments[1]) : 1;
        return report(gameNamed(arguments.at(0)), seed,
                      {arguments.begin() + std::min(2, argc - 1), arguments.end()})
                   ? 0
                   : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\nusage: review_report GAME [SEED [planted|own|levels]…]\n",
                   error.what());
        return 2;
    }
}
