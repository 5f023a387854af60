#include "engine/cards/set_file.h"
#include "tests/database/obstacles.h"
#include "tests/database/used_folder.h"

#include <sys/stat.h>

namespace rr::db {
namespace {

class ProfileFiles : public UsedFolder {
    Q_OBJECT

    static unsigned modeOf(const QString& path) {
        struct stat status{};
        softCompare(::stat(QFile::encodeName(path).constData(), &status), 0);
        return status.st_mode & ACCESSPERMS;
    }

    /// As a window that was killed leaves it: the newest deck is only in the log.
    void copyWithLog(const QString& to) {
        Database database(folder());
        database.decks().add(ringDeck("Logged"));
        QDir().mkpath(to);
        for (const char* suffix : {"", "-wal"})
            QFile::copy(file() + suffix, dataFileIn(to) + suffix);
    }

    [[nodiscard]] QString exportFile() const { return outside("all.sqlite"); }

private slots:
    void aSchemaThatIsNotOursIsRefusedUnread() {
        const QString endless =
            " AS WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) "
            "SELECT x AS key, x AS value FROM c";
        for (const QStringList& change :
             {QStringList{"DROP TABLE settings", "CREATE VIEW settings" + endless},
              QStringList{"CREATE VIEW pragma_user_version" + endless},
              QStringList{"CREATE INDEX heavy ON decks (hex(name))"},
              QStringList{"ALTER TABLE decks ADD COLUMN heavy TEXT AS (hex(name))"}}) {
            Database(folder()).exportProfile(exportFile());
            for (const QString& statement : change)
                Connection(exportFile()).run(statement);
            QCOMPARE(failureOf([&] { loadProfile(exportFile()); }), Error::Kind::Foreign);
        }
    }

    void whatAnOwnerAddedToTheirOwnFileIsNoDamage() {
        sql("CREATE VIEW mine AS SELECT name FROM decks");
        sql("ANALYZE");
        QVERIFY(!damageIn(folder()));
        Database(folder()).exportProfile(exportFile());
        installProfile(*loadProfile(exportFile()), outside("other"));
        QCOMPARE(summaryOf(outside("other")), latest);
    }

    void anExportHoldsNothingDeletedThatNoMatchNeeds() {
        Database database(folder());
        const DeckLabels secret{{"secret tag"}, "secret note"};
        database.decks().remove(database.decks().update(0, ringDeck("secret deck"), secret).id);
        const SavedDeck played = database.decks().update(0, ringDeck("Played"), secret);
        const sets::Pictures pictures{{sets::pictureName("secret picture"), "secret picture"},
                                      {sets::pictureName("needed picture"), "needed picture"}};
        database.customSets().keepPictures(pictures);
        const CustomSet needed =
            addSet(database, "Needed", 41, sets::pictureName("needed picture"));
        SavedMatch match = playedMatch(GameId::Ring, 5, needed.set);
        match.deckVersions[0] = played.version;
        database.matches().save(match);
        database.decks().remove(played.id);
        database.customSets().remove(needed.key);
        database.customSets().remove(
            addSet(database, "secret set", 42, sets::pictureName("secret picture")).key);
        SavedMatch deleted = playedMatch(GameId::Ring, 6);
        deleted.record.seats[0].name = "secret friend";
        database.matches().remove(database.matches().save(deleted));
        database.settings().set("folder", "/home/secret");

        database.exportProfile(exportFile());
        QVERIFY(!bytesOf(exportFile()).contains("secret"));
        QVERIFY(bytesOf(exportFile()).contains("needed picture"));
        installProfile(*loadProfile(exportFile()), outside("other"));
        latest.insert("match of 5");
        QCOMPARE(summaryOf(outside("other")), latest);
    }

    void anImportKeepsEvenAProfileOfMereSettings() {
        Database(outside("other")).settings().set("lessonsDone", QStringList{"ring/1"});
        const QString kept = installProfile(*loadProfile(file()), outside("other"));
        QCOMPARE(loadProfile(kept)->value("SELECT key FROM settings"), "lessonsDone");
    }

    void newFilesArePrivateAndOldModesAreKept() {
        Database database(folder());
        database.exportProfile(exportFile());
        QCOMPARE(modeOf(folder()), 0700);
        for (const QString& path : {file(), exportFile(), backupsIn(folder()).at(0).file}) {
            const FailureNote note(path);
            QCOMPARE(modeOf(path), 0600);
        }
        ::chmod(QFile::encodeName(exportFile()).constData(), 0640);
        database.exportProfile(exportFile());
        QCOMPARE(modeOf(exportFile()), 0640);
    }

    void linksAreFollowedToTheFileAndItsLog() {
        copyWithLog(outside("killed"));
        QFile::link(dataFileIn(outside("killed")), outside("in.sqlite"));
        QCOMPARE(loadProfile(outside("in.sqlite"))->value("SELECT count(*) FROM decks"), 3);

        Database(outside("other")).exportProfile(exportFile());
        QFile::link(exportFile(), outside("out.sqlite"));
        Database(folder()).exportProfile(outside("out.sqlite"));
        QVERIFY(QFileInfo(outside("out.sqlite")).isSymLink());
        QVERIFY(holdsWork(*loadProfile(exportFile())));
    }

    void aLogIsReadWhereItsIndexCannotBeMade() {
        const QString killed = outside("killed");
        copyWithLog(killed);
        const auto decks = [&] { return Database::openOrHold(killed)->decks().list().size(); };
        std::size_t whenReadOnly = 0;
        std::size_t whenFull = 0;
        {
            const test::ReadOnlyFolder readOnly(killed);
            whenReadOnly = decks();
        }
        {
            const test::FullDisk full;
            whenFull = decks();
        }
        QCOMPARE(whenReadOnly, 3);
        QCOMPARE(whenFull, 3);
        QCOMPARE(decks(), 3);
    }
};
RR_TEST_CLASS(ProfileFiles);

} // namespace
} // namespace rr::db

#include "profile_file_test.moc"
