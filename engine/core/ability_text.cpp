#include "engine/core/ability_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr {
namespace {

/// Keeps one of the forms between each pair of brackets; the last, if there are too few.
void keepForm(std::string& words, std::string_view open, std::string_view close, int form) {
    for (std::size_t start = words.find(open); start != std::string::npos;
         start = words.find(open, start)) {
        const std::size_t end = words.find(close, start);
        std::string kept = words.substr(start + open.size(), end - start - open.size());
        for (int skipped = 0; skipped < form && kept.find('|') != std::string::npos; ++skipped)
            kept.erase(0, kept.find('|') + 1);
        words.replace(start, end + close.size() - start, kept.substr(0, kept.find('|')));
    }
}

} // namespace

Text inflected(std::string_view key, const Agreement& agreement,
               std::initializer_list<PhrasePart> parts) {
    // The forms are picked first, since a card's name may hold brackets too.
    Text pattern = phrasePattern(key);
    for (auto& [language, words] : pattern.byLanguage) {
        keepForm(words, "‹", "›", agreement.feminine ? 1 : 0);
        keepForm(words, "<", ">", agreement.amount == 1 ? 0 : 1);
        keepForm(words, "[", "]", static_cast<int>(agreement.voice));
    }
    return filledIn(std::move(pattern), parts);
}

Text figureText(int number, bool withPlus) {
    const std::string_view plus = withPlus ? "+" : "";
    return verbatim(fmt::format("{}{}", number < 0 ? "−" : plus, std::abs(number)));
}

Text listed(std::vector<Text> parts) {
    if (parts.empty())
        return {};
    const Text last = parts.back();
    parts.pop_back();
    return joined({joined(parts, "comma"), last}, "and");
}

std::vector<Text> gathered(const std::vector<Clause>& clauses) {
    std::vector<Text> wholes;
    for (auto next = clauses.begin(); next != clauses.end();) {
        const Text& subject = next->subject;
        std::vector<Text> predicates;
        for (; next != clauses.end() && next->subject.byLanguage == subject.byLanguage &&
               (predicates.empty() || !next->predicate.byLanguage.empty());
             ++next)
            predicates.push_back(next->predicate);
        wholes.push_back(joined({subject, listed(predicates)}));
    }
    return wholes;
}

Text sentences(const std::vector<Clause>& clauses) {
    std::vector<Text> lines = gathered(clauses);
    std::ranges::transform(lines, lines.begin(), sentence);
    return joined(lines);
}

Text abilitySentence(bool oncePerTurn, const Text& trigger, const std::vector<Text>& conditions,
                     const std::vector<Clause>& clauses) {
    return sentence(joined({oncePerTurn ? phrase("once-a-turn") : Text{}, trigger,
                            listed(conditions), joined(gathered(clauses), "then")},
                           "comma"));
}

} // namespace rr
