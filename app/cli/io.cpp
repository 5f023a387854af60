#include "app/cli/io.h"

#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "files/reader.h"

#include <cerrno>
#include <cstdio>

namespace rr::cli {

std::size_t shownWidth(std::string_view text) {
    return terminalWidth(withControlsEscaped(text));
}

QString pathOf(const std::string& argument) {
    return files::pathOf(argument);
}

std::string readInput(const std::string& path, std::size_t limit) {
    return files::readArgument(path, limit);
}

std::string readTextInput(const std::string& path, std::size_t limit) {
    files::TextFile file = files::decodeText(readInput(path, limit), limit);
    if (file.note)
        tell("note: " + file.note->english());
    return std::move(file.text);
}

void print(std::string_view text) {
    const std::string shown = withControlsEscaped(text);
    std::fwrite(shown.data(), 1, shown.size(), stdout);
}

void printJson(const Json& json) {
    print(jsonLine(json) + '\n');
}

void printTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], shownWidth(trimmed(row[column])));
    }
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = trimmed(row[column]); // It may come from someone else's file.
            line.append(cell).append(widths[column] + 2 - shownWidth(cell), ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
        print(line + '\n');
    }
}

void flushResults() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw files::FileError::fromSystem(files::FileError::Action::Write, errno,
                                           "to standard output");
}

void tell(std::string_view message) {
    std::fflush(stdout);
    const std::string line = withControlsEscaped(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

} // namespace rr::cli
