#include "engine/cards/csv_values.h"

#include "engine/cards/csv_rows.h"
#include "engine/cards/term_words.h"
#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"

#include <charconv>
#include <cmath>

namespace rr::sets {
namespace {

using WordBook = std::map<std::string, std::vector<std::string>, std::less<>>;

WordBook wordBook(const char* list) {
    const Json file = parseJson(embeddedFile("cards/table_words.json"));
    WordBook book;
    for (const auto& entry : file.at(list).items()) {
        for (const Json& words : entry.value())
            book[entry.key()].push_back(squashed(words.get<std::string>()));
    }
    return book;
}

/// A spreadsheet would run such a text, or turn it into a number or a date, were it not for an
/// apostrophe before it.
bool needsApostrophe(std::string_view words) {
    std::string plain = plainSpaced(words);
    plain.erase(0, plain.find_first_not_of("' "));
    return !plain.empty() && (std::string_view("=+-@").find(plain[0]) != std::string_view::npos ||
                              (plain[0] >= '0' && plain[0] <= '9' &&
                               plain.find_first_not_of("0123456789.,:/-% ") == std::string::npos));
}

std::string unsignedDigits(const std::string& cell, bool& negative) {
    std::string digits = plainSpaced(cell);
    digits.erase(0, digits.find_first_not_of("'+"));
    for (const std::string_view minus : {"-", "−", "–"}) {
        if (digits.starts_with(minus)) {
            negative = true;
            return digits.substr(minus.size());
        }
    }
    return digits;
}

/// Takes "3.0", "3,0" and "1.2E+01" too, but not "1,000", which may be a thousand.
Json numberIn(const std::string& cell) {
    bool negative = false;
    std::string digits = unsignedDigits(cell, negative);
    std::ranges::replace(digits, ',', '.');
    double number = 0;
    const char* end = digits.data() + digits.size();
    const auto [next, error] = std::from_chars(digits.data(), end, number);
    const std::size_t point = digits.find('.');
    const bool mayBeThousands = point != std::string::npos && digits.size() - point == 4 &&
                                digits.find_first_of("eE") == std::string::npos;
    if (error != std::errc{} || next != end || mayBeThousands || number < 0 || number > INT32_MAX ||
        number != std::floor(number))
        return cell;
    return static_cast<int>(negative ? -number : number);
}

bool isTick(std::string_view cell) {
    return cell == "✓" || cell == "✔";
}

std::optional<std::string> optionIn(const SetField& field, const std::string& cell) {
    for (const std::string& option : field.options) {
        if (!option.empty() && meansValue(cell, option))
            return option;
    }
    if (field.phrases.empty())
        return std::nullopt;
    // A term may also be written as the workshop's lists say it, if only one is said so.
    const std::string letters = squashed(cell);
    const auto isSaidSo = [&](const std::string& option) {
        return !option.empty() &&
               std::ranges::any_of(std::array{Voice::One, Voice::You}, [&](Voice voice) {
                   return std::ranges::any_of(
                       termWords(field, option, {.voice = voice}).byLanguage,
                       [&](const auto& words) { return squashed(words.second) == letters; });
               });
    };
    if (std::ranges::count_if(field.options, isSaidSo) != 1)
        return std::nullopt;
    return *std::ranges::find_if(field.options, isSaidSo);
}

/// Spaces part the items too, but an item such as "any line" holds one.
Json optionsIn(const SetField& field, const std::string& cell) {
    constexpr std::size_t kMostItems = 64;
    constexpr std::size_t kMostWordsInItem = 3;
    std::vector<std::string> words;
    for (std::size_t at = 0; at < cell.size() && words.size() < kMostItems; ++at) {
        const std::size_t end = std::min(cell.find_first_of(" ,;+/|&\n", at), cell.size());
        if (end > at)
            words.push_back(cell.substr(at, end - at));
        at = end;
    }
    Json items = Json::array();
    for (std::size_t first = 0; first < words.size(); ++first) {
        if (meansValue(words[first], "and"))
            continue;
        std::optional<std::string> option;
        std::string item;
        const std::size_t end = std::min(first + kMostWordsInItem, words.size());
        for (std::size_t last = first; last < end && !option; ++last) {
            option = optionIn(field, item += words[last]);
            if (option)
                first = last;
        }
        items.push_back(option.value_or(words[first]));
    }
    return items;
}

} // namespace

std::string squashed(std::string_view words) {
    std::string letters = folded(words);
    std::erase(letters, ' ');
    return letters;
}

std::span<const std::string> otherWords(WordList list, std::string_view key) {
    static const std::array books{wordBook("columns"), wordBook("values")};
    const WordBook& book = books.at(static_cast<std::size_t>(list));
    const auto found = book.find(key);
    return found == book.end() ? std::span<const std::string>() : found->second;
}

bool meansValue(std::string_view cell, std::string_view value) {
    constexpr std::size_t kLongerThanAnyValue = 80;
    if (cell.size() > kLongerThanAnyValue)
        return false;
    const std::string letters = squashed(cell);
    const auto fits = [&](const std::string& word) {
        return letters == word || letters == word + 's';
    };
    return fits(squashed(value)) || std::ranges::any_of(otherWords(WordList::Values, value), fits);
}

bool isFigure(const std::string& cell) {
    bool negative = false;
    const std::string digits = unsignedDigits(cell, negative);
    return (!digits.empty() && digits[0] >= '0' && digits[0] <= '9' &&
            digits.find_first_not_of("0123456789.,% ") == std::string::npos) ||
           meansValue(cell, "true");
}

Json valueIn(const SetField& field, const std::string& cell) {
    using enum SetField::Type;
    if (cell.empty() || (field.type != Words && (cell == "-" || cell == "–" || cell == "—")))
        return {};
    switch (field.type) {
    case Words: return cell[0] == '\'' && needsApostrophe(cell) ? cell.substr(1) : cell;
    case Choice: return optionIn(field, cell).value_or(cell);
    case Number: {
        const Json number = numberIn(cell);
        return field.absent && number == *field.absent ? Json() : number;
    }
    case Flag:
        if (meansValue(cell, "false") || numberIn(cell) == 0)
            return field.keepsNo ? Json(false) : Json();
        return meansValue(cell, "true") || squashed(cell) == "x" || isTick(cell) ||
                       numberIn(cell) == 1
                   ? Json(true)
                   : Json(cell);
    case Choices: break;
    }
    return optionsIn(field, cell);
}

std::string cellOf(const Json& value) {
    if (value.is_null())
        return {};
    if (value.is_boolean())
        return value == true ? "yes" : "no";
    if (value.is_number())
        return std::to_string(value.get<int>());
    std::string words;
    for (const Json& item : value) // A string is a list of one.
        words += (words.empty() ? "" : " ") + item.get<std::string>();
    return csvCell(needsApostrophe(words) ? '\'' + words : words);
}

} // namespace rr::sets
