#include "app/cli/command.h"

#include "app/cli/profile_commands.h"
#include "app/cli/user_data.h"
#include "database/error.h"
#include "engine/core/random.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <thread>

namespace rr::cli {

namespace {

/// Stands before each word that follows "--". CLI11 itself would hand those words to the parent
/// command once a command has one operand.
constexpr char kOperandMark = '\x1F';

std::string unmarked(std::string word) {
    return word.starts_with(kOperandMark) ? word.erase(0, 1) : word;
}

/// Last first, as CLI11 takes them.
std::vector<std::string> wordsToParse(std::span<char*> arguments) {
    std::vector<std::string> words;
    bool optionsEnded = false;
    for (const std::string word : arguments) {
        if (optionsEnded)
            words.push_back(kOperandMark + word);
        else if (word == "--")
            optionsEnded = true;
        else if (word.starts_with("--") && word.find('=') == word.size() - 1)
            // CLI11 would take the next word for the value.
            throw UsageError(word.substr(0, word.size() - 1) + ": must not be empty");
        else
            words.push_back(word);
    }
    std::ranges::reverse(words);
    return words;
}

} // namespace

struct Command::Program {
    CLI::App app{"Rind & Ring on the command line.", "rindring-cli"};
    Action chosen;
    std::string dataFolder;
    std::string cardSet;
    std::optional<Edition> edition;
    std::vector<std::shared_ptr<void>> kept;
};

Argument Argument::required() const {
    return Argument(option_->required());
}

Argument Argument::shownAs(const char* name) const {
    return Argument(option_->type_name(name));
}

int Command::run(int argc, char** argv, const std::function<void(const Command&)>& declare) {
    Program program;
    program.app.allow_windows_style_options(false);
    program.app.require_subcommand(0, 1);
    program.app.set_version_flag("--version", "rindring-cli " RINDRING_VERSION);
    const Command root(program, &program.app);
    root.text("--data-dir", program.dataFolder, "The folder that holds rindring.sqlite")
        .shownAs("DIR");
    declare(root);
    try {
        program.app.parse(wordsToParse(std::span(argv, argc).subspan(1)));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return program.app.exit(error);
        std::string message = error.what();
        std::erase(message, kOperandMark);
        throw UsageError(message);
    }
    if (!program.chosen) {
        std::cerr << program.app.help();
        return kWrongCall;
    }
    UserData user(program.dataFolder);
    user.chooseSet(program.cardSet, program.edition);
    try {
        return program.chosen(user);
    } catch (const db::Error& error) {
        throw InputError(error.what() + adviceOn(error));
    }
}

void Command::hold(std::shared_ptr<void> value) const {
    program_->kept.push_back(std::move(value));
}

Command Command::group(const char* name, const char* help) const {
    return {*program_, app_->add_subcommand(name, help)};
}

Command Command::add(const char* name, const char* help, Action action) const {
    const Command added = group(name, help);
    added.app_->callback(
        [program = program_, action = std::move(action)] { program->chosen = action; });
    return added;
}

Argument Command::custom(const char* name, const std::string& help,
                         const std::function<void(const std::string&)>& read) const {
    const auto readOrRefuse = [name, read](const std::string& text) {
        try {
            read(unmarked(text));
        } catch (const InputError& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return Argument(app_->add_option_function<std::string>(name, readOrRefuse, help));
}

Argument Command::text(const char* name, std::string& text, const char* help) const {
    return custom(name, help, [&text](const std::string& given) {
        if (given.empty())
            throw InputError("must not be empty");
        text = given;
    });
}

Argument Command::words(const char* name, std::vector<std::string>& words, const char* help) const {
    return Argument(app_->add_option(name, words, help)->transform(unmarked));
}

Argument Command::choice(const char* name, std::string& chosen,
                         const std::vector<std::string>& choices, const char* help) const {
    return Argument(
        app_->add_option(name, chosen, help)->transform(unmarked)->check(CLI::IsMember(choices)));
}

void Command::flag(const char* name, bool& isSet, const char* help) const {
    app_->add_flag(name, isSet, help);
}

/// In decimal only: CLI11 would read "010" as eight.
std::int64_t Command::readNumber(const std::string& text, std::int64_t least, std::int64_t most) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most)
        throw InputError("must be a whole number from " + std::to_string(least) + " to " +
                         std::to_string(most));
    return value;
}

void Command::deck(std::string& deck) const {
    app_->add_option("DECK", deck, "A file, - for standard input, a deck code, or a deck's name")
        ->transform(unmarked)
        ->required();
}

void Command::language(std::string& language) const {
    choice("--lang", language, {"en", "fr"}, "en by default");
}

void Command::json(bool& json) const {
    flag("--json", json, "Prints the result as JSON");
}

void Command::seed(std::uint64_t& seed) const {
    number("--seed", seed, 0, kMaxSeed, "Fixes all chance; 0 by default");
}

void Command::threads(int& threads) const {
    constexpr int kMaxThreads = 256;
    threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxThreads);
    number("--threads", threads, 1, kMaxThreads, "One for each core by default");
}

void Command::cardSet() const {
    text("--set", program_->cardSet, "A card set of the library, or its file").shownAs("NAME|FILE");
    edition();
}

void Command::edition() const {
    custom("--edition",
           "The built-in cards; by default a deck's own, else 1, or 2 in runs and drafts",
           [program = program_](const std::string& text) {
               if (text != "1" && text != "2")
                   throw InputError("must be 1 or 2");
               program->edition = text == "1" ? Edition::First : Edition::Second;
           })
        .shownAs("1|2");
}

} // namespace rr::cli
