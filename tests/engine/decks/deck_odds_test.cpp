#include "engine/decks/deck_odds.h"

#include "tests/engine/support.h"

#include <bit>

namespace rr::test {
namespace {

class DeckOdds : public QObject {
    Q_OBJECT

private slots:
    void aPairsOddsAreThoseOfCountingEveryHand() {
        constexpr int kSize = 10;
        constexpr int kDrawn = 4;
        // Cards are bits: apart, overlapping, one group within the other, and the same twice.
        for (const auto& [first, second] : {std::pair(0b111U, 0b11000U), std::pair(0b111U, 0b1110U),
                                            std::pair(0b1111U, 0b1U), std::pair(0b111U, 0b111U)}) {
            int hands = 0;
            int good = 0;
            for (unsigned hand = 0; hand < 1U << kSize; ++hand) {
                if (std::popcount(hand) != kDrawn)
                    continue;
                ++hands;
                if ((hand & first) != 0 && (hand & second) != 0 &&
                    std::popcount(hand & (first | second)) > 1)
                    ++good;
            }
            const double chance = chanceToDrawBoth(std::popcount(first), std::popcount(second),
                                                   std::popcount(first & second), kSize, kDrawn);
            QCOMPARE(chance, 1.0 * good / hands);
        }
    }

    void matchTheCombinations() {
        QVERIFY(isNear(chanceToDraw(3, 30, 5), 1 - 80730.0 / 142506, 1e-12)); // C(27,5) / C(30,5)
        QCOMPARE(chanceToDraw(0, 30, 5), 0);
        QCOMPARE(chanceToDraw(1, 3, 5), 1);
        QCOMPARE(chanceToDraw(0, 0, 5), 0);
    }

    void theDeckRunsOutWhenTheRulesSay() {
        const CardSetPtr& set = CardSet::builtIn(GameId::Affinage);
        Match match = deal(GameId::Affinage, 1);
        const auto passTurn = [&](const char* placing) {
            if (placing != nullptr)
                match.play(placing);
            match.play("next");
            match.play("next");
        };
        passTurn("play elder A1");
        passTurn("play elder B1");
        int turn = 2;
        for (; match.position()["players"][0]["fatigue"] == 0; ++turn) {
            QCOMPARE(match.view(0).piles(0).deckSize, 60 - cardsDrawnBy(*set, turn));
            passTurn(nullptr);
            passTurn(nullptr);
        }
        QCOMPARE(turn, turnOfFirstEmptyDraw(*set, 60));
        QCOMPARE(turnOfFirstEmptyDraw(*set, 30), 26);
    }

    void countAnswersByFamily() {
        const auto covers = familyCovers(*CardSet::builtIn(GameId::Ring),
                                         {{"block", 4}, {"sway", 1}, {"slip", 2}, {"gone", 3}});
        QCOMPARE(covers.size(), 3U);
        QCOMPARE(std::pair(covers[0].family, covers[0].answers),
                 std::pair(std::string("straight"), 7));
        QCOMPARE(covers[1].answers, 5);
        QCOMPARE(covers[2].answers, 1);
        QVERIFY(familyCovers(*CardSet::builtIn(GameId::Affinage), {{"mine", 1}}).empty());
    }
};
RR_TEST_CLASS(DeckOdds);

class BuiltInDecks : public QObject {
    Q_OBJECT

private slots:
    void areLegalAndDistinct() {
        for (const auto& [game, share] : {std::pair{GameId::Affinage, 3}, {GameId::Ring, 5}}) {
            const CardSet& set = *CardSet::builtIn(game);
            const std::vector<BuiltInDeck> decks = builtInDecks(set);
            QCOMPARE_GE(decks.size(), 6U);
            for (const BuiltInDeck& one : decks) {
                const FailureNote note(one.deck.name);
                QVERIFY(deckFaults(set, one.deck.cards).empty());
                QCOMPARE_NE(one.plan.in("fr"), one.plan.in("en"));
                for (const BuiltInDeck& rival : std::span(decks).subspan(1)) {
                    if (&one == &rival || &one == decks.data())
                        continue;
                    int onlyInOne = 0;
                    for (const auto& [id, change] : deckChanges(rival.deck.cards, one.deck.cards))
                        onlyInOne += std::max(change, 0);
                    const FailureNote detail(rival.deck.name);
                    QCOMPARE_GE(onlyInOne * share, deckSize(one.deck.cards));
                }
            }
        }
    }
};
RR_TEST_CLASS(BuiltInDecks);

} // namespace
} // namespace rr::test

#include "deck_odds_test.moc"
