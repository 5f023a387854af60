#include "engine/ai/net.h"
#include "engine/ai/series.h"
#include "engine/ai/speed.h"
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
                 currentGame() == GameId::Affinage ? "c778d96992c12dfa" : "2b5aa124c8d47368");
    }
};
RR_TEST_CLASS(Players);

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
