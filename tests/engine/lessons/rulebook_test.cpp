#include "tests/engine/support.h"

#include <fmt/format.h>

#include <regex>

// The players' rules in docs/rules must agree with the card data.
namespace rr::test {
namespace {

using testing::HasSubstr;

std::string rulebook(GameId game, std::string_view language) {
    return fixture(fmt::format("../../docs/rules/{}.{}.md", nameOf(game), language));
}

std::vector<std::string> cardRows(const std::string& book) {
    const std::regex cardRow(R"(\| [^|]+ \| [^|]+ \| \d+ \| \d+ \| .*)");
    std::vector<std::string> rows;
    std::istringstream lines(book);
    for (std::string line; std::getline(lines, line);) {
        if (std::regex_match(line, cardRow))
            rows.push_back(line);
    }
    return rows;
}

/// The numbers that carry a dagger, in reading order.
std::vector<int> houseNumbers(const std::string& book) {
    const std::regex marked(R"((\d+)†)");
    std::vector<int> numbers;
    for (std::sregex_iterator found(book.begin(), book.end(), marked), end; found != end; ++found)
        numbers.push_back(std::stoi((*found)[1]));
    return numbers;
}

class Rulebook : public testing::TestWithParam<GameId> {};
INSTANTIATE_TEST_SUITE_P(Games, Rulebook, testing::ValuesIn(kGames), gameName);

TEST_P(Rulebook, ListsEveryCardAsItIs) {
    for (const char* language : {"en", "fr"}) {
        std::vector<std::string> rows;
        for (const CardInfo& card : CardSet::builtIn(GetParam())->cards()) {
            const std::string cost = card.highestCost == card.cost
                                         ? std::to_string(card.cost)
                                         : fmt::format("{}–{}", card.cost, card.highestCost);
            rows.push_back(fmt::format("| {} | {} | {} | {} | {} |", card.name.in(language), cost,
                                       card.standardCopies, card.maxCopies,
                                       card.text.in(language)));
        }
        EXPECT_THAT(cardRows(rulebook(GetParam(), language)), testing::ElementsAreArray(rows));
    }
}

TEST_P(Rulebook, GivesTheHouseNumbers) {
    const std::map<GameId, std::vector<std::string_view>> inReadingOrder{
        {GameId::Affinage,
         {"minDeck", "maxDeck", "openingHand", "firstCheese", "secondCheese", "income", "draws",
          "fatigueStep", "laterChiefCost", "laterChiefCost"}},
        {GameId::Ring,
         {"minDeck", "maxDeck", "openingHand", "life", "openingEnergy", "maxEnergy", "rounds",
          "turnsPerRound", "bellEnergy", "bellHand"}}};
    std::vector<int> numbers;
    for (const std::string_view key : inReadingOrder.at(GetParam()))
        numbers.push_back(CardSet::builtIn(GetParam())->rule(key));
    EXPECT_EQ(houseNumbers(rulebook(GetParam(), "en")), numbers);
    EXPECT_EQ(houseNumbers(rulebook(GetParam(), "fr")), numbers);
}

TEST(RingRulebook, CreditsTheGameThatItFollows) {
    for (const char* language : {"en", "fr"})
        EXPECT_THAT(rulebook(GameId::Ring, language),
                    HasSubstr("*Dans les Cordes* (Léo Blandin, Chèvre Édition)"));
}

} // namespace
} // namespace rr::test
