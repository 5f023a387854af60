#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/lab_call.h"
#include "app/cli/pace.h"
#include "engine/core/json.h"
#include "engine/lab/comparison.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

constexpr int kUsualTestGames = 2000;
constexpr int kUsualCompareGames = 4000;

struct CompareOptions : LabOptions {
    std::string secondDeck;
};

Json tallyJson(const lab::Tally& tally) {
    return {{"games", tally.games}, {"score", tally.score()}, {"interval", tally.interval()}};
}

std::string tallyText(const lab::Tally& tally) {
    const auto [low, high] = tally.interval();
    return fmt::format("{:.3f} ({:.3f} to {:.3f})", tally.score(), low, high);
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

Json pairJson(const lab::PairedTally& pair) {
    return {{"games", pair.decks[0].games},
            {"scores", {pair.decks[0].score(), pair.decks[1].score()}},
            {"difference", pair.difference.value},
            {"interval", pair.difference.interval()}};
}

void printComparison(const lab::Comparison& comparison, const lab::Opponents& field) {
    std::vector<std::vector<std::string>> rows{{"AGAINST", "DEALS", "A", "B", "A LESS B"}};
    const auto addRow = [&](const std::string& name, const lab::PairedTally& pair) {
        if (pair.decks[0].games > 0)
            rows.push_back({name, std::to_string(pair.decks[0].games),
                            fmt::format("{:.3f}", pair.decks[0].score()),
                            fmt::format("{:.3f}", pair.decks[1].score()),
                            gainText(pair.difference)});
    };
    for (std::size_t index = 0; index < field.size(); ++index)
        addRow(field[index].name, comparison.byOpponent[index]);
    addRow("all", comparison.total);
    printTable(rows);
}

int runDeckCompare(UserData& user, const CompareOptions& options) {
    // Every game and set has a standard deck, so the other deck tells which is meant.
    LabOptions first = options;
    if (options.deck == "standard")
        first.game = readDeckAndItsSet(user, options.secondDeck, options.game).deck.game;
    const LabCall call(user, first);
    const DeckReading second = readDeckArgument(user, options.secondDeck, call.reading.deck.game);
    requireUnderstood(user, second);
    const int deals = options.games.value_or(kUsualCompareGames);
    const auto tellProgress = shareDoneTeller();
    const lab::Comparison comparison =
        lab::compareDecks(call.setup, {call.reading.deck.cards, second.deck.cards}, call.field,
                          deals, [&](const lab::Comparison& soFar) {
                              tellProgress(1.0 * soFar.total.decks[0].games / deals);
                          });

    std::array names{call.reading.deck.name, second.deck.name};
    if (names[0].empty() || names[1].empty() || names[0] == names[1])
        names = {"A", "B"};
    std::vector<Text> opponents;
    opponents.reserve(call.field.size());
    for (const Deck& opponent : call.field)
        opponents.push_back(verbatim(opponent.name));
    const std::string verdict =
        lab::inPlainWords(comparison, {verbatim(names[0]), verbatim(names[1])}, opponents)
            .in(options.language);
    if (!options.json) {
        print(verdict + "\n\n");
        printComparison(comparison, call.field);
        return kSuccess;
    }
    Json json = pairJson(comparison.total);
    json.update({{"player", options.player}, {"verdict", verdict}});
    for (std::size_t index = 0; index < call.field.size(); ++index) {
        json["opponents"].push_back({{"name", call.field[index].name}});
        json["opponents"].back().update(pairJson(comparison.byOpponent[index]));
    }
    printJson(json);
    return kSuccess;
}

} // namespace

void declareLab(const Command& deck) {
    auto& options = deck.keep<LabOptions>();
    const Command test = deck.add("test", "Scores a deck against others", runDeckTest, options);
    test.deck(options.deck);
    test.number("--games", options.games, 1, kMaxGames,
                fmt::format("{} by default", kUsualTestGames));
    declareLabOptions(test, options);

    auto& both = deck.keep<CompareOptions>();
    const Command compare =
        deck.add("compare", "Plays two decks on the same deals, and says which is better",
                 runDeckCompare, both);
    compare.text("A", both.deck, "A file, - for standard input, a deck code, or a deck's name")
        .required();
    compare.text("B", both.secondDeck, "Another").required();
    compare.number("--games", both.games, 1, kMaxGames,
                   fmt::format("For each deck; {} by default", kUsualCompareGames));
    compare.language(both.language);
    declareLabOptions(compare, both);

    declareAdvice(deck);
}

} // namespace rr::cli
