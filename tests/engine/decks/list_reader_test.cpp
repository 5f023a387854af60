#include "engine/cards/card_names.h"
#include "tests/engine/decks/reading.h"

namespace rr::test {
namespace {

using namespace std::string_literals;
using Lists = std::initializer_list<std::string_view>;

void expectAllGive(const CardCounts& cards, Lists lists, std::string_view name = "") {
    for (const std::string_view list : lists) {
        const DeckReading reading = readList(list);
        const FailureNote note(list);
        QCOMPARE(reading.deck.cards, cards);
        QCOMPARE(reading.deck.name, name);
        QCOMPARE(sentences(reading.problems), Strings{});
    }
}

/// Each list adds nothing to "1 Cross", and has this one problem.
void expectAllRefused(std::string_view problem, Lists lists) {
    for (const std::string_view list : lists) {
        const DeckReading reading = readList("1 Cross\n" + std::string(list));
        const FailureNote note(list);
        QCOMPARE(reading.deck.cards, (CardCounts{{"cross", 1}}));
        QVERIFY(eachContains(sentences(reading.problems), {problem}));
    }
}

class ListReader : public QObject {
    Q_OBJECT

private slots:
    void counts() {
        expectAllGive({{"jab", 3}},
                      {"3 Jab",   "3x Jab",         "3 x Jab",       "3X Jab",     "3× Jab",
                       "x3 Jab",  "Jab x3",         "Jab x 3",       "Jab (3)",    "Jab 3",
                       "Jab: 3",  "Jab : 3",        "Jab ×3",        "Jab 3x",     "Jab (x3)",
                       "3xJab",   "3 - Jab",        "Jab - 3",       "Jab = 3",    "(3) Jab",
                       "Jab [3]", "3.0 Jab",        "Jab 3,0",       "3,0 Jab",    "03 Jab",
                       "３ Jab",  "Jab.....3",      "1. Jab x3",     "1) 3 Jab",   "3 \"Jab\"",
                       "3 Jab,",  "3 Jab\n0 Cross", "Jab\nJab\nJab", "2 Jab\nJab", "2 Jab, 1 Jab",
                       "3 * Jab"});
        expectAllGive({{"wax", 1}},
                      {"Wax 1", "Wax x1", "Wax x 1", "1 Wax", "Wax", "1x wax", "Wax: 1"});
        expectAllGive({{"hasten", 2}},
                      {"Coup de vieux 2", "Coup de vieux x2", "Coup de vieux (2)"});
    }

    void everyNameOfEveryCard() {
        for (const CardSetPtr& set : bothSets()) {
            std::string list;
            CardCounts cards;
            for (const CardInfo& card : set->cards()) {
                for (const std::string_view view : namesOf(card)) {
                    const std::string name(view);
                    if (card.starting)
                        continue;
                    for (const std::string& line :
                         {name, "2 " + name, name + " x3", name + ",4", "5," + name,
                          "\"" + name + "\";6", "7\t" + name})
                        list.append(line).append("\n");
                    cards[card.id] += 28;
                }
            }
            expectAllGive(cards, {list});
            QCOMPARE(readList(list).deck.game, set->game());
        }
    }

    void spellings() {
        expectAllGive({{"veteran", 2}}, {"2 VÉTÉRAN", "2 Ve\u0301te\u0301ran", "2 veteran",
                                         "2 Troupe resistante et assaillante"});
        expectAllGive({{"sponge", 1}},
                      {"Coup d’éponge", "coup d'eponge", "Coup d eponge", "Coup dʼéponge",
                       "Coup d´éponge", "cold-sponge", "Cold\u00A0 Sponge"});
        expectAllGive({{"one-two", 1}}, {"One Two", "une deux", "One‑Two", "one_two"});
        expectAllGive({{"stand-down", 2}},
                      {"2 Repos, soldat !", "Repos, soldat\u202F! x2", "2 repos soldat",
                       "Repos, soldat!,2", "2,Repos, soldat !"});
    }

    void whatSurroundsTheCards() {
        const CardCounts cards{{"jab", 3}, {"cross", 1}};
        expectAllGive(cards,
                      {"\n\n- 3 Jab\n\n* Cross\n", "•3 Jab\n\t  •\tCross",
                       "\t3\u00A0Jab\u00A0\n-Cross",
                       "# Hook\n3 Jab # not Sway, Hook\n// 2 Hook\nCross // x2",
                       "Deck\nTroops (12)\n3 Jab\n## Ripostes\n[Main]\nSorts :\nCross",
                       "**Attacks**\n3 Jab\n-----\nRécupérations (0 cartes)\nEarly game:\nCross",
                       "Deck: 4\nAttaques : 4\n3 Jab\nCross\nTotal: 4", "3 Jab\nCross\n4 cards",
                       "```\n3 Jab\nCross\n```", "3 Jab\rCross\r", "3 Jab\r\nCross\r\n\x1A",
                       "3 Jab\t# best\nCross\t// Hook"});
        expectAllGive(cards,
                      {"Name: Rush\n3 Jab\nCross", "Nom\u00A0: Rush\n3 Jab\nCross",
                       "\nRush\n3 Jab\nCross", "3 Jab\nCross\nDeck name: Rush",
                       "Rush;;\nQté;Carte\n3;Jab\n1;Cross", "Name: Rush,,\n3,Jab,\n1,Cross,",
                       "Name,Rush\nJab,3\nCross,1", "Name:;Rush;\nJab;3;\nCross;1;",
                       "\"Rush\",\"\"\n\"Jab\",\"3\"\n\"Cross\",\"1\"",
                       "Rush\nSaved on 2 May\n\ncount\tname\n3\tJab\n1\tCross"},
                      "Rush");
        expectAllGive(cards, {"Rush, again 2024\n3 Jab\nCross"}, "Rush, again 2024");
        expectAllGive(cards, {"Rush v2\n3 Jab\nCross"}, "Rush v2");
        expectAllGive(cards, {"Name: 3 Jab, #1;\n3 Jab\nCross"}, "3 Jab, #1;");
    }

    void spreadsheets() {
        expectAllGive(
            {{"jab", 3}, {"haymaker", 1}, {"slip", 2}},
            {"3,Jab\n1,Haymaker\n2,Slip",
             "Jab;3,0\nHaymaker;1,0\n;\nSlip;2,00",
             "Jab\t3.0\n\t\nHaymaker\t1\nSlip\t2",
             "\"3,0\",\"Jab\"\n\"1,0\", \"Haymaker\"\n,,\n2,Slip",
             "Name,Count\nJab,3\nHaymaker,1\nSlip,2\nTotal,6",
             "sep=;\nNombre;Nom de la carte\n3;Jab\n1;Coup de massue\n2;Slip\n6;",
             "Cost,Card,Max copies,Qty\n1,Jab,3,3\n3,Haymaker,2,1\n0,Slip,2,2",
             "Famille;Carte;Coût;Quantité\ndirect;Jab;1;3\nCrochet;Haymaker;3;1\n;Slip;0;2",
             "#,Card,Copies\n1,Jab,3\n2,Haymaker,1\n3,Slip,2",
             "#,Card\n3,Jab\n1,Haymaker\n2,Slip",
             "Card,Pieces\nJab,3\nHaymaker,1\nSlip,2",
             "id,name,count\njab,Jab,3\nhaymaker,Haymaker,1\nslip,Slip,2",
             ("count,name,notes\n3,Jab,\"a \"\"must\"\",\n2 Hook\"\n1,Haymaker,Hook\n2,Slip,5\" "
              "tall"),
             "count,name\nAttacks,\n3,Jab\n1,Haymaker\ncount,name\n2,Slip",
             "3,Jab,straight\n1,Haymaker,hook\n2,Slip,\"good; Hook; too\"",
             "straight,Jab,3\nhook,Haymaker,1\n,Slip,2",
             "1,Jab,3\n3,Haymaker,1\n0,Slip,2",
             "3,Jab,1\n1,Haymaker,3\n2,Slip,0",
             "1,Jab,3\n2,Haymaker,1\n3,Slip,2",
             "| Card | Count |\n| --- | --- |\n| Jab | 3 |\n| Haymaker | 1 |\n| Slip | 2 |",
             ",,\n,Card,Count\n,Jab,3\n,Haymaker,1\n,Slip,2"});
        expectAllGive({{"stand-down", 2}}, {"Carte,Coût,Nombre\nRepos, soldat !,7,2"});
        expectAllGive({{"jab", 3}}, {"3,Jab" + std::string(2000, ',')});
        expectAllGive({{"haymaker", 1}}, {"Name,Cost\nHaymaker,3"});
        QVERIFY(
            eachContains(sentences(readList("3,Jab,7\n1,Cross,5").notes), {"taken from column 1"}));
    }

    void aPastedByteOrderMarkIsPassedOver() {
        expectAllGive({{"sponge", 2}}, {"\uFEFFNom : Cœur 🧀\n2 Coup d’éponge"}, "Cœur 🧀");
    }

    void aMessageNamesItsCardInEachLanguage() {
        const Text told =
            describe(readList("1 Guard\n2 Recrut").problems.at(0), bothSets()).worded();
        QCOMPARE(told.in("en"), "Line 2: unknown card 'Recrut'; the nearest is Recruit.");
        QCOMPARE(told.in("fr"), "Ligne 2\u00a0: aucune carte ne s’appelle «\u00a0Recrut\u00a0». La "
                                "plus proche est Recrue.");
    }

    void linesThatAreNotUnderstood() {
        expectAllRefused("line 2: unknown card 'Jabb'; the nearest is Jab",
                         {"3 Jabb", "Jabb", "Jabb x3", "Jabb (3)", "3;Jabb", "Jabb,3", "3x Jabb"});
        expectAllRefused("the nearest is Cold Sponge", {"1 eponge", "1 Cold Spogne"});
        expectAllRefused("the nearest is Hook", {"2 Hookz", "2 Hook (the good one)"});
        expectAllRefused("unknown card", {"2 Riposte", "Riposte x2", "3 🧀", "Attack 2 win"});
        expectAllRefused("line 3: unknown card 'Hok'", {"name,count,like\nHok,2,Jab"});
        expectAllRefused("line 5: unknown card", {"name,count,note\nJab,0,\"a\nb\"\nHok,2,"});
        expectAllRefused("negative", {"-3 Jab", "Jab -3", "Jab: -3", "Jab x-3", "−3 Jab", "-3,Jab",
                                      "Jab;-3", "- -3 Jab", "Jab (-3)"});
        expectAllRefused("not a whole number", {"2.5 Jab", "2,5 Jab", "Jab 2,5", "Jab;2,5",
                                                "1/2 Jab", "\"2,5\",Jab", "Jab .5", "Jab x0.5"});
        expectAllRefused("too many copies", {"10000 Jab", "Jab x99999999999999999999999"});
        expectAllRefused("unclear",
                         {"3 Jab (2)", "#REF!,Jab", "Jab\t#N/A", "count;name\n#DIV/0!;Jab",
                          "Jab,three", "1,000 Jab", "name,count\nJab,many"});
        expectAllRefused("side by side", {"3,Jab,2,Hook"});
        expectAllRefused("has no count", {"Jab:", "name,count\nJab,"});
        expectAllRefused("without a card", {"3", "count,name,cost\n3,,1"});
    }

    void theGameIsToldFromTheCards() {
        const DeckReading mixed = readList("3 Jab\n1 Recruit\n2 Hook");
        QCOMPARE(mixed.deck, (Deck{GameId::Ring, "", {{"jab", 3}, {"hook", 2}}}));
        const auto found = sentences(mixed.problems);
        QCOMPARE(found.size(), 2);
        QVERIFY(contains(found[0], "mixes cards of both games"));
        QCOMPARE(found[1], "line 2: Recruit is a card of the other game");
        QCOMPARE(readList("3 Jab", GameId::Affinage).deck.cards, CardCounts{});
        QCOMPARE(readList("3 Jab\n0 Recruit").problems.size(), 0);
        QVERIFY(!readList("3 Nonsense").gameKnown);
    }

    void notes() {
        const DeckReading reading = readList("Recrut\nElder Chief\n2 Garde\nTotal: 30");
        QCOMPARE(reading.deck.cards, (CardCounts{{"guard", 2}}));
        QCOMPARE(reading.problems.size(), 0);
        const auto found = sentences(reading.notes);
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0], "line 1: 'Recrut' was taken as the title; the nearest card is Recruit");
        QCOMPARE(found[1], "line 2: Elder Chief starts in hand, and was left out");
        QVERIFY(contains(found[2], "a total of '30', but the cards read make 2"));
        QCOMPARE(readList("Elder Chief\n2 Garde\nTotal: 3").notes.size(), 1);
    }

    void inputThatIsNoList() {
        for (const std::string& bytes : {"\x89PNG\r\n\x1A\n\0\0"s, "PK\3\4"s, "%PDF-1.7\n3 Jab"s})
            QVERIFY(eachContains(sentences(readList(bytes).problems), {"not a text file"}));
        for (const std::string_view bytes : {"", "\n\n", "# 3 Jab", "Hello"})
            QCOMPARE(sentences(readList(bytes).problems), Strings{"no cards were found"});
        QVERIFY(eachContains(sentences(readList(std::string(kMaxListBytes + 1, ' ')).problems),
                             {"1 MB"}));
        QCOMPARE(readList(std::string(kMaxListBytes - 3, ' ') + "Jab").problems.size(), 0);
    }

    void problemsPastAHundredAreCounted() {
        std::string list;
        for (int line = 0; line < 130; ++line)
            list += "2 Jabb\n";
        const std::vector<std::string> problems = sentences(readList(list).problems);
        QCOMPARE(problems.size(), 101);
        QCOMPARE(problems.back(), "and 30 more");
    }

    void anyJumbleGivesASaneDeck() {
        const std::vector<std::string> pieces{
            "3",  "0",     "-",     "x",         "Jab",   "Mine",   ",",          ";",
            "\t", "\n",    "\"",    " ",         ":",     "(",      ")",          "#",
            ".",  "[",     "]",     "|",         "\xE9",  "×",      "\r",         "Name",
            "/",  "count", "Total", "RR1-RING-", "Repos", "soldat", "99999999999"};
        std::uint32_t state = 1;
        for (int round = 0; round < 300; ++round) {
            std::string list;
            for (int piece = 0; piece < 200; ++piece) {
                state = state * 1664525 + 1013904223;
                list += pieces[(state >> 16) % pieces.size()];
            }
            const Deck deck = readList(list).deck;
            for (const auto& [id, count] : deck.cards) {
                const FailureNote note(list);
                QCOMPARE_NE(CardSet::builtIn(deck.game)->find(id), nullptr);
                QVERIFY(count > 0 && count <= kMaxListedCopies);
            }
        }
    }
};
RR_TEST_CLASS(ListReader);

} // namespace
} // namespace rr::test

#include "list_reader_test.moc"
