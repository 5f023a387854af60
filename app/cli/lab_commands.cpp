#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/pace.h"
#include "app/cli/player_argument.h"
#include "app/cli/user_data.h"
#include "engine/core/json.h"
#include "engine/decks/list_writer.h"
#include "engine/lab/advisor.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

constexpr int kUsualTestGames = 2000;
constexpr int kUsualImproveSeconds = 20;
constexpr int kUsualCompleteGames = 6000;

struct LabOptions {
    std::string deck;
    std::optional<GameId> game;
    std::string against;
    std::string player = "greedy";
    std::optional<int> games;
    std::optional<int> seconds;
    std::optional<int> swaps;
    std::uint64_t seed = 0;
    int threads = 1;
    std::string language = "en";
    bool json = false;
};

/// What the three commands start from. It refuses a list that was not wholly understood.
struct LabCall {
    LabCall(UserData& user, const LabOptions& options)
        : reading(readDeckAndItsSet(user, options.deck, options.game)) {
        requireUnderstood(user, reading);
        if (!reading.gameKnown)
            throw InputError("the deck does not tell its game: add --game affinage or --game ring");
        const GameId game = reading.deck.game;
        setup = {user.cardSet(game), readPlayer(options.player).player, options.seed,
                 options.threads};
        if (!setup.player.net)
            setup.player.net = user.net(game);
        if (options.against.empty()) {
            field = lab::builtInOpponents(*setup.set);
            return;
        }
        for (const DeckReading& opponent : readDeckArguments(user, options.against, game)) {
            requireUnderstood(user, opponent);
            field.push_back(opponent.deck);
        }
    }

    static void requireUnderstood(UserData& user, const DeckReading& read) {
        if (!read.problems.empty())
            throw InputError(described(user, read.problems).front());
    }

    [[nodiscard]] lab::Brief brief(const LabOptions& options) const {
        lab::Brief brief{reading.deck.cards, field, {options.games.value_or(INT32_MAX)}};
        if (options.seconds)
            brief.allowance.time = std::chrono::seconds(*options.seconds);
        brief.mostSwaps = options.swaps;
        brief.onProgress = [pace = Pace(std::chrono::seconds(5))](double done) mutable {
            if (pace.isDue())
                tell(fmt::format("{:.0f}% done", 100 * done));
        };
        return brief;
    }

    DeckReading reading;
    lab::Setup setup;
    lab::Opponents field;
};

Json tallyJson(const lab::Tally& tally) {
    return {{"games", tally.games}, {"score", tally.score()}, {"interval", tally.interval()}};
}

std::string tallyText(const lab::Tally& tally) {
    const auto [low, high] = tally.interval();
    return fmt::format("{:.3f} ({:.3f} to {:.3f})", tally.score(), low, high);
}

std::string gainText(const lab::Estimate& gain) {
    return fmt::format("{:+.1f} points ({:+.1f} to {:+.1f})", 100 * gain.value, 100 * gain.low(),
                       100 * gain.high());
}

Json reportJson(const lab::DeckReport& report, const lab::Opponents& field,
                const std::string& player) {
    Json json{{"player", player}};
    json.update(tallyJson(report.total));
    for (std::size_t index = 0; index < field.size(); ++index) {
        json["opponents"].push_back({{"name", field[index].name}});
        json["opponents"].back().update(tallyJson(report.byOpponent[index]));
    }
    json["seats"] = {tallyJson(report.bySeat[0]), tallyJson(report.bySeat[1])};
    for (const lab::CardReport& card : report.cards) {
        json["cards"].push_back({{"id", card.id},
                                 {"copies", card.copies},
                                 {"playRate", card.playRate},
                                 {"worth", card.worth ? Json(card.worth->value) : Json()},
                                 {"interval", card.worth ? Json(card.worth->interval()) : Json()}});
    }
    return json;
}

void printReport(const lab::DeckReport& report, const lab::Opponents& field,
                 const std::string& player) {
    print(fmt::format("Score {} over {} matches, with {} on both sides. Intervals are 95%.\n\n",
                      tallyText(report.total), report.total.games, player));
    std::vector<std::vector<std::string>> rows{{"AGAINST", "MATCHES", "SCORE"}};
    const auto addRow = [&](const std::string& name, const lab::Tally& tally) {
        if (tally.games > 0)
            rows.push_back({name, std::to_string(tally.games), tallyText(tally)});
    };
    for (std::size_t index = 0; index < field.size(); ++index)
        addRow(field[index].name, report.byOpponent[index]);
    addRow("all, going first", report.bySeat[0]);
    addRow("all, going second", report.bySeat[1]);
    printTable(rows);
    print("\n");
    rows = {{"CARD", "COPIES", "PLAYED", "WHEN DRAWN EARLY"}};
    for (const lab::CardReport& card : report.cards) {
        rows.push_back({card.id, std::to_string(card.copies),
                        fmt::format("{:.0f}%", 100 * card.playRate),
                        card.worth ? gainText(*card.worth) : "-"});
    }
    printTable(rows);
}

int runDeckTest(UserData& user, const LabOptions& options) {
    const LabCall call(user, options);
    const int games = options.games.value_or(kUsualTestGames);
    Pace pace(std::chrono::seconds(5));
    const lab::DeckReport report = lab::testDeck(
        call.setup, call.reading.deck.cards, call.field, games, [&](const lab::DeckReport& soFar) {
            if (pace.isDue())
                tell(fmt::format("{} of {} matches played", soFar.total.games, games));
        });
    if (options.json)
        printJson(reportJson(report, call.field, options.player));
    else
        printReport(report, call.field, options.player);
    return kSuccess;
}

/// As text, the advice is in comments, so that the output is itself a deck list.
int printAdvice(UserData& user, const LabOptions& options, const DeckReading& advised,
                const Json& fields, const std::string& comments) {
    const DeckCheck check(user, advised);
    Json json = check.json();
    json.update(fields);
    if (options.json)
        printJson(json);
    else
        print(comments + deckText(check.set, advised.deck, options.language));
    return kSuccess;
}

int runDeckImprove(UserData& user, const LabOptions& options) {
    LabCall call(user, options);
    lab::Brief brief = call.brief(options);
    if (!options.games && !options.seconds)
        brief.allowance.time = std::chrono::seconds(kUsualImproveSeconds);
    const lab::Improvement found = lab::improveDeck(call.setup, brief);

    Json swaps = Json::array();
    std::string comments;
    for (const lab::Swap& swap : found.swaps) {
        swaps.push_back({{"out", swap.out},
                         {"in", swap.in},
                         {"gain", swap.gain.value},
                         {"interval", swap.gain.interval()}});
        comments += fmt::format("# {} out, {} in: {}\n", swap.out, swap.in, gainText(swap.gain));
    }
    comments += swaps.empty() ? "# Nothing is clearly better.\n"
                              : fmt::format("# Together, on fresh deals with {}: {}\n",
                                            options.player, gainText(found.gain));
    call.reading.deck.cards = found.cards;
    return printAdvice(user, options, call.reading,
                       {{"swaps", swaps},
                        {"player", options.player},
                        {"gain", found.gain.value},
                        {"interval", found.gain.interval()}},
                       comments);
}

int runDeckComplete(UserData& user, const LabOptions& options) {
    LabCall call(user, options);
    lab::Brief brief = call.brief(options);
    if (!options.games && !options.seconds)
        brief.allowance.matches = kUsualCompleteGames;
    call.reading.deck.cards = lab::completeDeck(call.setup, brief);

    Json added = Json::object();
    std::string comments;
    for (const auto& [id, copies] : call.reading.deck.cards) {
        if (const int more = copies - brief.deck[id]; more > 0) {
            added[id] = more;
            comments += fmt::format("# Added: {} {}\n", more, id);
        }
    }
    return printAdvice(user, options, call.reading, {{"swaps", Json::array()}, {"added", added}},
                       added.empty() ? "# The deck was complete already.\n" : comments);
}

} // namespace

void declareLab(const Command& deck) {
    auto& options = deck.keep<LabOptions>();
    const Command test = deck.add("test", "Scores a deck against others", runDeckTest, options);
    const Command improve =
        deck.add("improve", "Swaps cards while that clearly gains, and prints the deck",
                 runDeckImprove, options);
    const Command complete = deck.add("complete", "Fills a deck up to a legal size, and prints it",
                                      runDeckComplete, options);
    test.number("--games", options.games, 1, kMaxGames,
                fmt::format("{} by default", kUsualTestGames));
    improve.number(
        "--seconds", options.seconds, 1, kMaxSeconds,
        fmt::format("Stops after this long; {} if neither limit is given", kUsualImproveSeconds));
    improve.number("--games", options.games, 1, kMaxGames, "Stops after about this many matches");
    improve.number("--swaps", options.swaps, 1, lab::kMostSwapsAsked,
                   "At most this many; any number by default");
    complete.number("--seconds", options.seconds, 1, kMaxSeconds, "Stops after this long");
    complete.number("--games", options.games, 1, kMaxGames,
                    fmt::format("Stops after about this many matches; {} if neither limit is given",
                                kUsualCompleteGames));
    improve.language(options.language);
    complete.language(options.language);
    for (const Command& command : {test, improve, complete}) {
        command.deck(options.deck);
        command.game("--game", options.game);
        command
            .text("--against", options.against,
                  "Files, codes or names; the built-in decks by default")
            .shownAs("D1,D2");
        command.text("--player", options.player, "Who plays both sides; greedy by default")
            .shownAs("PLAYER");
        command.seed(options.seed);
        command.threads(options.threads);
        command.cardSet();
        command.json(options.json);
    }
}

} // namespace rr::cli
