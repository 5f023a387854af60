#include "database/backups.h"
#include "database/profile.h"
#include "database/worker.h"
#include "files/file_error.h"
#include "tests/database/obstacles.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

using testing::ElementsAre;

class Keeping : public Scratch {
protected:
    void SetUp() override { setFileBytes(QByteArray::fromStdString(test::fixture(kFixture))); }

    static std::vector<std::string> namesIn(Database& database) {
        std::vector<std::string> names;
        for (const SavedDeck& deck : database.decks().list(GameId::Ring))
            names.push_back(deck.deck.name);
        return names;
    }
    static std::vector<std::string> namesIn(const QString& folder) {
        Database database(folder);
        return namesIn(database);
    }

    /// Every row, and every name in the schema.
    static QList<Row> contentsOf(Connection& connection) {
        QList<Row> rows = connection.run("SELECT type, name FROM sqlite_master ORDER BY name");
        for (const Row& table : connection.run("SELECT name FROM sqlite_master WHERE type = "
                                               "'table' AND name <> 'stamp' ORDER BY name"))
            rows += connection.run("SELECT * FROM " + table[0].toString() + " ORDER BY 1");
        return rows;
    }

    [[nodiscard]] QString elsewhere() const { return folder() + " #2?%41"; }

    /// Saves a deck and a move through a Worker while `obstruct`'s result lives, then lifts it.
    template <class Obstruct>
    void expectWorkIsHeld(Error::Kind kind, bool fromTheStart, const Obstruct& obstruct) {
        std::ignore = Database(folder());
        auto obstacle = fromTheStart ? obstruct() : nullptr;
        Worker worker(folder());
        std::vector<Error::Kind> told;
        QObject::connect(&worker, &Worker::heldInMemory,
                         [&](const Error& why) { told.push_back(why.kind()); });
        QObject::connect(&worker, &Worker::openFailed,
                         [](const Error& why) { FAIL() << why.what(); });
        int failures = 0;
        QObject::connect(&worker, &Worker::failed, [&] { ++failures; });

        SavedMatch match = playedMatch(GameId::Ring, 3);
        const auto saveMatch = [&] {
            worker.post([match](Database& held) { held.matches().save(match); });
        };
        saveMatch();
        worker.finish();
        if (!fromTheStart)
            obstacle = obstruct();
        worker.post([](Database& held) { held.decks().add(ringDeck("Held")); });
        match.record = playedMatch(GameId::Ring, 4).record;
        saveMatch();
        worker.finish();
        EXPECT_EQ(failures, 0);
        worker.post([](Database& held) { held.saveHeldWork(); });
        worker.finish();

        obstacle.reset();
        EXPECT_THAT(told, ElementsAre(kind));
        EXPECT_EQ(failures, 1);
        EXPECT_THAT(namesIn(folder()), ElementsAre("Rush"));
        worker.post([](Database& held) { held.saveHeldWork(); });
        match.record = playedMatch(GameId::Ring, 5).record;
        saveMatch();
        worker.finish();
        EXPECT_EQ(failures, 1);
        Database database(folder());
        EXPECT_THAT(namesIn(database), ElementsAre("Held", "Rush"));
        EXPECT_EQ(database.matches().count(), 6);
        EXPECT_EQ(database.matches().lastSaved()->record.moves.size(), 5);
    }

    static constexpr const char* kFixture = "database/schema-2.sqlite";
};

TEST_F(Keeping, EachDayGetsOneBackupAndOnlyTheLatestStay) {
    Database database(folder());
    const QDate first(2030, 1, 25);
    for (int day = 0; day < 10; ++day) {
        database.backUp(first.addDays(day));
        database.decks().add(ringDeck("Later"));
        database.backUp(first.addDays(day));
    }
    const QStringList files = QDir(folder() + "/backups").entryList(QDir::Files);
    ASSERT_EQ(files.size(), kDailyBackups + 1);
    EXPECT_EQ(files.front().toStdString(), "daily-2030-01-28.sqlite");
    EXPECT_EQ(files.back().toStdString(), "schema-002.sqlite");
    EXPECT_EQ(loadProfile(newestGoodBackup(folder())->file)
                  ->value("SELECT count(*) FROM decks WHERE name LIKE 'Later%'")
                  .toInt(),
              9);
    EXPECT_EQ(Connection(backupsIn(folder()).back().file).value("PRAGMA user_version").toInt(), 2);
}

TEST_F(Keeping, AnEmptyProfileIsNotBackedUp) {
    Database(elsewhere()).backUp();
    EXPECT_TRUE(backupsIn(elsewhere()).empty());
}

TEST_F(Keeping, ADamagedBackupIsPassedOver) {
    Database(folder()).backUp();
    const std::vector<Backup> backups = backupsIn(folder());
    ASSERT_EQ(backups.size(), 2);
    QFile::resize(backups[0].file, 20'000);
    EXPECT_EQ(newestGoodBackup(folder())->file, backups[1].file);
}

TEST_F(Keeping, ADamagedFileIsKeptAsideWhenABackupReplacesIt) {
    Database(folder()).backUp();
    const QByteArray whole = fileBytes();
    for (const QByteArray& bytes :
         {QByteArray(whole.size(), '\0'), whole.left(9000), QByteArray("a letter"), QByteArray()}) {
        setFileBytes(bytes);
        EXPECT_THROW(Database::openOrHold(folder()), Error);
        QFile aside(installProfile(*loadProfile(newestGoodBackup(folder())->file), folder()));
        ASSERT_TRUE(aside.open(QIODevice::ReadOnly));
        EXPECT_TRUE(aside.readAll() == bytes);
        EXPECT_THAT(namesIn(folder()), ElementsAre("Rush"));
    }
}

TEST_F(Keeping, AProfileArrivesRowForRowAndWhatItReplacesIsKept) {
    setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2.sqlite")));
    Database(elsewhere()).decks().add(ringDeck("Old"));
    const QString exported = elsewhere() + "/tout à moi.sqlite";
    {
        const Database upgraded(folder());
        Connection(file()).run("VACUUM INTO ?", {exported});
    }
    const QString kept = installProfile(*loadProfile(exported), elsewhere());

    Connection here(file());
    Connection there(Database::fileIn(elsewhere()));
    EXPECT_TRUE(contentsOf(here) == contentsOf(there));
    EXPECT_EQ(textOf(loadProfile(kept)->value("SELECT name FROM decks")), "Old");
}

TEST_F(Keeping, AProfileNeverReplacesANewerFileNorAnExportItsOwn) {
    const std::unique_ptr<Connection> loaded = loadProfile(file());
    EXPECT_THROW(Database(folder()).exportProfile(folder() + "/./rindring.sqlite"),
                 files::FileError);
    sql("PRAGMA user_version = 999");
    const QByteArray before = fileBytes();
    EXPECT_THROW(installProfile(*loaded, folder()), Error);
    EXPECT_THROW(loadProfile(file()), Error);
    EXPECT_TRUE(fileBytes() == before);
}

TEST_F(Keeping, ADiskThatFillsKeepsTheWorkInMemory) {
    expectWorkIsHeld(Error::Kind::DiskFull, false,
                     [] { return std::make_unique<test::FullDisk>(); });
}

TEST_F(Keeping, ADiskThatIsFullAtTheStartKeepsTheWorkInMemory) {
    expectWorkIsHeld(Error::Kind::DiskFull, true,
                     [] { return std::make_unique<test::FullDisk>(); });
}

TEST_F(Keeping, AReadOnlyFolderKeepsTheWorkInMemory) {
    expectWorkIsHeld(Error::Kind::ReadOnly, true,
                     [&] { return std::make_unique<test::ReadOnlyFolder>(folder()); });
}

TEST_F(Keeping, AProgramThatCannotHoldWorkStillReads) {
    const test::ReadOnlyFolder readOnly(folder());
    const std::unique_ptr<Database> database = Database::openOrHold(folder());
    database->refuseHeldWrites();
    EXPECT_THAT(namesIn(*database), ElementsAre("Rush"));
    EXPECT_THAT([&] { database->decks().add(ringDeck("New")); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("or its folder is read-only")));
}

} // namespace
} // namespace rr::db
