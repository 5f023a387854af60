#include "engine/cards/card_search.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_writer.h"
#include "tests/engine/decks/reading.h"

// Lists from other tools, lists that could be misread, and sets with awkward names.
namespace rr::test {
namespace {

using Texts = std::initializer_list<std::string_view>;

const CardCounts kQuickHands{{"jab", 3}, {"cross", 2}};

void expectRead(const CardCounts& cards, Texts lists, std::string_view name = "",
                bool hasSideboard = false) {
    for (const std::string_view list : lists) {
        const DeckReading reading = readList(list);
        const FailureNote note(list);
        QCOMPARE(reading.deck.cards, cards);
        QCOMPARE(reading.deck.name, name);
        QCOMPARE(sentences(reading.problems), Strings{});
        if (hasSideboard) {
            QVERIFY(eachContains(sentences(reading.notes), {"left out"}));
        }
    }
}

void expectProblem(std::string_view cause, Texts lists) {
    for (const std::string_view list : lists)
        QVERIFY2(anyContains(sentences(readList(list).problems), cause), about(list));
}

/// Ring, with its first cards under these names.
CardSetPtr ringWithNames(const std::vector<std::string>& names) {
    Json json = CardSet::builtIn(GameId::Ring)->json();
    json["name"] = "Renamed";
    for (std::size_t card = 0; card < names.size(); ++card)
        json["cards"][card]["name"] = {{"en", names[card]}};
    return CardSet::parse(json);
}

class OtherTools : public QObject {
    Q_OBJECT

private slots:
    void spreadsheets() {
        expectRead(
            kQuickHands,
            {("\"Count\",\"Tradelist Count\",\"Name\",\"Edition\"\n\"3\",\"0\",\"Jab\",\"rng\"\n"
              "\"2\",\"1\",\"Cross\",\"rng\""),
             "Tradelist Count,Count,Name\n1,3,Jab\n1,2,Cross",
             ("Binder Name,Name,Set name,Collector number,Quantity,ManaBox ID\n"
              "Hook,Jab,Slip,1,3,77\nHook,Cross,Slip,2,2,78"),
             "amount,card_name,is_foil,set_id\n3,Jab,0,5\n2,Cross,1,5",
             "```csv\nCount,Card\n3,Jab\n2,Cross\n```"});
        expectRead(kQuickHands,
                   {"Board,Qty,Name,Printing\nmain,3,Jab,RNG\nside,2,Block,RNG\nmain,2,Cross,RNG",
                    "Card Name,Quantity,ID #,Sideboarded\nJab,3,9,No\nBlock,1,8,Yes\nCross,2,7,No",
                    "Quantity,Name,Category\n3,Jab,Attack\n1,Block,Maybeboard\n2,Cross,Attack",
                    "Card,Main,Sideboard\nJab,3,0\nCross,2,1",
                    "Card,Main,Side\nJab,3,\nCross,2,\nHook,,1",
                    "Count;Card\n3;Jab\n2;Cross\nRéserve;\n1;Block"},
                   "", true);
    }

    void textExports() {
        expectRead(kQuickHands,
                   {"3 Jab (RNG) 1 *F*\n2 Cross (RNG) 2a #fast #!mine",
                    "3x Jab (rng) 1 [Attack,Hook] ^Have,#37d67a^\n2x Cross (rng) [Draw]",
                    "//Main\n3 [RNG#1] Jab #best\n2 [RNG:2] Cross", "3 Jab RNG 1\n2 Cross RNG 2",
                    "* 3x [Jab](https://example.org/jab)\n* 2x [[Cross]]",
                    "3x (1) Jab\n2x (2) Cross"});
        expectRead(
            kQuickHands,
            {"About\nName Quick\n\nDeck\n3 Jab (RNG) 1\n2 Cross (RNG) 2\n\nSideboard\n"
             "2 Block (RNG) 11",
             "[metadata]\nName=Quick\nDeck Type=constructed\n[Main]\n3 Jab|RNG|1\n2 Cross|RNG\n"
             "[Sideboard]\n1 Block|RNG|1",
             "NAME:Quick\n3 [RNG:1] Jab\n2 [RNG:2] Cross\nSB: 1 [RNG:11] Block\n"
             "LAYOUT MAIN:(1,1)(NONE,false,50)|([RNG:1],[RNG:1])"},
            "Quick", true);
        expectRead(
            kQuickHands,
            {"### Quick\n# Class: Boxer\n#\n# 3x (1) Jab\n# 2x (2) Cross\n#\nAAECAa0GAA==\n#"},
            "Quick");
        expectProblem("unknown card 'Jabb'; the nearest is Jab",
                      {"3 Jabb (RNG) 1", "# 3x (1) Jabb"});
    }

    void xml() {
        expectRead(kQuickHands,
                   {R"(<?xml version="1.0"?><cockatrice_deck><deckname>A &amp; B</deckname>
                   <zone name="main"><card number="3" name="Jab"/><card number="2" name="Cross"/>
                   </zone><zone name="side"><card number="1" name="Block"/></zone></cockatrice_deck>)"},
                   "A & B", true);
        expectRead(kQuickHands,
                   {R"(<Deck><Cards Quantity="3" Sideboard="false" Name="Jab"/><Cards Quantity="2"
                   Name="Cross"/><Cards Quantity="1" Sideboard="true" Name="Jab"/></Deck>)",
                    R"(<deck><section name="Main"><card qty="3">Jab</card><card qty="2">Cross</card>
                   </section><section name="Sideboard"><card qty="1">Hook</card></section></deck>)"},
                   "", true);
        expectProblem("cut off", {R"(<deck><card number="3" name="Jab"/><card num)"});
        expectProblem("line 2: unknown card 'Jabb'",
                      {"<deck>\n<card number='3' name='Jabb'/></deck>"});
    }
};
RR_TEST_CLASS(OtherTools);

class ListLayout : public QObject {
    Q_OBJECT

private slots:
    void sideboardsAreLeftOutWithANote() {
        for (const char* rest : {"Maybeboard:\n1 Hook", "Réserve :\n1 Hook", "Sideboard\n1 Recruit",
                                 "// Sideboard\n1 Jab", "SB: 1 Jab", "SB:  1 Hook",
                                 "## Sideboard (1)\n### Attacks\n1 Hook", "SIDEBOARD: 1\nHook",
                                 "**Side deck**\nVs rush:\n1 Hok",
                                 "1x Hook (rng) [Maybeboard{noDeck}{noPrice},Attack]"})
            expectRead(kQuickHands, {std::string("3 Jab\n2 Cross\n\n") + rest}, "", true);
        expectRead(kQuickHands,
                   {"Sideboard\n1 Hook\nDeck\n3 Jab\n2 Cross",
                    "//Maybe\n1 Hook\n//Main\n3 Jab\n2 Cross", "3 Jab\nSB: 1 Hook\n2 Cross"},
                   "", true);
    }

    void numberedLinesAreNoCounts() {
        expectRead({{"jab", 1}, {"cross", 1}, {"hook", 1}},
                   {"1. Jab\n2. Cross\n3. Hook", "1) Jab\n2) Cross\n3) Hook",
                    "1.\tJab\n2.\tCross\n3.\tHook", "1. Jab\n1. Cross\n1. Hook",
                    "1.Jab\n2.Cross\nHooks\n1.Hook"});
        expectRead({{"jab", 1}, {"cross", 2}, {"hook", 3}}, {"1 Jab\n2 Cross\n3 Hook"});
        expectProblem("unclear", {"3. Jab\n2. Cross", "2) Jab"});
        expectProblem("number the lines",
                      {"1 - Jab\n2 - Cross\n3 - Hook", "#,Card\n1,Jab\n2,Cross\n3,Hook",
                       "1 Jab\n2 Cross\n3 Hook\n4 Slip\n5 Block"});
    }

    void twoDecksAreNeverMerged() {
        expectProblem("side by side",
                      {"Count,Card,Count,Card\n3,Jab,2,Slip\n2,Cross,2,Block",
                       "Carte;Qté;;Carte;Qté\nJab;3;;Slipp;2", "3,Jab,2,Jab", "3 Jab\t2 Slip"});
        expectProblem("(Rush, Control)", {"Card,Rush,Control\nJab,3,1\nCross,,2\nHook,2,0",
                                          "Card,Rush,Control\nJab,3,\nCross,,2"});
        expectProblem("several columns",
                      {"Jab,3,1\nCross,,3\nHook,2,0", "Card,Deck 1,Deck 2\nJab,3,1",
                       "Name,Count A,Count B\nJab,3,1"});
        expectProblem("second deck",
                      {"Deck\n3 Jab\n\nDeck\n2 Jab", "Deck A:\n3 Jab\nDeck B:\n2 Jab",
                       "Deck,Card,Count\nA,Jab,3\nB,Jab,2"});
        const DeckReading two = readList("Name: A\n3 Jab\n\nName: B\n2 Jab\n2 Cross");
        QCOMPARE(two.deck, (Deck{GameId::Ring, "A", {{"jab", 3}}}));
        QVERIFY(eachContains(sentences(two.problems), {"line 4: a second deck"}));
    }

    void anEmptyCellIsNoCount() {
        expectProblem("Jab has no count",
                      {"Jab,\nCross,2", ";Jab\n2;Cross", "Card,Rush\nJab,\nHook,2"});
        expectRead({{"jab", 1}, {"cross", 1}}, {"Jab,\nCross,"});
    }
};
RR_TEST_CLASS(ListLayout);

class ListNames : public QObject {
    Q_OBJECT

private slots:
    void plurals() {
        expectRead({{"recruit", 7}, {"thief", 2}, {"deep-mine", 3}},
                   {"7 recrues\n2 Cheese Thieves\n3 deep mines",
                    "Recruits x7\nCheese Thieves: 2\nDeep Mines;3"});
        expectRead(
            {{"cross", 2}, {"hook", 3}, {"haymaker", 1}},
            {"2 Crosses\n3 Hooks\n1 coups de massue", "2 Cross\nHooks: 4\nHooks x3\nHaymaker"});
        expectProblem("unclear", {"Jabs: 3\nHooks: 2"});
    }

    void noBuiltInNameFitsTwoCardsHoweverLoosely() {
        for (const CardSetPtr& set : bothSets()) {
            for (const CardInfo& card : set->cards()) {
                for (const auto& [language, name] : card.name.byLanguage)
                    QCOMPARE(sentences(readList("1 " + folded(name) + '!').problems), Strings{});
            }
        }
    }

    void theExactNameWinsAndALooseOneMustFitOneCard() {
        const std::array sets{
            ringWithNames({"カード", "ガード", "Бой", "Бои", "काम", "कम", "Jab Two", "Jab Two+",
                           "Pêche", "Péché", "Pêche #2", "Pêche 2"})};
        QCOMPARE(readDeck("3 ガード\n2 Бои\nकम;1\nJab Two+ x3\n2 - PE\u0301CHE\u0301\n1 Pêche #2\n"
                          "Pêche (2)",
                          sets)
                     .deck.cards,
                 (CardCounts{{"cross", 3},
                             {"hook", 2},
                             {"haymaker", 1},
                             {"overhand", 3},
                             {"slip", 2},
                             {"block", 1},
                             {"remise", 2}}));
        const DeckReading loose = readDeck("2 Peche", sets);
        QCOMPARE(loose.deck.cards, CardCounts{});
        QVERIFY(eachContains(sentences(loose.problems), {"fits two cards"}));
    }

    void everyExportReadsBackAndHoldsNoFormulaOrControl() {
        const std::array sets{ringWithNames({"X",
                                             "3",
                                             "x2 Jab # no",
                                             "Total",
                                             "A, \"B\"; C|D",
                                             "Name: foo",
                                             "Deck",
                                             "Card",
                                             "=1+1",
                                             " =2+2",
                                             "x;=4+4",
                                             "\x1B[31mRed\a",
                                             "line1\nline2",
                                             "\u200B",
                                             "Twin",
                                             "Twin",
                                             "jab",
                                             "Sideboard",
                                             "🥊",
                                             "Count"})};
        const Deck deck{GameId::Ring, "Odd", countCards(sets[0]->standardDeck())};
        for (const std::string& list : {deckText(*sets[0], deck), deckCsv(*sets[0], deck),
                                        deckCsv(*sets[0], deck, "fr", ';')}) {
            const DeckReading reading = readDeck(list, sets);
            const FailureNote note(list);
            QCOMPARE(reading.deck, deck);
            QVERIFY(reading.problems.empty() && reading.notes.empty());
            QCOMPARE(withControlsEscaped(list), list);
            for (const char* formula : {",=", ";=", ", =", "; =", "\"="}) {
                if (!list.starts_with("Name: Odd\n")) {
                    QCOMPARE(list.find(formula), std::string::npos);
                }
            }
        }
    }
};
RR_TEST_CLASS(ListNames);

class MangledCodes : public QObject {
    Q_OBJECT

private slots:
    void areRead() {
        const CardCounts standard = countCards(CardSet::builtIn(GameId::Affinage)->standardDeck());
        expectRead(standard,
                   {"Here it is: RR1-AFFINAGE-0M6614152010000\n2100000010030X016HF",
                    "> RR1-AFFINAGE-\r\n> 0M66141520100002100=\r\n> 000010030X016HF thanks",
                    "RR1–AFFINAGE‑0M66141520100002100000010030×016HF",
                    "Rr1 - Affinage - 0M66 1415 2010 0002 1000 0001 0030 X016 HF",
                    "RR1\\-AFFINAGE\\-OM66l4I520100002100000010030-\nX016HF"});
        expectProblem("damaged", {"RR1-AFFINAGE-0M6614152010000\n2100000010030X016HE"});
    }
};
RR_TEST_CLASS(MangledCodes);

class SearchSigns : public QObject {
    Q_OBJECT

private slots:
    void signsAndRangesCount() {
        const auto ids = [](GameId game, std::string_view query) {
            std::vector<std::string> found;
            for (const CardInfo* card : CardSearch(CardSet::builtIn(game)).find(parseQuery(query)))
                found.push_back(card->id);
            return found;
        };
        QCOMPARE(ids(GameId::Affinage, "cost=>3"), ids(GameId::Affinage, "cost>=3"));
        QCOMPARE(ids(GameId::Affinage, "cost=<1"), ids(GameId::Affinage, "cost<=1"));
        for (const char* query : {"\"-1 defence\"", "text:\"−1 def\"", "\"-1\""}) {
            const FailureNote note(query);
            QCOMPARE(ids(GameId::Affinage, query), Strings{"mould"});
        }
        QCOMPARE(ids(GameId::Affinage, "\"+1 defence\""), Strings{"armour"});
        QCOMPARE(ids(GameId::Ring, "3♥"), (Strings{"uppercut", "overhand"}));
        QCOMPARE(ids(GameId::Affinage, "kind:chief cost:1"), (Strings{"elder", "wanderer"}));
    }
};
RR_TEST_CLASS(SearchSigns);

} // namespace
} // namespace rr::test

#include "list_sources_test.moc"
