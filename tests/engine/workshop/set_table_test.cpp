#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "tests/engine/support.h"
#include "tests/engine/workshop/set_reading.h"

namespace rr::test {
namespace {

const CardSet& builtInRing() {
    return *CardSet::builtIn(GameId::Ring);
}

/// The built-in set's table, with one piece of its text replaced.
std::string tableWith(GameId game, std::string_view before, std::string_view after) {
    std::string table = sets::cardsCsv(*CardSet::builtIn(game));
    return table.replace(table.find(before), before.size(), after);
}

std::string punchTable(const std::vector<std::string>& names) {
    std::string table = "name,kind,cost,max,family,damage\n";
    for (const std::string& name : names)
        table += name + ",attack,1,30,hook,1\n";
    return table;
}

const CardInfo& cardNamed(const CardSetPtr& set, const std::string& name) {
    for (const CardInfo& card : set->cards()) {
        if (card.name.in("en") == name)
            return card;
    }
    throw std::out_of_range(name);
}

class SetTables : public QObject {
    Q_OBJECT

private slots:
    void frenchTitlesAndValuesAreRead() {
        const EnglishReading ring = readText("nom;type;coût;deck;max;famille;dégâts;arrête\n"
                                             "Pichenette;attaque;1;30;30;direct;2\n"
                                             "Garde;Esquive;1;0;3;;;directs et crochets\n");
        QCOMPARE(ring.problems, Strings{});
        QCOMPARE(ring.set->find("pichenette")->family, "straight");
        QCOMPARE(ring.set->find("pichenette")->damage, 2);
        QCOMPARE(ring.set->find("garde")->stops, (Strings{"straight", "hook"}));

        const EnglishReading affinage = readText(
            "Nom;Type;Coût;Max;Attaque;Défense;Capacités;Commence en main\n"
            "Roi;chef;0;0;1;0;hors d’âge;oui\nArchère;troupe;2;30;2;-1;toute ligne, giclée\n");
        QCOMPARE(affinage.problems, Strings{});
        QCOMPARE(affinage.set->find("archere")->defence, -1);
        QCOMPARE(affinage.set->find("archere")->keywords, (Strings{"any-line", "splash"}));
    }

    void aWholeNumberIsReadInAnyFormThatLeavesNoDoubt() {
        const auto costing = [](const std::string& cell) {
            return readText("name;kind;cost;max;family;damage\nBig;attack;" + cell + ";30;hook;1")
                .set;
        };
        for (const char* cell : {"12", "+12", "12,00", "1.20E+01", "1,2e1"}) {
            const FailureNote note(cell);
            QCOMPARE(costing(cell)->find("big")->cost, 12);
        }
        for (const char* cell : {"1,000", "1.5", "NaN", "inf", "1e99", "--1", "2 pts"}) {
            const FailureNote note(cell);
            QCOMPARE(costing(cell), nullptr);
        }
    }

    void aNearMissIsRead() {
        using enum GameId;
        for (const auto& [game, title, typed] : {std::tuple{Ring, ",draws,", ",draw,"},
                                                 {Ring, ",damage,", ",damgae,"},
                                                 {Ring, "name.en", "\"Name\n(EN)\""},
                                                 {Affinage, ",traits,", ",trait,"},
                                                 {Affinage, ",defence,", ",defense,"},
                                                 {Affinage, "effect1.amount", "Effet 1 valeur"}}) {
            const EnglishReading reading = readText(tableWith(game, title, typed));
            const FailureNote note(typed);
            QCOMPARE(reading.problems, Strings{});
            QCOMPARE(reading.set->hash(), CardSet::builtIn(game)->hash());
        }
    }

    void figuresAreNeverPassedOverUnasked() {
        QVERIFY(eachContains(readText(tableWith(GameId::Ring, ",draws,", ",extra,")).problems,
                             {"line 2: the column 'extra' holds figures"}));
        QVERIFY(eachContains(readText(tableWith(GameId::Ring, ",draws,", ",,")).problems,
                             {"column 19 holds figures, but has no title"}));
        QVERIFY(eachContains(readText(tableWith(GameId::Ring, ",draws,", ",cost,")).problems,
                             {"two columns"}));
        QCOMPARE(
            readText("name,kind,cost,max,family,damage,# rating\nA,attack,1,30,hook,1,5").problems,
            Strings{});
    }

    void aRowIsNeverDroppedInSilence() {
        const std::string table = punchTable({"Big"});
        QVERIFY(eachContains(readText(table + "\"Low,attack,1,30,hook,1\"\n").problems,
                             {"line 3: the whole row lies in one cell"}));
        QVERIFY(eachContains(readText(table + "Low\nHigh,,2\n").problems,
                             {"line 3: a card needs a kind", "line 4"}));
        const auto found = readText(table + "Low,kick,1\n").problems;
        QCOMPARE(found.size(), 1);
        QVERIFY(contains(found[0], "line 3"));
        QVERIFY(contains(found[0], "'kick'"));
        QCOMPARE(readText("Aim,attack,1,30,hook,1\n" + table).set->cards().size(), 2U);
        QCOMPARE(readText(table + "Dodges\n# to do\nTotal,,1,30\n").set->cards().size(), 1U);
    }

    void theCauseOfARefusalIsTheTrueOne() {
        const std::string json = jsonLine(builtInRing().json());
        QVERIFY(eachContains(readText(punchTable({})).problems, {"header but no cards"}));
        for (const char* comment : {"// mine\n", "# mine\n", "/* mine */ ", "```json\n"})
            QVERIFY(eachContains(readText(comment + json).problems, {"before the JSON"}));
        const auto found = readText("name,kind,cost\nA,kick,1").problems;
        QCOMPARE(found.size(), 1);
        QVERIFY(contains(found[0], "line 2"));
        QVERIFY(contains(found[0], "troop"));
        QVERIFY(contains(found[0], "dodge"));
        for (const char* key : {R"("cost":5,)", R"("c\u006fst":5,)"}) {
            std::string repeated = json;
            repeated.insert(repeated.find(R"("cost")"), key);
            QVERIFY(eachContains(readText(repeated).problems, {"'cost' is given twice"}));
        }
    }

    void textComesBackAsItWas() {
        for (const std::string words : {"Two\nlines", " =2+2", "1-2", "a;b, \"c\""}) {
            const CardSetPtr set = sets::withCardValue(builtInRing(), "jab", "flavour.en", words);
            for (const char separator : {',', ';'})
                QCOMPARE(
                    readText(sets::cardsCsv(*set, separator)).set->find("jab")->flavour.in("en"),
                    words);
        }
    }

    void otherLanguagesOutlastATableAndAnEdit() {
        const CardSetPtr set =
            readText("name,name.es,kind,cost,max,family,damage\nBig,Grande,attack,1,30,hook,1").set;
        QCOMPARE(readText(sets::cardsCsv(*set), set).set->find("big")->name.in("es"), "Grande");
        QCOMPARE(sets::withCardValue(*set, "big", "cost", 2)->find("big")->name.in("es"), "Grande");
    }

    void idsFollowNamesAndNotRows() {
        std::vector<std::string> names{"Удар",
                                       "Хук",
                                       "Jab Удар",
                                       "Jab Хук",
                                       "Pêche",
                                       "Péché",
                                       "Two",
                                       "Two+",
                                       "🔥",
                                       "💧",
                                       std::string(50, 'a') + 'x',
                                       std::string(50, 'a') + 'y'};
        const CardSetPtr first = readText(punchTable(names)).set;
        std::ranges::reverse(names);
        const CardSetPtr reversed = readText(punchTable(names)).set;
        for (const std::string& name : names) {
            const FailureNote note(name);
            QCOMPARE(cardNamed(first, name).id, cardNamed(reversed, name).id);
        }

        const CardSetPtr earlier = readText(punchTable({"Péché", "Удар"})).set;
        const CardSetPtr later = readText(punchTable(names), earlier).set;
        for (const char* name : {"Péché", "Удар"}) {
            QCOMPARE(cardNamed(later, name).id, cardNamed(earlier, name).id);
            QCOMPARE(cardNamed(later, name).number, cardNamed(earlier, name).number);
        }
        QVERIFY(eachContains(readText(punchTable({"Twin", "Twin"})).problems,
                             {"line 3: another card is named"}));
    }
};
RR_TEST_CLASS(SetTables);

} // namespace
} // namespace rr::test

#include "set_table_test.moc"
