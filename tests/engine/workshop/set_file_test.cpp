#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_file.h"
#include "tests/engine/support.h"
#include "tests/engine/workshop/set_reading.h"

namespace rr::test {
namespace {

using namespace sets;

Json ringDocument() {
    return CardSet::builtIn(GameId::Ring)->json();
}

class SetFiles : public QObject {
    Q_OBJECT

private slots:
    void aHugeFileIsRefusedBeforeItIsParsed() {
        const auto repeated = [](std::string text, std::string_view part, int times) {
            while (times-- > 0)
                text += part;
            return readText(text).problems.at(0);
        };
        QVERIFY(contains(repeated(R"({"cards":[0)", ",0", 1'000'001), "a million values"));
        QVERIFY(contains(repeated(R"({"name":")", std::string(1 << 20, 'a'), 9), "over 8 MB"));
        QVERIFY(contains(repeated("name,kind,cost\n", "A,attack,1\n", 5001), "over 5000 rows"));
    }

    void bothFormsGiveBackTheSameSet_data() { addGameRows(); }

    void bothFormsGiveBackTheSameSet() {
        QFETCH(GameId, game);
        const CardSet& set = *CardSet::builtIn(game);
        QCOMPARE(readText(setFileText(set, {})).set->json(), set.json());
        const EnglishReading table = readText(cardsCsv(set));
        QCOMPARE(table.problems, Strings{});
        QCOMPARE(table.notes, Strings{});
        QCOMPARE(table.set->hash(), set.hash());
        QCOMPARE(cardsCsv(*table.set), cardsCsv(set));
    }

    void everyReleasedFormatReadsWithItsHash() {
        QCOMPARE(readText(fixture("sets/affinage-format-1.json")).set->hash(), "7ae893aa52a6ee53");
        QCOMPARE(readText(fixture("sets/ring-format-1.json")).set->hash(), "480321e7b59e35fb");
        QCOMPARE(readText(fixture("sets/affinage-format-1.csv")).set->hash(), "7ae893aa52a6ee53");
        QCOMPARE(readText(fixture("sets/ring-format-1.csv")).set->hash(), "480321e7b59e35fb");
        const SetReading second = readSetFile(fixture("sets/ring-format-2.json"), {});
        QCOMPARE(second.set->hash(), "480321e7b59e35fb");
        QCOMPARE(second.heading.identity, "5f1c0e7a9b3d4c26a8e4d07b61f29c35");
    }

    void aCellNeverRunsAsAFormula() {
        for (const std::string name : {"=1+1", "'=x", "@home, \"sweet\"", "-2"}) {
            const CardSetPtr set =
                withCardValue(*CardSet::builtIn(GameId::Ring), "jab", "name.en", name);
            QVERIFY(fitsPattern(cardsCsv(*set), "jab,1,\"?'"));
            QCOMPARE(readText(cardsCsv(*set)).set->find("jab")->name.in("en"), name);
        }
    }

    void aTableReadsAsPeopleSaveIt() {
        const EnglishReading reading =
            readText("Mes cartes;;;\r\n\r\n"
                     "Name;Kind;Cost;Max;Family;Damage;Only card;Idea\r\n"
                     "\"Coup d'éclat; fort\";Attack;3,0;30;Hook;4.0;oui;x\r\n"
                     ";;;;;;;\r\n");
        QCOMPARE(reading.problems, Strings{});
        const CardInfo& card = reading.set->cards().front();
        QCOMPARE(card.id, "coup-d-eclat-fort");
        QCOMPARE(card.name.in("fr"), "Coup d'éclat; fort");
        QCOMPARE(card.text.in("en"), "Hook, 4♥. Must be your only card this turn.");
        QCOMPARE(card.cost, 3);
        QCOMPARE(card.standardCopies, 30);
        QCOMPARE(reading.notes, Strings{"the column 'Idea' was passed over"});
    }

    void everyFaultIsListedWithItsCardAndField() {
        Json document = ringDocument();
        document["rules"]["life"] = 0;
        document["cards"][0]["cost"] = "two";
        document["cards"][2]["id"] = "One Two";
        document["cards"][3]["damge"] = 1;
        QVERIFY(eachContains(readText(jsonLine(document)).problems,
                             {"set.rules.life: must be", "card jab.cost", "set.cards[2].id",
                              "hook: unknown field 'damge'"}));
        QVERIFY(eachContains(
            readText("id,name,kind,cost,family,damage\nbig,Big,attack,1.5,hook,2").problems,
            {"card big.cost: must be a whole number"}));
    }

    void whatIsNoSetIsRefusedWithTheCause() {
        const std::map<std::string, std::string> causes{
            {" \n", "empty"},
            {"[1]", "must be a JSON object"},
            {"{\"format\":1,", "not JSON"},
            {"{\"format\":4}", "newer version"},
            {R"({"format":1,"game":"ring","name":"A","cards":[1,{"target":3}]})", "set.cards[0]"},
            {"3 Jab\n", "neither JSON nor a table"},
            {std::string("\x89PNG\0\0\1\2\3", 9), "not a text file"}};
        for (const auto& [text, cause] : causes)
            QVERIFY(anyContains(readText(text).problems, cause));
    }

    void pastedCardsGetNumbersUpToTheLimit() {
        Json document = ringDocument();
        const auto paste = [&] {
            Json card = document["cards"][0];
            card["id"] = "copy-" + std::to_string(document["cards"].size());
            document["cards"].insert(document["cards"].begin(), card);
        };
        paste();
        QCOMPARE(readText(jsonLine(document)).set->find("jab")->number, 1);
        document["cards"][0].erase("number");
        while (document["cards"].size() < kMaxCardsInSet)
            paste();
        const EnglishReading full = readText(jsonLine(document));
        QCOMPARE(full.set->cards().back().number, kMaxCardsInSet);
        QCOMPARE(full.set->standardDeck().size(), 40U);
        paste();
        QVERIFY(eachContains(readText(jsonLine(document)).problems, {"the most is 500"}));
    }
};
RR_TEST_CLASS(SetFiles);

} // namespace
} // namespace rr::test

#include "set_file_test.moc"
