#include "engine/cards/card_search.h"

#include "engine/cards/query_words.h"
#include "engine/cards/rulings.h"
#include "engine/core/unicode.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

std::vector<std::string> searched(GameId game, std::string_view query) {
    static const std::array searches{CardSearch(CardSet::builtIn(GameId::Affinage)),
                                     CardSearch(CardSet::builtIn(GameId::Ring))};
    std::vector<std::string> ids;
    for (const CardInfo* card : searches[static_cast<int>(game)].find(parseQuery(query)))
        ids.push_back(card->id);
    return ids;
}

class CardSearches : public QObject {
    Q_OBJECT

private slots:
    void isBlindToLanguageCaseAndAccents() {
        for (const char* query :
             {"ÉPONGE", "eponge", "e\u0301ponge", "coup d’ép", "sponge cold", "ponge"}) {
            const FailureNote note(query);
            QCOMPARE(searched(GameId::Ring, query), Strings{"sponge"});
        }
        QCOMPARE(searched(GameId::Affinage, "troupe de base"), Strings{"recruit"});
        QCOMPARE(folded("Coup d’Œil !"), "coup d oeil");
    }

    void findsKindsAndRulesTextAfterNames() {
        QCOMPARE(searched(GameId::Affinage, "sortilège"),
                 (Strings{"rewind", "sabotage", "blockade", "mould", "hasten"}));
        const std::vector<std::string> hooks = searched(GameId::Ring, "hook");
        QCOMPARE(std::vector(hooks.begin(), hooks.begin() + 2), (Strings{"hook", "check-hook"}));
        QVERIFY(includes(hooks, "block"));
        QCOMPARE(searched(GameId::Ring, "recovery draw"), Strings{"corner-talk"});
    }

    void forgivesATypo() {
        for (const char* query : {"haymakr", "hyamaker", "haymmaker", "name:heymaker", "haimak"}) {
            const FailureNote note(query);
            QCOMPARE(searched(GameId::Ring, query), Strings{"haymaker"});
        }
        QCOMPARE(searched(GameId::Affinage, "vétérant").at(0), "veteran");
        QCOMPARE(searched(GameId::Affinage, "chese theif").at(0), "thief");
        QCOMPARE(searched(GameId::Ring, "upercut").at(0), "uppercut");
        QCOMPARE(searched(GameId::Ring, "knid:dogde cots:0"), Strings{"slip"});
    }

    void takesExactWordsAsTheyAre() {
        QCOMPARE(searched(GameId::Ring, "\"haymakr\""), Strings{});
        QCOMPARE(searched(GameId::Ring, "-haymakr").size(), 20);
        QCOMPARE(searched(GameId::Ring, "jub"), Strings{});
        QCOMPARE(searched(GameId::Ring, "name:slip"), (Strings{"slip", "slip-uppercut"}));
    }

    void everyCardComesFirstUnderItsOwnName_data() { addGameRows(); }

    void everyCardComesFirstUnderItsOwnName() {
        QFETCH(GameId, game);
        for (const CardInfo& card : CardSet::builtIn(game)->cards()) {
            for (const auto& [language, name] : card.name.byLanguage) {
                const FailureNote note(name);
                QVERIFY(!parseQuery(name).fault);
                QCOMPARE(searched(game, name).at(0), card.id);
            }
        }
    }

    void anyTextIsAQuery() {
        for (const char* query : {" ", "(", "\"", "-", "or", "()"}) {
            const FailureNote note(query);
            QCOMPARE(searched(GameId::Ring, query).size(), 20);
        }
        for (const char* query : {"%", "_", "\\", "zzz"}) {
            const FailureNote note(query);
            QCOMPARE(searched(GameId::Ring, query), Strings{});
        }
        QCOMPARE(searched(GameId::Ring, "(\"sway%"), Strings{"sway"});
        QVERIFY(includes(searched(GameId::Ring, "♥"), "sponge"));

        const std::array<std::string_view, 20> pieces{"(", ")",    "\"", "-", " ", "or", "cost",
                                                      ":", "<",    "=",  "2", "«", "é",  "kind",
                                                      "t", "\xC3", "+",  "!", "≤", "and"};
        Random chance(5);
        for (int round = 0; round < 1500; ++round) {
            std::string query;
            for (int piece = chance.below(12); piece > 0; --piece)
                query += pieces[chance.below(pieces.size())];
            const CardQuery parsed = parseQuery(query);
            const FailureNote note(query);
            QCOMPARE_LE(parsed.fault.value_or(QueryFault{}).end, query.size());
            QCOMPARE_LE(searched(GameId::Ring, withFilterToggled(query, "cost:3")).size(), 20U);
        }
    }
};
RR_TEST_CLASS(CardSearches);

class CardQueries : public QObject {
    Q_OBJECT

private slots:
    void filterByFigures() {
        for (const char* query : {"kind:troop cost<=2 attack>0 defence<1",
                                  "TYPE:Troupe coût ≤ 2 attaque>=1 défense\u00a0: 0",
                                  "t:troop c<=2 a>0 d<1", "kind=tro cost:<3 att!=0 defense<=0"}) {
            const FailureNote note(query);
            QCOMPARE(searched(GameId::Affinage, query), (Strings{"recruit", "fighter"}));
        }
        QCOMPARE(searched(GameId::Affinage, "cost:4+"), Strings{"siesta"});
        QCOMPARE(searched(GameId::Affinage, "defence>-1").size(), 10);
        QCOMPARE(searched(GameId::Ring, "stops:hook"),
                 (Strings{"block", "step-back", "sway", "check-hook", "pull-counter"}));
        QCOMPARE(searched(GameId::Ring, "d>3"), Strings{"haymaker"});
        QCOMPARE(searched(GameId::Ring, "dégâts>3"), Strings{"haymaker"});
    }

    void combineWithNotOrAndBrackets() {
        QCOMPARE(searched(GameId::Ring, "kind:dodge -stops:hook"), Strings{"slip"});
        QCOMPARE(searched(GameId::Ring, "kind:dodge cost:0 or damage:5"),
                 (Strings{"haymaker", "slip"}));
        QCOMPARE(searched(GameId::Ring, "kind:dodge (cost:0 OU cost:2)"),
                 (Strings{"slip", "sway"}));
        QCOMPARE(searched(GameId::Ring, "cost:0 -(kind:dodge or draw)"), Strings{"breather"});
        QCOMPARE(searched(GameId::Ring, "cost:0 kind!=recovery"), Strings{"slip"});
        QCOMPARE(searched(GameId::Ring, "«\u00a0cold sponge\u00a0»"), Strings{"sponge"});
        QCOMPARE(searched(GameId::Ring, "\"sponge cold\""), Strings{});
        QCOMPARE(searched(GameId::Ring, "name:hook"), (Strings{"hook", "check-hook"}));
    }

    void aFaultIsShownAtItsSpot() {
        const auto expectFault = [](const std::string& query, std::string_view spot,
                                    std::size_t start, std::string_view hint) {
            const std::optional<QueryFault> fault = parseQuery(query).fault;
            const FailureNote note(query);
            QVERIFY(fault);
            QCOMPARE(fault->start, start);
            QCOMPARE(query.substr(fault->start, fault->end - fault->start), spot);
            QVERIFY(contains(fault->hint.in("en"), hint));
            QCOMPARE_NE(fault->hint.in("fr"), fault->hint.in("en"));
        };
        expectFault("jab colour:red", "colour", 4, "kind");
        expectFault("cost<=two", "two", 6, "whole number");
        expectFault("cost:99999999999", "99999999999", 5, "whole number");
        expectFault("jab cost<", "cost<", 4, "whole number");
        expectFault("kind:dragon", "dragon", 5, "troop");
        expectFault("kind>troop", "kind>", 0, "numbers");
        expectFault("a (b or c", "(", 2, "not closed");
        expectFault("a) b", ")", 1, "never opened");
        expectFault("a \"b", "\"", 2, "not closed");
        expectFault("a or", "or", 2, "each side");
        expectFault("a - b", "-", 2, "minus");
        expectFault("<3", "<", 0, "goes after");
        expectFault(std::string(500, '('), "(", 17, "16 deep");
        expectFault(std::string(1'000'000, 'a'), "", 0, "1000 bytes");
        QCOMPARE(searched(GameId::Ring, "haymaker cost<"), Strings{"haymaker"});
    }

    void chipsWriteTheQuery() {
        QCOMPARE(withFilterToggled("mine", "kind:troop"), "mine kind:troop");
        QCOMPARE(withFilterToggled("type:troupe mine", "kind:troop"), "mine");
        QCOMPARE(withFilterToggled("cost<3 kind:spell x", "kind:troop"), "cost<3 x kind:troop");
        QCOMPARE(withFilterToggled("a or b", "cost:1"), "(a or b) cost:1");
        QCOMPARE(withFilterToggled("\"a b", "cost:1"), "cost:1 \"a b");
        QVERIFY(!queryHolds("cost:1 or cost:2", "cost:1"));
        QVERIFY(!queryHolds("-cost:1", "cost:1"));
        QVERIFY(queryHolds("cost:4+", costFilter(4, true).in("fr")));
        QCOMPARE(kindFilter("spell").in("fr"), "type:sortilège");
    }

    void everyExampleOfTheHelpWorksInBothLanguages() {
        QVERIFY(!queryExamples().empty());
        for (const QueryExample& example : queryExamples()) {
            const FailureNote note(example.query.in("en"));
            const CardSetPtr& set = CardSet::builtIn(gameNamed(example.game), Edition::Second);
            const auto idsOf = [&](const char* language) {
                std::vector<std::string> ids;
                for (const CardInfo* card :
                     CardSearch(set).find(parseQuery(example.query.in(language))))
                    ids.push_back(card->id);
                return sorted(ids);
            };
            const std::vector<std::string> found = idsOf("en");
            QVERIFY(!found.empty());
            QCOMPARE_LT(found.size(), set->cards().size());
            QCOMPARE(idsOf("fr"), found);
            for (const auto& [language, query] : example.query.byLanguage)
                QVERIFY2(!parseQuery(query).fault, about(query));
        }
    }
};
RR_TEST_CLASS(CardQueries);

class Rulings : public QObject {
    Q_OBJECT

private slots:
    void coverEveryCardAndGoWhenItChanges() {
        for (const GameId game : kGames) {
            for (const CardInfo& card : CardSet::builtIn(game)->cards()) {
                QVERIFY2(!rulingsOn(*CardSet::builtIn(game), card.id).empty(), about(card.id));
                for (const std::string& keyword : card.keywords)
                    QVERIFY(includes(searched(game, "is:" + keyword), card.id));
            }
        }
        for (const GameId game : kGames) {
            const CardSetPtr& set = CardSet::builtIn(game, Edition::Second);
            for (const CardInfo& card : set->cards())
                QVERIFY2(card.kind == "power" || !rulingsOn(*set, card.id).empty(), about(card.id));
        }
        for (const Ruling& ruling : allRulings()) {
            QCOMPARE_NE(ruling.text.in("fr"), ruling.text.in("en"));
            for (const std::string& id : ruling.cards) {
                const FailureNote note(id);
                QCOMPARE_NE(CardSet::builtIn(ruling.game, Edition::Second)->find(id), nullptr);
            }
        }
        Json changed = CardSet::builtIn(GameId::Affinage)->json();
        changed["cards"][3]["attack"] = 2; // The Recruit, which the Veteran's one ruling is about.
        QCOMPARE(rulingsOn(*CardSet::parse(changed), "veteran"), std::vector<const Ruling*>{});
    }
};
RR_TEST_CLASS(Rulings);

} // namespace
} // namespace rr::test

#include "card_search_test.moc"
