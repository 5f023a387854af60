#include "tests/database/used_folder.h"

namespace rr::db {
namespace {

class Recovering : public UsedFolder {
    Q_OBJECT

private slots:
    void damageToAnyPageIsHarmlessOrToldAndMended() {
        const QString pristine = outside("pristine");
        copyFolder(folder(), pristine);
        const auto pages = fileBytes().size() / kPageBytes;
        int rescuedWhole = 0;
        for (int page = 0; page < pages && !QTest::currentTestFailed(); ++page) {
            const FailureNote note(page);
            copyFolder(pristine, folder());
            zeroPage(page);
            if (!damageIn(folder())) {
                QCOMPARE(summaryOf(folder()), latest);
                continue;
            }
            const QByteArray damaged = fileBytes();
            const Recovery recovery = recoverProfile(folder());
            QVERIFY(bytesOf(recovery.kept) == damaged);
            const std::set<std::string> found = summaryOf(folder());
            QVERIFY(includesAll(found, backedUp));
            if (recovery.source == Recovery::Source::WholeFile) {
                QCOMPARE(found, latest);
            }
            // One page holds one kind of thing, so the newer things of the other kinds come back.
            if (recovery.source != Recovery::Source::Backup) {
                QCOMPARE_GT(found.size(), backedUp.size());
            }
            rescuedWhole += found == latest ? 1 : 0;
        }
        QCOMPARE_GT(rescuedWhole, pages / 2);
    }

    void aFlippedBitInTheHeaderOrTheSchemaLosesNothing() {
        const QByteArray whole = fileBytes();
        for (const qsizetype at : {qsizetype{3}, qsizetype{16}, qsizetype{18}, qsizetype{19},
                                   qsizetype{47}, qsizetype{69}, whole.indexOf("copies INTEGER")}) {
            const FailureNote note(at);
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 1);
            setFileBytes(flipped);
            const std::optional<Error> error = errorOf([&] { Database::openOrHold(folder()); });
            QVERIFY(error);
            QVERIFY2(error->meansDamage(), about(error->what()));
            QVERIFY(damageIn(folder()));
            QDir(folder() + "/backups").removeRecursively();
            recoverProfile(folder());
            if (at < kPageBytes)
                QCOMPARE(summaryOf(folder()), latest);
            else
                QCOMPARE(Database(folder()).matches().count(), 12);
        }
    }

    void aCopyWhoseContentsDoNotReadIsNoBackupAndNoProfile() {
        for (const char* damage : {"UPDATE custom_set_versions SET definition = '{'",
                                   "UPDATE match_records SET record = '[]' WHERE match_id = 2"}) {
            sql(damage);
            for (int day = 2; day < 2 + kDailyBackups; ++day)
                QCOMPARE(failureOf([&] { Database(folder()).backUp(QDate(2030, 1, day)); }),
                         Error::Kind::Damaged);
            QCOMPARE(failureOf([&] { loadProfile(file()); }), Error::Kind::Damaged);
            QVERIFY(damageIn(folder()));
            recoverProfile(folder());
            QVERIFY(includesAll(summaryOf(folder()), backedUp));
            QVERIFY(includesAll(latest, summaryOf(folder())));
            QCOMPARE(Database(folder()).matches().count(), 12);
        }
    }

    void theLatestBackupWinsWhateverItsNameOrDate() {
        Database(folder()).backUp(QDate(2020, 1, 1));
        QFile stale(folder() + "/backups/daily-2030-01-01.sqlite");
        QVERIFY(stale.open(QIODevice::Append));
        stale.setFileTime(QDateTime::currentDateTime().addYears(9), QFile::FileModificationTime);
        stale.close();
        zeroPage(0);
        QCOMPARE(recoverProfile(folder()).source, Recovery::Source::Backup);
        QCOMPARE(summaryOf(folder()), latest);
    }

    void afterAnImportItIsTheImportThatComesBack() {
        Database(outside("other")).decks().add(ringDeck("Theirs"));
        installProfile(*loadProfile(dataFileIn(outside("other"))), folder());
        zeroPage(0);
        recoverProfile(folder());
        QCOMPARE(summaryOf(folder()), summaryOf(outside("other")));
    }

    void aMissingFileIsNeverTakenForAFirstStart() {
        QFile::remove(file());
        QCOMPARE(failureOf([&] { Database::openOrHold(folder()); }), Error::Kind::Missing);
        QVERIFY(!QFile::exists(file()));
        QVERIFY(recoverProfile(folder()).kept.isEmpty());
        QCOMPARE(summaryOf(folder()), backedUp);
    }

    void aLargeDamagedFileKeepsItsLaterSavesAndTakesAnImport() {
        sql(QString("INSERT INTO pictures VALUES ('large', zeroblob(%1))")
                .arg(kLargestCheckedAtStart));
        zeroPage(sql("SELECT rootpage FROM sqlite_master WHERE name = 'match_records'").toInt() -
                 1);
        Database(folder()).decks().add(ringDeck("Later"));
        QCOMPARE(failureOf([&] { requireWholeFile(file()); }), Error::Kind::Damaged);
        copyFolder(folder(), outside("twin"));

        QCOMPARE(recoverProfile(folder()).source, Recovery::Source::BackupAndFile);
        QCOMPARE(Database(folder()).decks().list().size(), 3);
        QCOMPARE(Database(folder()).matches().count(), 6);

        installProfile(*loadProfile(folder() + "/backups/daily-2030-01-01.sqlite"),
                       outside("twin"));
        QCOMPARE(summaryOf(outside("twin")), backedUp);
    }

    void withNoBackupWhatStillReadsIsRescued() {
        QDir(folder() + "/backups").removeRecursively();
        zeroPageOf("volume");
        QCOMPARE(recoverProfile(folder()).source, Recovery::Source::File);
        latest.erase("setting volume");
        QCOMPARE(summaryOf(folder()), latest);
    }
};
RR_TEST_CLASS(Recovering);

} // namespace
} // namespace rr::db

#include "recovery_test.moc"
