#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/pace.h"
#include "app/cli/player_argument.h"
#include "app/cli/record_keeper.h"
#include "app/cli/user_data.h"
#include "engine/ai/gate.h"
#include "engine/core/json.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

struct MatchOptions {
    GameId game = GameId::Affinage;
    std::string players;
    std::string decks = "standard,standard";
    int games = 20;
    int gain = 2; ///< In points, for the gate.
    std::uint64_t seed = 0;
    int threads = 1;
    bool record = false;
    std::string recordsFolder;
    bool json = false;
};

/// Reads the halves of "A,B". A name or a path may hold commas too, so each is tried in turn.
template <class Read>
auto readPair(const std::string& text, std::string_view option, Read read) {
    std::exception_ptr firstFailure;
    for (std::size_t comma = text.find(','); comma != std::string::npos;
         comma = text.find(',', comma + 1)) {
        try {
            return std::array{read(text.substr(0, comma)), read(text.substr(comma + 1))};
        } catch (const std::runtime_error&) {
            if (!firstFailure)
                firstFailure = std::current_exception();
        }
    }
    if (firstFailure)
        std::rethrow_exception(firstFailure);
    throw UsageError(fmt::format("{} needs two values with a comma between them", option));
}

/// Refuses a list that was not wholly understood or is not legal. "random" gives no cards, which
/// asks the series for random decks.
CardIds playableCards(UserData& user, const std::string& argument, const DeckReading& reading,
                      const CardSet& set) {
    const std::string label = "deck " + inQuotes(argument);
    for (const std::string& note : described(user, reading.notes))
        tell(fmt::format("note: {}: {}", label, note));
    if (!reading.problems.empty())
        throw InputError(fmt::format("{}: {}", label, described(user, reading.problems).front()));
    CardIds cards = cardIds(reading.deck.cards);
    if (argument != "random")
        requireLegal(set, cards, verbatim(label));
    return cards;
}

/// Quiet for a short series.
std::function<void(int)> progressTeller(int games) {
    return [games, pace = Pace(std::chrono::seconds(5))](int finished) mutable {
        if (finished < games && pace.isDue()) {
            tell(fmt::format("{} of {} matches played", finished, games));
        }
    };
}

void printResult(const ai::SeriesResult& result, const ai::Series& series, bool asJson) {
    if (asJson) {
        printJson({{"games", result.games},
                   {"wins", result.wins},
                   {"draws", result.draws},
                   {"score", result.score},
                   {"interval", result.interval},
                   {"firstSeatScore", result.firstSeatScore}});
        return;
    }
    const std::string& first = series.seatings[0].player;
    print(fmt::format("{} against {}: {} won, {} lost, {} drawn, of {}\n", first,
                      series.seatings[1].player, result.wins[0], result.wins[1], result.draws,
                      result.games));
    print(fmt::format("Score of {}: {:.3f} (95% interval {:.3f} to {:.3f})\n", first, result.score,
                      result.interval[0], result.interval[1]));
    print(fmt::format("Score of the first seat: {:.3f}\n", result.firstSeatScore));
}

ai::Series seriesOf(UserData& user, const MatchOptions& options) {
    user.requireCardSet(options.game);
    const auto players = readPair(options.players, "--players", readPlayer);
    const auto readDecks = [&](auto read) {
        return readPair(options.decks, "--decks", [&](const std::string& argument) {
            using Reading = decltype(read(user, argument, options.game));
            return std::pair(argument,
                             argument == "random" ? Reading{} : read(user, argument, options.game));
        });
    };
    // Either deck may bring the set, and "standard" means nothing until that is known.
    const auto glimpses = readDecks(peekAtDeck);
    followSetOf(user, glimpses[glimpses[0].second.namesSet ? 0 : 1].second);
    const auto decks = readDecks(readDeckArgument);

    ai::Series series;
    series.set = user.cardSet(options.game);
    for (const int side : {0, 1}) {
        const auto& [argument, reading] = decks[side];
        series.players[side] = players[side].player;
        if (!series.players[side].net)
            series.players[side].net = user.net(options.game);
        series.decks[side] = playableCards(user, argument, reading, *series.set);
        series.seatings[side] = {players[side].name, "",
                                 argument == "random" ? argument : reading.deck.name};
    }
    series.games = options.games;
    series.seed = options.seed;
    series.threads = options.threads;
    series.onProgress = progressTeller(options.games);
    return series;
}

int runMatch(UserData& user, const MatchOptions& options) {
    const ai::Series series = seriesOf(user, options);
    UserData* history = options.record ? &user : nullptr;
    printResult(playAndKeep(series, history, options.recordsFolder), series, options.json);
    return kSuccess;
}

int runGate(UserData& user, const MatchOptions& options) {
    const ai::Series series = seriesOf(user, options);
    const ai::GateResult result = ai::playGate(series, options.gain / 100.0);
    constexpr std::array kVerdicts{"stronger", "not stronger", "unsure"};
    const char* verdict = kVerdicts[static_cast<int>(result.verdict)];
    if (options.json)
        printJson({{"verdict", verdict}, {"games", result.games}, {"score", result.score}});
    else
        print(fmt::format("{} against {}: {}, with a score of {:.3f} in {} matches\n",
                          series.seatings[0].player, series.seatings[1].player, verdict,
                          result.score, result.games));
    return result.verdict == ai::Verdict::Stronger ? kSuccess : kRefused;
}

void declareSeries(const Command& command, MatchOptions& options) {
    command.game("GAME", options.game).required();
    command
        .text("--players", options.players,
              "novice, amateur, pro, champion, random, greedy or lookahead, with options after "
              "colons: millis=N, iterations=N, threads=N, net=FILE")
        .shownAs("P1,P2")
        .required();
    command
        .text(
            "--decks", options.decks,
            "Files, codes or names, or random for a new legal deck each deal; standard by default")
        .shownAs("D1,D2");
    command.number("--games", options.games, 1, kMaxGames,
                   std::to_string(options.games) + " by default");
    command.seed(options.seed);
    command.threads(options.threads);
}

} // namespace

void declareGate(const Command& program) {
    constexpr int kMostGateMatches = 20'000;
    constexpr int kLargestGain = 25;
    auto& options = program.keep<MatchOptions>();
    options.games = kMostGateMatches;
    const Command gate =
        program.add("gate", "Plays until it can tell whether the first player is the stronger",
                    runGate, options);
    declareSeries(gate, options);
    gate.number("--gain", options.gain, 1, kLargestGain,
                "The points above 50% that count as stronger; 2 by default");
    gate.cardSet();
    gate.json(options.json);
}

void declareMatch(const Command& program) {
    auto& options = program.keep<MatchOptions>();
    const Command match = program.add(
        "match", "Plays computer players against each other, each deal twice", runMatch, options);
    declareSeries(match, options);
    match.flag("--record", options.record, "Saves the matches to the history");
    match.text("--records", options.recordsFolder, "Saves the matches there, a file each")
        .shownAs("DIR");
    match.cardSet();
    match.json(options.json);
}

} // namespace rr::cli
