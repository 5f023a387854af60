#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

using testing::HasSubstr;

using DeckCommands = CliTest;

TEST_F(DeckCommands, CheckReportsWhatItReadAndWhatItDidNot) {
    const Outcome outcome = cli("deck check - --json", "Rush\n4 Jab\n2 Hok\n");
    EXPECT_EQ(outcome.status, 1);
    Json report = outcome.json();
    EXPECT_EQ(cli("deck export " + QString::fromStdString(report["code"])).out, "4 Jab\n");
    report.erase("code");
    EXPECT_EQ(report, parseJson(R"({"game":"ring","name":"Rush","legal":false,"cards":{"jab":4},
        "size":4,"problems":["line 3: unknown card 'Hok'; the nearest is Hook",
        "4 copies of jab; the most is 3","4 cards; a deck needs at least 30"],
        "notes":["line 1: 'Rush' was taken as the title"]})"));
}

TEST_F(DeckCommands, RefusalsNameTheirCause) {
    write("huge.txt", std::string(3 << 20, '\n'));
    write("deck.xlsx", "PK\3\4");
    expectFailure(1, "deck check huge.txt", "1 MB");
    expectFailure(1, "deck check deck.xlsx", "not a text file");
    write("excel.csv", "2;V\xE9t\xE9ran\r\n");
    EXPECT_THAT(cli("deck export excel.csv").err, testing::HasSubstr("read as Windows-1252"));
    expectFailure(1, "deck check missing.txt", "missing.txt");
    expectFailure(1, "deck check .", "folder");
    expectFailure(1, "deck check standard", "--game");
    expectFailure(1, "deck export RR1-RING-0210100101010011001000777CE", "damaged");
    expectFailure(1, "deck save - --name x", "not saved", "3 Jab\n2 Hok");
    expectFailure(1, "deck save - --name " + QString(101, 'x'), "100 characters", "3 Jab");
    EXPECT_EQ(cli("deck check deck.xlsx --json").json()["game"], nullptr);
}

TEST_F(DeckCommands, ASavedDeckGoesOutAndBackInEveryFormat) {
    const QString name = "=\"Été\", #1";
    EXPECT_EQ(run({"deck", "save", "standard", "--game", "affinage", "--name", name}).status, 0);
    const Json saved = run({"deck", "check", name, "--json"}).json();
    EXPECT_EQ(saved["legal"], true);
    for (const QString format : {"text", "csv"}) {
        const Outcome exported = run({"deck", "export", name, "--format", format});
        EXPECT_EQ(cli("deck check - --json", inUtf16(exported.out)).json(), saved);
    }
    EXPECT_EQ(run({"deck", "export", name, "--format", "code"}).out,
              saved["code"].get<std::string>() + "\n");
}

TEST_F(DeckCommands, SavingNeverReplacesADeck) {
    EXPECT_EQ(cli("deck save - --name Rush", "3 Jab").out, "Rush\n");
    const Outcome second = cli("deck save -", "Name: Rush\n2 Hook");
    EXPECT_EQ(second.status, 0);
    EXPECT_EQ(second.out, "Rush (2)\n");
    EXPECT_THAT(second.err, HasSubstr("not legal yet"));
    EXPECT_EQ(cli("deck export rush").out, "Name: Rush\n3 Jab\n");
    expectFailure(1, "deck export rush --game affinage", "other game");

    std::map<std::string, bool> builtIn;
    for (const Json& deck : cli("deck list --game ring --json").json())
        builtIn[deck["name"]] = deck["builtIn"];
    EXPECT_TRUE(builtIn.at("standard"));
    EXPECT_FALSE(builtIn.at("Rush (2)"));
}

TEST_F(DeckCommands, SeveralProcessesShareOneNewFolder) {
    std::array<QProcess, 6> processes;
    for (QProcess& process : processes)
        start(process, {"deck", "save", "standard", "--game", "ring", "--name", "Rush"});
    std::set<std::string> names;
    for (QProcess& process : processes) {
        const Outcome outcome = finish(process);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        names.insert(outcome.out);
    }
    EXPECT_EQ(names.size(), processes.size());
}

} // namespace
} // namespace rr::test
