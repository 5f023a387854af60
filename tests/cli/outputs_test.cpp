#include "engine/ai/net.h"
#include "tests/cli/cli_test.h"

#include <csignal>

namespace rr::test {
namespace {

using Outputs = CliTest;

TEST_F(Outputs, NeverReplaceTheDatabaseTheInputOrAnotherKindOfFile) {
    write("rush.txt", "3 Jab");
    write("thesis.txt", "My life's work");
    ASSERT_EQ(cli("deck save rush.txt --name Rush").status, 0);
    for (const QString command : {"print rush.txt --out ", "train ring --games 8 --out "}) {
        expectFailure(1, command + "data/rindring.sqlite", "a data folder's database");
        expectFailure(1, command + "rush.txt", "another kind of file");
        expectFailure(1, command + "thesis.txt", "another kind of file");
    }
    expectFailure(1, "deck check data/rindring.sqlite", "a data folder's database");
    EXPECT_EQ(read("thesis.txt"), "My life's work");
    EXPECT_THAT(cli("deck export Rush").out, testing::HasSubstr("3 Jab"));

    ASSERT_EQ(cli("train ring --games 8 --out a.net").status, 0);
    EXPECT_EQ(cli("train ring --games 8 --from a.net --out a.net").out,
              "a.net: trained on 8 matches, 16 in all\n");
}

TEST_F(Outputs, AnInterruptedTrainingKeepsItsNet) {
    QProcess training;
    start(training, {"train", "ring", "--games", "100000000", "--threads", "1", "--out", "a.net"});
    training.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(training.waitForReadyRead(kPatienceMillis));
    kill(training.processId(), SIGTERM);
    EXPECT_EQ(finish(training).status, 128 + SIGTERM);
    EXPECT_GT(ai::Net::read(read("a.net")).label().matchesPlayed, 0U);
    EXPECT_EQ(QDir(pathOf(".")).entryList(QDir::Files), QStringList{"a.net"});
}

TEST_F(Outputs, ANetThatPlaysWorseIsNotKept) {
    write("set.json", cli("set export ring").out);
    ASSERT_EQ(cli("set import set.json --name Mine").status, 0);
    const QString series = "match ring --set Mine --players greedy,random --games 40 --json";
    const std::string before = cli(series).out;
    const Outcome training =
        cli("train ring --set Mine --recipe greedy --games 30 --out a.net --keep");
    EXPECT_EQ(training.status, 1);
    EXPECT_THAT(training.err, testing::HasSubstr("not kept"));
    EXPECT_EQ(cli(series).out, before);
}

} // namespace
} // namespace rr::test
