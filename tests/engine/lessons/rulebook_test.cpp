#include "tests/engine/support.h"

#include <fmt/format.h>

#include <regex>

// The players' rules in docs/rules must agree with the card data.
namespace rr::test {
namespace {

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

class Rulebook : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void listsEveryCardAsItIs() {
        for (const char* language : {"en", "fr"}) {
            std::vector<std::string> rows;
            for (const CardInfo& card : CardSet::builtIn(currentGame())->cards()) {
                const std::string cost = card.highestCost == card.cost
                                             ? std::to_string(card.cost)
                                             : fmt::format("{}–{}", card.cost, card.highestCost);
                rows.push_back(fmt::format("| {} | {} | {} | {} | {} |", card.name.in(language),
                                           cost, card.standardCopies, card.maxCopies,
                                           card.text.in(language)));
            }
            QCOMPARE(cardRows(rulebook(currentGame(), language)), rows);
        }
    }

    void givesTheHouseNumbers() {
        const std::map<GameId, std::vector<std::string_view>> inReadingOrder{
            {GameId::Affinage,
             {"minDeck", "maxDeck", "openingHand", "firstCheese", "secondCheese", "income", "draws",
              "fatigueStep", "laterChiefCost", "laterChiefCost"}},
            {GameId::Ring,
             {"minDeck", "maxDeck", "openingHand", "life", "openingEnergy", "maxEnergy", "rounds",
              "turnsPerRound", "bellEnergy", "bellHand"}}};
        std::vector<int> numbers;
        for (const std::string_view key : inReadingOrder.at(currentGame()))
            numbers.push_back(CardSet::builtIn(currentGame())->rule(key));
        QCOMPARE(houseNumbers(rulebook(currentGame(), "en")), numbers);
        QCOMPARE(houseNumbers(rulebook(currentGame(), "fr")), numbers);
    }
};
RR_TEST_CLASS(Rulebook);

class RingRulebook : public QObject {
    Q_OBJECT

private slots:
    void creditsTheGameThatItFollows() {
        for (const char* language : {"en", "fr"})
            QVERIFY(contains(rulebook(GameId::Ring, language),
                             "*Dans les Cordes* (Léo Blandin, Chèvre Édition)"));
    }
};
RR_TEST_CLASS(RingRulebook);

} // namespace
} // namespace rr::test

#include "rulebook_test.moc"
