#include "engine/decks/list_layout.h"

#include "engine/decks/vocabulary.h"

#include <algorithm>
#include <set>

namespace rr {
namespace {

using Lines = std::vector<ListLine>;
using Said = ListLine::Kind;

bool isCardLine(const ListLine& line) {
    return line.kind == Said::Card;
}

void turnIntoProblem(ListLine& line, ListMessage::Type type) {
    line = {.kind = Said::Problem, .number = line.number, .problem = type};
}

/// Comments give the name and the cards only where nothing else gives cards.
void settleComments(Lines& lines) {
    const bool hasPlainCards = std::ranges::any_of(
        lines, [](const ListLine& line) { return line.kind == Said::Card && !line.isComment; });
    std::erase_if(lines, [&](const ListLine& line) {
        if (hasPlainCards)
            return line.isComment && line.kind != Said::Heading && line.kind != Said::AsideHeading;
        // Hearthstone's own code repeats the comments' cards. Its header is always this in Base64.
        return line.kind == Said::Unknown && line.whole.starts_with("AAE") &&
               line.whole.find(' ') == std::string::npos;
    });
}

/// A sideboard runs to the deck's own heading, or to a kind's heading that is not one of its own.
void setAsideSideboards(Lines& lines) {
    std::set<std::string> headings;
    bool isAside = false;
    bool hasOwnHeadings = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        ListLine& line = lines[at];
        if (line.kind == Said::AsideHeading) {
            isAside = true;
            hasOwnHeadings = at + 1 < lines.size() && lines[at + 1].kind == Said::Heading;
        } else if (line.kind == Said::Heading) {
            const bool isNew = headings.insert(line.text).second;
            if (isMainHeading(line.text) || (isNew && !hasOwnHeadings && isHeading(line.text)))
                isAside = false;
        } else if (line.kind == Said::Name) {
            isAside = false;
        } else if (isAside &&
                   (line.kind == Said::Card || (line.kind == Said::Unknown && line.count))) {
            line.kind = Said::Aside;
        } else if (isAside && line.kind == Said::Number) {
            line.kind = Said::Nothing;
        }
    }
}

/// A second deck starts at a new name, or at a second "Deck", that has cards on both sides.
void cutSecondDeck(Lines& lines) {
    std::set<std::string> titles;
    bool hasCards = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        hasCards = hasCards || line->kind == Said::Card;
        bool startsDeck = false;
        if (line->kind == Said::Name)
            startsDeck = titles.insert(':' + line->text).second;
        else if (line->kind == Said::Heading && !line->isComment && !line->text.empty() &&
                 isMainHeading(wordsOf(line->text).front()))
            startsDeck = !titles.emplace(wordsOf(line->text).front()).second;
        if (!startsDeck || !hasCards)
            continue;
        if (std::any_of(line, lines.end(), isCardLine)) {
            turnIntoProblem(*line, ListMessage::Type::SecondDeck);
            lines.erase(line + 1, lines.end());
        }
        return;
    }
}

/// "Hooks: 4" is a heading above four cards, and may be four Hooks anywhere else.
void doubtPluralHeadings(Lines& lines, const CardNames& names) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const NamedCard card = line->kind == Said::Heading && line->count
                                   ? names.findCounted(line->text)
                                   : NamedCard{};
        if (!card)
            continue;
        std::int64_t below = 0;
        for (auto next = line + 1; next != lines.end() && next->kind == Said::Card; ++next)
            below += next->count->value;
        if (below != line->count->value) {
            line->kind = Said::Card;
            line->card = card;
            line->count->fault = ListMessage::Type::CountUnclear;
        }
    }
}

/// "2. Jab" is one Jab in a numbered list. Where the numbers do not run on, they may be counts.
void doubtBrokenNumbering(Lines& lines) {
    const ListLine* previous = nullptr;
    bool runsOn = true;
    for (const ListLine& line : lines) {
        if (line.ordinal == 0)
            continue;
        const bool mayRestart =
            previous == nullptr || previous->ordinal == 1 || line.number > previous->number + 1;
        runsOn = runsOn &&
                 (line.ordinal == 1 ? mayRestart
                                    : previous != nullptr && line.ordinal == previous->ordinal + 1);
        previous = &line;
    }
    for (ListLine& line : lines) {
        if (!runsOn && line.ordinal > 1 && line.kind == Said::Card && line.count->text.empty())
            line.count->fault = ListMessage::Type::CountUnclear;
    }
}

/// Counts that run 1, 2, 3 down the whole list may only number it.
void doubtRisingCounts(Lines& lines) {
    // A few plain counts may well rise by chance; dashes or a "#" make numbering likelier.
    constexpr int kLongestChance = 4;
    int run = 0;
    bool looksNumbered = true;
    bool isTooMany = false;
    for (const ListLine& line : lines) {
        if (line.kind != Said::Card && (line.kind != Said::Unknown || !line.count))
            continue;
        if (line.count->text != std::to_string(++run) ||
            !line.whole.starts_with(line.count->text) ||
            line.whole.substr(line.count->text.size()).starts_with('x'))
            return;
        looksNumbered = looksNumbered && line.count->mayNumberLine;
        isTooMany = isTooMany || (line.card && run > line.card.any()->maxCopies);
    }
    // An export has a name or a header, and its numbers are always counts.
    const bool isExport = std::ranges::any_of(lines, [](const ListLine& line) {
        return line.kind == Said::Name || line.kind == Said::Header;
    });
    if (looksNumbered ? run < 3 : run <= kLongestChance || !isTooMany || isExport)
        return;
    const auto first = std::ranges::find_if(lines, isCardLine);
    if (first != lines.end()) {
        turnIntoProblem(*first, ListMessage::Type::Numbered);
        std::erase_if(lines, isCardLine);
    }
}

} // namespace

void applyLayout(std::vector<ListLine>& lines, const CardNames& names) {
    settleComments(lines);
    doubtBrokenNumbering(lines);
    doubtPluralHeadings(lines, names);
    setAsideSideboards(lines);
    cutSecondDeck(lines);
    doubtRisingCounts(lines);
}

} // namespace rr
