#include "engine/core/problem.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr {

std::string Problem::english() const {
    std::string place = field;
    if (!card.empty())
        place = fmt::format("card {}{}{}", card, field.empty() ? "" : ".", field);
    return (line > 0 ? fmt::format("line {}: ", line) : "") + (place.empty() ? "" : place + ": ") +
           cause.in("en");
}

Text Problem::clause() const {
    std::vector<Text> places;
    if (line > 0)
        places.push_back(phrase("problem.line", line));
    if (!card.empty())
        places.push_back(phrase("problem.card", {card}));
    if (!field.empty())
        places.push_back(phrase("problem.field", {field}));
    return places.empty() ? cause : phrase("problem.at", {joined(places, "comma"), cause});
}

Text causeOf(const std::exception& error) {
    const auto* refusal = dynamic_cast<const InputError*>(&error);
    return refusal != nullptr ? refusal->problem().clause() : verbatim(error.what());
}

std::string excerpt(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 60);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xC0) == 0x80)
        --kept; // Never cut a UTF-8 character in two.
    std::string shown(text.substr(0, kept));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return kept < text.size() ? shown + "..." : shown;
}

std::string inQuotes(std::string_view text) {
    return fmt::format("'{}'", excerpt(text));
}

} // namespace rr
