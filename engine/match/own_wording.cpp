#include "engine/match/own_wording.h"

#include "engine/core/phrases.h"

#include <algorithm>

namespace rr {
namespace {

std::string figureAt(Fields& card, const std::string& path) {
    const std::size_t dot = std::min(path.find('.'), path.size());
    std::string rest = path.substr(dot);
    std::ranges::replace(rest, '.', '/');
    const Json* field = card.peek(path.substr(0, dot));
    // Flat, a field's figures go by their paths, and a path that is nonsense is merely not there.
    const Json figures = field != nullptr ? field->flatten() : Json::object();
    const auto found = figures.find(rest);
    if (found == figures.end() || !found->is_number())
        card.refuse("wording", phrase("set.wording-gap", {excerpt(path)}));
    // A file may write 2 as 2.0.
    std::string figure = found->dump();
    return figure.ends_with(".0") ? figure.erase(figure.size() - 2) : figure;
}

/// Gives the noun that follows a figure its number: "1 an", but "2 ans".
void agreeNoun(std::string& words, std::size_t afterFigure, std::string_view figure,
               const std::string& language) {
    const std::string_view rest = std::string_view(words).substr(afterFigure);
    const std::string_view space = rest.starts_with(' ') ? " " : "\u00a0";
    const Text& nouns = phrasePattern("card.counted-nouns");
    if (!rest.starts_with(space) || !nouns.byLanguage.contains(language))
        return;
    const std::size_t start = afterFigure + space.size();
    const std::size_t end = std::min(
        {words.find_first_of(" .,;:!?)", start), words.find("\u00a0", start), words.size()});
    std::string noun = words.substr(start, end - start);
    if (noun.ends_with('s'))
        noun.pop_back();
    if (nouns.in(language).find(' ' + noun + ' ') == std::string::npos)
        return;
    const bool isOne = figure == "1" || figure == "-1" || (figure == "0" && language == "fr");
    words.replace(start, end - start, isOne ? noun : noun + 's');
}

} // namespace

Text ownWording(Fields& card, bool isFree) {
    Text text = card.text("wording", kMaxWordingBytes);
    if (isFree)
        return text;
    for (auto& [language, words] : text.byLanguage) {
        for (std::size_t open = words.find('{'); open != std::string::npos;
             open = words.find('{')) {
            const std::size_t close = words.find('}', open);
            if (close == std::string::npos)
                card.refuse("wording", phrase("set.wording-gap", {excerpt(words.substr(open))}));
            const std::string figure = figureAt(card, words.substr(open + 1, close - open - 1));
            words.replace(open, close + 1 - open, figure);
            agreeNoun(words, open + figure.size(), figure, language);
        }
    }
    return text;
}

} // namespace rr
