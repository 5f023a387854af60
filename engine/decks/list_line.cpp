#include "engine/decks/list_line.h"

#include "engine/decks/deck.h"
#include "engine/decks/list_cells.h"
#include "engine/decks/unicode.h"
#include "engine/decks/vocabulary.h"

#include <algorithm>
#include <charconv>

namespace rr {
namespace {

using Marks = std::initializer_list<std::string_view>;
constexpr std::string_view kDigits = "0123456789";
const Marks kMinusSigns{"-", "−", "–"};
const Marks kTimesSigns{"x", "X", "×", "*"};

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// Takes one of the marks off the start of `text`, if it is there.
bool takeFront(std::string_view& text, Marks marks) {
    for (const std::string_view mark : marks) {
        if (text.starts_with(mark)) {
            text.remove_prefix(mark.size());
            return true;
        }
    }
    return false;
}

bool takeBack(std::string_view& text, Marks marks) {
    for (const std::string_view mark : marks) {
        if (text.ends_with(mark)) {
            text.remove_suffix(mark.size());
            return true;
        }
    }
    return false;
}

/// `text` is a sign at most, then digits and separators.
ListedCount countOfNumber(std::string_view text) {
    using enum ListMessage::Type;
    ListedCount count{std::string(text)};
    const bool negative = takeFront(text, kMinusSigns);
    takeFront(text, {"+"});
    const std::string_view whole = text.substr(0, text.find_first_not_of(kDigits));
    const std::string_view fraction = text.substr(whole.size());
    if (std::from_chars(whole.data(), whole.data() + whole.size(), count.value).ec != std::errc{})
        count.value = INT32_MAX;

    if (negative && count.value != 0)
        count.fault = NegativeCount;
    else if (fraction.starts_with('/') || fraction.find_first_not_of('0', 1) != std::string::npos)
        count.fault = CountNotWhole;
    else if (fraction.size() == 4) // "1,000" is one in France and a thousand in England.
        count.fault = CountUnclear;
    else if (count.value > kMaxListedCopies)
        count.fault = CountTooLarge;
    return count;
}

/// A count, and the rest of its line.
struct CountSplit {
    ListedCount count;
    std::string_view name;
    std::string_view bareName; ///< Without an "x" beside the count, which may also be its own.
};

std::optional<CountSplit> countAtFront(std::string_view text) {
    takeFront(text, {"(", "["});
    takeFront(text, kTimesSigns);
    takeFront(text, {" "});
    const std::string_view start = text;
    if (!takeFront(text, kMinusSigns))
        takeFront(text, {"+"});
    std::size_t end = 0;
    while (isDigitAt(text, end) ||
           (isDigitAt(text, end + 1) && text.find_first_of(".,/", end) == end))
        ++end;
    if (end == 0)
        return std::nullopt;
    text.remove_prefix(end);
    CountSplit split{countOfNumber(start.substr(0, start.size() - text.size())), {}, {}};
    takeFront(text, {" "});
    split.name = text;
    takeFront(text, kTimesSigns);
    takeFront(text, {" "});
    split.bareName = text;
    return split;
}

std::optional<CountSplit> countAtBack(std::string_view text) {
    while (takeBack(text, {",", ";", ".", "*", ")", "]", " "})) {
    }
    takeBack(text, kTimesSigns);
    takeBack(text, {" "});
    std::size_t start = text.size();
    if (!isDigitAt(text, start - 1))
        return std::nullopt;
    const auto isSeparatorAt = [&](std::size_t at) {
        return at > 0 && at < text.size() && std::string_view(".,/").find(text[at]) != text.npos &&
               isDigitAt(text, at + 1) &&
               (isDigitAt(text, at - 1) || text.substr(at - 1, 2) == " .");
    };
    while (isDigitAt(text, start - 1) || isSeparatorAt(start - 1))
        --start;
    std::string_view name = text.substr(0, start);
    takeBack(name, kMinusSigns);
    CountSplit split{countOfNumber(text.substr(name.size())), {}, {}};
    const auto dropPunctuation = [&] {
        while (takeBack(name, {" ", ":", "(", "[", "=", ",", ";", "-", "–", "—"})) {
        }
    };
    dropPunctuation();
    split.name = name;
    takeBack(name, kTimesSigns);
    dropPunctuation();
    split.bareName = name;
    return split;
}

NamedCard cardBeside(const CountSplit& split, const CardNames& names) {
    const NamedCard card = names.find(split.name);
    return card || split.bareName == split.name ? card : names.find(split.bareName);
}

/// The name as a message should show it: "Jabb" in "Jabb x3", but "Waxx" in "Waxx 3".
std::string shownName(const CountSplit& split) {
    const bool isOwnLetter = split.name.size() == split.bareName.size() + 1;
    return std::string(isOwnLetter ? split.name : split.bareName);
}

std::string_view withoutComment(std::string_view text) {
    text = text.substr(0, std::min(text.find('#'), text.find("//")));
    takeBack(text, {" "});
    return text;
}

std::string_view withoutBullets(std::string_view text) {
    for (;;) {
        std::string_view rest = text;
        const bool isMinus = takeFront(rest, kMinusSigns);
        if (isMinus ? isDigitAt(rest, 0)
                    : !takeFront(rest, {" ", "*", "•", "·", "◦", "▪", "‣", "●", "—", "+", ">", "\"",
                                        "'", "\uF0B7", "[ ]", "[x]"}))
            return text;
        text = rest;
    }
}

/// Such as "-----", "=====" or "```".
bool isRuleLine(std::string_view text) {
    while (takeFront(text, {"-", "=", "_", "*", "~", "+", "|", ":", ",", ";", ".", "`", "\"", " ",
                            "–", "—", "─", "═"})) {
    }
    return text.empty();
}

ListLine cardLine(std::string_view name, NamedCard card, ListedCount count) {
    return {ListLine::Kind::Card, std::string(name), card, std::move(count)};
}

std::optional<ListLine> readCardLine(std::string_view text, const CardNames& names) {
    if (const NamedCard card = names.find(text)) {
        if (text.starts_with('[') && text.ends_with(']'))
            return std::nullopt;
        ListedCount one{{}, 1};
        if (text.ends_with(':'))
            one.fault = ListMessage::Type::CountMissing;
        return cardLine(text, card, one);
    }
    const std::optional<CountSplit> front = countAtFront(text);
    for (const std::optional<CountSplit>& split : {front, countAtBack(text)}) {
        if (const NamedCard card = split ? cardBeside(*split, names) : NamedCard{})
            return cardLine(shownName(*split), card, split->count);
    }
    if (!front)
        return std::nullopt;

    // Two numbers: the first is harmless only if it numbers the line, as in "1. Jab x3".
    std::string_view rest = front->bareName;
    const bool isNumbered = takeFront(rest, {". ", ") "});
    for (std::optional<CountSplit> split : {countAtFront(rest), countAtBack(rest)}) {
        if (const NamedCard card = split ? cardBeside(*split, names) : NamedCard{}) {
            if (!isNumbered)
                split->count.fault = ListMessage::Type::CountUnclear;
            return cardLine(shownName(*split), card, split->count);
        }
    }
    return std::nullopt;
}

/// Such as "Total: 30", "30 cards" or "Total: 30 cards".
std::optional<ListedCount> statedTotal(std::string_view text) {
    const std::size_t start = text.find_first_of(kDigits);
    if (start == std::string_view::npos)
        return std::nullopt;
    const CountSplit split = *countAtFront(text.substr(start));
    const std::string words =
        folded(std::string(text.substr(0, start)) + ' ' + std::string(split.name));
    return isTotalLabel(words) ? std::optional(split.count) : std::nullopt;
}

bool isHeadingLine(std::string_view text) {
    if (countAtFront(text))
        return false;
    const auto isBetween = [&](std::string_view open, std::string_view close) {
        return text.starts_with(open) && text.ends_with(close);
    };
    // What follows a heading's words is a subtotal, as in "Troops (12 cards)", but not "x2".
    const std::string words = folded(text.substr(0, text.find_first_of(kDigits)));
    const std::optional<CountSplit> back = countAtBack(text);
    const bool endsLikeHeading = text.find_first_of(kDigits) == std::string_view::npos || back ||
                                 text.ends_with(')') ||
                                 isTotalLabel(folded(text.substr(text.find_last_of(kDigits) + 1)));
    return text.ends_with(':') || isBetween("[", "]") || isBetween("==", "==") ||
           (isHeading(words) && endsLikeHeading);
}

} // namespace

std::optional<ListedCount> readListedCount(std::string_view text) {
    takeFront(text, {"'"});
    std::optional<CountSplit> split = countAtFront(withoutComment(text));
    if (!split)
        return std::nullopt;
    takeFront(split->bareName, {")", "]"});
    return split->bareName.empty() ? std::optional(split->count) : std::nullopt;
}

std::optional<ListLine> readLabelledLine(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    const std::string label = folded(text.substr(0, colon));
    const std::string value = trimmed(text.substr(colon + 1));
    if (label == "game" || label == "jeu") {
        for (const GameId game : kGames) {
            if (folded(value) == nameOf(game))
                return ListLine{ListLine::Kind::Game, std::string(nameOf(game))};
        }
    }
    if (!isTitleLabel(label) || isListComment(plainSpaced(text)))
        return std::nullopt;
    const bool isOnlyDeck = label == "deck" || label == "paquet";
    if (value.empty() ||
        (isOnlyDeck && (isRuleLine(value) || readListedCount(value) || statedTotal(value))))
        return ListLine{ListLine::Kind::Heading};
    return ListLine{ListLine::Kind::Name, value};
}

ListLine readListLine(std::string_view written, const CardNames& names) {
    using enum ListLine::Kind;
    if (std::optional<ListLine> labelled = readLabelledLine(written))
        return std::move(*labelled);
    const std::string plain = plainSpaced(written);
    const std::string_view text = withoutBullets(withoutComment(plain));
    if (isRuleLine(text))
        return {};
    if (std::optional<ListedCount> count = readListedCount(text))
        return {Number, {}, {}, std::move(count)};
    if (std::optional<ListLine> card = readCardLine(text, names))
        return std::move(*card);
    if (std::optional<ListedCount> total = statedTotal(text))
        return {Total, {}, {}, std::move(total)};
    if (isHeadingLine(text))
        return {Heading};

    if (const std::optional<CountSplit> front = countAtFront(text))
        return {Unknown, shownName(*front), {}, front->count};
    // A number that touches a word, as in "Rush v2", or is a year, belongs to the name.
    const std::optional<CountSplit> back = countAtBack(text);
    if (back && back->count.value <= kMaxDeckSize &&
        !text.substr(back->bareName.size()).starts_with(back->count.text))
        return {Unknown, shownName(*back), {}, back->count};
    return {Unknown, std::string(text)};
}

} // namespace rr
