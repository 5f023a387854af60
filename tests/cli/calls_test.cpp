#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

using testing::HasSubstr;

using Calls = CliTest;

TEST_F(Calls, EveryCommandHasHelp) {
    for (const QString command : {"", "engine", "cards", "deck", "deck check", "deck save",
                                  "deck list", "deck export", "match", "history", "history list",
                                  "history export", "history import", "bench", "train"}) {
        const Outcome help = cli(command + " --help");
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("rindring-cli " + command.toStdString()));
    }
}

TEST_F(Calls, AWrongCallExitsWithTwo) {
    expectFailure(2, "", "Usage");
    expectFailure(2, "deck", "Usage");
    expectFailure(2, "dance", "dance");
    expectFailure(2, "cards --colour", "--colour");
    expectFailure(2, "cards --game chess", "affinage, ring");
    expectFailure(2, "deck check", "DECK");
    expectFailure(2, "deck export standard --format pdf", "--format");
    expectFailure(2, "deck save -", "--name", "3 Jab");
    expectFailure(2, "deck save - --name= --json", "--name: must not be empty", "3 Jab");
    expectFailure(2, "history export first", "whole number");
    expectFailure(2, "match ring", "--players");
    expectFailure(2, "match ring --players pro", "two values");
    expectFailure(2, "match ring --players pro,wizard", "wizard");
    expectFailure(2, "match ring --players pro,pro --games 0", "--games");
    expectFailure(2, "match ring --players pro,pro --seed -1", "--seed");
    expectFailure(2, "train ring", "--out");
}

TEST_F(Calls, TwoHyphensEndTheOptions) {
    write("--json", "3 Jab");
    EXPECT_THAT(cli("deck check -- --json").out, HasSubstr("ring deck of 3 cards"));
    EXPECT_EQ(cli("cards --json --game ring -- -name:sway").json().size(), 19U);
    EXPECT_EQ(cli("cards --json hook -- -liver").json(), cli("cards --json -- hook -liver").json());
    EXPECT_LT(cli("cards --json hook -- -liver").json().size(),
              cli("cards --json hook").json().size());
    EXPECT_EQ(cli("cards match --json").json(), Json::array());
}

TEST_F(Calls, TheDataFolderIsOpenedOnlyWhenNeeded) {
    write("rush.txt", "3 Jab");
    const QStringList lines{"engine",
                            "cards jab",
                            "deck export rush.txt",
                            "deck check standard --game ring",
                            "deck check RR1-RING-0210100101010011001000777CD",
                            "match ring --players random,random --games 2"};
    for (const QString& line : lines + QStringList{"deck check nothing", "history export 1"})
        cli(line);
    EXPECT_FALSE(QFile::exists(pathOf("data")));

    QDir().mkpath(pathOf("data"));
    write("data/rindring.sqlite", "my shopping list");
    for (const QString& line : lines)
        EXPECT_EQ(cli(line).status, 0) << line.toStdString();
    expectFailure(1, "deck list", "left untouched");
    expectFailure(1, "match ring --players random,random --record", "left untouched");
    EXPECT_EQ(read("data/rindring.sqlite"), "my shopping list");
}

TEST_F(Calls, CardsSearchesBothGames) {
    EXPECT_EQ(cli("cards --json").json().size(), 49);
    EXPECT_EQ(cli("cards --game ring --json").json().size(), 20);
    const Json found = cli("cards COUP éponge --json").json();
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(found[0].dump(),
                testing::StartsWith(R"({"game":"ring","id":"sponge",)"
                                    R"("name":"Cold Sponge","kind":"recovery","cost":1,)"));
    EXPECT_THAT(cli("cards mould --lang fr").out, HasSubstr("Moisissure"));
}

TEST_F(Calls, TheEngineRepliesToEachLineAtOnce) {
    QProcess engine;
    start(engine, {"engine"});
    const auto ask = [&](const QByteArray& request) {
        engine.write(request + '\n');
        while (!engine.canReadLine() && engine.waitForReadyRead(kPatienceMillis)) {
        }
        return parseJson(engine.readLine().toStdString());
    };
    const Json opening = ask(R"({"cmd":"new","game":"ring"})");
    EXPECT_EQ(opening["actor"], 0);
    for (const QByteArray& bad :
         {QByteArray("{"), QByteArray("\xFF\0x", 3), QByteArray(5 << 20, '['),
          QByteArray(R"({"cmd":"move","move":"take"})")})
        EXPECT_EQ(ask(bad)["ok"], false);
    EXPECT_EQ(ask(R"({"cmd":"state"})"), opening);
    EXPECT_EQ(finish(engine).status, 0);
}

TEST_F(Calls, TheEngineReadsScriptsAsWindowsSavesThem) {
    const std::string first = R"({"cmd":"new","game":"affinage"})";
    const std::string second = R"({"cmd":"move","move":"next"})";
    const std::string clean = cli("engine", first + "\n" + second + "\n").out;
    EXPECT_EQ(std::ranges::count(clean, '\n'), 2);
    const std::string windows = "\r\n" + first + "\r\n \r\n" + second;
    EXPECT_EQ(cli("engine", "\uFEFF" + windows).out, clean);
    EXPECT_EQ(cli("engine", inUtf16(windows + "\r\n")).out, clean);
}

} // namespace
} // namespace rr::test
