#pragma once

#include "engine/core/card_info.h"
#include "engine/core/types.h"

namespace rr {

/// Something to tell about an input: what, in every language, and where, as far as that is known.
struct Problem {
    Text cause;
    std::string field{}; ///< Its path from the card, or else from the document.
    std::string card{};  ///< An id.
    int line = 0;

    /// For scripts: "line 3: card jab.cost: is missing".
    [[nodiscard]] std::string english() const;
    /// As a sentence, for players.
    [[nodiscard]] Text worded() const;
};

/// An InputError that can be told in any language.
class ProblemError : public InputError {
public:
    explicit ProblemError(Problem problem);
    /// One that was not worded for players stays in English.
    static Problem of(const InputError& error);

private:
    Problem problem_;
};

/// Someone's text for a phrase that puts its own quotes round it: short, and on one line.
Text excerpt(std::string_view text);

} // namespace rr
