// Measures the deck lab against its targets. Exits with 1 if one is missed.
//   lab_report GAME SEED PART…     with parts among: speed decks pro-decks advice pro-advice
#include "engine/lab/advisor.h"
#include "engine/match/random_deck.h"

#include <fmt/format.h>

#include <map>
#include <thread>

namespace {

using namespace rr;
using namespace std::chrono_literals;

constexpr int kSpeedMatches = 2000;
constexpr int kPairingMatches = 1000;
constexpr int kRandomDecks = 10;
constexpr int kJudgedMatches = 480;
constexpr const char* kJudge = "pro";
/// In matches, so that the load on the machine changes nothing.
constexpr lab::Allowance kToImprove{60'000};
/// What the app's Suggest changes may spend, and change.
constexpr lab::Allowance kToSuggest{20'000};
constexpr int kSuggestedCopies = 8;

lab::Setup setupOf(GameId game, std::uint64_t seed, const char* player = "greedy") {
    return {CardSet::builtIn(game), ai::parsePlayer(player), seed,
            static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))};
}

bool isQuick(GameId game, std::uint64_t seed) {
    const lab::Setup setup = setupOf(game, seed);
    const lab::Opponents field = lab::builtInOpponents(*setup.set);
    const auto began = std::chrono::steady_clock::now();
    lab::testDeck(setup, field.front().cards, field, kSpeedMatches);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    fmt::print("{} matches in {:.1f} s\n", kSpeedMatches, spent.count());
    return spent <= 10s;
}

/// A round robin of the tuned decks. The standard deck, which is the first, only gets a column.
bool decksAreEven(GameId game, std::uint64_t seed, const char* player) {
    const lab::Opponents decks = lab::builtInOpponents(*CardSet::builtIn(game));
    std::vector scores(decks.size(), std::vector(decks.size(), 0.5));
    for (std::size_t row = 1; row < decks.size(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            const lab::Setup setup = setupOf(game, deriveSeed(seed, row * 100 + column), player);
            scores[row][column] =
                lab::testDeck(setup, decks[row].cards, {decks[column]}, kPairingMatches)
                    .total.score();
            scores[column][row] = 1 - scores[row][column];
        }
    }
    bool even = true;
    fmt::print("With {}: against standard, against each tuned deck, and in all\n", player);
    for (std::size_t row = 1; row < decks.size(); ++row) {
        lab::Tally total;
        fmt::print("{:15}", decks[row].name);
        for (std::size_t column = 0; column < decks.size(); ++column) {
            fmt::print(" {:3.0f}", 100 * scores[row][column]);
            if (column != 0 && column != row) {
                total.games += kPairingMatches;
                total.points += kPairingMatches * scores[row][column];
            }
        }
        fmt::print("  {:.1f} ({:.1f} to {:.1f})\n", 100 * total.score(), 100 * total.interval()[0],
                   100 * total.interval()[1]);
        even &= total.score() >= 0.4 && total.score() <= 0.6;
    }
    return even;
}

/// In points, with the 95% margin of the spread between decks.
double printMean(std::string_view what, const std::vector<double>& samples) {
    constexpr double kStudentForTen = 2.262;
    const auto count = static_cast<double>(samples.size());
    double sum = 0;
    double squares = 0;
    for (const double sample : samples) {
        sum += sample;
        squares += sample * sample;
    }
    const double error = std::sqrt((squares - sum * sum / count) / (count - 1) / count);
    fmt::print("{}: {:+.1f} ± {:.1f} points\n", what, 100 * sum / count,
               100 * kStudentForTen * error);
    return sum / count;
}

/// The second opinion has other deals and no notebook, so it owes nothing to the first.
bool adviceIsGood(GameId game, std::uint64_t seed, const char* judgeName) {
    const CardSet& set = *CardSet::builtIn(game);
    const lab::Opponents field = lab::builtInOpponents(set);
    Random chance(seed);
    std::vector<double> gains;
    std::vector<double> scores;
    int leftAlone = 0;
    for (int index = 0; index < kRandomDecks; ++index) {
        const CardCounts deck = countCards(randomDeck(set, chance));
        const lab::Improvement found = lab::improveDeck(
            setupOf(game, chance.next()),
            {.deck = deck, .field = field, .allowance = kToImprove, .mayCut = true});
        const lab::Setup judge = setupOf(game, chance.next(), judgeName);
        const auto scoreOf = [&](const CardCounts& cards) {
            return lab::testDeck(judge, cards, field, kJudgedMatches).total.score();
        };
        const double before = scoreOf(deck);
        scores.push_back(scoreOf(found.cards));
        gains.push_back(scores.back() - before);
        const lab::Improvement more =
            lab::improveDeck(setupOf(game, chance.next()), {.deck = found.cards,
                                                            .field = field,
                                                            .allowance = kToSuggest,
                                                            .mostSwaps = kSuggestedCopies,
                                                            .mayCut = true});
        leftAlone += more.swaps.empty() ? 1 : 0;
        fmt::print("{} cards at {:.3f} to {} at {:.3f}; then suggests {} swaps, for {:+.3f}\n",
                   sizeOf(set, deck), before, sizeOf(set, found.cards), scores.back(),
                   more.swaps.size(), more.gain.value);
        std::fflush(stdout);
    }
    const double gain = printMean("gain", gains);
    printMean("score", scores);
    fmt::print("suggests nothing more for {} of {} decks\n", leftAlone, kRandomDecks);
    return gain >= 0.2 && leftAlone >= kRandomDecks * 9 / 10;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::map<std::string, std::function<bool(GameId, std::uint64_t)>> parts{
        {"speed", isQuick},
        {"decks", [](auto... given) { return decksAreEven(given..., "greedy"); }},
        {"pro-decks", [](auto... given) { return decksAreEven(given..., kJudge); }},
        {"advice", [](auto... given) { return adviceIsGood(given..., "greedy"); }},
        {"pro-advice", [](auto... given) { return adviceIsGood(given..., kJudge); }}};
    try {
        const GameId game = gameNamed(arguments.at(0));
        const std::uint64_t seed = std::stoull(arguments.at(1));
        bool met = parts.at(arguments.at(2))(game, seed);
        for (const std::string& part : std::span(arguments).subspan(3))
            met &= parts.at(part)(game, seed);
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr,
                   "{}\nusage: lab_report GAME SEED speed|decks|pro-decks|advice|pro-advice…\n",
                   error.what());
        return 2;
    }
}
