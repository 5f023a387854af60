#include "engine/decks/deck_odds.h"
#include "engine/lab/metagame.h"
#include "engine/lab/stored_results.h"
#include "engine/match/random_deck.h"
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
        lab::Brief brief = briefFor(kPlainDeck, 4000);
        brief.mostSwaps = 8;
        const lab::Improvement found = lab::improveDeck(lopsidedSetup(), brief);
        QCOMPARE(found.cards, kBestDeck);
        QCOMPARE(found.swaps.size(), 1U);
        QCOMPARE(found.swaps[0].copies, 2);
        const double truth =
            lab::testDeck(lopsidedSetup(), kBestDeck, brief.field, 2000).total.score() - 0.5;
        QVERIFY(isNear(found.gain.value, truth, 0.06));
        QVERIFY(isNear(found.swaps[0].gain.value, truth, 0.06));
        QCOMPARE(lab::improveDeck(lopsidedSetup(1), brief).gain.value, found.gain.value);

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

    void neverTakesOutALockedCard() {
        lab::Brief brief = briefFor(kPlainDeck, 3000);
        brief.locked = {"dud"};
        QCOMPARE(lab::improveDeck(lopsidedSetup(), brief).cards,
                 (CardCounts{{"tap", 4}, {"anvil", 2}, {"dud", 6}}));
        brief.locked = {"dud", "tap"};
        QCOMPARE(lab::improveDeck(lopsidedSetup(), brief).cards, kPlainDeck);
    }

    void cutsCardsOnlyWhenAllowed() {
        const CardCounts padded{{"tap", 6}, {"anvil", 2}, {"dud", 12}};
        lab::Brief brief = briefFor(padded, 4000);
        QCOMPARE(lab::improveDeck(lopsidedSetup(), brief).cards, padded);
        brief.mayCut = true;
        const lab::Improvement found = lab::improveDeck(lopsidedSetup(), brief);
        QCOMPARE(deckSize(found.cards), 12);
        QCOMPARE(found.cards.at("anvil") + found.cards.at("tap"), 8);
        CardCounts deck = padded;
        for (const lab::Swap& swap : found.swaps)
            lab::makeSwap(deck, swap);
        QCOMPARE(deck, found.cards);
    }

    void aReasonTellsWhatBecameOfTheCards() {
        const CardSet& set = *lopsidedSet();
        constexpr int kTap = 0;
        constexpr int kDud = 2;
        lab::CardUse use;
        for (int match = 0; match < 100; ++match) {
            // The last two draws came too late to count.
            use.add({.drawn = {kTap, kDud, kDud, kDud},
                     .played = match < 60 ? lab::Places{kTap, kDud} : lab::Places{kTap}});
        }
        lab::Swap swap{"dud", "tap"};
        swap.fault = lab::faultIn({use.of(kDud), use.ofAll(), {0, 1}, {}});
        swap.merit = lab::meritIn({use.of(kTap), use.ofAll(), {0, 1}, {}}, swap.fault);
        QCOMPARE(lab::reasonFor(set, swap).in("en"),
                 "Dud is stuck in your hand 4 times in 10. Tap gets played nearly every time.");

        const auto faultOfTap = [&](lab::Estimate earlyWorth) {
            return lab::faultIn({use.of(kTap), use.ofAll(), earlyWorth, {}});
        };
        QCOMPARE(faultOfTap({-0.05, 0.04}).kind, lab::Finding::Kind::None);
        QCOMPARE(lab::reasonFor(set, {"tap", "dud", 1, {}, faultOfTap({-0.05, 0.01})}).in("en"),
                 "Drawing Tap early costs you 5 wins in 100 matches.");
    }

    void carriesOnFromAStoredNotebook() {
        const lab::Improvement first =
            lab::improveDeck(lopsidedSetup(), briefFor(kPlainDeck, 4000));
        QCOMPARE(first.swaps.at(0).merit.kind, lab::Finding::Kind::HelpsEarly);
        const std::string stored = lab::storedText(first.notebook);
        // Two matches could never find the best deck by themselves.
        lab::Brief brief = briefFor({{"tap", 4}, {"dud", 4}}, 2);
        brief.notebooks = lab::readNotebooks(std::array{stored.substr(0, 99), stored});
        QCOMPARE(brief.notebooks.size(), 1U);
        const lab::Improvement second = lab::completeDeck(lopsidedSetup(), brief);
        QCOMPARE(second.cards, kBestDeck);
        QCOMPARE_GT(second.notebook.matches, first.notebook.matches / 2);
    }

    void storedAdviceMustFitItsDeck() {
        const CardSet& set = *lopsidedSet();
        const std::string stored = lab::storedText(lab::Suggestion{{{"dud", "anvil", 2}}});
        QCOMPARE(lab::readSuggestion(stored, set, kPlainDeck)->swaps.at(0).copies, 2);
        QVERIFY(!lab::readSuggestion(stored, set, kBestDeck));
        QVERIFY(!lab::readSuggestion(stored, *CardSet::builtIn(GameId::Ring), kPlainDeck));
    }

    void comparesTwoDecksOnTheSameDeals() {
        const lab::Opponents field = briefFor({}, 0).field;
        const auto compare = [&](const CardCounts& first, const CardCounts& second) {
            return lab::compareDecks(lopsidedSetup(), {first, second}, field, 601).total;
        };
        const lab::PairedTally found = compare(kBestDeck, kPlainDeck);
        QCOMPARE(found.decks[1].games, 601);
        QVERIFY(
            isNear(found.difference.value, found.decks[0].score() - found.decks[1].score(), 1e-9));
        QCOMPARE_GT(found.difference.low(), 0.1);
        QCOMPARE(compare(kPlainDeck, kBestDeck).difference.value, -found.difference.value);
        QCOMPARE(compare(kPlainDeck, kPlainDeck).difference.value, 0);
        QVERIFY(contains(refusal([&] { compare(kPlainDeck, {{"tap", 1}}); }), "the second deck"));
    }

    void aComparisonClaimsOnlyWhatChanceCannotExplain() {
        const auto words = [](lab::Estimate overall, lab::Estimate againstEel) {
            return lab::inPlainWords({{{}, overall}, {{{}, againstEel}}},
                                     {verbatim("Old"), verbatim("New")},
                                     std::array{verbatim("Eel")})
                .in("en");
        };
        QCOMPARE(words({-0.062, 0.01}, {-0.09, 0.025}),
                 "“New” is the stronger deck: it wins about 6 more matches in 100 than “Old”.");
        QCOMPARE(words({0.03, 0.02}, {0.03, 0.05}),
                 "It is too close to call: the gap is at most 7 wins in 100 matches.");
        QCOMPARE(words({0.005, 0.01}, {0.11, 0.025}),
                 "The two decks are about as strong as each other, so play the one you enjoy. "
                 "Against “Eel”, “Old” wins about 11 more matches in 100.");
    }

    void followsTheDeckThroughALeaderAndARedraw_data() { addGameRows(); }

    void followsTheDeckThroughALeaderAndARedraw() {
        QFETCH(GameId, game);
        const CardSetPtr& set = CardSet::builtIn(game, Edition::Second);
        Random chance(5);
        const lab::Places deck = lab::placesOf(*set, randomDeck(*set, chance));
        const auto boutAt = [&](int index) {
            return lab::Bout{{deck, deck}, deriveSeed(1, index)};
        };
        int redraws = 0;
        const auto take = [&](int, const lab::Bout&, const lab::Outcome& outcome) {
            for (const lab::Showing& showing : outcome.seats) {
                QCOMPARE(std::set(showing.order.begin(), showing.order.end()).size(),
                         deck.size() - 1);
                lab::Places dealt;
                for (const int slot : showing.order) {
                    QVERIFY(!set->cards()[deck[slot]].isLeader());
                    dealt.push_back(deck[slot]);
                }
                // Each card drawn had come up by then, allowing for a whole hand set aside.
                const int looked = std::min<int>(std::ssize(showing.drawn), 12);
                for (int draw = 0; draw < looked; ++draw)
                    QCOMPARE_LE(std::ranges::find(dealt, showing.drawn[draw]) - dealt.begin(),
                                draw + 5);
                redraws +=
                    std::equal(dealt.begin(), dealt.begin() + 5, showing.drawn.begin()) ? 0 : 1;
            }
        };
        lab::playBouts({set, {ai::Level::Random}}, {{20}, boutAt, take});
        QCOMPARE_GT(redraws, 0);
    }

    void keepsToTheLeadersSchool() {
        const lab::Setup setup{CardSet::builtIn(GameId::Ring, Edition::Second)};
        const CardSet& set = *setup.set;
        const auto completed = [&](const CardCounts& cards) {
            return lab::completeDeck(setup, {cards, lab::builtInOpponents(set), {200}}).cards;
        };
        const CardCounts fromNothing = completed({});
        QVERIFY(leaderOf(set, fromNothing) != nullptr);
        QVERIFY(deckFaults(set, fromNothing).empty());
        QCOMPARE(sizeOf(set, fromNothing), 30);

        QCOMPARE(lab::seedOfDeck(set, *set.find("bolo")), (CardCounts{{"bolo", 3}, {"lulu", 1}}));
        QCOMPARE(lab::seedOfDeck(set, *set.find("lulu")), (CardCounts{{"lulu", 1}}));
        QVERIFY(!lab::canBeCompleted(set, {{"bolo", 1}, {"parry", 1}}));
        const CardCounts slugger = completed({{"bolo", 3}});
        QCOMPARE(leaderOf(set, slugger)->id, "lulu");

        const lab::Improvement found =
            lab::improveDeck(setup, {slugger, lab::builtInOpponents(set), {3000}});
        QVERIFY(!found.swaps.empty());
        QVERIFY(deckFaults(set, found.cards).empty());
        QCOMPARE(leaderOf(set, found.cards)->id, "lulu");
    }

    void theBestMixIsOneThatNoDeckBeats() {
        // Rock, paper and scissors, where one win counts double, and a deck that loses to all.
        const std::vector<double> mix = lab::bestMix({{0.5, 0.4, 0.7, 0.6},
                                                      {0.6, 0.5, 0.4, 0.6},
                                                      {0.3, 0.6, 0.5, 0.6},
                                                      {0.4, 0.4, 0.4, 0.5}});
        QVERIFY(isNear(mix[0], 0.25, 0.01));
        QVERIFY(isNear(mix[1], 0.5, 0.01));
        QCOMPARE(mix[3], 0);
    }

    void theMetagameSettlesOnTheOneBestDeck() {
        double done = 0;
        const lab::Metagame found = lab::findMetagame(lopsidedSetup(), {100'000}, [&](double now) {
            QCOMPARE_GE(now + 1e-9, done);
            done = now;
        });
        QVERIFY(found.settled);
        QCOMPARE_GT(done, 0.3);
        QCOMPARE(found.decks.front().deck.cards.at("anvil"), 2);
        QCOMPARE(found.decks.back().deck.name, "standard");
        QCOMPARE(found.decks.back().share, 0);
        QCOMPARE_GT(found.table.front().back().score(), 0.6);
        QVERIFY(isNear(found.bestReply->tally.score(), 0.5, 0.03));
    }

    void aMetagameThatIsStoppedGivesItsLastWholeRound() {
        const std::stop_source stop;
        lab::Setup setup = lopsidedSetup();
        setup.stop = stop.get_token();
        const lab::Metagame found = lab::findMetagame(setup, {20'000}, [&](double done) {
            if (done > 0.5)
                stop.request_stop();
        });
        QCOMPARE(found.rounds, 1);
        QCOMPARE(found.decks.size(), 1U);
        QCOMPARE_GT(found.bestReply->tally.interval()[0], 0.6);
    }

    void completesAroundThePlayersCards() {
        const CardCounts done =
            lab::completeDeck(lopsidedSetup(), briefFor({{"flop", 4}}, 2400)).cards;
        QCOMPARE(done, (CardCounts{{"flop", 4}, {"tap", 6}, {"anvil", 2}}));
        QCOMPARE(lab::completeDeck(lopsidedSetup(), briefFor(kPlainDeck, 10)).cards, kPlainDeck);
        QCOMPARE(deckSize(lab::completeDeck(lopsidedSetup(), briefFor({}, 1)).cards), 12);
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
