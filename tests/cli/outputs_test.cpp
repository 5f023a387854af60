#include "engine/ai/net.h"
#include "tests/cli/cli_test.h"

#include <csignal>

namespace rr::test {
namespace {

class Outputs : public CliTest {
    Q_OBJECT

private slots:
    void neverReplaceTheDatabaseTheInputOrAnotherKindOfFile() {
        write("rush.txt", "3 Jab");
        write("thesis.txt", "My life's work");
        QCOMPARE(cli("deck save rush.txt --name Rush").status, 0);
        for (const QString command : {"print rush.txt --out ", "train ring --games 8 --out "}) {
            expectFailure(1, command + "data/rindring.sqlite", "a data folder's database");
            expectFailure(1, command + "rush.txt", "another kind of file");
            expectFailure(1, command + "thesis.txt", "another kind of file");
        }
        expectFailure(1, "deck check data/rindring.sqlite", "a data folder's database");
        QCOMPARE(read("thesis.txt"), "My life's work");
        QVERIFY(contains(cli("deck export Rush").out, "3 Jab"));

        QCOMPARE(cli("train ring --games 8 --out a.net").status, 0);
        QCOMPARE(cli("train ring --games 8 --from a.net --out a.net").out,
                 "a.net: trained on 8 matches, 16 in all\n");
    }

    void anInterruptedTrainingKeepsItsNet() {
        QProcess training;
        start(training,
              {"train", "ring", "--games", "100000000", "--threads", "1", "--out", "a.net"});
        training.setReadChannel(QProcess::StandardError);
        QVERIFY(training.waitForReadyRead(kPatienceMillis));
        kill(training.processId(), SIGTERM);
        QCOMPARE(finish(training).status, 128 + SIGTERM);
        QCOMPARE_GT(ai::Net::read(read("a.net")).label().matchesPlayed, 0U);
        QCOMPARE(QDir(pathOf(".")).entryList(QDir::Files), QStringList{"a.net"});
    }

    void theFirstOfTheDecksBringsItsSetAndEachMustBeUnderstood() {
        write("typo.txt", cli("deck export standard --game ring").out + "3 nosuchcard\n");
        for (const QString command :
             {"train ring --games 8 --out a.net --decks ", "balance ring --games 100 --decks "}) {
            QCOMPARE(cli(command + "zazas-swarm").status, 0);
            expectFailure(1, command + "typo.txt", "nosuchcard");
        }
    }

    void aNetThatPlaysWorseIsNotKept() {
        write("set.json", cli("set export ring").out);
        QCOMPARE(cli("set import set.json --name Mine").status, 0);
        const QString series = "match ring --set Mine --players greedy,random --games 40 --json";
        const std::string before = cli(series).out;
        const Outcome training =
            cli("train ring --set Mine --recipe greedy --games 30 --out a.net --keep");
        QCOMPARE(training.status, 1);
        QVERIFY(contains(training.err, "not kept"));
        QCOMPARE(cli(series).out, before);
    }
};
RR_TEST_CLASS(Outputs);

} // namespace
} // namespace rr::test

#include "outputs_test.moc"
