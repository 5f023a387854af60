#pragma once

#include "engine/cards/set_file.h"

namespace rr::test {

/// A set's reading, with its messages as a script sees them.
struct EnglishReading {
    CardSetPtr set;
    sets::Pictures pictures;
    std::vector<std::string> problems{};
    std::vector<std::string> notes{};
};

inline EnglishReading readText(const std::string& text, const CardSetPtr& earlier = nullptr) {
    const sets::SetReading reading =
        sets::readSetFile(text, {}, [&](const sets::SetHeading&) { return earlier; });
    EnglishReading english{reading.set, reading.pictures};
    for (const Problem& problem : reading.problems)
        english.problems.push_back(problem.english());
    for (const Problem& note : reading.notes)
        english.notes.push_back(note.english());
    return english;
}

} // namespace rr::test
