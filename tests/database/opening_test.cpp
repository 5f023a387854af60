#include "database/data_file.h"
#include "database/schema.h"
#include "tests/database/scratch.h"

#include <QRegularExpression>

#include <thread>

namespace rr::db {
namespace {

using testing::HasSubstr;

class Opening : public Scratch {
protected:
    void expectRefusedUntouched(Error::Kind kind) {
        const QByteArray before = fileBytes();
        try {
            const Database database(folder());
            ADD_FAILURE() << "it opened";
        } catch (const Error& error) {
            EXPECT_EQ(error.kind(), kind) << error.what();
            EXPECT_THAT(error.what(), HasSubstr("rindring.sqlite"));
            EXPECT_THAT(error.what(), HasSubstr("left untouched"));
        }
        EXPECT_TRUE(fileBytes() == before);
        EXPECT_EQ(QDir(folder()).entryList(QDir::Files).size(), 1);
    }

    QList<Row> schemaOf(const QString& path) {
        QList<Row> rows = Connection(path).run("SELECT name, sql FROM sqlite_master ORDER BY name");
        for (Row& row : rows)
            row[1] = row[1].toString().remove(QRegularExpression(R"(--[^\n]*|\s)"));
        return rows;
    }
};

TEST_F(Opening, FirstStartMakesTheFolderAndTheCards) {
    Database database(folder());
    EXPECT_EQ(sql("PRAGMA user_version").toInt(), latestSchema());
    EXPECT_EQ(textOf(sql("PRAGMA journal_mode")), "wal");
    EXPECT_EQ(sql("SELECT count(*) FROM cards").toInt(), 49);
    for (const GameId game : kGames) {
        EXPECT_EQ(database.sets().current(game)->json(), CardSet::builtIn(game)->json());
        EXPECT_NE(database.sets().current(game), CardSet::builtIn(game));
    }
}

TEST_F(Opening, ASecondStartWritesNothing) {
    Database(folder()).decks().add(ringDeck("Rush"));
    const QByteArray before = fileBytes();
    EXPECT_EQ(Database(folder()).decks().list().size(), 1);
    EXPECT_TRUE(fileBytes() == before);
}

TEST_F(Opening, ANewerFileIsLeftUntouched) {
    Database(folder()).decks().add(ringDeck("Rush"));
    sql("PRAGMA user_version = 999");
    expectRefusedUntouched(Error::Kind::Newer);
}

TEST_F(Opening, AnotherProgramsDatabaseIsLeftUntouched) {
    setFileBytes({});
    sql("CREATE TABLE recipes (name)");
    expectRefusedUntouched(Error::Kind::Foreign);
    sql("PRAGMA user_version = 1");
    expectRefusedUntouched(Error::Kind::Foreign);
}

TEST_F(Opening, AFileThatIsNoDatabaseIsLeftUntouched) {
    for (const QByteArray& bytes :
         {QByteArray("x"), QByteArray(8192, '\0'), QByteArray(900, 'a')}) {
        setFileBytes(bytes);
        expectRefusedUntouched(Error::Kind::Foreign);
    }
}

TEST_F(Opening, ADamagedFileIsLeftUntouched) {
    Database(folder()).decks().add(ringDeck("Rush"));
    const QByteArray whole = fileBytes();
    setFileBytes(whole.left(whole.size() / 2));
    expectRefusedUntouched(Error::Kind::Damaged);
    setFileBytes(QByteArray(whole).replace(8 * 4096, 4096, QByteArray(4096, '\0')));
    expectRefusedUntouched(Error::Kind::Damaged);
}

TEST_F(Opening, AFolderThatCannotBeMadeIsReported) {
    setFileBytes("x");
    try {
        const Database database(file() + "/below");
        FAIL() << "it opened";
    } catch (const Error& error) {
        EXPECT_EQ(error.kind(), Error::Kind::CannotOpen);
    }
}

TEST_F(Opening, MigrationsRunOnceAndAllOrNothing) {
    Database(folder()).decks().add(ringDeck("Rush"));
    std::vector<Migration> steps(migrations().begin(), migrations().end());
    const int released = latestSchema();
    steps.push_back({"ALTER TABLE decks ADD COLUMN mood TEXT"});
    steps.push_back({"UPDATE nothing SET x = 1"});
    Connection connection(file());
    EXPECT_THROW(migrate(connection, steps), Error);
    EXPECT_EQ(sql("PRAGMA user_version").toInt(), released);

    steps.back() = {"UPDATE decks SET mood = 'calm'"};
    migrate(connection, steps);
    migrate(connection, steps);
    EXPECT_EQ(sql("PRAGMA user_version").toInt(), released + 2);
    EXPECT_EQ(textOf(sql("SELECT name || mood FROM decks")), "Rushcalm");
}

TEST_F(Opening, AFullDiskLosesOnlyTheFailedWrite) {
    Database(folder()).decks().add(ringDeck("Rush"));
    Connection connection(file());
    connection.run("PRAGMA max_page_count = 1");
    try {
        SettingsStore(connection).set("large", QString(100'000, 'x'));
        FAIL() << "it was saved";
    } catch (const Error& error) {
        EXPECT_EQ(error.kind(), Error::Kind::DiskFull);
    }
    CardSetStore sets(connection);
    CustomSetStore customSets(connection, sets);
    EXPECT_EQ(DeckStore(connection, customSets).add(ringDeck("Rush")).deck.name, "Rush (2)");
}

TEST_F(Opening, SeveralFirstStartsAtOnceLoseNothing) {
    {
        std::array<std::jthread, 4> writers;
        for (std::jthread& writer : writers)
            writer = std::jthread([&] {
                Database database(folder());
                for (int deck = 0; deck < 5; ++deck)
                    database.decks().add(ringDeck("Rush"));
            });
    }
    EXPECT_EQ(Database(folder()).decks().list().size(), 20);
    EXPECT_EQ(sql("SELECT count(*) FROM card_sets").toInt(), 2);
}

// The fixture was written by the first release, and must never be made again.
TEST_F(Opening, SchemaTwoOpensWhole) {
    setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2.sqlite")));
    Database database(folder());
    const SavedDeck rush = database.decks().named("Rush").at(0);
    EXPECT_EQ(rush.labels, (DeckLabels{{"fast", "été"}, "Lead with the Jab."}));

    const CustomSet heavy = database.customSets().named("Heavy").value();
    EXPECT_EQ(heavy.version, 2);
    EXPECT_EQ(heavy.set->rule("life"), 12);
    EXPECT_NE(heavy.net, nullptr);
    EXPECT_EQ(database.customSets().pictures().size(), 1);

    const std::vector<MatchSummary> matches = database.matches().list();
    ASSERT_EQ(matches.size(), 5);
    for (const MatchSummary& summary : matches) {
        const SavedMatch match = *database.matches().load(summary.id);
        EXPECT_EQ(Match::replay(match.set, match.record).result(), summary.result);
    }
    EXPECT_EQ(std::ssize(database.learning().review(matches[0].id)), matches[0].moves);
    EXPECT_EQ(sql("SELECT count(*) FROM solved_puzzles").toInt(), 1);
    EXPECT_EQ(database.settings().value("volume"), QVariant(0.5));

    const QString fresh = folder() + "/fresh";
    const Database other(fresh);
    EXPECT_TRUE(schemaOf(file()) == schemaOf(Database::fileIn(fresh)))
        << "a released migration was edited";
}

TEST_F(Opening, CommitsAreSynced) {
    constexpr int kFull = 2;
    EXPECT_EQ(openDataFile(folder())->value("PRAGMA synchronous").toInt(), kFull);
}

} // namespace
} // namespace rr::db
