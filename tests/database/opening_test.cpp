#include "database/data_file.h"
#include "database/schema.h"
#include "engine/review/review.h"
#include "tests/database/scratch.h"

#include <QRegularExpression>

#include <thread>

namespace rr::db {
namespace {

class Opening : public Scratch {
    Q_OBJECT

    void expectRefusedUntouched(Error::Kind kind) {
        const QByteArray before = fileBytes();
        try {
            const Database database(folder());
            QFAIL("it opened");
        } catch (const Error& error) {
            const FailureNote note(error.what());
            QCOMPARE(error.kind(), kind);
            QVERIFY(contains(error.what(), "rindring.sqlite"));
            QVERIFY(contains(error.what(), "left untouched"));
        }
        QVERIFY(fileBytes() == before);
        QCOMPARE(QDir(folder()).entryList(QDir::Files).size(), 1);
    }

    QList<Row> schemaOf(const QString& path) {
        QList<Row> rows = Connection(path).run("SELECT name, sql FROM sqlite_master ORDER BY name");
        for (Row& row : rows)
            row[1] = row[1].toString().remove(QRegularExpression(R"(--[^\n]*|\s)"));
        return rows;
    }

private slots:
    void firstStartMakesTheFolderAndTheCards() {
        Database database(folder());
        QCOMPARE(sql("PRAGMA user_version").toInt(), latestSchema());
        QCOMPARE(textOf(sql("PRAGMA journal_mode")), "wal");
        QCOMPARE(sql("SELECT count(*) FROM cards").toInt(), 49 + 171);
        for (const GameId game : kGames) {
            QCOMPARE(database.sets().current(game)->json(), CardSet::builtIn(game)->json());
            QCOMPARE_NE(database.sets().current(game), CardSet::builtIn(game));
        }
    }

    void aSecondStartWritesNothing() {
        Database(folder()).decks().add(ringDeck("Rush"));
        const QByteArray before = fileBytes();
        QCOMPARE(Database(folder()).decks().list().size(), 1);
        QVERIFY(fileBytes() == before);
    }

    void aNewerFileIsLeftUntouched() {
        Database(folder()).decks().add(ringDeck("Rush"));
        sql("PRAGMA user_version = 999");
        expectRefusedUntouched(Error::Kind::Newer);
    }

    void anotherProgramsDatabaseIsLeftUntouched() {
        setFileBytes({});
        sql("CREATE TABLE recipes (name)");
        expectRefusedUntouched(Error::Kind::Foreign);
        sql("PRAGMA user_version = 1");
        expectRefusedUntouched(Error::Kind::Foreign);
    }

    void aFileThatIsNoDatabaseIsLeftUntouched() {
        for (const QByteArray& bytes :
             {QByteArray("x"), QByteArray(8192, '\0'), QByteArray(900, 'a')}) {
            setFileBytes(bytes);
            expectRefusedUntouched(Error::Kind::Foreign);
        }
    }

    void aDamagedFileIsLeftUntouched() {
        Database(folder()).decks().add(ringDeck("Rush"));
        const QByteArray whole = fileBytes();
        setFileBytes(whole.left(whole.size() / 2));
        expectRefusedUntouched(Error::Kind::Damaged);
        setFileBytes(QByteArray(whole).replace(8 * 4096, 4096, QByteArray(4096, '\0')));
        expectRefusedUntouched(Error::Kind::Damaged);
    }

    void aFolderThatCannotBeMadeIsReported() {
        setFileBytes("x");
        try {
            const Database database(file() + "/below");
            QFAIL("it opened");
        } catch (const Error& error) {
            QCOMPARE(error.kind(), Error::Kind::CannotOpen);
        }
    }

    void migrationsRunOnceAndAllOrNothing() {
        Database(folder()).decks().add(ringDeck("Rush"));
        std::vector<Migration> steps(migrations().begin(), migrations().end());
        const int released = latestSchema();
        steps.push_back({"ALTER TABLE decks ADD COLUMN mood TEXT"});
        steps.push_back({"UPDATE nothing SET x = 1"});
        Connection connection(file());
        QVERIFY_THROWS_EXCEPTION(Error, migrate(connection, steps));
        QCOMPARE(sql("PRAGMA user_version").toInt(), released);

        steps.back() = {"UPDATE decks SET mood = 'calm'"};
        migrate(connection, steps);
        migrate(connection, steps);
        QCOMPARE(sql("PRAGMA user_version").toInt(), released + 2);
        QCOMPARE(textOf(sql("SELECT name || mood FROM decks")), "Rushcalm");
    }

    void aFullDiskLosesOnlyTheFailedWrite() {
        Database(folder()).decks().add(ringDeck("Rush"));
        Connection connection(file());
        connection.run("PRAGMA max_page_count = 1");
        try {
            SettingsStore(connection).set("large", QString(100'000, 'x'));
            QFAIL("it was saved");
        } catch (const Error& error) {
            QCOMPARE(error.kind(), Error::Kind::DiskFull);
        }
        CardSetStore sets(connection);
        CustomSetStore customSets(connection, sets);
        QCOMPARE(DeckStore(connection, customSets).add(ringDeck("Rush")).deck.name, "Rush (2)");
    }

    void severalFirstStartsAtOnceLoseNothing() {
        {
            std::array<std::jthread, 4> writers;
            for (std::jthread& writer : writers)
                writer = std::jthread([&] {
                    Database database(folder());
                    for (int deck = 0; deck < 5; ++deck)
                        database.decks().add(ringDeck("Rush"));
                });
        }
        QCOMPARE(Database(folder()).decks().list().size(), 20);
        QCOMPARE(sql("SELECT count(*) FROM card_sets").toInt(), 4);
    }

    // The fixture was written by the first release, and must never be made again.
    void schemaTwoOpensWhole() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2.sqlite")));
        Database database(folder());
        const SavedDeck rush = database.decks().named("Rush").at(0);
        QCOMPARE(rush.labels, (DeckLabels{{"fast", "été"}, "Lead with the Jab."}));

        const CustomSet heavy = database.customSets().named("Heavy").value();
        QCOMPARE(heavy.version, 2);
        QCOMPARE(heavy.set->rule("life"), 12);
        QCOMPARE_NE(heavy.net, nullptr);
        QCOMPARE(database.customSets().pictures().size(), 1);

        const std::vector<MatchSummary> matches = database.matches().list();
        QCOMPARE(matches.size(), 5);
        for (const MatchSummary& summary : matches) {
            const SavedMatch match = *database.matches().load(summary.id);
            QCOMPARE(Match::replay(match.set, match.record).result(), summary.result);
        }
        QCOMPARE(std::ssize(database.learning().review(matches[0].id)), matches[0].moves);
        QCOMPARE(sql("SELECT count(*) FROM solved_puzzles").toInt(), 1);
        QCOMPARE(database.settings().value("volume"), QVariant(0.5));

        const QString fresh = folder() + "/fresh";
        const Database other(fresh);
        QVERIFY2(schemaOf(file()) == schemaOf(Database::fileIn(fresh)),
                 "a released migration was edited");
    }

    void commitsAreSynced() {
        constexpr int kFull = 2;
        QCOMPARE(openDataFile(folder())->value("PRAGMA synchronous").toInt(), kFull);
    }
};
RR_TEST_CLASS(Opening);

} // namespace
} // namespace rr::db

#include "opening_test.moc"
