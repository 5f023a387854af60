#include "database/backups.h"
#include "database/profile.h"
#include "database/worker.h"
#include "files/file_error.h"
#include "tests/database/obstacles.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class Keeping : public Scratch {
    Q_OBJECT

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
                         [](const Error& why) { QFAIL(about(why.what())); });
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
        QCOMPARE(failures, 0);
        worker.post([](Database& held) { held.saveHeldWork(); });
        worker.finish();

        obstacle.reset();
        QCOMPARE(told, std::vector<Error::Kind>{kind});
        QCOMPARE(failures, 1);
        QCOMPARE(namesIn(folder()), Strings{"Rush"});
        worker.post([](Database& held) { held.saveHeldWork(); });
        match.record = playedMatch(GameId::Ring, 5).record;
        saveMatch();
        worker.finish();
        QCOMPARE(failures, 1);
        Database database(folder());
        QCOMPARE(namesIn(database), (Strings{"Held", "Rush"}));
        QCOMPARE(database.matches().count(), 6);
        QCOMPARE(database.matches().lastSaved()->record.moves.size(), 5);
    }

    static constexpr const char* kFixture = "database/schema-2.sqlite";

private slots:
    void init() { setFileBytes(QByteArray::fromStdString(test::fixture(kFixture))); }

    void eachDayGetsOneBackupAndOnlyTheLatestStay() {
        Database database(folder());
        const QDate first(2030, 1, 25);
        for (int day = 0; day < 10; ++day) {
            database.backUp(first.addDays(day));
            database.decks().add(ringDeck("Later"));
            database.backUp(first.addDays(day));
        }
        const QStringList files = QDir(folder() + "/backups").entryList(QDir::Files);
        QCOMPARE(files.size(), kDailyBackups + 1);
        QCOMPARE(files.front().toStdString(), "daily-2030-01-28.sqlite");
        QCOMPARE(files.back().toStdString(), "schema-002.sqlite");
        QCOMPARE(loadProfile(newestGoodBackup(folder())->file)
                     ->value("SELECT count(*) FROM decks WHERE name LIKE 'Later%'")
                     .toInt(),
                 9);
        QCOMPARE(Connection(backupsIn(folder()).back().file).value("PRAGMA user_version").toInt(),
                 2);
    }

    void anEmptyProfileIsNotBackedUp() {
        Database(elsewhere()).backUp();
        QVERIFY(backupsIn(elsewhere()).empty());
    }

    void aDamagedBackupIsPassedOver() {
        Database(folder()).backUp();
        const std::vector<Backup> backups = backupsIn(folder());
        QCOMPARE(backups.size(), 2);
        QFile::resize(backups[0].file, 20'000);
        QCOMPARE(newestGoodBackup(folder())->file, backups[1].file);
    }

    void aDamagedFileIsKeptAsideWhenABackupReplacesIt() {
        Database(folder()).backUp();
        const QByteArray whole = fileBytes();
        for (const QByteArray& bytes : {QByteArray(whole.size(), '\0'), whole.left(9000),
                                        QByteArray("a letter"), QByteArray()}) {
            setFileBytes(bytes);
            QVERIFY_THROWS_EXCEPTION(Error, Database::openOrHold(folder()));
            QFile aside(installProfile(*loadProfile(newestGoodBackup(folder())->file), folder()));
            QVERIFY(aside.open(QIODevice::ReadOnly));
            QVERIFY(aside.readAll() == bytes);
            QCOMPARE(namesIn(folder()), Strings{"Rush"});
        }
    }

    void aProfileArrivesRowForRowAndWhatItReplacesIsKept() {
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
        QVERIFY(contentsOf(here) == contentsOf(there));
        QCOMPARE(textOf(loadProfile(kept)->value("SELECT name FROM decks")), "Old");
    }

    void aProfileNeverReplacesANewerFileNorAnExportItsOwn() {
        const std::unique_ptr<Connection> loaded = loadProfile(file());
        QVERIFY_THROWS_EXCEPTION(files::FileError,
                                 Database(folder()).exportProfile(folder() + "/./rindring.sqlite"));
        sql("PRAGMA user_version = 999");
        const QByteArray before = fileBytes();
        QVERIFY_THROWS_EXCEPTION(Error, installProfile(*loaded, folder()));
        QVERIFY_THROWS_EXCEPTION(Error, loadProfile(file()));
        QVERIFY(fileBytes() == before);
    }

    void aDiskThatFillsKeepsTheWorkInMemory() {
        expectWorkIsHeld(Error::Kind::DiskFull, false,
                         [] { return std::make_unique<test::FullDisk>(); });
    }

    void aDiskThatIsFullAtTheStartKeepsTheWorkInMemory() {
        expectWorkIsHeld(Error::Kind::DiskFull, true,
                         [] { return std::make_unique<test::FullDisk>(); });
    }

    void aReadOnlyFolderKeepsTheWorkInMemory() {
        expectWorkIsHeld(Error::Kind::ReadOnly, true,
                         [&] { return std::make_unique<test::ReadOnlyFolder>(folder()); });
    }

    void aProgramThatCannotHoldWorkStillReads() {
        const test::ReadOnlyFolder readOnly(folder());
        const std::unique_ptr<Database> database = Database::openOrHold(folder());
        database->refuseHeldWrites();
        QCOMPARE(namesIn(*database), Strings{"Rush"});
        const std::optional<Error> error = errorOf([&] { database->decks().add(ringDeck("New")); });
        QVERIFY(error);
        QVERIFY(contains(error->what(), "or its folder is read-only"));
    }
};
RR_TEST_CLASS(Keeping);

} // namespace
} // namespace rr::db

#include "keeping_test.moc"
