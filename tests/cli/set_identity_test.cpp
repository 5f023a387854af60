#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class SetIdentity : public CliTest {
    Q_OBJECT

    /// Writes Ring under that name, with no identity.
    void writeSet(const QString& file, const std::string& name, int life) {
        Json document = cli("set export ring").json();
        document["name"] = name;
        document["rules"]["life"] = life;
        write(file, jsonLine(document));
    }
    int lifeOf(const QString& name) { return cli("set export " + name).json()["rules"]["life"]; }
    std::size_t customSets() { return cli("set list --json").json().size() - 2; }

private slots:
    void anothersSetIsKeptBesideMineAndThenUpdated() {
        writeSet("mine.json", "Heavy", 12);
        cli("set import mine.json");
        Json theirs = cli("set export Heavy").json();
        QCOMPARE(theirs["format"], 2);
        theirs["identity"] = std::string(32, 'a');
        for (const int life : {20, 21}) {
            theirs["rules"]["life"] = life;
            write("theirs.json", jsonLine(theirs));
            const Json saved = cli("set import theirs.json --json").json();
            QCOMPARE(saved["name"], "Heavy 2");
            QCOMPARE(saved["version"], life - 19);
        }
        QCOMPARE(lifeOf("Heavy"), 12);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(cli("set import theirs.json --name Copy").out, "Saved as 'Copy', version 1\n");
        QCOMPARE_NE(cli("set export Copy").json()["identity"], theirs["identity"]);
        QCOMPARE(customSets(), 3U);
    }

    void aFileWithNoneJoinsOnlyItsTrueNamesake() {
        write("ring.json", cli("set export ring").out);
        for (int time = 0; time < 3; ++time)
            QCOMPARE(cli("set import ring.json").out, "Saved as 'Ring 2', version 1\n");
        const QString start(30, 'n');
        writeSet("a.json", start.toStdString() + "a", 11);
        writeSet("b.json", start.toStdString() + "b", 12);
        for (const char* file : {"a.json", "b.json", "a.json", "b.json"})
            cli(QString("set import ") + file);
        QCOMPARE(customSets(), 3U);
        QCOMPARE(lifeOf(start + "a"), 11);
        QCOMPARE(lifeOf(start + "b"), 12);
    }

    void aTableKeepsTheRulesOfItsNamesakeAndSaysSo() {
        writeSet("set.json", "Heavy", 12);
        cli("set import set.json");
        write("Heavy.csv", "name,kind,cost,deck,family,damage\nBig,attack,1,30,hook,2\n");
        QVERIFY(contains(cli("set import Heavy.csv").err, "a new version of its namesake 'Heavy'"));
        QCOMPARE(lifeOf("Heavy"), 12);
    }

    void aDeletedSetLeavesItsMatchesAndCanComeBack() {
        writeSet("set.json", "Heavy", 12);
        cli("set import set.json");
        cli("match ring --set Heavy --players random,random --games 1 --record");
        write("export.json", cli("set export Heavy").out);
        QCOMPARE(cli("set delete heavy").out, "Deleted 'Heavy'\n");
        QCOMPARE(customSets(), 0U);
        QCOMPARE(cli("history export 1").json()["cardSet"]["name"], "Heavy");
        expectFailure(1, "set delete Heavy", "no card set is named");
        expectFailure(1, "set delete ring", "built in");
        QCOMPARE(cli("set import export.json").out, "Saved as 'Heavy', version 1\n");
    }

    void exportPrintsJsonWhenAsked() {
        const Outcome whole = cli("set export ring --json");
        QCOMPARE(whole.json(), cli("set export ring").json());
        QCOMPARE(std::ranges::count(whole.out, '\n'), 1);
        QCOMPARE(cli("set export ring --format csv --json").json()["csv"],
                 cli("set export ring --format csv").out);
    }
};
RR_TEST_CLASS(SetIdentity);

} // namespace
} // namespace rr::test

#include "set_identity_test.moc"
