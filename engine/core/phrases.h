#pragma once

#include "engine/core/card_info.h"

#include <initializer_list>

// Builds text in every language at once, from resources/cards/phrases.json and resources/phrases.
namespace rr {

/// The same words in every language.
Text verbatim(std::string words);

/// The phrase with {0}, {1} and so on filled in.
Text phrase(std::string_view key, std::initializer_list<Text> parts = {});
/// The phrase about a number, which fills {0}. For 1 it prefers the key's ".one" form.
Text phrase(std::string_view key, int number);

/// The parts that are not empty, with the phrase `separator` between them.
Text joined(const std::vector<Text>& parts, std::string_view separator = "space");
/// With a capital and a full stop; empty if `words` is.
Text sentence(const Text& words);

} // namespace rr
