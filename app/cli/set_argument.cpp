#include "app/cli/set_argument.h"

#include "app/cli/io.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "database/set_library.h"
#include "engine/core/names.h"
#include "engine/core/phrases.h"
#include "engine/match/editions.h"
#include "files/card_set_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

namespace rr::cli {

std::vector<std::string> linesOf(const std::vector<Problem>& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems)
        lines.push_back(problem.english());
    return lines;
}

sets::SetReading readSetAt(const std::string& path, std::span<const CardSetPtr> bases,
                           const sets::EarlierVersion& earlier) {
    sets::SetReading reading =
        files::readCardSet({readTextInput(path, sets::kMaxSetFileBytes)}, bases, earlier);
    if (!reading.fitted.empty()) {
        std::vector<std::string> changes;
        for (const auto& [id, copies] : reading.fitted)
            changes.push_back(fmt::format("{:+} {}", copies, id));
        reading.notes.push_back({verbatim(fmt::format(
            "the standard deck was fitted to a legal size: {}", fmt::join(changes, ", ")))});
    }
    for (const std::string& note : linesOf(reading.notes))
        tell("note: " + note);
    return reading;
}

void requireSound(const sets::SetReading& reading, const std::string& path) {
    if (!reading.set)
        throw InputError(fmt::format("{}: {}", path, fmt::join(linesOf(reading.problems), "\n")));
}

NamedSet readSetArgument(UserData& user, const std::string& argument) {
    if (CardSetPtr builtIn = db::builtInSetNamed(argument)) {
        if (editionOf(*builtIn) == Edition::First)
            builtIn = CardSet::builtIn(builtIn->game(), user.edition());
        return {{{}, builtIn, builtIn}};
    }
    std::error_code ignored;
    const std::filesystem::file_status file = std::filesystem::status(argument, ignored);
    if (argument == "-" ||
        (std::filesystem::exists(file) && !std::filesystem::is_directory(file))) {
        sets::SetReading reading = readSetAt(argument);
        requireSound(reading, argument);
        return {{{}, reading.set, CardSet::builtIn(reading.set->game(), basisOf(*reading.set))},
                std::move(reading.pictures),
                reading.heading.identity};
    }
    if (user.exists()) {
        if (const auto stored = user.open().customSets().named(argument))
            return {*stored};
    }
    throw InputError(
        fmt::format("{} is neither a file nor the name of a card set; 'set list' shows the names",
                    inQuotes(argument)));
}

} // namespace rr::cli
