#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/lab_call.h"
#include "app/cli/player_argument.h"
#include "app/cli/user_data.h"
#include "engine/ai/series.h"
#include "engine/core/json.h"
#include "engine/run/autoplay.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

struct AutoplayOptions {
    GameId game = GameId::Affinage;
    std::string player;
    std::string book;
    std::string picks = "best";
    std::optional<int> tier;
    bool daily = false;
    int count = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    bool json = false;
};

run::Autoplay autoplayOf(UserData& user, const AutoplayOptions& options) {
    ai::Player player = readPlayer(options.player).player;
    if (!player.net)
        player.net = user.net(options.game);
    const run::BookPtr book =
        options.book.empty()
            ? run::Book::of(options.game)
            : run::Book::parse(parseJson(readTextInput(options.book, kMaxJsonBytes)));
    if (book->game != options.game)
        throw InputError(fmt::format("that book is for {}", nameOf(book->game)));
    const CardSetPtr& chosen = user.requireCardSet(options.game);
    return {user.hasChosen(options.game) ? chosen : CardSet::builtIn(options.game, Edition::Second),
            book,
            player,
            options.seed,
            options.threads,
            shareDoneTeller()};
}

Json clearedJson(const run::Share& share) {
    return {{"runs", share.tries},
            {"cleared", share.rate()},
            {"interval", ai::intervalOf(share.rate(), share.tries)}};
}

Json clearancesJson(const run::Clearances& found) {
    Json json = clearedJson(found.runs);
    json["leaders"] = json["bosses"] = Json::object();
    for (const auto& [leader, share] : found.byLeader)
        json["leaders"][leader] = clearedJson(share);
    for (const auto& [boss, share] : found.byBoss)
        json["bosses"][boss] = clearedJson(share);
    for (const run::Share& share : found.byFight)
        json["fights"].push_back({{"played", share.tries}, {"won", share.successes}});
    return json;
}

void printClearances(const run::Clearances& found) {
    std::vector<std::vector<std::string>> rows{{"", "PLAYED", "WON", "95% INTERVAL"}};
    const auto add = [&](const std::string& label, const run::Share& share) {
        if (share.tries == 0)
            return;
        const auto [low, high] = ai::intervalOf(share.rate(), share.tries);
        rows.push_back({label, std::to_string(share.tries),
                        fmt::format("{:.1f}%", 100 * share.rate()),
                        fmt::format("{:.1f} to {:.1f}", 100 * low, 100 * high)});
    };
    add("Runs", found.runs);
    for (const auto& [leader, share] : found.byLeader)
        add("Runs led by " + leader, share);
    for (const auto& [boss, share] : found.byBoss)
        add("Runs that reached " + boss, share);
    for (int fight = 0; fight < std::ssize(found.byFight); ++fight)
        add(fmt::format("Fight {}", fight + 1), found.byFight[fight]);
    printTable(rows);
}

int simulateRuns(UserData& user, const AutoplayOptions& options) {
    if (options.daily && options.tier)
        throw UsageError("a daily run has its own tier: give --daily or --tier, not both");
    const run::Clearances found = run::playRuns(
        autoplayOf(user, options), options.daily ? 0 : options.tier.value_or(1),
        options.picks == "best" ? run::Picks::Best : run::Picks::Random, options.count);
    if (options.json)
        printJson(clearancesJson(found));
    else
        printClearances(found);
    return kSuccess;
}

int printWorths(UserData& user, const AutoplayOptions& options) {
    printJson(run::measureWorths(autoplayOf(user, options), options.count));
    return kSuccess;
}

void declareAutoplay(const Command& command, AutoplayOptions& options, const char* playerHelp) {
    command.game("GAME", options.game).required();
    command.text("--player", options.player, playerHelp).shownAs("PLAYER");
    command.text("--book", options.book, "Rivals, bundles and tiers in place of the built-in ones")
        .shownAs("FILE");
    command.seed(options.seed);
    command.threads(options.threads);
    command.cardSet();
}

} // namespace

void declareRuns(const Command& program) {
    const Command runs = program.group("run", "Measures runs");

    auto& options = program.keep<AutoplayOptions>();
    options.player = "pro";
    options.count = 100;
    const Command simulate =
        runs.add("simulate", "Lets a computer play whole runs", simulateRuns, options);
    declareAutoplay(simulate, options, "Who plays the fights; pro by default");
    simulate.number("--tier", options.tier, 1, run::kTiers, "From 1, the default, to 5");
    simulate.flag("--daily", options.daily, "Plays daily runs");
    simulate.choice("--picks", options.picks, {"best", "random"},
                    "How rivals and rewards are chosen; best by default");
    simulate.number("--runs", options.count, 1, kMaxGames, "100 by default");
    simulate.json(options.json);

    auto& rating = program.keep<AutoplayOptions>();
    rating.player = "greedy";
    rating.count = 20'000;
    const Command worths =
        runs.add("worths", "Measures what each card and charm is worth in a run, as JSON",
                 printWorths, rating);
    declareAutoplay(worths, rating, "Who plays both sides; greedy by default");
    worths.number("--games", rating.count, 1, kMaxGames, "20000 by default");
}

} // namespace rr::cli
