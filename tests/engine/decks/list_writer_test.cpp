#include "engine/decks/list_writer.h"

#include "tests/engine/decks/reading.h"

namespace rr::test {
namespace {

class ListWriter : public QObject {
    Q_OBJECT

private slots:
    void writesInOrderOfPermanentNumber() {
        const CardSet& set = *CardSet::builtIn(GameId::Affinage);
        const Deck deck{GameId::Affinage,
                        "=1+1",
                        {{"gone", 2}, {"stand-down", 1}, {"veteran", 7}, {"mine", 0}}};
        QCOMPARE(deckText(set, deck), "Name: =1+1\n7 Veteran\n1 Stand Down\n2 gone\n");
        QCOMPARE(deckCsv(set, deck, "fr"),
                 "Nom : =1+1,\nQuantité,Carte\n7,Vétéran\n1,\"Repos, soldat !\"\n2,gone\n");
    }

    void whatItWritesReadsBack() {
        for (const CardSetPtr& set : bothSets()) {
            for (const char* name :
                 {"", "Rush", "=cmd|' /C calc'!A0", "a,=1;@2,", "\"Quoted\" <b>", "3 Jab",
                  "#1 // 👩‍🚀", "Name: x", "30", "-", "Deck", "a\u00A0!", "a | b"}) {
                for (const CardCounts& cards : {CardCounts{}, countCards(set->standardDeck())}) {
                    const Deck deck{set->game(), name, cards};
                    for (const std::string& list :
                         {deckText(*set, deck), deckText(*set, deck, "fr"), deckCsv(*set, deck),
                          deckCsv(*set, deck, "fr")}) {
                        const DeckReading reading = readList(list);
                        const FailureNote note(list);
                        QCOMPARE(reading.deck, deck);
                        QVERIFY(reading.problems.empty() && reading.notes.empty());
                    }
                }
            }
        }
    }
};
RR_TEST_CLASS(ListWriter);

class StandardDecks : public QObject {
    Q_OBJECT

private slots:
    void areLegal() {
        for (const CardSetPtr& set : bothSets()) {
            QCOMPARE(builtInDecks(*set).at(0).deck.name, "standard");
            for (const BuiltInDeck& one : builtInDecks(*set))
                QVERIFY2(deckFaults(*set, one.deck.cards).empty(), about(one.deck.name));
        }
    }
};
RR_TEST_CLASS(StandardDecks);

} // namespace
} // namespace rr::test

#include "list_writer_test.moc"
