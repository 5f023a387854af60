// Measures the deck lab against its targets. Exits with 1 if one is missed.
//   lab_report GAME SEED PART…     with parts among: speed decks pro-decks advice
#include "engine/lab/advisor.h"
#include "engine/lab/survey.h"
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
constexpr int kRankingMatches = 40'000;
constexpr const char* kJudge = "pro";
/// What the app's Suggest changes may spend.
constexpr lab::Allowance kToSuggest{30'000};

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

/// The rival adviser: each card's value in the standard deck, worked out once.
std::vector<double> fixedRanking(const lab::Setup& setup, const lab::Opponents& field) {
    const lab::Schedule schedule(*setup.set, field);
    lab::Survey survey(setup, schedule);
    survey.run(lab::placesOf(*setup.set, setup.set->standardDeck()), 0, {kRankingMatches},
               setup.seed, [](double) {});
    return survey.values();
}

CardCounts swappedByRanking(const CardSet& set, CardCounts deck, const std::vector<double>& values,
                            std::size_t swaps) {
    const auto valueOf = [&](const CardInfo* card) { return values[card - set.cards().data()]; };
    for (std::size_t swap = 0; swap < swaps; ++swap) {
        const CardInfo* worst = nullptr;
        const CardInfo* best = nullptr;
        for (const CardInfo& card : set.cards()) {
            if (deck[card.id] > 0 && (worst == nullptr || valueOf(&card) < valueOf(worst)))
                worst = &card;
            if (deck[card.id] < card.maxCopies &&
                (best == nullptr || valueOf(&card) > valueOf(best)))
                best = &card;
        }
        if (worst == nullptr || best == nullptr || valueOf(best) <= valueOf(worst))
            break;
        --deck[worst->id];
        ++deck[best->id];
    }
    std::erase_if(deck, [](const auto& entry) { return entry.second == 0; });
    return deck;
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

bool adviceIsGood(GameId game, std::uint64_t seed) {
    const CardSet& set = *CardSet::builtIn(game);
    const lab::Opponents field = lab::builtInOpponents(set);
    Random chance(seed);
    const std::vector<double> ranking = fixedRanking(setupOf(game, chance.next()), field);
    std::vector<double> gains;
    std::vector<double> leads;
    int leftAlone = 0;
    for (int index = 0; index < kRandomDecks; ++index) {
        const CardCounts deck = countCards(randomDeck(set, chance));
        const lab::Improvement found =
            lab::improveDeck(setupOf(game, chance.next()), {deck, field, {.time = 60s}});
        const lab::Setup judge = setupOf(game, chance.next(), kJudge);
        const auto scoreOf = [&](const CardCounts& cards) {
            return lab::testDeck(judge, cards, field, kJudgedMatches).total.score();
        };
        const double before = scoreOf(deck);
        const double after = scoreOf(found.cards);
        const double ranked = scoreOf(swappedByRanking(set, deck, ranking, found.swaps.size()));
        const std::size_t more =
            lab::improveDeck(setupOf(game, chance.next()), {found.cards, field, kToSuggest, 3})
                .swaps.size();
        gains.push_back(after - before);
        leads.push_back(after - ranked);
        leftAlone += more == 0 ? 1 : 0;
        fmt::print("{:.3f} to {:.3f} in {} swaps; {:.3f} by the ranking; then suggests {}\n",
                   before, after, found.swaps.size(), ranked, more);
        std::fflush(stdout);
    }
    const double gain = printMean("gain", gains);
    const double lead = printMean("lead over as many swaps by the ranking", leads);
    fmt::print("suggests nothing more for {} of {} decks\n", leftAlone, kRandomDecks);
    return gain >= 0.2 && lead > 0 && leftAlone >= kRandomDecks * 9 / 10;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::map<std::string, std::function<bool(GameId, std::uint64_t)>> parts{
        {"speed", isQuick},
        {"decks", [](auto... given) { return decksAreEven(given..., "greedy"); }},
        {"pro-decks", [](auto... given) { return decksAreEven(given..., kJudge); }},
        {"advice", adviceIsGood}};
    try {
        const GameId game = gameNamed(arguments.at(0));
        const std::uint64_t seed = std::stoull(arguments.at(1));
        bool met = parts.at(arguments.at(2))(game, seed);
        for (const std::string& part : std::span(arguments).subspan(3))
            met &= parts.at(part)(game, seed);
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\nusage: lab_report GAME SEED speed|decks|pro-decks|advice…\n",
                   error.what());
        return 2;
    }
}
