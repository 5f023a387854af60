#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/pace.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "app/cli/workshop_commands.h"
#include "engine/ai/net.h"
#include "engine/core/json.h"
#include "engine/lab/balance_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rr::cli {
namespace {

using lab::Balance;
using lab::CardBalance;

struct BalanceOptions {
    GameId game = GameId::Affinage;
    std::string playerName = "greedy";
    ai::Player player{ai::Level::Greedy};
    std::string against;
    std::string decks;
    int games = 10'000;
    std::uint64_t seed = 0;
    int threads = 1;
    bool alone = false;
    bool json = false;
    bool csv = false;
};

Json balanceJson(const Balance& balance) {
    const auto nameOrNull = [](std::string_view name) {
        return name.empty() ? Json() : Json(name);
    };
    Json cards = Json::array();
    for (const CardBalance& card : balance.cards) {
        // No deal tells about a card that is never drawn: its interval is all that it could be.
        cards.push_back({{"id", card.id},
                         {"playRate", card.playRate},
                         {"worth", card.worth ? card.worth->value : 0},
                         {"interval", card.worth ? card.worth->interval() : std::array{-1.0, 1.0}},
                         {"measured", card.worth.has_value()},
                         {"playRateInterval", card.playRateInterval},
                         {"drawn", card.drawn},
                         {"verdict", nameOrNull(nameOf(card.verdict))},
                         {"shift", nameOrNull(nameOf(card.shift))}});
    }
    Json json{{"set", balance.set->name()},
              {"games", balance.games},
              {"firstSeatScore", balance.firstSeatScore},
              {"firstSeatInterval", balance.firstSeatInterval},
              {"turns", balance.turns.value},
              {"turnsInterval", balance.turns.interval()},
              {"lengths", balance.lengths},
              {"endings", balance.endings},
              {"cards", std::move(cards)}};
    if (!balance.decks.empty())
        json.update({{"decks", balance.decks},
                     {"firstDeckScore", balance.firstDeckScore},
                     {"firstDeckInterval", balance.firstDeckInterval}});
    return json;
}

void printSummary(const Balance& balance, std::string_view label) {
    std::vector<std::string> endings;
    endings.reserve(balance.endings.size());
    for (const auto& [ending, matches] : balance.endings)
        endings.push_back(fmt::format("{} {:.1f}%", ending, 100.0 * matches / balance.games));
    print(fmt::format("{}: {}\n  First seat: {:.3f} ({:.3f} to {:.3f})\n"
                      "  Turns: {:.1f} ± {:.1f}\n  Endings: {}\n",
                      label, balance.set->name(), balance.firstSeatScore,
                      balance.firstSeatInterval[0], balance.firstSeatInterval[1],
                      balance.turns.value, balance.turns.margin(), fmt::join(endings, ", ")));
    if (!balance.decks.empty())
        print(fmt::format("  {} against {}: {:.3f} ({:.3f} to {:.3f})\n", balance.decks[0],
                          balance.decks[1], balance.firstDeckScore, balance.firstDeckInterval[0],
                          balance.firstDeckInterval[1]));
}

void addFigures(std::vector<std::string>& row, const CardBalance* card) {
    const bool drawn = card != nullptr && card->drawn > 0;
    row.push_back(drawn ? fmt::format("{:.0f}%", 100 * card->playRate) : "-");
    row.push_back(
        card != nullptr && card->worth
            ? fmt::format("{:+.1f} ± {:.1f}", 100 * card->worth->value, 100 * card->worth->margin())
            : "-");
}

/// The interval, on a scale of 12 points either side of 0.
std::string worthChart(const CardBalance& card) {
    constexpr int kReach = 12;
    const auto column = [&](double worth) {
        return kReach + std::clamp(static_cast<int>(std::lround(100 * worth)), -kReach, kReach);
    };
    std::string chart(2 * kReach + 1, '.');
    chart[kReach] = '|';
    if (card.worth) {
        std::fill(&chart[column(card.worth->low())], &chart[column(card.worth->high())] + 1, '=');
        chart[column(card.worth->value)] = 'o';
    }
    return chart;
}

void printReport(const lab::BalanceReport& report, const std::string& player) {
    print(fmt::format("{} matches of {} against itself. Intervals are 95%.\n", report.own.games,
                      player));
    printSummary(report.own, "Set");
    std::vector<std::vector<std::string>> rows{
        {"CARD", "PLAYED", "WORTH", "-12         0         +12"}};
    if (report.origin) {
        printSummary(*report.origin, "Before");
        rows[0].insert(rows[0].end(), {"PLAYED BEFORE", "WORTH BEFORE"});
    }
    rows[0].emplace_back("VERDICT");
    for (const CardBalance& card : report.own.ranked()) {
        std::vector<std::string>& row = rows.emplace_back(1, card.id);
        addFigures(row, &card);
        row.push_back(worthChart(card));
        if (report.origin)
            addFigures(row, report.origin->find(card.id));
        std::vector words{nameOf(card.verdict), nameOf(card.shift)};
        std::erase(words, "");
        row.push_back(fmt::format("{}", fmt::join(words, ", ")));
    }
    print("\nWorth is the points of score gained by drawing a copy early, not another card.\n");
    printTable(rows);
}

/// One deck plays against itself.
std::array<Deck, 2> decksToMeasure(UserData& user, const BalanceOptions& options) {
    const std::vector<DeckReading> readings =
        readDeckArguments(user, options.decks, options.game, true);
    if (readings.empty() || readings.size() > 2)
        throw UsageError("--decks takes one deck, or two with a comma between them");
    return {readings.front().deck, readings.back().deck};
}

int runBalance(UserData& user, const BalanceOptions& options) {
    if (options.csv && options.json)
        throw UsageError("choose either --csv or --json");
    const auto decks =
        options.decks.empty() ? std::nullopt : std::optional(decksToMeasure(user, options));
    const CardSetPtr set = user.requireCardSet(options.game);
    lab::BalanceRequest request{
        set,          options.games,  nullptr, options.player, options.player.net,
        options.seed, options.threads};
    if (!options.player.net)
        request.player.net = user.net(options.game);
    if (decks)
        request.decks = *decks;
    if (!options.against.empty()) {
        const db::CustomSet against = readSetArgument(user, options.against).custom;
        if (against.set->game() != options.game)
            throw InputError("--against names a set of the other game");
        request.origin = against.set;
        request.originNet = options.player.net ? options.player.net : against.net;
    } else if (const NamedSet* chosen = user.chosenSet();
               chosen != nullptr && !options.alone &&
               chosen->custom.origin->hash() != set->hash()) {
        request.origin = chosen->custom.origin;
    }
    request.onProgress = [pace = Pace(std::chrono::seconds(5))](double done) mutable {
        if (done < 1 && pace.isDue())
            tell(fmt::format("{:.0f}% of the matches played", 100 * done));
    };

    const lab::BalanceReport report = lab::measureBalance(request);
    if (request.origin && !report.origin)
        tell(fmt::format("note: the decks are not legal in {}, so there is no comparison",
                         inQuotes(request.origin->name())));
    if (options.csv) {
        print(lab::balanceCsv(report, "en"));
        return kSuccess;
    }
    if (!options.json) {
        printReport(report, options.playerName);
        return kSuccess;
    }
    Json json{{"player", options.playerName}};
    json.update(balanceJson(report.own));
    json["origin"] = report.origin ? balanceJson(*report.origin) : Json();
    printJson(json);
    return kSuccess;
}

} // namespace

void declareBalance(const Command& program) {
    auto& options = program.keep<BalanceOptions>();
    const Command balance = program.add(
        "balance", "Measures a card set, beside the one it came from", runBalance, options);
    balance.game("GAME", options.game).required();
    balance.number("--games", options.games, 1, kMaxGames, "For each set; 10000 by default");
    balance
        .custom("--player", "greedy by default; a stronger one is slower, and judges cards better",
                [&options](const std::string& text) {
                    options.playerName = text;
                    options.player = ai::parsePlayer(text, [](const std::string& path) {
                        return readInput(path, ai::kMaxNetBytes);
                    });
                })
        .shownAs("PLAYER");
    balance.text("--against", options.against, "Another set to compare with").shownAs("NAME|FILE");
    balance.flag("--alone", options.alone, "Leaves out the set that this one came from");
    balance.text("--decks", options.decks, "One deck or two, in place of the standard deck")
        .shownAs("A[,B]");
    balance.flag("--csv", options.csv, "Prints the report for a spreadsheet");
    balance.cardSet();
    balance.seed(options.seed);
    balance.threads(options.threads);
    balance.json(options.json);
}

} // namespace rr::cli
