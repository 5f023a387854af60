#pragma once

#include "engine/core/random.h"

#include <array>
#include <span>
#include <string>

namespace rr::test {

/// Damages an input in one to four places. It mostly swaps whole words and numbers, which keeps
/// the syntax sound and so reaches the checks behind it.
class Mutator {
public:
    explicit Mutator(Random& chance) : chance_(chance) {}

    std::string mutated(std::span<const std::string> corpus) {
        std::string input = pick(corpus);
        for (int edit = 1 + chance_.below(1 + chance_.below(4)); edit > 0; --edit)
            change(input, pick(corpus));
        return input;
    }

private:
    static constexpr auto kTraps = std::to_array<std::string_view>({"0",
                                                                    "1",
                                                                    "-1",
                                                                    "2",
                                                                    "5",
                                                                    "99",
                                                                    "127",
                                                                    "128",
                                                                    "255",
                                                                    "256",
                                                                    "9999",
                                                                    "65536",
                                                                    "2147483648",
                                                                    "-9223372036854775808",
                                                                    "99999999999999999999",
                                                                    "1e308",
                                                                    "0.5",
                                                                    "null",
                                                                    "true",
                                                                    "[]",
                                                                    "{}",
                                                                    "\"\"",
                                                                    "[[[[",
                                                                    "((((",
                                                                    ")",
                                                                    "\"",
                                                                    "-",
                                                                    " or ",
                                                                    ":",
                                                                    ",",
                                                                    ";",
                                                                    "\t",
                                                                    "\r",
                                                                    "\n",
                                                                    "\\u0000",
                                                                    "\xC3",
                                                                    "\xFF\xFE",
                                                                    "\xEF\xBB\xBF",
                                                                    "é",
                                                                    "×",
                                                                    "🧀",
                                                                    "RR1-",
                                                                    "#"});

    template <class Range>
    std::ranges::range_value_t<Range> pick(const Range& items) {
        return items[chance_.below(static_cast<int>(items.size()))];
    }

    std::size_t placeIn(const std::string& text) {
        return chance_.below(static_cast<int>(text.size()) + 1);
    }

    /// The start and length of the first run of `letters` after a random place.
    std::pair<std::size_t, std::size_t> runIn(const std::string& text, const char* letters) {
        const std::size_t inside = text.find_first_of(letters, placeIn(text));
        if (inside == std::string::npos)
            return {text.size(), 0};
        const std::size_t start = text.find_last_not_of(letters, inside) + 1;
        return {start, std::min(text.find_first_not_of(letters, start), text.size()) - start};
    }

    void change(std::string& input, const std::string& donor) {
        constexpr const char* kWord = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-";
        const std::size_t at = placeIn(input);
        switch (chance_.below(10)) {
        case 0: input.erase(at, 1 + chance_.below(16)); break;
        case 1: input.resize(at); break;
        case 2: input.replace(at, 1, 1, static_cast<char>(chance_.below(256))); break;
        case 3: input.insert(at, pick(kTraps)); break;
        case 4: input.insert(at, donor, placeIn(donor), 1 + chance_.below(64)); break;
        case 5:
        case 6: {
            const auto [start, length] = runIn(input, kWord);
            const auto [from, size] = runIn(donor, kWord);
            input.replace(start, length, donor, from, size);
            break;
        }
        default: {
            constexpr std::size_t kJsonValues = 22;
            const auto [start, length] = runIn(input, "0123456789");
            input.replace(start, length, pick(std::span(kTraps).first(kJsonValues)));
        }
        }
    }

    Random& chance_;
};

} // namespace rr::test
