#include "engine/decks/vocabulary.h"

#include <algorithm>

namespace rr {
namespace {

bool anyWordIn(std::string_view text, std::string_view list) {
    return std::ranges::any_of(wordsOf(text),
                               [&](std::string_view word) { return isListed(word, list); });
}

/// True if the text has a word besides its links, and `fits` accepts each such word.
template <class Predicate>
bool allWords(std::string_view text, Predicate fits) {
    std::vector<std::string_view> words = wordsOf(text);
    std::erase_if(words, [](std::string_view word) { return isListed(word, "link"); });
    return !words.empty() && std::ranges::all_of(words, fits);
}

} // namespace

bool isHeading(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, "heading") || isListed(word, "cards") ||
               isListed(word, "column.count") || isListed(word, "column.name") ||
               std::ranges::any_of(kCardKinds, [&](std::string_view kind) {
                   // No deck holds a power, and "Power" is a likely name for one.
                   return kind != "power" && isListed(word, std::string("value.").append(kind));
               });
    });
}

bool isMainHeading(std::string_view text) {
    return allWords(text, [](std::string_view word) { return isListed(word, "main"); });
}

bool isAsideHeading(std::string_view text) {
    return isListed(text, "aside-heading") ||
           (anyWordIn(text, "aside") && allWords(text, [](std::string_view word) {
                return isListed(word, "aside") || isListed(word, "cards") ||
                       isListed(word, "with-aside");
            }));
}

bool isDetailLabel(std::string_view text) {
    return text.starts_with("layout ") || isListed(text, "detail");
}

bool isTitleLabel(std::string_view text) {
    return allWords(text, [](std::string_view word) { return isListed(word, "title"); });
}

bool isTotalLabel(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, "cards") || isListed(word, "total");
    });
}

Column columnTitled(std::string_view text) {
    if (anyWordIn(text, "aside"))
        return Column::Aside;
    if (allWords(text, [](std::string_view word) { return isListed(word, "column.board"); }))
        return Column::Board;
    if (isMainHeading(text) && !anyWordIn(text, "deck"))
        return Column::MaybeCount;
    if (anyWordIn(text, "column.other"))
        return Column::Other;
    if (anyWordIn(text, "column.count"))
        return Column::Count;
    if (text.ends_with("of cards"))
        return Column::MaybeCount;
    if (anyWordIn(text, "column.name"))
        return anyWordIn(text, "deck") ? Column::DeckName : Column::Name;
    if (anyWordIn(text, "column.maybe-count"))
        return Column::MaybeCount;
    return anyWordIn(text, "cards") ? Column::Name : Column::Unknown;
}

bool isPlainTitle(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, "column.count") || isListed(word, "column.name") ||
               isListed(word, "cards") || isListed(word, "main") || isListed(word, "column.plain");
    });
}

} // namespace rr
