#include "database/worker.h"
#include "tests/database/obstacles.h"
#include "tests/database/used_folder.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace rr::db {
namespace {

class Holding : public UsedFolder {
    Q_OBJECT

    void hold(Database& database, Error::Kind kind = Error::Kind::DiskFull) {
        QVERIFY(database.holdInMemory(Error(kind, file())));
    }
    void importBackup() {
        installProfile(*loadProfile(folder() + "/backups/daily-2030-01-01.sqlite"), folder());
    }
    static bool comesTrue(const std::function<bool()>& condition) {
        for (const QDeadlineTimer patience(60'000); !condition() && !patience.hasExpired();) {
            QThread::msleep(20);
            QCoreApplication::processEvents();
        }
        return condition();
    }

private slots:
    void heldWorkJoinsWhatOthersSavedMeanwhile() {
        Database window(folder());
        hold(window);
        const SavedDeck mine = window.decks().add(ringDeck("Twin", {{"jab", 1}}));
        SavedMatch match = playedMatch(GameId::Ring, 3, addSet(window, "Mine", 31).set);
        match.deckVersions[0] = mine.version;
        window.matches().save(match);
        window.decks().update(1, ringDeck("Renamed"));
        window.matches().remove(1);
        {
            Database other(folder());
            other.decks().add(ringDeck("Twin", {{"hook", 3}}));
            other.decks().update(1, ringDeck("Old"), DeckLabels{{}, "nn"});
            other.matches().save(playedMatch(GameId::Ring, 4, addSet(other, "Theirs", 32).set));
        }
        QCOMPARE(window.saveHeldWork().merged, Merged::Renumbered);
        QCOMPARE(failureOf([&] { window.decks().remove(mine.id); }), Error::Kind::Replaced);

        Database after(folder());
        QVERIFY(includesAll(summaryOf(after),
                            Strings{"deck Twin hook 3, notes 0", "deck Twin (2) jab 1, notes 0",
                                    "deck Renamed jab 3, notes 2", "match of 3", "match of 4"}));
        QCOMPARE(after.customSets().all().size(), 4);
        QCOMPARE(after.matches().count(), 13);
        const SavedMatch stored = after.matches().peek(14).value();
        QCOMPARE(stored.set->rule("life"), 31);
        QCOMPARE(stored.deckVersions[0], after.decks().named("Twin (2)").at(0).version);
        QVERIFY(!damageIn(folder()));
    }

    void aMatchPlayedOnByBothSidesIsKeptTwice() {
        Database window(folder());
        const auto playOn = [](Database& database, std::size_t moves) {
            SavedMatch match = database.matches().load(1).value();
            match.record = playedMatch(GameId::Ring, moves).record;
            database.matches().save(match);
        };
        hold(window);
        playOn(window, 17);
        {
            Database other(folder());
            playOn(other, 18);
        }
        window.saveHeldWork();
        QVERIFY(includesAll(summaryOf(folder()), Strings{"match of 17", "match of 18"}));
    }

    void workLeftBehindALockIsAddedByTheNextStart() {
        Database window(folder());
        {
            Connection other(file());
            const Transaction lock(other);
            hold(window, Error::Kind::Busy);
            window.decks().add(ringDeck("Held"));
            QCOMPARE(failureOf([&] { window.saveHeldWork(); }), Error::Kind::Busy);
            window.keepHeldWork({});
        }
        latest.insert("deck Held jab 3, notes 0");
        QCOMPARE(summaryOf(folder()), latest);
        QCOMPARE(summaryOf(folder()), latest);
        QVERIFY(QDir(folder()).entryList({"rindring-unsaved-*"}).isEmpty());
    }

    void heldWorkNeverFallsOnAnImport() {
        Database window(folder());
        hold(window);
        window.decks().update(1, ringDeck("Held"));
        importBackup();
        const HeldOutcome outcome = window.saveHeldWork();
        QCOMPARE(summaryOf(folder()), backedUp);
        QCOMPARE(loadProfile(outcome.kept)->value("SELECT name FROM decks WHERE id = 1"), "Held");
    }

    void staleIdsNeverWriteIntoAnImportOrARecovery() {
        for (const bool imports : {true, false}) {
            Database window(folder());
            if (imports)
                importBackup();
            else
                swapDataFile(*loadProfile(file()), folder());
            QCOMPARE(failureOf([&] { window.decks().update(1, ringDeck("Stale")); }),
                     Error::Kind::Replaced);
            QCOMPARE(failureOf([&] { window.settings().set("stale", 1); }), Error::Kind::Replaced);
            QCOMPARE(summaryOf(folder()), backedUp);
        }
    }

    void aDeletedFolderHoldsTheWorkAndCanBeMadeAgain() {
        Worker worker(folder());
        std::optional<Error::Kind> told;
        QObject::connect(&worker, &Worker::heldInMemory,
                         [&](const Error& why) { told = why.kind(); });
        worker.finish();
        QDir(folder()).removeRecursively();
        worker.post([](Database& database) { database.decks().add(ringDeck("Held")); });
        worker.post([](Database& database) { database.saveHeldWork(); });
        worker.finish();
        QCOMPARE(told, Error::Kind::Removed);
        latest.insert("deck Held jab 3, notes 0");
        QCOMPARE(summaryOf(folder()), latest);
    }

    void aFileThatIsWritableAgainTakesTheWork() {
        const test::OrdinaryUser user(folder());
        QFile::setPermissions(file(), QFile::ReadOwner);
        QCOMPARE(failureOf([&] { Database(folder()).decks().add(ringDeck("No")); }),
                 Error::Kind::ReadOnly);
        QFile::setPermissions(file(), QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY_THROWS_NO_EXCEPTION(Database(folder()).decks().add(ringDeck("Yes")));
    }

    void anIdleWindowLeavesAllInTheFileItself() {
        Worker worker(folder());
        worker.post([](Database& database) { database.decks().add(ringDeck("Just saved")); });
        QVERIFY(comesTrue([&] { return fileBytes().contains("Just saved"); }));
    }
};
RR_TEST_CLASS(Holding);

} // namespace
} // namespace rr::db

#include "held_work_test.moc"
