#include "engine/ai/player.h"

#include "engine/core/names.h"

#include <fmt/format.h>

#include <charconv>

namespace rr::ai {
namespace {

constexpr std::array<std::string_view, 7> kLevelNames{"novice", "amateur", "pro",      "champion",
                                                      "random", "greedy",  "lookahead"};

int optionNumber(std::string_view name, std::string_view text, int most) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < 1 || number > most)
        throw InputError(fmt::format("{} must be a whole number from 1 to {}, not {}", name, most,
                                     inQuotes(text)));
    return number;
}

} // namespace

std::string_view nameOf(Level level) {
    return kLevelNames[static_cast<int>(level)];
}

Level levelNamed(std::string_view name) {
    return static_cast<Level>(indexOfName(kLevelNames, name, "player"));
}

Player parsePlayer(std::string_view text, const FileReader& /*readFile*/) {
    const auto takePart = [&] {
        const std::string_view part = text.substr(0, text.find(':'));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
        return part;
    };
    Player player{levelNamed(takePart())};
    while (!text.empty()) {
        const std::string_view option = takePart();
        const std::string_view name = option.substr(0, option.find('='));
        const std::string_view value = option.substr(std::min(option.size(), name.size() + 1));
        if (indexOfName(std::array<std::string_view, 2>{"millis", "iterations"}, name, "option") ==
            0)
            player.millis = optionNumber(name, value, kMaxMillis);
        else
            player.iterations = optionNumber(name, value, kMaxIterations);
    }
    return player;
}

} // namespace rr::ai
