#include "engine/ai/player.h"
#include "engine/match/forecasts.h"
#include "engine/match/match.h"
#include "tests/support/checks.h"

namespace rr::test {
namespace {

Match matchFromText(std::string_view position) {
    const Record record = recordFromPosition(position);
    return Match::start(CardSet::builtIn(record.game), record);
}

/// Calls `check` before each move of a few random matches, with the move about to be made.
void forRandomPlay(GameId game,
                   const std::function<void(const Match&, const std::string&)>& check) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Record record;
        record.game = game;
        record.seed = seed;
        for (Match match = Match::start(CardSet::builtIn(game), record); !match.result();) {
            const std::uint64_t chance = deriveSeed(seed, match.record().moves.size());
            const std::string move =
                ai::advise(match.view(match.actor()), {ai::Level::Random}, chance).move;
            check(match, move);
            match.play(move);
        }
    }
}

class RingForecasts : public QObject {
    Q_OBJECT

    static CardIds deckOfSchool(const CardSet& set, const School& school) {
        CardIds deck = set.standardDeck();
        for (const CardInfo& card : set.cards()) {
            if (card.school == school.id)
                deck.push_back(card.id);
        }
        return deck;
    }

private slots:
    void comeTrueWithAbilitiesWhateverIsHidden() {
        const CardSetPtr& set = CardSet::builtIn(GameId::Ring, Edition::Second);
        std::size_t powersSetOff = 0;
        for (std::uint64_t seed = 0; seed < 32; ++seed) {
            Record record;
            record.game = GameId::Ring;
            record.seed = seed;
            record.decks = {deckOfSchool(*set, set->schools()[seed % 4]),
                            deckOfSchool(*set, set->schools()[seed / 4 % 4])};
            for (Match match = Match::start(set, record); !match.result();) {
                const PlayerView view = match.view(match.actor());
                const std::uint64_t chance = deriveSeed(seed, match.record().moves.size());
                const std::string text = ai::advise(view, {ai::Level::Random}, chance).move;
                const FailureNote note(text);
                const ring::Forecast forecast = forecastRing(view, view.moveNamed(text), 1);
                QCOMPARE(forecastRing(view, view.moveNamed(text), 2), forecast);
                match.play(text);
                QCOMPARE(match.view(0).table<ring::Table>(), forecast.after);
                powersSetOff += forecast.powers.size();
            }
        }
        QCOMPARE_GT(powersSetOff, 0U);
    }
};
RR_TEST_CLASS(RingForecasts);

class Forecasts : public QObject {
    Q_OBJECT

private slots:
    void neverDependsOnAHiddenCard() {
        forRandomPlay(GameId::Affinage, [](const Match& match, const std::string& text) {
            const PlayerView view = match.view(match.actor());
            const Move move = view.moveNamed(text);
            const FailureNote note(text);
            QCOMPARE(forecastAffinage(view, move, 1), forecastAffinage(view, move, 2));
        });
        forRandomPlay(GameId::Ring, [](const Match& match, const std::string& text) {
            const PlayerView view = match.view(match.actor());
            const Move move = view.moveNamed(text);
            const FailureNote note(text);
            QCOMPARE(forecastRing(view, move, 1), forecastRing(view, move, 2));
        });
    }

    void neverDependsOnACardThatAnAbilityDraws() {
        const Record record = recordFromPosition(R"({"game":"affinage","players":[
        {"cheese":9,"chiefsPlaced":2,"hand":["market"],"deck":["deputy","mine","guard","guard"],
         "board":{"A3":{"card":"press"},"B1":{"card":"recruit"}}},
        {"deck":["mine","fighter"],"board":{"B2":{"card":"cannon"},"C1":{"card":"elder"}}}]})");
        const PlayerView view =
            Match::start(CardSet::builtIn(record.game, Edition::Second), record).view(0);
        const Move market = view.moveNamed("play market");
        QVERIFY(!forecastAffinage(view, market).canPlaceChief);
        for (std::uint64_t seed = 1; seed < 20; ++seed)
            QCOMPARE(forecastAffinage(view, market, seed), forecastAffinage(view, market));
        QVERIFY(!isHopeless(view));
    }

    void comesTrueWhenTheAttackHasNoChoice() {
        int fatesChecked = 0;
        forRandomPlay(GameId::Affinage, [&](Match match, const std::string&) {
            const PlayerView view = match.view(match.actor());
            const affinage::Forecast forecast = forecastAffinage(view);
            if (view.table<affinage::Table>().phase != affinage::Phase::Move ||
                forecast.chooser != kNoCell)
                return;
            MoveReport real;
            match.play("next", &real);
            const auto turnEnd = std::ranges::find_if(real.steps[0], [](const Step& step) {
                return step.event.type == EventType::TurnBegan ||
                       step.event.type == EventType::MatchEnded;
            });
            auto expected = view.table<affinage::Table>();
            for (const affinage::Fate& fate : forecast.turn)
                expected.lift(fate.from);
            for (const affinage::Fate& fate : forecast.turn) {
                ++fatesChecked;
                if (!fate.falls())
                    expected.put(fate.to, view.table<affinage::Table>().board[fate.from], false);
            }
            QCOMPARE(turnEnd->view.table<affinage::Table>().board, expected.board);
            QCOMPARE(forecast.loses, match.result().has_value());
        });
        QCOMPARE_GT(fatesChecked, 10);
    }

    void followsACascadeAndNamesBothRecruits() {
        const affinage::Forecast forecast =
            forecastAffinage(matchFromText(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A1":{"card":"recruit"},"A2":{"card":"recruit"},"C1":{"card":"elder"}}},
        {"deck":["mine"],"board":{"A2":{"card":"mine"},"A4":{"card":"elder"},"A5":{"card":"wanderer"}}}]})")
                                 .view(0));
        QCOMPARE(forecast.turn.size(), 3U);
        QCOMPARE(forecast.turn[0].to, affinage::cellAt(1, 0, 4));
        QCOMPARE(forecast.turn[0].hitBy, affinage::maskOf(affinage::cellAt(0, 0, 1)) |
                                             affinage::maskOf(affinage::cellAt(0, 0, 2)));
        QVERIFY(forecast.turn[1].pushed);
        QVERIFY(forecast.turn[2].falls());
        // The mine will push the Elder off.
        QCOMPARE(forecast.lastTurn, affinage::maskOf(affinage::cellAt(1, 0, 4)));
    }

    void keepsOnlyWhatHoldsForEveryChoiceOfTargets() {
        const affinage::Forecast forecast =
            forecastAffinage(matchFromText(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A1":{"card":"veteran"},"C1":{"card":"elder"}}},
        {"deck":["mine"],"board":{"A1":{"card":"mine"},"A3":{"card":"mine"},"C1":{"card":"elder"}}}]})")
                                 .view(0));
        QCOMPARE(forecast.chooser, affinage::cellAt(0, 0, 1));
        QCOMPARE(forecast.turn.size(), 1U);
        QCOMPARE(forecast.turn[0].from, affinage::cellAt(1, 2, 1));
    }

    void takesTheEnemysMostHurtfulAim() {
        const affinage::Forecast forecast =
            forecastAffinage(matchFromText(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A1":{"card":"mine"},"A4":{"card":"deep-mine"},"C1":{"card":"elder"}}},
        {"deck":["mine"],"board":{"A1":{"card":"fighter"},"B1":{"card":"elder"}}}]})")
                                 .view(0));
        QCOMPARE(forecast.threats.size(), 1U);
        QCOMPARE(forecast.threats[0].from, affinage::cellAt(0, 0, 4));
        QVERIFY(forecast.threats[0].falls());
        QCOMPARE(forecast.threats[0].hitBy, affinage::maskOf(affinage::cellAt(1, 0, 1)));
        QCOMPARE(forecast.leastCheese, 3);
        QCOMPARE(forecast.mostCheese, 5);
    }

    void countsOnTheEnemyPlacingAChief() {
        const affinage::Forecast forecast =
            forecastAffinage(matchFromText(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A4":{"card":"deep-mine"},"C1":{"card":"elder"}}},
        {"deck":["mine"],"hand":["elder"],"board":{"A1":{"card":"fighter"}}}]})")
                                 .view(0));
        QVERIFY(!forecast.wins);
        QCOMPARE(forecast.mostCheese, 2);
    }

    void boundsTheCheeseOfAnEnemyWhoPlaysNothing() {
        int turnsChecked = 0;
        forRandomPlay(GameId::Affinage, [&](Match match, const std::string&) {
            const Seat seat = match.actor();
            const affinage::Table before = match.view(seat).table<affinage::Table>();
            const affinage::Forecast forecast = forecastAffinage(match.view(seat));
            const auto turnNow = [&] { return match.view(seat).table<affinage::Table>().turn; };
            while (!match.result() && (match.actor() != seat || turnNow() == before.turn)) {
                const std::vector<std::string> moves = match.moves();
                match.play(std::ranges::count(moves, "next") > 0 ? "next" : moves.back());
            }
            if (match.result())
                return;
            ++turnsChecked;
            const int gained = match.view(seat).table<affinage::Table>().players[seat].cheese -
                               before.players[seat].cheese;
            QCOMPARE_GE(gained, forecast.leastCheese);
            QCOMPARE_LE(gained, forecast.mostCheese);
        });
        QCOMPARE_GT(turnsChecked, 50);
    }

    void hasHopeOnlyWhileACardCanBringAChief() {
        const auto isHopelessWith = [](const std::string& own) {
            return isHopeless(matchFromText(R"({"game":"affinage","players":[{"chiefsPlaced":2,)" +
                                            own +
                                            R"(},{"cheese":3,"board":{"C1":{"card":"elder"}}}]})")
                                  .view(0));
        };
        QVERIFY(isHopelessWith(R"("cheese":5,"hand":["fighter"],"deck":["deputy"])"));
        QVERIFY(isHopelessWith(R"("cheese":1,"hand":["deputy","guard"])"));
        QVERIFY(!isHopelessWith(R"("cheese":1,"hand":["deputy","thief"])"));
        QVERIFY(!isHopelessWith(R"("cheese":2,"hand":["deputy"])"));
    }

    void seesAChiefThatFallsOnceItsGuardHas() {
        const affinage::Forecast forecast =
            forecastAffinage(matchFromText(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A3":{"card":"elder","attack":0},"A4":{"card":"mine"}}},
        {"deck":["mine"],"board":{"A1":{"card":"fighter"},"A2":{"card":"fighter"},"C1":{"card":"elder"}}}]})")
                                 .view(0));
        QCOMPARE(forecast.endangered, affinage::maskOf(affinage::cellAt(0, 0, 3)));
        QCOMPARE(forecast.lastTurn, 0U);
    }
};
RR_TEST_CLASS(Forecasts);

class PassingOver : public QObject {
    Q_OBJECT

private slots:
    void isTheSameWhateverTheHiddenHand() {
        const auto isForced = [](const std::string& cards) {
            return isOpenlyForced(matchFromText(R"({"game":"ring","phase":"answer","leads":1,
            "punch":{"card":"jab","target":1,"damage":1},"players":[{},{)" +
                                                cards + "}]}")
                                      .view(0));
        };
        QVERIFY(!isForced(R"("hand":["hook"],"deck":["block"])"));
        QVERIFY(!isForced(R"("hand":["block"],"deck":["hook"])"));
        QVERIFY(isForced(R"("hand":["hook"],"deck":["sponge"])"));
        QVERIFY(isForced(R"("hand":[],"deck":["block"])"));
    }
};
RR_TEST_CLASS(PassingOver);

} // namespace
} // namespace rr::test

#include "forecast_test.moc"
