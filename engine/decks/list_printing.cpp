#include "engine/decks/list_printing.h"

#include "engine/core/unicode.h"
#include "engine/decks/vocabulary.h"

#include <algorithm>
#include <optional>

namespace rr {
namespace {

constexpr std::string_view kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kCapitalsAndDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
constexpr std::string_view kFigures = "0123456789";

bool isMadeOf(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// Such as "2" or "x2", which may be a second count and so is never dropped.
bool mayBeCount(std::string_view text) {
    return isMadeOf(text, "0123456789xX .,-");
}

/// Such as "RNG" or "m21".
bool isSetCode(std::string_view text) {
    constexpr std::size_t kLongest = 6;
    return text.size() >= 2 && text.size() <= kLongest && !mayBeCount(text) &&
           (isMadeOf(text, kCapitalsAndDigits) ||
            isMadeOf(text, "abcdefghijklmnopqrstuvwxyz0123456789_"));
}

/// Such as "12", "12a" or "RNG-12".
bool isCollectorNumber(std::string_view text) {
    return text.find_first_of(kFigures) != std::string_view::npos &&
           text.find_first_of("()[],;") == std::string_view::npos &&
           text.find_first_of("xX") != 0 && !text.ends_with('x') && !text.starts_with("×");
}

/// Takes a final "[…]" or the like off the text, and gives what it holds.
std::optional<std::string_view> takeEnclosed(std::string_view& text, std::string_view open,
                                             char close) {
    if (text.size() < 2 || !text.ends_with(close))
        return std::nullopt;
    const std::size_t start = text.rfind(open, text.size() - 2);
    if (start == std::string_view::npos)
        return std::nullopt;
    const std::string_view inside =
        text.substr(start + open.size(), text.size() - start - open.size() - 1);
    text = text.substr(0, start);
    return inside;
}

/// Archidekt's first category decides, and "{noDeck}" marks one that is no part of the deck.
bool isAsideCategory(std::string_view categories) {
    const std::string_view first = categories.substr(0, categories.find(','));
    return first.find("{noDeck}") != std::string_view::npos ||
           isAsideHeading(folded(first.substr(0, first.find('{'))));
}

std::optional<std::string_view> withoutLeadingMark(std::string_view name) {
    const std::size_t end = name.find(name.starts_with('[') ? "] " : ") ");
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string_view inside = name.substr(1, end - 1);
    if ((name.starts_with('(') && isMadeOf(inside, kFigures)) ||
        (name.starts_with('[') &&
         isMadeOf(inside.substr(0, inside.find_first_of(":#")), kCapitalsAndDigits)))
        return name.substr(end + 2);
    return std::nullopt;
}

/// "(RNG) 12", or "RNG 12" after a name that is not in capitals itself.
std::optional<std::string_view> withoutSetAndNumber(std::string_view name) {
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos || !isCollectorNumber(name.substr(space + 1)))
        return std::nullopt;
    name = name.substr(0, space);
    std::string_view rest = name;
    if (const auto code = takeEnclosed(rest, " (", ')'))
        return isSetCode(*code) ? std::optional(name) : std::nullopt;
    const std::size_t last = name.rfind(' ');
    if (last == std::string_view::npos || last == 0)
        return std::nullopt;
    const std::string_view code = name.substr(last + 1);
    const bool isBareCode = code.size() == 3 && isMadeOf(code, kCapitals) &&
                            kCapitals.find(name[last - 1]) == std::string_view::npos;
    return isBareCode ? std::optional(name.substr(0, last)) : std::nullopt;
}

std::optional<std::string_view> withoutTrailingMark(std::string_view name, bool& isAside) {
    for (const auto& [open, close] :
         {std::pair{" ^", '^'}, {" *", '*'}, {" [", ']'}, {" <", '>'}, {" (", ')'}, {"](", ')'}}) {
        std::string_view rest = name;
        const std::optional<std::string_view> inside = takeEnclosed(rest, open, close);
        if (!inside || mayBeCount(*inside))
            continue;
        const bool putsAside = isAsideCategory(*inside);
        if (std::string_view(open) == " (" && !putsAside && !isSetCode(*inside))
            continue;
        isAside = isAside || putsAside;
        return rest;
    }
    const std::size_t bar = name.find('|');
    if (bar != std::string_view::npos && name.find(' ', bar) == std::string_view::npos) {
        const std::string_view rest = name.substr(bar + 1);
        if (isSetCode(rest.substr(0, rest.find('|'))))
            return name.substr(0, bar);
    }
    return withoutSetAndNumber(name);
}

} // namespace

bool dropPrintingMark(PrintedName& printed) {
    constexpr std::size_t kLongestLine = 600;
    const std::string_view name = printed.name;
    if (name.size() > kLongestLine)
        return false;
    const std::size_t comment = std::min(name.find(" #"), name.find(" //"));
    std::optional<std::string_view> rest = withoutLeadingMark(name);
    if (!rest && comment != std::string_view::npos)
        rest = name.substr(0, comment);
    if (!rest)
        rest = withoutTrailingMark(name, printed.isAside);
    printed.name = rest.value_or(name);
    return rest.has_value();
}

} // namespace rr
