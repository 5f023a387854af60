#include "files/file_error.h"
#include "tests/database/obstacles.h"
#include "tests/database/used_folder.h"
#include "tests/database/victim.h"

#include <QElapsedTimer>

namespace rr::db {
namespace {

using testing::AnyOf;

/// Kills an operation, and starves it of room, at random moments.
class Interrupting : public UsedFolder {
protected:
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

        for (int round = 0; round < rounds && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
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
            EXPECT_EQ(error.kind(), Error::Kind::DiskFull) << error.what();
        } catch (const files::FileError& error) {
            EXPECT_EQ(error.cause(), files::FileError::Cause::NoRoom) << error.what();
        }
        return false;
    }

    Random chance{11};
};

TEST_F(Interrupting, ARecoveryIsWholeOrCanBeRunAgain) {
    zeroPageOf("volume");
    interrupt([&] { recoverProfile(folder()); },
              [&](bool succeeded) {
                  if (!succeeded && damageIn(folder()))
                      recoverProfile(folder());
                  EXPECT_EQ(summaryOf(folder()), latest);
                  EXPECT_EQ(QDir(folder()).entryList({"rindring-damaged-*.sqlite"}).size(), 1);
              });
}

TEST_F(Interrupting, ARecoveryKilledBetweenItsRenamingsIsFinishedByTheNextStart) {
    QFile::rename(file(), file() + ".ready");
    EXPECT_EQ(summaryOf(folder()), latest);
}

TEST_F(Interrupting, AnImportLeavesTheOldDataOrTheNewWithTheOldBesideIt) {
    const QString profile = outside("profile.sqlite");
    QFile::copy(backupsIn(folder()).at(0).file, profile);
    interrupt([&] { installProfile(*loadProfile(profile), folder()); },
              [&](bool succeeded) {
                  const std::set<std::string> found = summaryOf(folder());
                  if (!succeeded && found == latest)
                      return;
                  EXPECT_EQ(found, backedUp);
                  const QFileInfoList kept = QDir(folder()).entryInfoList({"rindring-replaced-*"});
                  ASSERT_EQ(kept.size(), 1);
                  EXPECT_EQ(loadProfile(kept[0].filePath())->value("SELECT count(*) FROM matches"),
                            12);
              });
}

TEST_F(Interrupting, AnExportLeavesTheOldFileOrTheNew) {
    const QString exported = folder() + "/exports/all.sqlite";
    QDir().mkpath(folder() + "/exports");
    QFile::copy(backupsIn(folder()).at(0).file, exported);
    interrupt([&] { Database::openOrHold(folder())->exportProfile(exported); },
              [&](bool succeeded) {
                  EXPECT_THAT(loadProfile(exported)->value("SELECT count(*) FROM matches").toInt(),
                              AnyOf(12, succeeded ? 12 : 6));
                  EXPECT_EQ(summaryOf(folder()), latest);
              });
}

TEST_F(Interrupting, ABackupIsWholeOrAbsentAndLeavesNoLitterForLong) {
    const auto backUp = [&] { Database(folder()).backUp(QDate(2030, 1, 2)); };
    interrupt(backUp, [&](bool succeeded) {
        const std::vector<Backup> backups = backupsIn(folder());
        EXPECT_THAT(backups.size(), AnyOf(2, succeeded ? 2 : 1));
        for (const Backup& backup : backups)
            EXPECT_NO_THROW(loadProfile(backup.file));
        backUp();
        EXPECT_EQ(QDir(folder() + "/backups").entryList(QDir::Files).size(), 2);
    });
}

} // namespace
} // namespace rr::db
