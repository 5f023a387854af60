#pragma once

#include "engine/core/types.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace rr::cli {

class UserData;

inline constexpr int kSuccess = 0;
inline constexpr int kRefused = 1;
inline constexpr int kWrongCall = 2;

inline constexpr int kMaxGames = 100'000'000;
inline constexpr int kMaxSeconds = 10'000'000;

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Returns the exit status. Throws UsageError for a wrong call, and anything else for a failure.
using Action = std::function<int(UserData&)>;

class Argument {
public:
    explicit Argument(CLI::Option* option) : option_(option) {}

    Argument required() const;
    /// What the help calls its value, such as "FILE".
    Argument shownAs(const char* name) const;

private:
    CLI::Option* option_;
};

/// Declares a command and its arguments. It hides CLI11, which is slow to compile. A name without
/// hyphens is positional. Values are written to the variables given, which must come from keep().
class Command {
public:
    /// Lets `declare` add the commands, then runs the one that the arguments choose.
    static int run(int argc, char** argv, const std::function<void(const Command&)>& declare);

    /// A value that lasts as long as the program.
    template <class Options>
    [[nodiscard]] Options& keep() const {
        const auto options = std::make_shared<Options>();
        hold(options);
        return *options;
    }

    /// A command that only holds others.
    [[nodiscard]] Command group(const char* name, const char* help) const;
    Command add(const char* name, const char* help, Action action) const;
    template <class Options>
    Command add(const char* name, const char* help, int (*action)(UserData&, const Options&),
                const Options& options) const {
        return add(name, help,
                   [action, &options](UserData& user) { return action(user, options); });
    }

    /// `read` throws InputError to refuse the text.
    Argument custom(const char* name, const std::string& help,
                    const std::function<void(const std::string&)>& read) const;
    /// Never empty.
    Argument text(const char* name, std::string& text, const char* help) const;
    Argument words(const char* name, std::vector<std::string>& words, const char* help) const;
    Argument choice(const char* name, std::string& chosen, const std::vector<std::string>& choices,
                    const char* help) const;
    void flag(const char* name, bool& isSet, const char* help) const;
    template <class Number>
    Argument number(const char* name, Number& number, std::int64_t least, std::int64_t most,
                    const std::string& help) const {
        return custom(name, help,
                      [&number, least, most](const std::string& text) {
                          number = readNumber(text, least, most);
                      })
            .shownAs("N");
    }
    template <class Game>
    Argument game(const char* name, Game& game) const {
        return custom(name, "affinage or ring",
                      [&game](const std::string& text) { game = gameNamed(text); })
            .shownAs("G");
    }

    // The arguments that many commands share.
    void deck(std::string& deck) const;
    void language(std::string& language) const;
    void json(bool& json) const;
    void seed(std::uint64_t& seed) const;
    void threads(int& threads) const;
    /// `--set` and `--edition`, which go to UserData.
    void cardSet() const;
    void edition() const;

private:
    struct Program;

    Command(Program& program, CLI::App* app) : program_(&program), app_(app) {}
    void hold(std::shared_ptr<void> value) const;
    static std::int64_t readNumber(const std::string& text, std::int64_t least, std::int64_t most);

    Program* program_;
    CLI::App* app_;
};

} // namespace rr::cli
