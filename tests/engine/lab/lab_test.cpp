#include "engine/decks/deck_odds.h"
#include "engine/lab/advisor.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

/// Ring in one short round, with a card that wins it, one that is fair, and two that do nothing.
const CardSetPtr& lopsidedSet() {
    static const CardSetPtr set = [] {
        Json json = CardSet::builtIn(GameId::Ring)->json();
        json["name"] = "Lopsided";
        json["rules"].update(
            {{"rounds", 1}, {"turnsPerRound", 1}, {"minDeck", 12}, {"openingHand", 2}});
        json["cards"] = parseJson(R"([
            {"id":"tap","number":1,"name":"Tap","kind":"attack","cost":1,"max":6,"deck":6,
             "family":"straight","damage":1},
            {"id":"anvil","number":2,"name":"Anvil","kind":"attack","cost":1,"max":2,
             "family":"none","damage":6},
            {"id":"dud","number":3,"name":"Dud","kind":"dodge","cost":9,"max":12,"deck":6,
             "stops":["hook"]},
            {"id":"flop","number":4,"name":"Flop","kind":"dodge","cost":9,"max":12,
             "stops":["hook"]}])");
        return CardSet::parse(json);
    }();
    return set;
}

const CardCounts kPlainDeck{{"tap", 6}, {"dud", 6}};
const CardCounts kBestDeck{{"tap", 6}, {"anvil", 2}, {"dud", 4}};

lab::Setup lopsidedSetup(int threads = 2) {
    return {lopsidedSet(), {ai::Level::Greedy}, 3, threads};
}

lab::Brief briefFor(const CardCounts& deck, int matches) {
    return {deck, {{GameId::Ring, "plain", kPlainDeck}}, {matches}};
}

class Lab : public QObject {
    Q_OBJECT

private slots:
    void knowsWhichSlotsAreDrawn_data() { addGameRows(); }

    void knowsWhichSlotsAreDrawn() {
        QFETCH(GameId, game);
        const CardSetPtr& set = CardSet::builtIn(game);
        const lab::Places deck = lab::placesOf(*set, set->standardDeck());
        const auto boutAt = [&](int index) {
            return lab::Bout{{deck, deck}, deriveSeed(1, index)};
        };
        const auto take = [&](int, const lab::Bout&, const lab::Outcome& outcome) {
            QCOMPARE(outcome.seats[0].score + outcome.seats[1].score, 1);
            for (const lab::Showing& showing : outcome.seats) {
                for (int depth = 0; depth < 5; ++depth)
                    QCOMPARE(showing.drawn[depth], deck[showing.order[depth]]);
            }
        };
        QCOMPARE(lab::playBouts({set}, {{4}, boutAt, take}), 4);
    }

    void aTestAddsUpAndDoesNotDependOnTheThreads() {
        const lab::Opponents field{{GameId::Ring, "plain", kPlainDeck},
                                   {GameId::Ring, "same", kBestDeck}};
        const lab::DeckReport report = lab::testDeck(lopsidedSetup(3), kBestDeck, field, 801);
        QCOMPARE_EQ(report.total.points,
                    lab::testDeck(lopsidedSetup(1), kBestDeck, field, 801).total.points);
        QCOMPARE(report.byOpponent[0].games + report.byOpponent[1].games, 801);
        QCOMPARE(report.bySeat[0].points + report.bySeat[1].points, report.total.points);
        QCOMPARE_GT(report.byOpponent[0].interval()[0], 0.6);
        QVERIFY(isNear(report.byOpponent[1].score(), 0.5, 0.07));
        QCOMPARE(report.cards.front().id, "anvil");
        QCOMPARE_GT(report.cards.front().worth->low(), 0.1);
        QCOMPARE_LT(report.cards.back().worth->high(), 0);
        QCOMPARE(report.cards.back().playRate, 0);
    }

    void stopsWhenAsked() {
        const std::stop_source stop;
        lab::Setup setup = lopsidedSetup();
        setup.stop = stop.get_token();
        const lab::DeckReport report =
            lab::testDeck(setup, kBestDeck, briefFor({}, 0).field, 100'000'000,
                          [&](const lab::DeckReport&) { stop.request_stop(); });
        QCOMPARE(report.total.games, 4);
    }

    void findsTheSwapsAndMeasuresThemTruly() {
        const lab::Brief brief = briefFor(kPlainDeck, 4000);
        const lab::Improvement found = lab::improveDeck(lopsidedSetup(), brief);
        QCOMPARE(found.cards, kBestDeck);
        QCOMPARE(found.swaps.size(), 2U);
        const double truth =
            lab::testDeck(lopsidedSetup(), kBestDeck, brief.field, 2000).total.score() - 0.5;
        QVERIFY(isNear(found.gain.value, truth, 0.06));
        QVERIFY(isNear(found.swaps[0].gain.value + found.swaps[1].gain.value, truth, 0.06));

        lab::Brief justOne = briefFor(kPlainDeck, 2000);
        justOne.mostSwaps = 1;
        QCOMPARE(deckChanges(kPlainDeck, lab::improveDeck(lopsidedSetup(), justOne).cards),
                 (CardCounts{{"anvil", 1}, {"dud", -1}}));
    }

    void suggestsNothingForADeckThatCannotGain() {
        for (lab::Setup setup = lopsidedSetup(); setup.seed < 6; ++setup.seed) {
            const lab::Improvement found = lab::improveDeck(setup, briefFor(kBestDeck, 1500));
            QVERIFY(found.swaps.empty());
            QCOMPARE(found.cards, kBestDeck);
        }
    }

    void completesAroundThePlayersCards() {
        const CardCounts done = lab::completeDeck(lopsidedSetup(), briefFor({{"flop", 4}}, 2400));
        QCOMPARE(done, (CardCounts{{"flop", 4}, {"tap", 6}, {"anvil", 2}}));
        QCOMPARE(lab::completeDeck(lopsidedSetup(), briefFor(kPlainDeck, 10)), kPlainDeck);
        QCOMPARE(deckSize(lab::completeDeck(lopsidedSetup(), briefFor({}, 1))), 12);
        QVERIFY(contains(
            refusal([] { lab::completeDeck(lopsidedSetup(), briefFor({{"anvil", 3}}, 10)); }),
            "3 copies of anvil"));
        QVERIFY(
            contains(refusal([] { lab::improveDeck(lopsidedSetup(), briefFor({{"tap", 1}}, 10)); }),
                     "at least 12"));
    }
};
RR_TEST_CLASS(Lab);

} // namespace
} // namespace rr::test

#include "lab_test.moc"
