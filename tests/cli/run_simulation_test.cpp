#include "engine/core/embedded.h"
#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class RunSimulation : public CliTest {
    Q_OBJECT

private slots:
    void tellsTheShareCleared() {
        const QString call = "run simulate ring --tier 2 --runs 4 --seed 3 --json --player ";
        const Json found = cli(call + "greedy").json();
        QCOMPARE(found["runs"], 4);
        QVERIFY(found["interval"][0] <= found["cleared"] &&
                found["cleared"] <= found["interval"][1]);
        QCOMPARE(found["leaders"].size(), 4U);
        QCOMPARE(cli(call + "greedy").json(), found);
        QCOMPARE(cli(call + "random --picks random").json()["cleared"], 0);
    }

    void playsABookOfYourOwn() {
        Json book = parseJson(embeddedFile("runs/ring-1.json"));
        book["stages"] = Json::array({0, 0});
        write("short.json", book.dump());
        const QString call = "run simulate ring --runs 1 --player greedy --json --book short.json";
        QCOMPARE(cli(call).json()["fights"].size(), 2U);
        Json repeating = book;
        repeating["rivals"][1] = repeating["rivals"][0];
        write("short.json", repeating.dump());
        expectFailure(1, call, "already listed");
        book["tiers"][0]["lives"] = 0;
        write("short.json", book.dump());
        expectFailure(1, call, "tiers[0].lives");
    }

    void measuresWorths() {
        const Json worths = cli("run worths ring --games 50").json();
        QCOMPARE(worths.size(), 4U);
        QVERIFY(worths["lulu"]["jab"].is_number_integer() && worths["lulu"].contains("horseshoe"));
    }

    void refusesAWrongCall() {
        expectFailure(2, "run simulate ring --tier 6", "--tier");
        expectFailure(2, "run simulate ring --tier 2 --daily", "not both");
        expectFailure(2, "run simulate ring --picks worst", "--picks");
    }
};
RR_TEST_CLASS(RunSimulation);

} // namespace
} // namespace rr::test

#include "run_simulation_test.moc"
