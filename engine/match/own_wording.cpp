#include "engine/match/own_wording.h"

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
            words.replace(open, close + 1 - open,
                          figureAt(card, words.substr(open + 1, close - open - 1)));
        }
    }
    return text;
}

} // namespace rr
