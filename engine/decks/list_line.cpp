#include "engine/decks/list_line.h"

#include "engine/core/unicode.h"
#include "engine/decks/deck.h"
#include "engine/decks/list_cells.h"
#include "engine/decks/list_printing.h"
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
    const bool isSetOff =
        split.name == text && takeFront(text, {"- ", "– ", "— ", ": ", ") ", "] "});
    split.count.mayNumberLine = isSetOff;
    if (isSetOff)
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

NamedCard cardBeside(const CountSplit& split, const CardNames& names, bool isInFront) {
    const NamedCard card = names.find(split.name);
    if (card.isExact)
        return card;
    const NamedCard bare = split.bareName == split.name ? card : names.find(split.bareName);
    if (card || bare)
        return bare.isExact || !card ? bare : card;
    // "Hooks (4)" is a heading, where "4 Hooks" and "Hooks x4" are cards.
    if (!isInFront && isHeading(folded(split.name)))
        return {};
    const NamedCard plural = names.findCounted(split.name);
    return plural || split.bareName == split.name ? plural : names.findCounted(split.bareName);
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
    std::optional<ListLine> found;
    const auto consider = [&](std::string_view name, NamedCard card, const ListedCount& count) {
        if (card && (!found || (card.isExact && !found->card.isExact)))
            found = cardLine(name, card, count);
    };
    if (const NamedCard card = names.find(text)) {
        if (text.starts_with('[') && text.ends_with(']') && !card.isExact)
            return std::nullopt;
        ListedCount one{{}, 1};
        if (text.ends_with(':') && !card.isExact)
            one.fault = ListMessage::Type::CountMissing;
        consider(text, card, one);
    }
    const std::optional<CountSplit> front = countAtFront(text);
    if (front)
        consider(shownName(*front), cardBeside(*front, names, true), front->count);
    if (const std::optional<CountSplit> back = countAtBack(text))
        consider(shownName(*back), cardBeside(*back, names, false), back->count);
    if (found || !front)
        return found;

    // Two numbers, as in "3 Jab (2)".
    for (std::optional<CountSplit> split :
         {countAtFront(front->bareName), countAtBack(front->bareName)}) {
        if (const NamedCard card = split ? cardBeside(*split, names, true) : NamedCard{}) {
            split->count.fault = ListMessage::Type::CountUnclear;
            return cardLine(shownName(*split), card, split->count);
        }
    }
    return std::nullopt;
}

/// A count, a space and a name to the letter, which may then hold any sign.
std::optional<ListLine> readExactLine(std::string_view text, const CardNames& names) {
    const std::optional<CountSplit> front = countAtFront(text);
    if (!front)
        return std::nullopt;
    for (const std::string_view name : {front->name, front->bareName}) {
        const bool isSpaced = text.substr(0, text.size() - name.size()).ends_with(' ');
        if (const NamedCard card = isSpaced ? names.find(name) : NamedCard{}; card.isExact)
            return cardLine(name, card, front->count);
    }
    return std::nullopt;
}

/// Such as "3x Jab (RNG) 12 *F*". Nothing if the line holds no such marks.
std::optional<ListLine> readPrintedLine(std::string_view text, const CardNames& names) {
    const std::optional<CountSplit> front = countAtFront(text);
    if (!front)
        return std::nullopt;
    const std::string name = shownName(*front);
    PrintedName printed{name};
    std::optional<ListLine> line;
    // A mark at a time, since a card's own name may end in brackets.
    constexpr int kMostMarks = 10;
    for (int marks = 0; marks < kMostMarks && dropPrintingMark(printed); ++marks) {
        if (!line || !line->card)
            line = cardLine(printed.name, names.findCounted(printed.name), front->count);
    }
    if (!line || printed.name.empty())
        return std::nullopt;
    line->isNoRow = static_cast<bool>(line->card);
    if (printed.isAside)
        line->kind = ListLine::Kind::Aside;
    else if (!line->card)
        line->kind = ListLine::Kind::Unknown;
    return line;
}

/// Takes the "2." or "2)" off a numbered line; 0 if there is none.
int takeOrdinal(std::string_view& text) {
    const std::size_t end = text.find_first_not_of(kDigits);
    if (end == 0 || end > 3)
        return 0;
    std::string_view rest = text.substr(end);
    if (!takeFront(rest, {".", ")", "°", "/"}) || rest.empty() || isDigitAt(rest, 0) ||
        rest.starts_with('.'))
        return 0;
    const int ordinal = countOfNumber(text.substr(0, end)).value;
    if (ordinal != 0)
        text = withoutBullets(rest);
    return ordinal;
}

/// The words before any subtotal, as in "Sideboard (15)".
std::string headingWords(std::string_view text) {
    return folded(text.substr(0, text.find_first_of(kDigits)));
}

/// Such as "Sideboard", "SB: 2 Block" or "Maybeboard (3)".
std::optional<ListLine> readAsideLine(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (!isAsideHeading(headingWords(text.substr(0, colon))))
        return std::nullopt;
    const std::string rest =
        folded(text.substr(std::min({colon, text.find_first_of(kDigits), text.size()})));
    const bool isHeadingAlone = std::ranges::all_of(wordsOf(rest), [](std::string_view word) {
        return isDigitAt(word, 0) || isTotalLabel(word);
    });
    if (!isHeadingAlone && colon == std::string_view::npos)
        return std::nullopt;
    return ListLine{isHeadingAlone ? ListLine::Kind::AsideHeading : ListLine::Kind::Aside};
}

/// Deck tools put headings in comments, and Hearthstone the name and the cards too.
ListLine readComment(std::string_view text, const CardNames& names) {
    const bool isTitle = text.starts_with("### ");
    while (takeFront(text, {"#", "/", " "})) {
    }
    ListLine line;
    const std::optional<CountSplit> front = countAtFront(text);
    const std::string words = headingWords(text);
    if (isAsideHeading(words)) {
        line.kind = ListLine::Kind::AsideHeading;
    } else if (isHeading(words)) {
        line = {ListLine::Kind::Heading, words};
    } else if (isTitle) {
        line = {ListLine::Kind::Name, std::string(text)};
    } else if (front && front->name.starts_with("x (")) {
        line = readPrintedLine(text, names).value_or(ListLine{});
    }
    line.isComment = true;
    return line;
}

/// Markdown's, with or without its language.
bool isFence(std::string_view text) {
    return takeFront(text, {"```", "~~~"}) &&
           text.find_first_not_of("`~ abcdefghijklmnopqrstuvwxyzCSV") == std::string_view::npos;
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

/// A line without its bullets, ordinal and comment.
ListLine readBareLine(std::string_view text, const CardNames& names) {
    using enum ListLine::Kind;
    if (isRuleLine(text))
        return {};
    if (std::optional<ListedCount> count = readListedCount(text))
        return {Number, {}, {}, std::move(count)};
    if (std::optional<ListLine> card = readCardLine(text, names))
        return std::move(*card);
    if (std::optional<ListLine> aside = readAsideLine(text))
        return std::move(*aside);
    if (std::optional<ListedCount> total = statedTotal(text))
        return {Total, {}, {}, std::move(total)};
    const std::optional<CountSplit> back = countAtBack(text);
    if (isHeadingLine(text)) {
        ListLine heading{Heading, headingWords(text)};
        if (back && !text.ends_with(')'))
            heading.count = back->count;
        return heading;
    }

    if (const std::optional<CountSplit> front = countAtFront(text))
        return {Unknown, shownName(*front), {}, front->count};
    // A number that touches a word, as in "Rush v2", or is a year, belongs to the name.
    if (back && back->count.value <= kMaxDeckSize &&
        !text.substr(back->bareName.size()).starts_with(back->count.text))
        return {Unknown, shownName(*back), {}, back->count};
    return {Unknown, std::string(text)};
}

/// Such as "Leader: Zaza" or "Mentor : aucun".
std::optional<ListLine> readLeaderLine(std::string_view text, const CardNames& names) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || names.find(text) ||
        !isListed(folded(text.substr(0, colon)), "value.leader"))
        return std::nullopt;
    const std::string name = trimmed(text.substr(colon + 1));
    ListLine line = readBareLine(name, names);
    if (line.kind != ListLine::Kind::Card && line.kind != ListLine::Kind::Unknown)
        return std::nullopt;
    if (const std::string word = folded(name);
        !line.card && (word == "none" || isListed(word, "value.none")))
        return ListLine{};
    line.count = line.count.value_or(ListedCount{{}, 1});
    line.namesLeader = line.isNoRow = true;
    return line;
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
    if (isListed(label, "game")) {
        for (const GameId game : kGames) {
            if (folded(value) == nameOf(game))
                return ListLine{ListLine::Kind::Game, std::string(nameOf(game))};
        }
    }
    if (isListed(label, "edition") && (value == "1" || value == "2"))
        return ListLine{ListLine::Kind::Edition, value};
    if (isDetailLabel(label) && !readListedCount(value))
        return ListLine{};
    if (!isTitleLabel(label) || isListComment(plainSpaced(text)))
        return std::nullopt;
    const bool isOnlyDeck = isListed(label, "deck");
    if (value.empty() ||
        (isOnlyDeck && (isRuleLine(value) || readListedCount(value) || statedTotal(value))))
        return ListLine{ListLine::Kind::Heading, label};
    return ListLine{ListLine::Kind::Name, value};
}

ListLine readListLine(std::string_view written, const CardNames& names) {
    using enum ListLine::Kind;
    if (std::optional<ListLine> labelled = readLabelledLine(written))
        return std::move(*labelled);
    const std::string plain = plainSpaced(written);
    if (isFence(plain) && !names.find(plain))
        return {};
    if (isListComment(plain))
        return readComment(plain, names);
    std::string_view text = withoutBullets(plain);
    const int ordinal = takeOrdinal(text);

    std::optional<ListLine> line = readExactLine(text, names);
    if (line) {
        line->isNoRow = true;
    } else if (line = readLeaderLine(withoutComment(text), names); !line) {
        line = readBareLine(withoutComment(text), names);
        const bool isDoubtful = line->kind == Unknown || (line->kind == Card && line->count->fault);
        std::optional<ListLine> printed = isDoubtful ? readPrintedLine(text, names) : std::nullopt;
        if (printed && (line->kind == Unknown || printed->card))
            line = std::move(printed);
    }
    line->ordinal = ordinal;
    if (ordinal != 0 && line->kind == Unknown && !line->count)
        line->count = ListedCount{{}, 1};
    return std::move(*line);
}

} // namespace rr
