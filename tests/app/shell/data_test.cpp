#include "app/shell/data_folder.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"
#include "tests/database/obstacles.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {
namespace {

using testing::HasSubstr;

class YourData : public UiTest {
protected:
    void SetUp() override {
        restart();
        storeDeck({GameId::Ring, "Rush", {{"jab", 3}}});
    }

    DataFolder& dataFolder() { return services().get<DataFolder>(); }
    [[nodiscard]] QUrl exported() const { return QUrl::fromLocalFile(dataDir() + "/all.sqlite"); }

    void restartBy(const std::function<void()>& act) {
        const QPointer<QQuickWindow> before = window();
        act();
        ASSERT_TRUE(waitFor([&] { return before == nullptr; }));
        settle();
    }

    void damageTheFile() {
        quit();
        writeFile(db::Database::fileIn(dataDir()), QByteArray(8192, '\0'));
        restart();
        EXPECT_THAT(textOf("problem"), HasSubstr("left untouched"));
    }
};

TEST_F(YourData, ADamagedFileOffersTheNewestBackup) {
    services().database().post([](db::Database& database) { database.backUp(); });
    damageTheFile();
    restartBy([&] { click("restoreBackup"); });
    EXPECT_FALSE(shown("nothingKept"));
    EXPECT_EQ(storedDecks().at(0).deck.name, "Rush");
    EXPECT_EQ(QDir(dataDir()).entryList({"rindring-damaged-*"}).size(), 1);
}

TEST_F(YourData, WithNoBackupItOffersAFreshStart) {
    damageTheFile();
    EXPECT_THAT(textOf("rescueAdvice"), HasSubstr("no good backup"));
    EXPECT_FALSE(shown("restoreBackup"));
    restartBy([&] { click("startAfresh"); });
    EXPECT_TRUE(dataFolder().keepsData());
}

TEST_F(YourData, AFullDiskHoldsTheWorkAndStopsAQuit) {
    {
        const test::FullDisk full;
        storeDeck({GameId::Ring, "Held", {{"jab", 2}}});
    }
    EXPECT_THAT(textOf("problem"), HasSubstr("the disk that holds the data file is full"));
    click("dismissProblem");
    dataFolder().exportTo(exported());
    EXPECT_FALSE(window()->close());
    click("saveHeldWork");
    settle();
    EXPECT_FALSE(shown("nothingKept"));
    EXPECT_EQ(db::Database(dataDir()).decks().list().size(), 2);
    EXPECT_TRUE(QFile::exists(exported().toLocalFile()));
    EXPECT_TRUE(window()->close());
}

TEST_F(YourData, AnImportReplacesTheProfileOrSaysWhyNot) {
    dataFolder().exportTo(exported());
    storeDeck({GameId::Ring, "Later", {{"jab", 2}}});
    restartBy([&] { dataFolder().importFrom(exported()); });
    EXPECT_EQ(storedDecks().size(), 1);

    writeFile(exported().toLocalFile(), "3 Jab");
    dataFolder().importFrom(exported());
    EXPECT_THAT(textOf("problem"), HasSubstr("not a profile"));
    EXPECT_FALSE(shown("startAfresh"));
}

TEST_F(YourData, AnImportByAnotherProgramReloadsTheWindow) {
    {
        db::Database other(dataDir() + "/other");
        other.decks().add({GameId::Ring, "Theirs", {{"hook", 2}}});
        other.exportProfile(exported().toLocalFile());
    }
    restartBy([&] { db::installProfile(*db::loadProfile(exported().toLocalFile()), dataDir()); });
    ASSERT_EQ(storedDecks().size(), 1);
    EXPECT_EQ(storedDecks().at(0).deck.name, "Theirs");
    EXPECT_FALSE(shown("problem"));
}

TEST_F(YourData, HeldWorkJoinsWhatAnotherProgramSaved) {
    {
        const test::FullDisk full;
        storeDeck({GameId::Ring, "Held", {{"jab", 2}}});
    }
    db::Database(dataDir()).decks().add({GameId::Ring, "Other", {{"hook", 2}}});
    restartBy([&] { click("saveHeldWork"); });
    EXPECT_EQ(storedDecks().size(), 3);
}

TEST_F(YourData, ADeletedFolderIsToldAndCanBeWrittenAgain) {
    QDir(dataDir()).removeRecursively();
    ASSERT_TRUE(waitFor([&] { return !dataFolder().keepsData(); }));
    settle();
    EXPECT_THAT(textOf("problem"), HasSubstr("deleted or moved"));
    click("saveHeldWork");
    ASSERT_TRUE(waitFor([&] { return dataFolder().keepsData(); }));
    EXPECT_EQ(db::Database(dataDir()).decks().list().size(), 1);
}

TEST_F(YourData, ABugReportHoldsTheVersionAndTheLastMatch) {
    storeOpening(GameId::Ring, 4);
    click("about");
    click("copyBugReport");
    settle();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                testing::AllOf(HasSubstr("Rind & Ring " RINDRING_VERSION), HasSubstr("\"moves\"")));
}

} // namespace
} // namespace rr::app
