#include "files/file_error.h"
#include "tests/database/obstacles.h"
#include "tests/database/used_folder.h"
#include "tests/database/victim.h"

#include <QElapsedTimer>

namespace rr::db {
namespace {

/// Kills an operation, and starves it of room, at random moments.
class Interrupting : public UsedFolder {
    Q_OBJECT

    /// `check` is told whether the operation said that it had succeeded.
    void interrupt(const std::function<void()>& operation,
                   const std::function<void(bool succeeded)>& check) {
        const int rounds = qEnvironmentVariableIsSet("RINDRING_INTERRUPTIONS")
                               ? qEnvironmentVariableIntValue("RINDRING_INTERRUPTIONS")
                               : 10;
        const QString pristine = outside("pristine");
        copyFolder(folder(), pristine);
        const auto size = static_cast<int>(QFileInfo(file()).size());
        // Only to spread the kills over the whole of the operation.
        QElapsedTimer clock;
        clock.start();
        operation();
        const auto micros = static_cast<int>(clock.nsecsElapsed() / 1000);
        check(true);

        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            const FailureNote note(round);
            copyFolder(pristine, folder());
            Victim victim([&](const auto&) { operation(); });
            usleep(chance.below(micros));
            check(!victim.killWhen(chance, [] { return true; }));

            copyFolder(pristine, folder());
            check(succeedsWithRoomFor(round == 0 ? 0 : chance.below(size + size / 4), operation));
        }
    }

    static bool succeedsWithRoomFor(int bytes, const std::function<void()>& operation) {
        try {
            const test::FullDisk full(bytes);
            operation();
            return true;
        } catch (const Error& error) {
            softCompare(error.kind(), Error::Kind::DiskFull);
        } catch (const files::FileError& error) {
            softCompare(error.cause(), files::FileError::Cause::NoRoom);
        }
        return false;
    }

    Random chance{11};

private slots:
    void cleanup() override {
        UsedFolder::cleanup();
        chance = Random(11);
    }

    void aRecoveryIsWholeOrCanBeRunAgain() {
        zeroPageOf("volume");
        interrupt([&] { recoverProfile(folder()); },
                  [&](bool succeeded) {
                      if (!succeeded && damageIn(folder()))
                          recoverProfile(folder());
                      QCOMPARE(summaryOf(folder()), latest);
                      QCOMPARE(QDir(folder()).entryList({"rindring-damaged-*.sqlite"}).size(), 1);
                  });
    }

    void aRecoveryKilledBetweenItsRenamingsIsFinishedByTheNextStart() {
        QFile::rename(file(), file() + ".ready");
        QCOMPARE(summaryOf(folder()), latest);
    }

    void anImportLeavesTheOldDataOrTheNewWithTheOldBesideIt() {
        const QString profile = outside("profile.sqlite");
        QFile::copy(backupsIn(folder()).at(0).file, profile);
        interrupt(
            [&] { installProfile(*loadProfile(profile), folder()); },
            [&](bool succeeded) {
                const std::set<std::string> found = summaryOf(folder());
                if (!succeeded && found == latest)
                    return;
                QCOMPARE(found, backedUp);
                const QFileInfoList kept = QDir(folder()).entryInfoList({"rindring-replaced-*"});
                QCOMPARE(kept.size(), 1);
                QCOMPARE(loadProfile(kept[0].filePath())->value("SELECT count(*) FROM matches"),
                         12);
            });
    }

    void anExportLeavesTheOldFileOrTheNew() {
        const QString exported = folder() + "/exports/all.sqlite";
        QDir().mkpath(folder() + "/exports");
        QFile::copy(backupsIn(folder()).at(0).file, exported);
        interrupt([&] { Database::openOrHold(folder())->exportProfile(exported); },
                  [&](bool succeeded) {
                      QVERIFY(includes(
                          std::array{12, succeeded ? 12 : 6},
                          loadProfile(exported)->value("SELECT count(*) FROM matches").toInt()));
                      QCOMPARE(summaryOf(folder()), latest);
                  });
    }

    void aBackupIsWholeOrAbsentAndLeavesNoLitterForLong() {
        const auto backUp = [&] { Database(folder()).backUp(QDate(2030, 1, 2)); };
        interrupt(backUp, [&](bool succeeded) {
            const std::vector<Backup> backups = backupsIn(folder());
            QVERIFY(includes(std::array{2, succeeded ? 2 : 1}, backups.size()));
            for (const Backup& backup : backups)
                QVERIFY_THROWS_NO_EXCEPTION(loadProfile(backup.file));
            backUp();
            QCOMPARE(QDir(folder() + "/backups").entryList(QDir::Files).size(), 2);
        });
    }
};
RR_TEST_CLASS(Interrupting);

} // namespace
} // namespace rr::db

#include "interruption_test.moc"
