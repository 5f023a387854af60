#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class Profiles : public CliTest {
    Q_OBJECT

    bool holds(const char* deck) { return cli("deck list").out.find(deck) != std::string::npos; }

private slots:
    void init() { cli("deck save - --name Rush", "3 Jab"); }

    void moveToAnotherMachine() {
        QCOMPARE(cli("profile export all.sqlite").status, 0);
        QDir(pathOf("data")).removeRecursively();
        cli("deck save - --name Other", "3 Hook");
        QVERIFY(contains(cli("profile import all.sqlite").err, "rindring-replaced-"));
        QVERIFY(holds("Rush"));
        QVERIFY(!holds("Other"));
    }

    void aBadFileChangesNothing() {
        write("notes.txt", "3 Jab");
        write("empty", "");
        expectFailure(1, "profile import notes.txt", "not a Rind & Ring database");
        expectFailure(1, "profile import empty", "not a Rind & Ring database");
        expectFailure(1, "profile import nothing", "no such file");
        expectFailure(1, "profile export nowhere/all.sqlite", "nowhere/all.sqlite");
        expectFailure(1, "profile recover", "not damaged");
        QVERIFY(holds("Rush"));
    }

    void aDamagedFileIsExplainedAndRecovered() {
        QVERIFY(holds("Rush"));
        write("data/rindring.sqlite", std::string(8192, '\0'));
        expectFailure(1, "deck list", "The newest good backup is of");
        QVERIFY(contains(cli("profile recover").out, "Restored the backup"));
        QVERIFY(holds("Rush"));
        const QStringList aside = QDir(pathOf("data")).entryList({"rindring-damaged-*"});
        QCOMPARE(read("data/" + aside.value(0)), std::string(8192, '\0'));
    }

    void aMissingFileIsToldAndRestored() {
        QVERIFY(holds("Rush"));
        QFile::remove(pathOf("data/rindring.sqlite"));
        expectFailure(1, "deck list", "is missing");
        expectFailure(1, "deck export Rush", "is missing");
        QVERIFY(contains(cli("profile recover").out, "Restored the backup"));
        QVERIFY(holds("Rush"));
    }

    void anExportReplacesOnlyAnExport() {
        write("thesis.txt", "Years of work");
        expectFailure(1, "profile export thesis.txt", "another kind of file");
        expectFailure(1, "profile export data/rindring.sqlite", "data folder's database");
        QCOMPARE(cli("profile export all.sqlite").status, 0);
        QCOMPARE(cli("profile export all.sqlite").status, 0);
        write("all.sqlite-wal", "in use");
        expectFailure(1, "profile export all.sqlite", "in use");
        QCOMPARE(read("thesis.txt"), "Years of work");
    }

    void anEmptyRecordIsCalledEmpty() {
        write("match.json", "\n");
        expectFailure(1, "history import match.json", "it is empty");
    }

    void withNoBackupStartingAfreshMustBeAskedFor() {
        write("data/rindring.sqlite", "a letter");
        expectFailure(1, "history list", "There is no good backup");
        expectFailure(1, "profile recover", "--fresh");
        QCOMPARE(cli("profile recover --fresh").status, 0);
        QVERIFY(holds("standard"));
    }
};
RR_TEST_CLASS(Profiles);

} // namespace
} // namespace rr::test

#include "profile_test.moc"
