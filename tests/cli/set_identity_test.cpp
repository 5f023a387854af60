#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

using testing::HasSubstr;

class SetIdentity : public CliTest {
protected:
    /// Writes Ring under that name, with no identity.
    void writeSet(const QString& file, const std::string& name, int life) {
        Json document = cli("set export ring").json();
        document["name"] = name;
        document["rules"]["life"] = life;
        write(file, jsonLine(document));
    }
    int lifeOf(const QString& name) { return cli("set export " + name).json()["rules"]["life"]; }
    std::size_t customSets() { return cli("set list --json").json().size() - 2; }
};

TEST_F(SetIdentity, AnothersSetIsKeptBesideMineAndThenUpdated) {
    writeSet("mine.json", "Heavy", 12);
    cli("set import mine.json");
    Json theirs = cli("set export Heavy").json();
    EXPECT_EQ(theirs["format"], 2);
    theirs["identity"] = std::string(32, 'a');
    for (const int life : {20, 21}) {
        theirs["rules"]["life"] = life;
        write("theirs.json", jsonLine(theirs));
        const Json saved = cli("set import theirs.json --json").json();
        EXPECT_EQ(saved["name"], "Heavy 2");
        EXPECT_EQ(saved["version"], life - 19);
    }
    EXPECT_EQ(lifeOf("Heavy"), 12);
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(cli("set import theirs.json --name Copy").out, "Saved as 'Copy', version 1\n");
    EXPECT_NE(cli("set export Copy").json()["identity"], theirs["identity"]);
    EXPECT_EQ(customSets(), 3U);
}

TEST_F(SetIdentity, AFileWithNoneJoinsOnlyItsTrueNamesake) {
    write("ring.json", cli("set export ring").out);
    for (int time = 0; time < 3; ++time)
        EXPECT_EQ(cli("set import ring.json").out, "Saved as 'Ring 2', version 1\n");
    const QString start(30, 'n');
    writeSet("a.json", start.toStdString() + "a", 11);
    writeSet("b.json", start.toStdString() + "b", 12);
    for (const char* file : {"a.json", "b.json", "a.json", "b.json"})
        cli(QString("set import ") + file);
    EXPECT_EQ(customSets(), 3U);
    EXPECT_EQ(lifeOf(start + "a"), 11);
    EXPECT_EQ(lifeOf(start + "b"), 12);
}

TEST_F(SetIdentity, ATableKeepsTheRulesOfItsNamesakeAndSaysSo) {
    writeSet("set.json", "Heavy", 12);
    cli("set import set.json");
    write("Heavy.csv", "name,kind,cost,deck,family,damage\nBig,attack,1,30,hook,2\n");
    EXPECT_THAT(cli("set import Heavy.csv").err,
                HasSubstr("a new version of its namesake 'Heavy'"));
    EXPECT_EQ(lifeOf("Heavy"), 12);
}

TEST_F(SetIdentity, ADeletedSetLeavesItsMatchesAndCanComeBack) {
    writeSet("set.json", "Heavy", 12);
    cli("set import set.json");
    cli("match ring --set Heavy --players random,random --games 1 --record");
    write("export.json", cli("set export Heavy").out);
    EXPECT_EQ(cli("set delete heavy").out, "Deleted 'Heavy'\n");
    EXPECT_EQ(customSets(), 0U);
    EXPECT_EQ(cli("history export 1").json()["cardSet"]["name"], "Heavy");
    expectFailure(1, "set delete Heavy", "no card set is named");
    expectFailure(1, "set delete ring", "built in");
    EXPECT_EQ(cli("set import export.json").out, "Saved as 'Heavy', version 1\n");
}

TEST_F(SetIdentity, ExportPrintsJsonWhenAsked) {
    const Outcome whole = cli("set export ring --json");
    EXPECT_EQ(whole.json(), cli("set export ring").json());
    EXPECT_EQ(std::ranges::count(whole.out, '\n'), 1);
    EXPECT_EQ(cli("set export ring --format csv --json").json()["csv"],
              cli("set export ring --format csv").out);
}

} // namespace
} // namespace rr::test
