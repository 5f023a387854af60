#include "engine/cards/set_file.h"
#include "tests/database/obstacles.h"
#include "tests/database/used_folder.h"

#include <sys/stat.h>

namespace rr::db {
namespace {

class ProfileFiles : public UsedFolder {
protected:
    static unsigned modeOf(const QString& path) {
        struct stat status{};
        EXPECT_EQ(::stat(QFile::encodeName(path).constData(), &status), 0);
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

    QString exported = outside("all.sqlite");
};

TEST_F(ProfileFiles, ASchemaThatIsNotOursIsRefusedUnread) {
    const QString endless = " AS WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) "
                            "SELECT x AS key, x AS value FROM c";
    for (const QStringList& change :
         {QStringList{"DROP TABLE settings", "CREATE VIEW settings" + endless},
          QStringList{"CREATE VIEW pragma_user_version" + endless},
          QStringList{"CREATE INDEX heavy ON decks (hex(name))"},
          QStringList{"ALTER TABLE decks ADD COLUMN heavy TEXT AS (hex(name))"}}) {
        Database(folder()).exportProfile(exported);
        for (const QString& statement : change)
            Connection(exported).run(statement);
        EXPECT_THAT([&] { loadProfile(exported); }, failsAs(Error::Kind::Foreign));
    }
}

TEST_F(ProfileFiles, WhatAnOwnerAddedToTheirOwnFileIsNoDamage) {
    sql("CREATE VIEW mine AS SELECT name FROM decks");
    sql("ANALYZE");
    EXPECT_FALSE(damageIn(folder()));
    Database(folder()).exportProfile(exported);
    installProfile(*loadProfile(exported), outside("other"));
    EXPECT_EQ(summaryOf(outside("other")), latest);
}

TEST_F(ProfileFiles, AnExportHoldsNothingDeletedThatNoMatchNeeds) {
    Database database(folder());
    const DeckLabels secret{{"secret tag"}, "secret note"};
    database.decks().remove(database.decks().update(0, ringDeck("secret deck"), secret).id);
    const SavedDeck played = database.decks().update(0, ringDeck("Played"), secret);
    const sets::Pictures pictures{{sets::pictureName("secret picture"), "secret picture"},
                                  {sets::pictureName("needed picture"), "needed picture"}};
    database.customSets().keepPictures(pictures);
    const CustomSet needed = addSet(database, "Needed", 41, sets::pictureName("needed picture"));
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

    database.exportProfile(exported);
    EXPECT_FALSE(bytesOf(exported).contains("secret"));
    EXPECT_TRUE(bytesOf(exported).contains("needed picture"));
    installProfile(*loadProfile(exported), outside("other"));
    latest.insert("match of 5");
    EXPECT_EQ(summaryOf(outside("other")), latest);
}

TEST_F(ProfileFiles, AnImportKeepsEvenAProfileOfMereSettings) {
    Database(outside("other")).settings().set("lessonsDone", QStringList{"ring/1"});
    const QString kept = installProfile(*loadProfile(file()), outside("other"));
    EXPECT_EQ(loadProfile(kept)->value("SELECT key FROM settings"), "lessonsDone");
}

TEST_F(ProfileFiles, NewFilesArePrivateAndOldModesAreKept) {
    Database database(folder());
    database.exportProfile(exported);
    EXPECT_EQ(modeOf(folder()), 0700);
    for (const QString& path : {file(), exported, backupsIn(folder()).at(0).file})
        EXPECT_EQ(modeOf(path), 0600) << path.toStdString();
    ::chmod(QFile::encodeName(exported).constData(), 0640);
    database.exportProfile(exported);
    EXPECT_EQ(modeOf(exported), 0640);
}

TEST_F(ProfileFiles, LinksAreFollowedToTheFileAndItsLog) {
    copyWithLog(outside("killed"));
    QFile::link(dataFileIn(outside("killed")), outside("in.sqlite"));
    EXPECT_EQ(loadProfile(outside("in.sqlite"))->value("SELECT count(*) FROM decks"), 3);

    Database(outside("other")).exportProfile(exported);
    QFile::link(exported, outside("out.sqlite"));
    Database(folder()).exportProfile(outside("out.sqlite"));
    EXPECT_TRUE(QFileInfo(outside("out.sqlite")).isSymLink());
    EXPECT_TRUE(holdsWork(*loadProfile(exported)));
}

TEST_F(ProfileFiles, ALogIsReadWhereItsIndexCannotBeMade) {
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
    EXPECT_EQ(whenReadOnly, 3);
    EXPECT_EQ(whenFull, 3);
    EXPECT_EQ(decks(), 3);
}

} // namespace
} // namespace rr::db
