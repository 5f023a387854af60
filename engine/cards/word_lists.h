#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// What people write for one meaning, in any language: resources/cards/word_lists.json.
namespace rr {

/// Every CardInfo::kind. Each has a list, such as "value.troop".
inline constexpr auto kCardKinds =
    std::to_array<std::string_view>({"chief", "troop", "bonus", "spell", "attack", "dodge",
                                     "riposte", "recovery", "stance", "leader", "token", "power"});

/// Folded. Empty if there is no such list.
const std::vector<std::string>& wordList(std::string_view list);
/// `word` must be folded.
bool isListed(std::string_view word, std::string_view list);

/// Cuts a folded text at its spaces.
std::vector<std::string_view> wordsOf(std::string_view text);

} // namespace rr
