#include "engine/affinage/forecast.h"
#include "engine/ai/gate.h"
#include "engine/ai/net.h"
#include "engine/ai/series.h"
#include "engine/ai/speed.h"
#include "engine/ai/thinker.h"
#include "engine/match/games.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using ai::Level;

class Players : public QObject {
    Q_OBJECT

    static ai::Series seriesOf(const char* first, const char* second, int games) {
        ai::Series series;
        series.set = CardSet::builtIn(currentGame());
        series.players = {ai::parsePlayer(first), ai::parsePlayer(second)};
        series.decks.fill(series.set->standardDeck());
        series.games = games;
        return series;
    }

private slots:
    void initTestCase_data() { addGameRows(); }

    void searchBeatsRandomNinetyFiveTimesInAHundred() {
        QCOMPARE_GE(ai::playSeries(seriesOf("champion:iterations=300", "random", 100)).wins[0], 95);
    }

    void aSeriesSwapsSeatsAndDoesNotDependOnTheThreads() {
        ai::Series series = seriesOf("amateur:iterations=20", "random", 12);
        series.decks[1].clear();
        std::vector<Record> records;
        std::string texts;
        series.onRecord = [&](int index, const Record& record) {
            QCOMPARE(index, std::ssize(records) % 12);
            records.push_back(record);
            texts += recordText(record);
        };
        ai::playSeries(series);
        const std::string alone = std::exchange(texts, {});
        series.threads = 4;
        const ai::SeriesResult result = ai::playSeries(series);
        QCOMPARE(texts, alone);
        QCOMPARE(result.wins[0] + result.wins[1] + result.draws, 12);
        QCOMPARE(records[0].seed, records[1].seed);
        QCOMPARE(records[0].decks->at(1), records[1].decks->at(0));
        QCOMPARE_NE(records[0].decks->at(1), records[2].decks->at(1));
        QCOMPARE(Match::replay(series.set, records[3]).result(), records[3].result);
    }

    void keepToTheirIterations() {
        const ai::Player player{.iterations = 5000};
        for (Match match = deal(currentGame(), 2); !match.result();) {
            const ai::Advice advice = ai::advise(match.view(match.actor()), player, 1);
            QCOMPARE_LT(advice.simulations, 6000);
            match.play(advice.move);
        }
    }

    void repeatThemselvesOnTwoThreads() {
        const ai::Player player = ai::parsePlayer("champion:iterations=12000:threads=2");
        Match match = deal(currentGame(), 2);
        for (int made = 0; made < 12; ++made) {
            const ai::Advice advice = ai::advise(match.view(match.actor()), player, 1);
            const ai::Advice again = ai::advise(match.view(match.actor()), player, 1);
            QCOMPARE(again.move, advice.move);
            QCOMPARE_EQ(again.winChance, advice.winChance);
            match.play(advice.move);
        }
    }

    // The search learns from its play-outs, but must bring nothing to the next decision.
    void rememberNothingBetweenDecisions() {
        const Match match = deal(currentGame(), 4);
        std::visit(
            [&]<class G>(const Rules<G>& rules) {
                const G& game = *rules.game;
                const ai::Player player{.iterations = ai::kLeastForPatience};
                const auto veteran = std::make_unique<ai::Thinker<G>>(game, player);
                auto state = game.readPosition(match.position());
                for (int made = 0; made < 25 && !state.table.result; ++made) {
                    const auto view = viewOf(game, state, state.table.actor());
                    const ai::Decision fresh =
                        std::make_unique<ai::Thinker<G>>(game, player)->decide(view, 1);
                    QCOMPARE(veteran->decide(view, 1).score, fresh.score);
                    game.apply(state, fresh.move);
                }
            },
            rulesFor(match.cardSet(), CardIds{}));
    }

    void theGateStopsOnceItCanTell() {
        const ai::GateResult better = ai::playGate(seriesOf("greedy", "random", 2000), 0.05);
        QCOMPARE(better.verdict, ai::Verdict::Stronger);
        QCOMPARE_LE(better.games, 200);
        QCOMPARE(ai::playGate(seriesOf("random", "greedy", 2000), 0.05).verdict,
                 ai::Verdict::NotStronger);
        QCOMPARE(ai::playGate(seriesOf("random", "random", 40), 0.01).verdict, ai::Verdict::Unsure);
    }

    void stopAtOnceWithALegalMove() {
        const std::stop_source stopped;
        stopped.request_stop();
        const Match match = deal(currentGame(), 3);
        const ai::Advice advice =
            ai::advise(match.view(0), {.millis = ai::kMaxMillis}, 1, stopped.get_token());
        QVERIFY(includes(match.moves(), advice.move));
        QCOMPARE_LE(advice.simulations, std::ssize(match.moves()));
    }

    // A change here means that the AI plays differently. If that was meant, copy in the new values.
    void benchSignatureIsUnchanged() {
        QCOMPARE(ai::measureSearch(currentGame(), 1, 2000).signature,
                 currentGame() == GameId::Affinage ? "afacc1c1eafc715d" : "f02f4a3cc4087e3a");
    }
};
RR_TEST_CLASS(Players);

class QuickMoves : public QObject {
    Q_OBJECT

private slots:
    void areNearlyTheGreedyOnesForFarFewerSimulations() {
        using affinage::Game;
        const CardSetPtr& set = CardSet::builtIn(GameId::Affinage);
        const std::array decks{set->standardDeck(), set->standardDeck()};
        const auto rules = std::get<Rules<Game>>(rulesFor(set, decks));
        const Game& game = *rules.game;
        ai::Judge<Game> thorough(game, *ai::Net::shipped(GameId::Affinage));
        ai::Judge<Game> quick(game, thorough.net());
        const auto mover = std::make_unique<ai::QuickMover<Game>>();
        Random chance(1);
        int moves = 0;
        int alike = 0;
        for (int seed = 0; seed < 8; ++seed) {
            auto root = game.start(stacksOf(game.roster(), decks), seed);
            const auto opener = std::make_unique<ai::Judge<Game>>(game, thorough.net());
            while (root.table.turn < 6)
                game.apply(root, opener->greedyMove(root));
            mover->restart(true);
            for (int worlds = 0; worlds < 40; ++worlds) {
                auto world = sampleWorld(viewOf(game, root, root.table.actor()), chance);
                for (; !world.table.result && world.table.turn < 8; ++moves) {
                    const Move move = thorough.greedyMove(world);
                    alike += mover->pick(quick, world) == move ? 1 : 0;
                    game.apply(world, move);
                }
            }
        }
        QCOMPARE_GT(alike, moves * 9 / 10);
        QCOMPARE_LT(quick.simulations(), thorough.simulations() * 6 / 10);
    }
};
RR_TEST_CLASS(QuickMoves);

class Learners : public QObject {
    Q_OBJECT

private slots:
    void neverMissADangerThatTheForecastShows() {
        const auto isSafe = [](const TypedView<affinage::Game>& typed, Move move) {
            const auto forecast = affinage::forecastOf(*typed.rules.game, typed.view, move, 0);
            return forecast.wins || (!forecast.loses && forecast.endangered == 0);
        };
        int dangers = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            for (Match match = deal(GameId::Affinage, seed); !match.result();) {
                const PlayerView view = match.view(match.actor());
                const auto& typed = std::get<TypedView<affinage::Game>>(view.typed().typed);
                const ai::Advice advice = ai::advise(
                    view,
                    {.level = seed % 2 == 0 ? Level::Novice : Level::Amateur, .iterations = 50},
                    seed);
                const auto moves = std::make_unique<affinage::Game::MoveList>();
                Random chance(seed);
                typed.rules.game->listMoves(sampleWorld(typed.view, chance), *moves);
                const auto safe =
                    std::ranges::count_if(*moves, [&](Move move) { return isSafe(typed, move); });
                if (safe > 0 && safe < moves->size()) {
                    ++dangers;
                    QVERIFY2(isSafe(typed, advice.chosen), about(advice.move, match.position()));
                }
                match.play(advice.move);
            }
        }
        QCOMPARE_GT(dangers, 30);
    }

    void keepTheirHealAndTheirAnswerAtOneLife() {
        Json position = deal(GameId::Ring, 1).position();
        position["players"][0].update({{"life", 1}, {"energy", 1}, {"hand", {"sponge", "block"}}});
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::string move = ai::advise(load(position).view(0), {Level::Novice}, seed).move;
            QVERIFY2(!move.starts_with("spit"), move.c_str());
        }
    }
};
RR_TEST_CLASS(Learners);

class PlayerOptions : public QObject {
    Q_OBJECT

private slots:
    void areReadOrRefused() {
        std::string path;
        const ai::Player player = ai::parsePlayer(
            "greedy:net=C:/a.net:millis=20:iterations=5", [&](const std::string& asked) {
                path = asked;
                return ai::Net::shipped(GameId::Ring)->write();
            });
        QCOMPARE(player.level, Level::Greedy);
        QCOMPARE(path, "C:/a.net");
        QCOMPARE(player.millis, 20);
        QCOMPARE(player.iterations, 5);
        QVERIFY(contains(refusal([&] { ai::advise(deal(GameId::Affinage, 1).view(0), player, 1); }),
                         "the net is for ring"));
        QVERIFY(contains(refusal([] { ai::parsePlayer("pro:millis=2x"); }), "whole number"));
        QVERIFY(contains(refusal([] { ai::parsePlayer("pro:speed=2"); }), "option 'speed'"));
    }
};
RR_TEST_CLASS(PlayerOptions);

} // namespace
} // namespace rr::test

#include "players_test.moc"
