#include "engine/match/own_wording.h"

#include <algorithm>

namespace rr {
namespace {

std::string figureAt(Fields& card, const std::string& path) {
    const std::size_t dot = std::min(path.find('.'), path.size());
    std::string rest = path.substr(dot);
    std::ranges::replace(rest, '.', '/');
    const Json* field = card.peek(path.substr(0, dot));
    const bool isPlain = path.find_first_of("~/") == std::string::npos;
    if (field == nullptr || !isPlain || !field->contains(Json::json_pointer(rest)) ||
        !field->at(Json::json_pointer(rest)).is_number())
        card.refuse("wording", phrase("set.wording-gap", {excerpt(path)}));
    // A file may write 2 as 2.0.
    std::string figure = field->at(Json::json_pointer(rest)).dump();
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
            const std::size_t length = words.find('}', open) - open;
            words.replace(open, std::min(length, words.size()) + 1,
                          figureAt(card, words.substr(open + 1, length - 1)));
        }
    }
    return text;
}

} // namespace rr
