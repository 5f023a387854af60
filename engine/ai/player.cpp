#include "engine/ai/player.h"

#include "engine/ai/net.h"
#include "engine/core/names.h"

#include <charconv>

namespace rr::ai {
namespace {

constexpr std::array<std::string_view, 7> kLevelNames{"novice", "amateur", "pro",      "champion",
                                                      "random", "greedy",  "lookahead"};
constexpr std::array<std::string_view, 4> kOptionNames{"millis", "iterations", "threads", "net"};

int optionNumber(std::string_view name, std::string_view text, int most) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < 1 || number > most)
        throw InputError(phrase("player.number", {name, most, excerpt(text)}));
    return number;
}

std::shared_ptr<const Net> netAt(std::string_view path, const FileReader& readFile) {
    if (!readFile)
        throw InputError(phrase("player.no-net"));
    const std::string bytes = readFile(std::string(path));
    try {
        return std::make_shared<const Net>(Net::read(bytes));
    } catch (const InputError& error) {
        throw InputError(phrase("problem.at", {inQuotes(path), causeOf(error)}));
    }
}

} // namespace

std::string_view nameOf(Level level) {
    return kLevelNames[static_cast<int>(level)];
}

Level levelNamed(std::string_view name) {
    return static_cast<Level>(indexOfName(kLevelNames, name, "unknown.player"));
}

Player parsePlayer(std::string_view text, const FileReader& readFile) {
    const auto takeUpTo = [&](std::size_t end) {
        const std::string_view part = text.substr(0, end);
        text.remove_prefix(std::min(text.size(), part.size() + 1));
        return part;
    };
    Player player{levelNamed(takeUpTo(text.find(':')))};
    while (!text.empty()) {
        const std::string_view name = takeUpTo(text.find_first_of("=:"));
        const int option = indexOfName(kOptionNames, name, "unknown.option");
        if (option == 0)
            player.millis = optionNumber(name, takeUpTo(text.find(':')), kMaxMillis);
        else if (option == 1)
            player.iterations = optionNumber(name, takeUpTo(text.find(':')), kMaxIterations);
        else if (option == 2)
            player.threads = optionNumber(name, takeUpTo(text.find(':')), kMaxSearchThreads);
        else // A path may hold a colon, so it runs up to the next option.
            player.net = netAt(takeUpTo(std::min({text.find(":millis="), text.find(":iterations="),
                                                  text.find(":threads=")})),
                               readFile);
    }
    return player;
}

} // namespace rr::ai
