#pragma once

#include "engine/core/phrases.h"

#include <stdexcept>

namespace rr {

/// Something to tell about an input: what, in every language, and where, as far as that is known.
struct Problem {
    Text cause;
    std::string field{}; ///< Its path from the card, or else from the document.
    std::string card{};  ///< An id.
    int line = 0;

    /// For scripts: "line 3: card jab.cost: is missing".
    [[nodiscard]] std::string english() const;
    /// For players, to follow a colon.
    [[nodiscard]] Text clause() const;
    /// For players, as a sentence.
    [[nodiscard]] Text worded() const { return sentence(clause()); }
};

/// Input that is refused. what() names the cause in the command line's English, and problem() in
/// every language.
class InputError : public std::runtime_error {
public:
    explicit InputError(const Problem& problem) : InputError(problem.english(), problem) {}
    explicit InputError(Text cause) : InputError(Problem{std::move(cause)}) {}
    /// For what only a command line shows.
    explicit InputError(std::string english) : InputError(verbatim(std::move(english))) {}

    [[nodiscard]] const Problem& problem() const { return problem_; }

protected:
    InputError(const std::string& english, Problem problem)
        : std::runtime_error(english), problem_(std::move(problem)) {}

private:
    Problem problem_;
};

/// What any exception has to say to a player, to follow a colon.
Text causeOf(const std::exception& error);

/// Someone's text for a phrase that puts its own quotes round it: short, and on one line.
std::string excerpt(std::string_view text);
/// The same in quotes, for the command line.
std::string inQuotes(std::string_view text);

} // namespace rr
