#include "tests/database/used_folder.h"

namespace rr::db {
namespace {

using testing::IsSubsetOf;
using testing::IsSupersetOf;

class Recovering : public UsedFolder {};

TEST_F(Recovering, DamageToAnyPageIsHarmlessOrToldAndMended) {
    const QString pristine = outside("pristine");
    copyFolder(folder(), pristine);
    const auto pages = fileBytes().size() / kPageBytes;
    int rescuedWhole = 0;
    for (int page = 0; page < pages && !HasFailure(); ++page) {
        SCOPED_TRACE(page);
        copyFolder(pristine, folder());
        zeroPage(page);
        if (!damageIn(folder())) {
            EXPECT_EQ(summaryOf(folder()), latest);
            continue;
        }
        const QByteArray damaged = fileBytes();
        const Recovery recovery = recoverProfile(folder());
        EXPECT_TRUE(bytesOf(recovery.kept) == damaged);
        const std::set<std::string> found = summaryOf(folder());
        EXPECT_THAT(found, IsSupersetOf(backedUp));
        if (recovery.source == Recovery::Source::WholeFile) {
            EXPECT_EQ(found, latest);
        }
        // One page holds one kind of thing, so the newer things of the other kinds come back.
        if (recovery.source != Recovery::Source::Backup) {
            EXPECT_GT(found.size(), backedUp.size());
        }
        rescuedWhole += found == latest ? 1 : 0;
    }
    EXPECT_GT(rescuedWhole, pages / 2);
}

TEST_F(Recovering, AFlippedBitInTheHeaderOrTheSchemaLosesNothing) {
    const QByteArray whole = fileBytes();
    for (const qsizetype at : {qsizetype{3}, qsizetype{16}, qsizetype{18}, qsizetype{19},
                               qsizetype{47}, qsizetype{69}, whole.indexOf("copies INTEGER")}) {
        SCOPED_TRACE(at);
        QByteArray flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ 1);
        setFileBytes(flipped);
        EXPECT_THAT([&] { Database::openOrHold(folder()); },
                    testing::Throws<Error>(testing::Property(&Error::meansDamage, true)));
        ASSERT_TRUE(damageIn(folder()));
        QDir(folder() + "/backups").removeRecursively();
        recoverProfile(folder());
        if (at < kPageBytes)
            EXPECT_EQ(summaryOf(folder()), latest);
        else
            EXPECT_EQ(Database(folder()).matches().count(), 12);
    }
}

TEST_F(Recovering, ACopyWhoseContentsDoNotReadIsNoBackupAndNoProfile) {
    for (const char* damage : {"UPDATE custom_set_versions SET definition = '{'",
                               "UPDATE match_records SET record = '[]' WHERE match_id = 2"}) {
        sql(damage);
        for (int day = 2; day < 2 + kDailyBackups; ++day)
            EXPECT_THAT([&] { Database(folder()).backUp(QDate(2030, 1, day)); },
                        failsAs(Error::Kind::Damaged));
        EXPECT_THAT([&] { loadProfile(file()); }, failsAs(Error::Kind::Damaged));
        ASSERT_TRUE(damageIn(folder()));
        recoverProfile(folder());
        EXPECT_THAT(summaryOf(folder()), IsSupersetOf(backedUp));
        EXPECT_THAT(summaryOf(folder()), IsSubsetOf(latest));
        EXPECT_EQ(Database(folder()).matches().count(), 12);
    }
}

TEST_F(Recovering, TheLatestBackupWinsWhateverItsNameOrDate) {
    Database(folder()).backUp(QDate(2020, 1, 1));
    QFile stale(folder() + "/backups/daily-2030-01-01.sqlite");
    ASSERT_TRUE(stale.open(QIODevice::Append));
    stale.setFileTime(QDateTime::currentDateTime().addYears(9), QFile::FileModificationTime);
    stale.close();
    zeroPage(0);
    EXPECT_EQ(recoverProfile(folder()).source, Recovery::Source::Backup);
    EXPECT_EQ(summaryOf(folder()), latest);
}

TEST_F(Recovering, AfterAnImportItIsTheImportThatComesBack) {
    Database(outside("other")).decks().add(ringDeck("Theirs"));
    installProfile(*loadProfile(dataFileIn(outside("other"))), folder());
    zeroPage(0);
    recoverProfile(folder());
    EXPECT_EQ(summaryOf(folder()), summaryOf(outside("other")));
}

TEST_F(Recovering, AMissingFileIsNeverTakenForAFirstStart) {
    QFile::remove(file());
    EXPECT_THAT([&] { Database::openOrHold(folder()); }, failsAs(Error::Kind::Missing));
    EXPECT_FALSE(QFile::exists(file()));
    EXPECT_TRUE(recoverProfile(folder()).kept.isEmpty());
    EXPECT_EQ(summaryOf(folder()), backedUp);
}

TEST_F(Recovering, ALargeDamagedFileKeepsItsLaterSavesAndTakesAnImport) {
    sql(QString("INSERT INTO pictures VALUES ('large', zeroblob(%1))").arg(kLargestCheckedAtStart));
    zeroPage(sql("SELECT rootpage FROM sqlite_master WHERE name = 'match_records'").toInt() - 1);
    Database(folder()).decks().add(ringDeck("Later"));
    EXPECT_THAT([&] { requireWholeFile(file()); }, failsAs(Error::Kind::Damaged));
    copyFolder(folder(), outside("twin"));

    EXPECT_EQ(recoverProfile(folder()).source, Recovery::Source::BackupAndFile);
    EXPECT_EQ(Database(folder()).decks().list().size(), 3);
    EXPECT_EQ(Database(folder()).matches().count(), 6);

    installProfile(*loadProfile(folder() + "/backups/daily-2030-01-01.sqlite"), outside("twin"));
    EXPECT_EQ(summaryOf(outside("twin")), backedUp);
}

TEST_F(Recovering, WithNoBackupWhatStillReadsIsRescued) {
    QDir(folder() + "/backups").removeRecursively();
    zeroPageOf("volume");
    EXPECT_EQ(recoverProfile(folder()).source, Recovery::Source::File);
    latest.erase("setting volume");
    EXPECT_EQ(summaryOf(folder()), latest);
}

} // namespace
} // namespace rr::db
