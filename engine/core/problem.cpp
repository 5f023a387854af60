#include "engine/core/problem.h"

#include "engine/core/names.h"
#include "engine/core/phrases.h"

#include <fmt/format.h>

namespace rr {

std::string Problem::english() const {
    std::string place = field;
    if (!card.empty())
        place = fmt::format("card {}{}{}", card, field.empty() ? "" : ".", field);
    return (line > 0 ? fmt::format("line {}: ", line) : "") + (place.empty() ? "" : place + ": ") +
           cause.in("en");
}

Text Problem::worded() const {
    std::vector<Text> places;
    if (line > 0)
        places.push_back(phrase("problem.line", line));
    if (!card.empty())
        places.push_back(phrase("problem.card", {verbatim(card)}));
    if (!field.empty())
        places.push_back(phrase("problem.field", {verbatim(field)}));
    return sentence(places.empty() ? cause
                                   : phrase("problem.at", {joined(places, "comma"), cause}));
}

ProblemError::ProblemError(Problem problem)
    : InputError(problem.english()), problem_(std::move(problem)) {}

Problem ProblemError::of(const InputError& error) {
    const auto* worded = dynamic_cast<const ProblemError*>(&error);
    return worded != nullptr ? worded->problem_ : Problem{verbatim(error.what())};
}

Text excerpt(std::string_view text) {
    const std::string quoted = inQuotes(text);
    return verbatim(quoted.substr(1, quoted.size() - 2));
}

} // namespace rr
