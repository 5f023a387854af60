#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

using testing::HasSubstr;

class Profiles : public CliTest {
protected:
    void SetUp() override { cli("deck save - --name Rush", "3 Jab"); }

    bool holds(const char* deck) { return cli("deck list").out.find(deck) != std::string::npos; }
};

TEST_F(Profiles, MoveToAnotherMachine) {
    EXPECT_EQ(cli("profile export all.sqlite").status, 0);
    QDir(pathOf("data")).removeRecursively();
    cli("deck save - --name Other", "3 Hook");
    EXPECT_THAT(cli("profile import all.sqlite").err, HasSubstr("rindring-replaced-"));
    EXPECT_TRUE(holds("Rush"));
    EXPECT_FALSE(holds("Other"));
}

TEST_F(Profiles, ABadFileChangesNothing) {
    write("notes.txt", "3 Jab");
    write("empty", "");
    expectFailure(1, "profile import notes.txt", "not a Rind & Ring database");
    expectFailure(1, "profile import empty", "not a Rind & Ring database");
    expectFailure(1, "profile import nothing", "no such file");
    expectFailure(1, "profile export nowhere/all.sqlite", "nowhere/all.sqlite");
    expectFailure(1, "profile recover", "not damaged");
    EXPECT_TRUE(holds("Rush"));
}

TEST_F(Profiles, ADamagedFileIsExplainedAndRecovered) {
    EXPECT_TRUE(holds("Rush"));
    write("data/rindring.sqlite", std::string(8192, '\0'));
    expectFailure(1, "deck list", "The newest good backup is of");
    EXPECT_THAT(cli("profile recover").out, HasSubstr("Restored the backup"));
    EXPECT_TRUE(holds("Rush"));
    const QStringList aside = QDir(pathOf("data")).entryList({"rindring-damaged-*"});
    EXPECT_EQ(read("data/" + aside.value(0)), std::string(8192, '\0'));
}

TEST_F(Profiles, AMissingFileIsToldAndRestored) {
    EXPECT_TRUE(holds("Rush"));
    QFile::remove(pathOf("data/rindring.sqlite"));
    expectFailure(1, "deck list", "is missing");
    expectFailure(1, "deck export Rush", "is missing");
    EXPECT_THAT(cli("profile recover").out, HasSubstr("Restored the backup"));
    EXPECT_TRUE(holds("Rush"));
}

TEST_F(Profiles, AnExportReplacesOnlyAnExport) {
    write("thesis.txt", "Years of work");
    expectFailure(1, "profile export thesis.txt", "another kind of file");
    expectFailure(1, "profile export data/rindring.sqlite", "data folder's database");
    EXPECT_EQ(cli("profile export all.sqlite").status, 0);
    EXPECT_EQ(cli("profile export all.sqlite").status, 0);
    write("all.sqlite-wal", "in use");
    expectFailure(1, "profile export all.sqlite", "in use");
    EXPECT_EQ(read("thesis.txt"), "Years of work");
}

TEST_F(Profiles, WithNoBackupStartingAfreshMustBeAskedFor) {
    write("data/rindring.sqlite", "a letter");
    expectFailure(1, "history list", "There is no good backup");
    expectFailure(1, "profile recover", "--fresh");
    EXPECT_EQ(cli("profile recover --fresh").status, 0);
    EXPECT_TRUE(holds("standard"));
}

} // namespace
} // namespace rr::test
