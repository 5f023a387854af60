#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_file.h"
#include "tests/engine/support.h"
#include "tests/engine/workshop/set_reading.h"

namespace rr::test {
namespace {

using namespace sets;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Json ringDocument() {
    return CardSet::builtIn(GameId::Ring)->json();
}

TEST(SetFiles, AHugeFileIsRefusedBeforeItIsParsed) {
    const auto repeated = [](std::string text, std::string_view part, int times) {
        while (times-- > 0)
            text += part;
        return readText(text).problems.at(0);
    };
    EXPECT_THAT(repeated(R"({"cards":[0)", ",0", 1'000'001), HasSubstr("a million values"));
    EXPECT_THAT(repeated(R"({"name":")", std::string(1 << 20, 'a'), 9), HasSubstr("over 8 MB"));
    EXPECT_THAT(repeated("name,kind,cost\n", "A,attack,1\n", 5001), HasSubstr("over 5000 rows"));
}

TEST(SetFiles, BothFormsGiveBackTheSameSet) {
    for (const GameId game : kGames) {
        const CardSet& set = *CardSet::builtIn(game);
        EXPECT_EQ(readText(setFileText(set, {})).set->json(), set.json());
        const EnglishReading table = readText(cardsCsv(set));
        ASSERT_THAT(table.problems, IsEmpty());
        EXPECT_THAT(table.notes, IsEmpty());
        EXPECT_EQ(table.set->hash(), set.hash());
        EXPECT_EQ(cardsCsv(*table.set), cardsCsv(set));
    }
}

TEST(SetFiles, EveryReleasedFormatReadsWithItsHash) {
    EXPECT_EQ(readText(fixture("sets/affinage-format-1.json")).set->hash(), "7ae893aa52a6ee53");
    EXPECT_EQ(readText(fixture("sets/ring-format-1.json")).set->hash(), "480321e7b59e35fb");
    const SetReading second = readSetFile(fixture("sets/ring-format-2.json"), {});
    EXPECT_EQ(second.set->hash(), "480321e7b59e35fb");
    EXPECT_EQ(second.heading.identity, "5f1c0e7a9b3d4c26a8e4d07b61f29c35");
}

TEST(SetFiles, ACellNeverRunsAsAFormula) {
    for (const std::string name : {"=1+1", "'=x", "@home, \"sweet\"", "-2"}) {
        const CardSetPtr set =
            withCardValue(*CardSet::builtIn(GameId::Ring), "jab", "name.en", name);
        EXPECT_THAT(cardsCsv(*set), testing::ContainsRegex("jab,1,\"?'"));
        EXPECT_EQ(readText(cardsCsv(*set)).set->find("jab")->name.in("en"), name);
    }
}

TEST(SetFiles, ATableReadsAsPeopleSaveIt) {
    const EnglishReading reading =
        readText("Mes cartes;;;\r\n\r\n"
                 "Name;Kind;Cost;Max;Family;Damage;Only card;Idea\r\n"
                 "\"Coup d'éclat; fort\";Attack;3,0;30;Hook;4.0;oui;x\r\n"
                 ";;;;;;;\r\n");
    ASSERT_THAT(reading.problems, IsEmpty());
    const CardInfo& card = reading.set->cards().front();
    EXPECT_EQ(card.id, "coup-d-eclat-fort");
    EXPECT_EQ(card.name.in("fr"), "Coup d'éclat; fort");
    EXPECT_EQ(card.text.in("en"), "Hook, 4♥. Must be your only card this turn.");
    EXPECT_EQ(card.cost, 3);
    EXPECT_EQ(card.standardCopies, 30);
    EXPECT_THAT(reading.notes, ElementsAre("the column 'Idea' was passed over"));
}

TEST(SetFiles, EveryFaultIsListedWithItsCardAndField) {
    Json document = ringDocument();
    document["rules"]["life"] = 0;
    document["cards"][0]["cost"] = "two";
    document["cards"][2]["id"] = "One Two";
    document["cards"][3]["damge"] = 1;
    EXPECT_THAT(readText(jsonLine(document)).problems,
                ElementsAre(HasSubstr("set.rules.life: must be"), HasSubstr("card jab.cost"),
                            HasSubstr("set.cards[2].id"),
                            HasSubstr("hook: unknown field 'damge'")));
    EXPECT_THAT(readText("id,name,kind,cost,family,damage\nbig,Big,attack,1.5,hook,2").problems,
                ElementsAre(HasSubstr("card big.cost: must be a whole number")));
}

TEST(SetFiles, WhatIsNoSetIsRefusedWithTheCause) {
    const std::map<std::string, std::string> causes{
        {" \n", "empty"},
        {"[1]", "must be a JSON object"},
        {"{\"format\":1,", "not JSON"},
        {"{\"format\":3}", "newer version"},
        {R"({"format":1,"game":"ring","name":"A","cards":[1,{"target":3}]})", "set.cards[0]"},
        {"3 Jab\n", "neither JSON nor a table"},
        {std::string("\x89PNG\0\0\1\2\3", 9), "not a text file"}};
    for (const auto& [text, cause] : causes)
        EXPECT_THAT(readText(text).problems, testing::Contains(HasSubstr(cause)));
}

TEST(SetFiles, PastedCardsGetNumbersUpToTheLimit) {
    Json document = ringDocument();
    const auto paste = [&] {
        Json card = document["cards"][0];
        card["id"] = "copy-" + std::to_string(document["cards"].size());
        document["cards"].insert(document["cards"].begin(), card);
    };
    paste();
    EXPECT_EQ(readText(jsonLine(document)).set->find("jab")->number, 1);
    document["cards"][0].erase("number");
    while (document["cards"].size() < kMaxCardsInSet)
        paste();
    const EnglishReading full = readText(jsonLine(document));
    EXPECT_EQ(full.set->cards().back().number, kMaxCardsInSet);
    EXPECT_EQ(full.set->standardDeck().size(), 40U);
    paste();
    EXPECT_THAT(readText(jsonLine(document)).problems, ElementsAre(HasSubstr("the most is 500")));
}

} // namespace
} // namespace rr::test
