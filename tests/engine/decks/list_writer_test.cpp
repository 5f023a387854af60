#include "engine/decks/list_writer.h"

#include "tests/engine/decks/reading.h"

namespace rr::test {
namespace {

TEST(ListWriter, WritesInOrderOfPermanentNumber) {
    const CardSet& set = *CardSet::builtIn(GameId::Affinage);
    const Deck deck{
        GameId::Affinage, "=1+1", {{"gone", 2}, {"stand-down", 1}, {"veteran", 7}, {"mine", 0}}};
    EXPECT_EQ(deckText(set, deck), "Name: =1+1\n7 Veteran\n1 Stand Down\n2 gone\n");
    EXPECT_EQ(deckCsv(set, deck, "fr"),
              "Nom : =1+1,\nQuantité,Carte\n7,Vétéran\n1,\"Repos, soldat !\"\n2,gone\n");
}

TEST(ListWriter, WhatItWritesReadsBack) {
    for (const CardSetPtr& set : bothSets()) {
        for (const char* name :
             {"", "Rush", "=cmd|' /C calc'!A0", "a,=1;@2,", "\"Quoted\" <b>", "3 Jab",
              "#1 // 👩‍🚀", "Name: x", "30", "-", "Deck", "a\u00A0!", "a | b"}) {
            for (const CardCounts& cards : {CardCounts{}, countCards(set->standardDeck())}) {
                const Deck deck{set->game(), name, cards};
                for (const std::string& list : {deckText(*set, deck), deckText(*set, deck, "fr"),
                                                deckCsv(*set, deck), deckCsv(*set, deck, "fr")}) {
                    const DeckReading reading = readList(list);
                    EXPECT_EQ(reading.deck, deck) << list;
                    EXPECT_TRUE(reading.problems.empty() && reading.notes.empty()) << list;
                }
            }
        }
    }
}

TEST(BuiltInDecks, AreLegal) {
    for (const CardSetPtr& set : bothSets()) {
        EXPECT_EQ(builtInDecks(*set).at(0).deck.name, "standard");
        for (const BuiltInDeck& one : builtInDecks(*set))
            EXPECT_TRUE(deckFaults(*set, one.deck.cards).empty()) << one.deck.name;
    }
}

} // namespace
} // namespace rr::test
