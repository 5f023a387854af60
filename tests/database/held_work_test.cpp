#include "database/worker.h"
#include "tests/database/obstacles.h"
#include "tests/database/used_folder.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace rr::db {
namespace {

using testing::IsSupersetOf;

class Holding : public UsedFolder {
protected:
    void hold(Database& database, Error::Kind kind = Error::Kind::DiskFull) {
        ASSERT_TRUE(database.holdInMemory(Error(kind, file())));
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
};

TEST_F(Holding, HeldWorkJoinsWhatOthersSavedMeanwhile) {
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
    EXPECT_EQ(window.saveHeldWork().merged, Merged::Renumbered);
    EXPECT_THAT([&] { window.decks().remove(mine.id); }, failsAs(Error::Kind::Replaced));

    Database after(folder());
    EXPECT_THAT(summaryOf(after),
                IsSupersetOf({"deck Twin hook 3, notes 0", "deck Twin (2) jab 1, notes 0",
                              "deck Renamed jab 3, notes 2", "match of 3", "match of 4"}));
    EXPECT_EQ(after.customSets().all().size(), 4);
    EXPECT_EQ(after.matches().count(), 13);
    const SavedMatch stored = after.matches().peek(14).value();
    EXPECT_EQ(stored.set->rule("life"), 31);
    EXPECT_EQ(stored.deckVersions[0], after.decks().named("Twin (2)").at(0).version);
    EXPECT_FALSE(damageIn(folder()));
}

TEST_F(Holding, AMatchPlayedOnByBothSidesIsKeptTwice) {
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
    EXPECT_THAT(summaryOf(folder()), IsSupersetOf({"match of 17", "match of 18"}));
}

TEST_F(Holding, WorkLeftBehindALockIsAddedByTheNextStart) {
    Database window(folder());
    {
        Connection other(file());
        const Transaction lock(other);
        hold(window, Error::Kind::Busy);
        window.decks().add(ringDeck("Held"));
        EXPECT_THAT([&] { window.saveHeldWork(); }, failsAs(Error::Kind::Busy));
        window.keepHeldWork({});
    }
    latest.insert("deck Held jab 3, notes 0");
    EXPECT_EQ(summaryOf(folder()), latest);
    EXPECT_EQ(summaryOf(folder()), latest);
    EXPECT_TRUE(QDir(folder()).entryList({"rindring-unsaved-*"}).isEmpty());
}

TEST_F(Holding, HeldWorkNeverFallsOnAnImport) {
    Database window(folder());
    hold(window);
    window.decks().update(1, ringDeck("Held"));
    importBackup();
    const HeldOutcome outcome = window.saveHeldWork();
    EXPECT_EQ(summaryOf(folder()), backedUp);
    EXPECT_EQ(loadProfile(outcome.kept)->value("SELECT name FROM decks WHERE id = 1"), "Held");
}

TEST_F(Holding, StaleIdsNeverWriteIntoAnImportOrARecovery) {
    for (const bool imports : {true, false}) {
        Database window(folder());
        if (imports)
            importBackup();
        else
            swapDataFile(*loadProfile(file()), folder());
        EXPECT_THAT([&] { window.decks().update(1, ringDeck("Stale")); },
                    failsAs(Error::Kind::Replaced));
        EXPECT_THAT([&] { window.settings().set("stale", 1); }, failsAs(Error::Kind::Replaced));
        EXPECT_EQ(summaryOf(folder()), backedUp);
    }
}

TEST_F(Holding, ADeletedFolderHoldsTheWorkAndCanBeMadeAgain) {
    Worker worker(folder());
    std::optional<Error::Kind> told;
    QObject::connect(&worker, &Worker::heldInMemory, [&](const Error& why) { told = why.kind(); });
    worker.finish();
    QDir(folder()).removeRecursively();
    worker.post([](Database& database) { database.decks().add(ringDeck("Held")); });
    worker.post([](Database& database) { database.saveHeldWork(); });
    worker.finish();
    EXPECT_EQ(told, Error::Kind::Removed);
    latest.insert("deck Held jab 3, notes 0");
    EXPECT_EQ(summaryOf(folder()), latest);
}

TEST_F(Holding, AFileThatIsWritableAgainTakesTheWork) {
    const test::OrdinaryUser user(folder());
    QFile::setPermissions(file(), QFile::ReadOwner);
    EXPECT_THAT([&] { Database(folder()).decks().add(ringDeck("No")); },
                failsAs(Error::Kind::ReadOnly));
    QFile::setPermissions(file(), QFile::ReadOwner | QFile::WriteOwner);
    EXPECT_NO_THROW(Database(folder()).decks().add(ringDeck("Yes")));
}

TEST_F(Holding, AnIdleWindowLeavesAllInTheFileItself) {
    Worker worker(folder());
    worker.post([](Database& database) { database.decks().add(ringDeck("Just saved")); });
    EXPECT_TRUE(comesTrue([&] { return fileBytes().contains("Just saved"); }));
}

} // namespace
} // namespace rr::db
