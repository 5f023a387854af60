#include "engine/cards/set_variants.h"
#include "tests/engine/support.h"

#include <fmt/format.h>

#include <regex>

// The players' rules in docs/rules must agree with the card data.
namespace rr::test {
namespace {

std::string rulebook(GameId game, std::string_view language) {
    return fixture(fmt::format("../../docs/rules/{}.{}.md", nameOf(game), language));
}

/// The key and the figure of each marked house number, in reading order.
std::vector<std::pair<std::string, int>> houseNumbers(const std::string& book) {
    const std::regex marked(R"(<!--(\w+)\+?-->(\d+))");
    std::vector<std::pair<std::string, int>> numbers;
    for (std::sregex_iterator found(book.begin(), book.end(), marked), end; found != end; ++found)
        numbers.emplace_back((*found)[1], std::stoi((*found)[2]));
    return numbers;
}

class Rulebook : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void givesEveryHouseNumberOfTheSecondEdition() {
        const CardSet& set = *CardSet::builtIn(currentGame(), Edition::Second);
        for (const char* language : {"en", "fr"}) {
            Json given = Json::object();
            for (const auto& number : houseNumbers(rulebook(currentGame(), language))) {
                const FailureNote note(number.first);
                QCOMPARE(number.second, set.rule(number.first));
                given[number.first] = number.second;
            }
            QCOMPARE(given.size(), set.json().at("rules").size());
        }
    }

    void showsOutsideTheAppOnlyTheVariantsOfTheSecondEdition() {
        const CardSet& set = *CardSet::builtIn(currentGame(), Edition::Second);
        const std::regex condition(R"(<!--if (\w+):(\S+?)-->)");
        const std::string books = rulebook(currentGame(), "en") + rulebook(currentGame(), "fr");
        std::sregex_iterator found(books.begin(), books.end(), condition);
        QVERIFY(found != std::sregex_iterator());
        for (; found != std::sregex_iterator(); ++found)
            QCOMPARE(sets::variantOf(set, found->str(1)), found->str(2));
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
