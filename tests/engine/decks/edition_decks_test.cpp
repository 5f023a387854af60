#include "engine/cards/card_search.h"
#include "engine/cards/query_words.h"
#include "engine/cards/set_edits.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/deck_odds.h"
#include "engine/decks/list_writer.h"
#include "engine/match/editions.h"
#include "engine/match/random_deck.h"
#include "tests/engine/decks/reading.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

class EditionDecks : public QObject {
    Q_OBJECT

    static const CardSetPtr& second(GameId game) { return CardSet::builtIn(game, Edition::Second); }

    static std::string found(GameId game, const std::string& query) {
        std::string ids;
        for (const CardInfo* card : CardSearch(second(game)).find(parseQuery(query)))
            ids += (ids.empty() ? "" : " ") + card->id;
        return ids;
    }

private slots:
    void aCopyIsNoEditionButKeepsItsBasis() {
        for (const Edition edition : kEditions) {
            const CardSetPtr& set = CardSet::builtIn(GameId::Ring, edition);
            QVERIFY(editionOf(*set) == edition);
            QCOMPARE(shippedSet(GameId::Ring, set->hash()), set);
            const CardSetPtr copy = sets::renamed(*set, "Ring 2");
            QVERIFY(!editionOf(*copy) && !isShipped(*copy));
            QVERIFY(basisOf(*copy) == edition);
        }
        const CardSet& first = *CardSet::builtIn(GameId::Ring);
        QVERIFY(!editionOf(*sets::renamed(first, second(GameId::Ring)->name())));
        QVERIFY(!shippedSet(GameId::Affinage, first.hash()));
    }

    void eachSchoolHasTwoLegalDecks() {
        for (const GameId game : kGames) {
            std::multiset<std::string> schools;
            for (const BuiltInDeck& one : builtInDecks(*second(game))) {
                const FailureNote note(QString::fromStdString(one.deck.name));
                QVERIFY(deckFaults(*second(game), one.deck.cards).empty());
                QCOMPARE(std::ssize(shuffledDeck(*second(game), one.deck.cards, 1)),
                         sizeOf(*second(game), one.deck.cards));
                if (const CardInfo* leader = leaderOf(*second(game), one.deck.cards))
                    schools.insert(leader->school);
            }
            for (const School& school : second(game)->schools())
                QCOMPARE(schools.count(school.id), 2U);
        }
    }

    void everyExportBringsItsEditionBack() {
        for (const GameId game : kGames) {
            const CardSet& set = *second(game);
            std::vector<Deck> decks{builtInDecks(*CardSet::builtIn(game)).back().deck};
            for (const BuiltInDeck& one : builtInDecks(set))
                decks.push_back(one.deck);
            for (const Deck& deck : decks) {
                for (const std::string& text :
                     {deckCode(set, deck.cards), deckText(set, deck, "en"),
                      deckText(set, deck, "fr"), deckCsv(set, deck, "fr", ';')}) {
                    const FailureNote note(QString::fromStdString(text));
                    const DeckReading reading = readList(text);
                    QCOMPARE(sentences(reading.problems), std::vector<std::string>());
                    QCOMPARE(reading.deck.cards, deck.cards);
                    QCOMPARE(reading.deck.setId, "2");
                }
            }
        }
    }

    void aCodeHoldsTheSetNumberAndTheLeaderAsACard() {
        const std::string code = deckCode(*second(GameId::Ring), {{"jab", 3}, {"zaza", 1}});
        QVERIFY(contains(code, "RR1-RING-GGGG12YQ11"));
        QCOMPARE(readDeckCode(code, bothSets()).setNumber, 65536);
    }

    void aLeaderIsReadHoweverItIsWritten() {
        for (const char* line :
             {"1 Zaza", "Leader: Zaza", "Mentor\u00a0: zaza", "- Leader: 1x Zaza", "Leader\nZaza",
              "Commander\n1 Zaza\n\nDeck"}) {
            const FailureNote note(line);
            const DeckReading reading =
                readList(std::string(line) + "\n3 Jab\n2 Barrage\nTotal: 5");
            QCOMPARE(sentences(reading.problems), std::vector<std::string>());
            QCOMPARE(sentences(reading.notes), std::vector<std::string>());
            QCOMPARE(reading.deck.cards, (CardCounts{{"zaza", 1}, {"jab", 3}, {"barrage", 2}}));
        }
        QCOMPARE(sentences(readList("Leader: Jab").problems).at(0), "line 1: Jab is not a leader");
        QVERIFY(contains(sentences(readList("Leader: Zazza\n2 Bolo").problems).at(0), "is Zaza"));
        QVERIFY(readList("Mentor : aucun\n3 Jab").problems.empty());
    }

    void aTitleOrAChoiceKeepsTheFirstEdition() {
        for (const char* title : {"Pressure", "Power"}) {
            const DeckReading titled = readList(std::string(title) + "\n3 Jab");
            QCOMPARE(titled.deck.name, title);
            QVERIFY(!titled.namesSet);
        }
        QCOMPARE(readDeck("1 Zaza", bothSets(), {}, {.keepsToSets = true}).problems.size(), 1U);
    }

    void theDraftsWordsFindItsCards() {
        const CardSearch first(CardSet::builtIn(GameId::Affinage));
        const auto inFirst = [&](const char* query) {
            Strings ids;
            for (const CardInfo* card : first.find(parseQuery(query)))
                ids.push_back(card->id);
            return ids;
        };
        QCOMPARE(inFirst("zone"), (Strings{"splash", "sweep"}));
        QCOMPARE(inFirst("immuniser"), Strings{"wax"});
        QCOMPARE(inFirst("usine"), (Strings{"mine", "deep-mine"}));
        QCOMPARE(inFirst("production"),
                 (Strings{"mine", "deep-mine", "harvest", "sabotage", "blockade"}));
        QCOMPARE(inFirst("\"période\""), (Strings{"thief", "armour", "rewind", "hasten"}));
        QCOMPARE(inFirst("mine de production améliorée"), Strings{"deep-mine"});
        QVERIFY(beginsWith(found(GameId::Affinage, "usine"), "factory"));

        const DeckReading reading = readList("2 Mine de production améliorée\n"
                                             "3 Troupe résistante et assaillante\n"
                                             "4 mines de production\n"
                                             "Troupes résistantes et assaillantes x2");
        QCOMPARE(sentences(reading.problems), Strings{});
        QCOMPARE(reading.deck.cards, (CardCounts{{"deep-mine", 2}, {"veteran", 5}, {"mine", 4}}));
    }

    void powersStayOutOfListsAndRandomDecks() {
        for (const GameId game : kGames) {
            const CardSet& set = *second(game);
            const CardInfo& power = *std::ranges::find(set.cards(), "power", &CardInfo::kind);
            const DeckReading reading =
                readDeck("1 " + power.name.in("en"), setsOf(Edition::Second), game);
            QVERIFY(reading.deck.cards.empty());
            QCOMPARE_NE(reading.problems.at(0).card, power.id);
            Random chance(1);
            for (int deal = 0; deal < 20; ++deal)
                QVERIFY(deckFaults(set, countCards(randomDeck(set, chance))).empty());
            QVERIFY(deckFaults(set, {{power.id, 1}}).at(0).type == DeckFault::Type::NotForDecks);
        }
    }

    void theSearchKnowsSchoolsTriggersAndEffects() {
        using enum GameId;
        for (const char* query : {"school:fresh kind:leader", "école:fraiches type:mentor",
                                  "s:frehs t:leader", "fresh leader"})
            QCOMPARE(found(Affinage, query), "bribri");
        for (const char* query :
             {"when:falls does:cheese -kind:power", "quand:tombe fait:fromage -type:pouvoir"})
            QCOMPARE(found(Affinage, query), "heir");
        QCOMPARE(found(Affinage, "is:aura -kind:power"), "drummer grognard");
        QCOMPARE(found(Ring, "quand:arrêté fait:piocher type:attaque"), "bait");
        QCOMPARE(found(Ring, "school:core does:next-punch -kind:power"), "feint");
        QCOMPARE(found(Ring, "kind:stance -school:swarmers school!=stylists"), "rope-a-dope");
        QVERIFY(contains(parseQuery("when:xyzzy").fault->hint.in("en"), "such as falls"));
        for (const School& school : second(Affinage)->schools()) {
            for (const auto& [language, filter] : schoolFilter(&school).byLanguage)
                QCOMPARE(found(Affinage, filter), found(Affinage, "school:" + school.id));
        }
    }
};
RR_TEST_CLASS(EditionDecks);

} // namespace
} // namespace rr::test

#include "edition_decks_test.moc"
