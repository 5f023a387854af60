#include "engine/decks/card_search.h"

#include "engine/decks/unicode.h"

#include <gmock/gmock.h>

namespace rr::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

std::vector<std::string> searched(GameId game, std::string_view query) {
    std::vector<std::string> ids;
    for (const CardInfo* card : CardSearch(CardSet::builtIn(game)).find(query))
        ids.push_back(card->id);
    return ids;
}

TEST(CardSearch, IsBlindToLanguageCaseAndAccents) {
    for (const char* query :
         {"ÉPONGE", "eponge", "e\u0301ponge", "coup d’ép", "sponge cold", "ponge"})
        EXPECT_THAT(searched(GameId::Ring, query), ElementsAre("sponge")) << query;
    EXPECT_THAT(searched(GameId::Affinage, "troupe de base"), ElementsAre("recruit"));
    EXPECT_EQ(folded("Coup d’Œil !"), "coup d oeil");
}

TEST(CardSearch, FindsKindsAndRulesTextAfterNames) {
    EXPECT_THAT(searched(GameId::Affinage, "sortilège"),
                ElementsAre("rewind", "sabotage", "blockade", "mould", "hasten"));
    const std::vector<std::string> hooks = searched(GameId::Ring, "hook");
    EXPECT_THAT(std::vector(hooks.begin(), hooks.begin() + 2), ElementsAre("hook", "check-hook"));
    EXPECT_THAT(hooks, Contains("block"));
    EXPECT_THAT(searched(GameId::Ring, "recovery draw"), ElementsAre("corner-talk"));
}

TEST(CardSearch, AnyTextIsAQuery) {
    EXPECT_THAT(searched(GameId::Ring, " "), SizeIs(20));
    for (const char* query : {"%", "\"", "_", "\\", "zzz"})
        EXPECT_THAT(searched(GameId::Ring, query), IsEmpty()) << query;
    EXPECT_THAT(searched(GameId::Ring, "(\"sway%"), ElementsAre("sway"));
    EXPECT_THAT(searched(GameId::Ring, "♥"), Contains("sponge"));
}

} // namespace
} // namespace rr::test
