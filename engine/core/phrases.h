#pragma once

#include "engine/core/text.h"

#include <concepts>
#include <initializer_list>
#include <vector>

// Builds text in every language at once, from resources/cards/phrases.json and resources/phrases.
namespace rr {

/// The same words in every language.
Text verbatim(std::string words);

/// What fills a gap in a phrase: a text, or a number or a name that no language changes.
struct PhrasePart {
    PhrasePart(Text text) : text(std::move(text)) {}
    PhrasePart(std::integral auto number) : text(verbatim(std::to_string(number))) {}
    PhrasePart(const std::convertible_to<std::string_view> auto& name)
        : text(verbatim(std::string(name))) {}

    Text text;
};

/// The phrase as it is written, gaps and all.
const Text& phrasePattern(std::string_view key);
Text filledIn(Text pattern, std::initializer_list<PhrasePart> parts);
/// The phrase with {0}, {1} and so on filled in.
Text phrase(std::string_view key, std::initializer_list<PhrasePart> parts = {});
/// The phrase about a number, which fills {0}. For 1 it prefers the key's ".one" form.
Text phrase(std::string_view key, int number);

/// The parts that are not empty, with the phrase `separator` between them.
Text joined(const std::vector<Text>& parts, std::string_view separator = "space");
/// With a capital and a full stop; empty if `words` is.
Text sentence(const Text& words);

} // namespace rr
