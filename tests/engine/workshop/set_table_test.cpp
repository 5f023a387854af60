#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "tests/engine/support.h"
#include "tests/engine/workshop/set_reading.h"

namespace rr::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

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

TEST(SetTables, FrenchTitlesAndValuesAreRead) {
    const EnglishReading ring = readText("nom;type;coût;deck;max;famille;dégâts;arrête\n"
                                         "Pichenette;attaque;1;30;30;direct;2\n"
                                         "Garde;Esquive;1;0;3;;;directs et crochets\n");
    ASSERT_THAT(ring.problems, IsEmpty());
    EXPECT_EQ(ring.set->find("pichenette")->family, "straight");
    EXPECT_EQ(ring.set->find("pichenette")->damage, 2);
    EXPECT_THAT(ring.set->find("garde")->stops, ElementsAre("straight", "hook"));

    const EnglishReading affinage =
        readText("Nom;Type;Coût;Max;Attaque;Défense;Capacités;Commence en main\n"
                 "Roi;chef;0;0;1;0;hors d’âge;oui\nArchère;troupe;2;30;2;-1;toute ligne, giclée\n");
    ASSERT_THAT(affinage.problems, IsEmpty());
    EXPECT_EQ(affinage.set->find("archere")->defence, -1);
    EXPECT_THAT(affinage.set->find("archere")->keywords, ElementsAre("any-line", "splash"));
}

TEST(SetTables, AWholeNumberIsReadInAnyFormThatLeavesNoDoubt) {
    const auto costing = [](const std::string& cell) {
        return readText("name;kind;cost;max;family;damage\nBig;attack;" + cell + ";30;hook;1").set;
    };
    for (const char* cell : {"12", "+12", "12,00", "1.20E+01", "1,2e1"})
        EXPECT_EQ(costing(cell)->find("big")->cost, 12) << cell;
    for (const char* cell : {"1,000", "1.5", "NaN", "inf", "1e99", "--1", "2 pts"})
        EXPECT_EQ(costing(cell), nullptr) << cell;
}

TEST(SetTables, ANearMissIsRead) {
    using enum GameId;
    for (const auto& [game, title, typed] : {std::tuple{Ring, ",draws,", ",draw,"},
                                             {Ring, ",damage,", ",damgae,"},
                                             {Ring, "name.en", "\"Name\n(EN)\""},
                                             {Affinage, ",traits,", ",trait,"},
                                             {Affinage, ",defence,", ",defense,"},
                                             {Affinage, "effect1.amount", "Effet 1 valeur"}}) {
        const EnglishReading reading = readText(tableWith(game, title, typed));
        ASSERT_THAT(reading.problems, IsEmpty()) << typed;
        EXPECT_EQ(reading.set->hash(), CardSet::builtIn(game)->hash()) << typed;
    }
}

TEST(SetTables, FiguresAreNeverPassedOverUnasked) {
    EXPECT_THAT(readText(tableWith(GameId::Ring, ",draws,", ",extra,")).problems,
                ElementsAre(HasSubstr("line 2: the column 'extra' holds figures")));
    EXPECT_THAT(readText(tableWith(GameId::Ring, ",draws,", ",,")).problems,
                ElementsAre(HasSubstr("column 19 holds figures, but has no title")));
    EXPECT_THAT(readText(tableWith(GameId::Ring, ",draws,", ",cost,")).problems,
                ElementsAre(HasSubstr("two columns")));
    EXPECT_THAT(
        readText("name,kind,cost,max,family,damage,# rating\nA,attack,1,30,hook,1,5").problems,
        IsEmpty());
}

TEST(SetTables, ARowIsNeverDroppedInSilence) {
    const std::string table = punchTable({"Big"});
    EXPECT_THAT(readText(table + "\"Low,attack,1,30,hook,1\"\n").problems,
                ElementsAre(HasSubstr("line 3: the whole row lies in one cell")));
    EXPECT_THAT(readText(table + "Low\nHigh,,2\n").problems,
                ElementsAre(HasSubstr("line 3: a card needs a kind"), HasSubstr("line 4")));
    EXPECT_THAT(readText(table + "Low,kick,1\n").problems,
                ElementsAre(AllOf(HasSubstr("line 3"), HasSubstr("'kick'"))));
    EXPECT_EQ(readText("Aim,attack,1,30,hook,1\n" + table).set->cards().size(), 2U);
    EXPECT_EQ(readText(table + "Dodges\n# to do\nTotal,,1,30\n").set->cards().size(), 1U);
}

TEST(SetTables, TheCauseOfARefusalIsTheTrueOne) {
    const std::string json = jsonLine(builtInRing().json());
    EXPECT_THAT(readText(punchTable({})).problems, ElementsAre(HasSubstr("header but no cards")));
    for (const char* comment : {"// mine\n", "# mine\n", "/* mine */ ", "```json\n"})
        EXPECT_THAT(readText(comment + json).problems, ElementsAre(HasSubstr("before the JSON")));
    EXPECT_THAT(readText("name,kind,cost\nA,kick,1").problems,
                ElementsAre(AllOf(HasSubstr("line 2"), HasSubstr("troop"), HasSubstr("dodge"))));
    for (const char* key : {R"("cost":5,)", R"("c\u006fst":5,)"}) {
        std::string repeated = json;
        repeated.insert(repeated.find(R"("cost")"), key);
        EXPECT_THAT(readText(repeated).problems, ElementsAre(HasSubstr("'cost' is given twice")));
    }
}

TEST(SetTables, TextComesBackAsItWas) {
    for (const std::string words : {"Two\nlines", " =2+2", "1-2", "a;b, \"c\""}) {
        const CardSetPtr set = sets::withCardValue(builtInRing(), "jab", "flavour.en", words);
        for (const char separator : {',', ';'})
            EXPECT_EQ(readText(sets::cardsCsv(*set, separator)).set->find("jab")->flavour.in("en"),
                      words);
    }
}

TEST(SetTables, OtherLanguagesOutlastATableAndAnEdit) {
    const CardSetPtr set =
        readText("name,name.es,kind,cost,max,family,damage\nBig,Grande,attack,1,30,hook,1").set;
    EXPECT_EQ(readText(sets::cardsCsv(*set), set).set->find("big")->name.in("es"), "Grande");
    EXPECT_EQ(sets::withCardValue(*set, "big", "cost", 2)->find("big")->name.in("es"), "Grande");
}

TEST(SetTables, IdsFollowNamesAndNotRows) {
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
    for (const std::string& name : names)
        EXPECT_EQ(cardNamed(first, name).id, cardNamed(reversed, name).id) << name;

    const CardSetPtr earlier = readText(punchTable({"Péché", "Удар"})).set;
    const CardSetPtr later = readText(punchTable(names), earlier).set;
    for (const char* name : {"Péché", "Удар"}) {
        EXPECT_EQ(cardNamed(later, name).id, cardNamed(earlier, name).id);
        EXPECT_EQ(cardNamed(later, name).number, cardNamed(earlier, name).number);
    }
    EXPECT_THAT(readText(punchTable({"Twin", "Twin"})).problems,
                ElementsAre(HasSubstr("line 3: another card is named")));
}

} // namespace
} // namespace rr::test
