#include "app/cli/io.h"

#include "engine/core/json.h"
#include "engine/decks/unicode.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace rr::cli {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void refuseFile(std::string_view verb, std::string_view path) {
    const int reason = errno;
    throw InputError(
        fmt::format("cannot {} {}: {}", verb, path, std::generic_category().message(reason)));
}

} // namespace

std::size_t shownWidth(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string readInput(const std::string& path, std::size_t limit) {
    const OpenFile opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    std::FILE* file = path == "-" ? stdin : opened.get();
    if (file == nullptr)
        refuseFile("read", path);
    std::string bytes;
    std::vector<char> block(1 << 16);
    while (bytes.size() <= limit && std::feof(file) == 0) {
        const std::size_t wanted = std::min(block.size(), limit + 1 - bytes.size());
        bytes.append(block.data(), std::fread(block.data(), 1, wanted, file));
        if (std::ferror(file) != 0)
            refuseFile("read", path);
    }
    return bytes;
}

bool writeNewFile(const std::string& path, std::string_view bytes) {
    const OpenFile file(std::fopen(path.c_str(), "wbx"));
    if (!file && errno == EEXIST)
        return false;
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0)
        refuseFile("write", path);
    return true;
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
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
        refuseFile("write", "to standard output");
}

void tell(std::string_view message) {
    std::fflush(stdout);
    const std::string line = fmt::format("{}\n", message);
    std::fwrite(line.data(), 1, line.size(), stderr);
}

} // namespace rr::cli
