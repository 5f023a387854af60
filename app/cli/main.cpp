// The only file that includes CLI11, which is slow to compile.

#include "app/cli/ai_commands.h"
#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/library.h"
#include "engine/core/random.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <thread>

namespace rr::cli {
namespace {

constexpr int kMaxGames = 100'000'000;
constexpr int kMaxSeconds = 10'000'000;
constexpr int kMaxThreads = 256;

using Action = std::function<int(Library&)>;

/// Declares the commands, and remembers which one the arguments chose.
class CommandLine {
public:
    CommandLine() {
        app_.allow_windows_style_options(false);
        app_.require_subcommand(0, 1);
        addPath(&app_, "--data-dir", dataFolder_, "The folder that holds rindring.sqlite")
            ->type_name("DIR");
        command(&app_, "engine", "Plays by JSON requests on standard input, one a line",
                [](Library&) { return runEngine(); });
        declareCards();
        declareDecks();
        declareMatch();
        declareHistory();
        declareBench();
        declareTrain();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() != 0)
                throw UsageError(error.what());
            return app_.exit(error);
        }
        if (!action_) {
            std::cerr << app_.help();
            return kWrongCall;
        }
        Library library(dataFolder_);
        return action_(library);
    }

private:
    CLI::App* command(CLI::App* parent, const char* name, const char* help, Action action) {
        return parent->add_subcommand(name, help)->callback([this, action = std::move(action)] {
            action_ = action;
        });
    }

    /// A command that `run` carries out with the parsed `options`.
    template <class Options>
    CLI::App* command(CLI::App* parent, const char* name, const char* help,
                      int (*run)(Library&, const Options&), const Options& options) {
        return command(parent, name, help,
                       [run, &options](Library& library) { return run(library, options); });
    }

    /// An option whose text goes to `read`, which throws InputError to refuse it.
    static CLI::Option* addOption(CLI::App* app, const std::string& name, const std::string& help,
                                  const std::function<void(const std::string&)>& read) {
        return app->add_option_function<std::string>(
            name,
            [name, read](const std::string& text) {
                try {
                    read(text);
                } catch (const InputError& error) {
                    throw CLI::ValidationError(name, error.what());
                }
            },
            help);
    }

    /// In decimal only: CLI11 would read "010" as eight.
    template <class Number>
    static CLI::Option* addNumber(CLI::App* app, const char* name, Number& number,
                                  std::int64_t least, std::int64_t most, const std::string& help) {
        const auto read = [&number, least, most](const std::string& text) {
            std::int64_t value = 0;
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), value);
            if (error != std::errc{} || end != text.data() + text.size() || value < least ||
                value > most)
                throw InputError("must be a whole number from " + std::to_string(least) + " to " +
                                 std::to_string(most));
            number = value;
        };
        return addOption(app, name, help, read)->type_name("N");
    }

    template <class Game>
    static CLI::Option* addGame(CLI::App* app, const char* name, Game& game) {
        return addOption(app, name, "affinage or ring",
                         [&game](const std::string& text) { game = gameNamed(text); })
            ->type_name("G");
    }

    static CLI::Option* addPath(CLI::App* app, const char* name, std::string& path,
                                const char* help) {
        return addOption(app, name, help, [&path](const std::string& text) {
            if (text.empty())
                throw InputError("must not be empty");
            path = text;
        });
    }

    static void addLanguage(CLI::App* app, std::string& language) {
        app->add_option("--lang", language, "The language of the cards; en by default")
            ->check(CLI::IsMember({"en", "fr"}));
    }

    static void addJson(CLI::App* app, bool& json) {
        app->add_flag("--json", json, "Prints the result as JSON");
    }

    static void addSeed(CLI::App* app, std::uint64_t& seed) {
        addNumber(app, "--seed", seed, 0, kMaxSeed, "Fixes all chance; 0 by default");
    }

    static void addThreads(CLI::App* app, int& threads) {
        threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxThreads);
        addNumber(app, "--threads", threads, 1, kMaxThreads, "One for each core by default");
    }

    void declareCards() {
        CLI::App* cards = command(&app_, "cards", "Searches the catalogue",
                                  [this](Library&) { return runCards(cards_); });
        cards->add_option("QUERY", cards_.words, "Plain words, in English or French");
        addGame(cards, "--game", cards_.game);
        addLanguage(cards, cards_.language);
        addJson(cards, cards_.json);
    }

    void declareDecks() {
        CLI::App* deck = app_.add_subcommand("deck", "Checks, saves, lists and exports decks");
        CLI::App* check =
            command(deck, "check", "Reads a deck, and fails unless it is all understood and legal",
                    runDeckCheck, deck_);
        CLI::App* save = command(deck, "save", "Adds a deck to the library, and prints its name",
                                 runDeckSave, deck_);
        CLI::App* list =
            command(deck, "list", "Lists the built-in and saved decks", runDeckList, deck_);
        CLI::App* write =
            command(deck, "export", "Prints a deck as text, CSV or a code", runDeckExport, deck_);
        for (CLI::App* app : {check, save, write})
            app->add_option("DECK", deck_.deck,
                            "A file, - for standard input, a deck code, or a deck's name")
                ->required();
        addPath(save, "--name", deck_.name, "The list's title by default; never replaces a deck");
        write->add_option("--format", deck_.format, "text by default")
            ->check(CLI::IsMember({"text", "csv", "code"}));
        addLanguage(write, deck_.language);
        for (CLI::App* app : {check, save, list, write})
            addGame(app, "--game", deck_.game);
        for (CLI::App* app : {check, save, list})
            addJson(app, deck_.json);
    }

    void declareMatch() {
        CLI::App* match =
            command(&app_, "match", "Plays computer players against each other, each deal twice",
                    runMatch, match_);
        addGame(match, "GAME", match_.game)->required();
        match
            ->add_option(
                "--players", match_.players,
                "novice, amateur, pro, champion, random, greedy or lookahead, with options after "
                "colons: millis=N, iterations=N, net=FILE")
            ->type_name("P1,P2")
            ->required();
        match
            ->add_option("--decks", match_.decks,
                         "Files, codes or names, or random for a new legal deck each deal; "
                         "standard by default")
            ->type_name("D1,D2");
        addNumber(match, "--games", match_.games, 1, kMaxGames,
                  std::to_string(match_.games) + " by default");
        addSeed(match, match_.seed);
        addThreads(match, match_.threads);
        match->add_flag("--record", match_.record, "Saves the matches to the history");
        addPath(match, "--records", match_.recordsFolder, "Saves the matches there, a file each")
            ->type_name("DIR");
        addJson(match, match_.json);
    }

    void declareHistory() {
        CLI::App* history = app_.add_subcommand("history", "Lists, exports and imports matches");
        CLI::App* list =
            command(history, "list", "Lists the matches, newest first", runHistoryList, history_);
        addGame(list, "--game", history_.game);
        addNumber(list, "--limit", history_.limit, 1, INT32_MAX, "Only the newest N");
        CLI::App* write =
            command(history, "export", "Prints a match's record", runHistoryExport, history_);
        addNumber(write, "ID", history_.id, 0, INT64_MAX, "As in the list")->required();
        CLI::App* read = command(history, "import", "Replays a record, adds it and prints its id",
                                 runHistoryImport, history_);
        addPath(read, "FILE", history_.file, "A record, or - for standard input")->required();
        for (CLI::App* app : {list, write, read})
            addJson(app, history_.json);
    }

    void declareBench() {
        CLI::App* bench = command(&app_, "bench", "Measures the rules and the search on one core",
                                  [this](Library&) { return runBench(bench_); });
        addGame(bench, "GAME", bench_.game);
        addJson(bench, bench_.json);
    }

    void declareTrain() {
        CLI::App* train = command(&app_, "train", "Trains a net by self-play",
                                  [this](Library&) { return runTrain(train_); });
        addGame(train, "GAME", train_.game)->required();
        addPath(train, "--out", train_.out, "Where the net goes, also every 30 seconds meanwhile")
            ->type_name("FILE")
            ->required();
        addNumber(train, "--seconds", train_.seconds, 1, kMaxSeconds, "Stops after this long");
        addNumber(train, "--games", train_.games, 1, kMaxGames,
                  "Stops after this many matches; 100000 if neither limit is given");
        addPath(train, "--from", train_.from, "Goes on from this net")->type_name("FILE");
        train->add_option("--recipe", train_.recipe, "greedy by default, or plain from a plain net")
            ->check(CLI::IsMember({"plain", "greedy", "search"}));
        addSeed(train, train_.seed);
        addThreads(train, train_.threads);
    }

    CLI::App app_{"Rind & Ring on the command line.", "rindring-cli"};
    Action action_;
    std::string dataFolder_;
    CardsOptions cards_;
    DeckOptions deck_;
    MatchOptions match_;
    HistoryOptions history_;
    BenchOptions bench_;
    TrainOptions train_;
};

} // namespace
} // namespace rr::cli

int main(int argc, char** argv) {
    using namespace rr::cli;
    try {
        const int status = CommandLine().run(argc, argv);
        flushResults();
        return status;
    } catch (const UsageError& error) {
        tell(std::string("rindring-cli: ") + error.what() +
             "\nAdd --help to see what a command takes.");
        return kWrongCall;
    } catch (const std::exception& error) {
        tell(std::string("rindring-cli: ") + error.what());
        return kRefused;
    }
}
