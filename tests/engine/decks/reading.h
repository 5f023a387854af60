#pragma once

#include "engine/decks/list_reader.h"
#include "tests/support/checks.h"

#include <algorithm>

namespace rr::test {

inline std::array<CardSetPtr, 2> bothSets() {
    return {CardSet::builtIn(GameId::Affinage), CardSet::builtIn(GameId::Ring)};
}

inline DeckReading readList(std::string_view bytes, std::optional<GameId> game = {}) {
    return readDeck(bytes, bothSets(), game);
}

inline std::vector<std::string> sentences(const std::vector<ListMessage>& messages) {
    std::vector<std::string> result(messages.size());
    std::ranges::transform(messages, result.begin(), [](const ListMessage& message) {
        return describe(message, bothSets()).english();
    });
    return result;
}

} // namespace rr::test
