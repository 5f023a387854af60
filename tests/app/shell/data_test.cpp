#include "app/shell/data_folder.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"
#include "tests/database/obstacles.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {
namespace {

class YourData : public UiTest {
    Q_OBJECT

    DataFolder& dataFolder() { return services().get<DataFolder>(); }
    [[nodiscard]] QUrl exported() const { return QUrl::fromLocalFile(dataDir() + "/all.sqlite"); }

    void restartBy(const std::function<void()>& act) {
        const QPointer<QQuickWindow> before = window();
        act();
        QVERIFY(waitFor([&] { return before == nullptr; }));
        settle();
    }

    void damageTheFile() {
        quit();
        writeFile(db::Database::fileIn(dataDir()), QByteArray(8192, '\0'));
        restart();
        QVERIFY(contains(textOf("problem"), "left untouched"));
    }

private slots:
    void init() override {
        restart();
        storeDeck({GameId::Ring, "Rush", {{"jab", 3}}});
    }

    void aDamagedFileOffersTheNewestBackup() {
        services().database().post([](db::Database& database) { database.backUp(); });
        damageTheFile();
        restartBy([&] { click("restoreBackup"); });
        QVERIFY(!shown("nothingKept"));
        QCOMPARE(storedDecks().at(0).deck.name, "Rush");
        QCOMPARE(QDir(dataDir()).entryList({"rindring-damaged-*"}).size(), 1);
    }

    void withNoBackupItOffersAFreshStart() {
        damageTheFile();
        QVERIFY(contains(textOf("rescueAdvice"), "no good backup"));
        QVERIFY(!shown("restoreBackup"));
        restartBy([&] { click("startAfresh"); });
        QVERIFY(dataFolder().keepsData());
    }

    void aFullDiskHoldsTheWorkAndStopsAQuit() {
        {
            const test::FullDisk full;
            storeDeck({GameId::Ring, "Held", {{"jab", 2}}});
        }
        QVERIFY(contains(textOf("problem"), "the disk that holds the data file is full"));
        click("dismissProblem");
        dataFolder().exportTo(exported());
        QVERIFY(!window()->close());
        click("saveHeldWork");
        settle();
        QVERIFY(!shown("nothingKept"));
        QCOMPARE(db::Database(dataDir()).decks().list().size(), 2);
        QVERIFY(QFile::exists(exported().toLocalFile()));
        QVERIFY(window()->close());
    }

    void anImportReplacesTheProfileOrSaysWhyNot() {
        dataFolder().exportTo(exported());
        storeDeck({GameId::Ring, "Later", {{"jab", 2}}});
        restartBy([&] { dataFolder().importFrom(exported()); });
        QCOMPARE(storedDecks().size(), 1);

        writeFile(exported().toLocalFile(), "3 Jab");
        dataFolder().importFrom(exported());
        QVERIFY(contains(textOf("problem"), "not a profile"));
        QVERIFY(!shown("startAfresh"));
    }

    void anImportByAnotherProgramReloadsTheWindow() {
        {
            db::Database other(dataDir() + "/other");
            other.decks().add({GameId::Ring, "Theirs", {{"hook", 2}}});
            other.exportProfile(exported().toLocalFile());
        }
        restartBy(
            [&] { db::installProfile(*db::loadProfile(exported().toLocalFile()), dataDir()); });
        QCOMPARE(storedDecks().size(), 1);
        QCOMPARE(storedDecks().at(0).deck.name, "Theirs");
        QVERIFY(!shown("problem"));
    }

    void heldWorkJoinsWhatAnotherProgramSaved() {
        {
            const test::FullDisk full;
            storeDeck({GameId::Ring, "Held", {{"jab", 2}}});
        }
        db::Database(dataDir()).decks().add({GameId::Ring, "Other", {{"hook", 2}}});
        restartBy([&] { click("saveHeldWork"); });
        QCOMPARE(storedDecks().size(), 3);
    }

    void aDeletedFolderIsToldAndCanBeWrittenAgain() {
        QDir(dataDir()).removeRecursively();
        QVERIFY(waitFor([&] { return !dataFolder().keepsData(); }));
        settle();
        QVERIFY(contains(textOf("problem"), "deleted or moved"));
        click("saveHeldWork");
        QVERIFY(waitFor([&] { return dataFolder().keepsData(); }));
        QCOMPARE(db::Database(dataDir()).decks().list().size(), 1);
    }

    void aBugReportHoldsTheVersionAndTheLastMatch() {
        storeOpening(GameId::Ring, 4);
        click("about");
        click("copyBugReport");
        settle();
        const auto found = QGuiApplication::clipboard()->text().toStdString();
        QVERIFY(contains(found, "Rind & Ring " RINDRING_VERSION));
        QVERIFY(contains(found, "\"moves\""));
    }

    void aBugReportGivesAwayNoHandOfAnUnfinishedMatch() {
        Record record;
        record.game = GameId::Ring;
        record.seats = kHumanAgainstPro;
        storeRecord(Match::start(CardSet::builtIn(GameId::Ring), record).record());
        click("about");
        click("copyBugReport");
        settle();
        const auto found = QGuiApplication::clipboard()->text().toStdString();
        QVERIFY(contains(found, "Rind & Ring " RINDRING_VERSION));
        QVERIFY(found.find("seed") == std::string::npos);
    }
};
RR_TEST_CLASS(YourData);

} // namespace
} // namespace rr::app

#include "data_test.moc"
