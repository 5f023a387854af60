#include "database/data_file.h"
#include "database/profile.h"
#include "database/soundness.h"
#include "engine/run/picks.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class StoredRuns : public Scratch {
    Q_OBJECT

    using Verb = run::Choice::Verb;

    static run::Run newRun(const run::Deal& deal = {GameId::Ring, run::kBookVersion, 1, 5},
                           CardSetPtr set = CardSet::builtIn(GameId::Ring, Edition::Second)) {
        return {std::move(set), {deal, "lulu"}};
    }

    static SavedRun atItsFirstFight(Database& database) {
        return database.runs().choose(database.runs().begin(newRun()), {});
    }

    /// Saves its fight as the table does; with a winner, as it ends. Gives the match's id.
    static qint64 saveFight(Database& database, const SavedRun& saved,
                            std::optional<bool> userWins = {}) {
        Match match = Match::start(saved.run.cardSet(), saved.run.fight());
        const Seat user = match.record().seats[0].isPerson() ? 0 : 1;
        if (userWins)
            match.concede(*userWins ? other(user) : user);
        return database.matches().save(
            {saved.matchKey(), saved.run.cardSet(), match.record(), {}, true});
    }

    static SavedRun reloaded(Database& database, const SavedRun& saved) {
        const std::optional<SavedRun> found = database.runs().load(saved.key);
        softVerify(found.has_value(), "the run is gone");
        return found.value_or(saved);
    }

private slots:
    void takeAWinThatWasSavedJustBeforeAKill() {
        {
            Database database(folder());
            saveFight(database, atItsFirstFight(database), true);
        }
        for (int start = 0; start < 2; ++start) {
            const RunFacts facts = Database(folder()).runs().facts().at(0);
            QCOMPARE(facts.wins, 1);
            QCOMPARE(facts.lives, 3);
            QVERIFY(!facts.over);
        }
    }

    void giveARewardOnceToTwoWindows() {
        Database first(folder());
        Database second(folder());
        const SavedRun fighting = atItsFirstFight(first);
        saveFight(first, fighting, true);
        const SavedRun seen = reloaded(first, fighting);
        const run::Choice reward{.out = run::sparesFor(seen.run, seen.run.bundles()[0].cards)};
        const SavedRun taken = first.runs().choose(seen, reward);
        const SavedRun late = second.runs().choose(seen, reward);
        QCOMPARE(taken.run.bundlesTaken(), 1);
        QVERIFY(late.run.record() == taken.run.record());
    }

    void cannotRerollAFightByDeletingIt() {
        Database database(folder());
        const SavedRun saved = atItsFirstFight(database);
        const qint64 match = saveFight(database, saved);
        QCOMPARE(reloaded(database, saved).run.phase(), run::Phase::Fight);
        database.matches().remove(match);
        QCOMPARE(reloaded(database, saved).run.lives(), 2);
    }

    void keepAWinWhoseMatchIsDeleted() {
        Database database(folder());
        const SavedRun saved = atItsFirstFight(database);
        database.matches().remove(saveFight(database, saved, true));
        QCOMPARE(reloaded(database, saved).run.wins(), 1);
    }

    void replayAFightThatWasWonAfterALookAtBothHands() {
        Database database(folder());
        const SavedRun saved = atItsFirstFight(database);
        database.matches().reveal(saveFight(database, saved));
        saveFight(database, saved, true);
        const SavedRun after = reloaded(database, saved);
        QCOMPARE(after.run.wins(), 0);
        QCOMPARE(after.run.lives(), 3);
        QCOMPARE_NE(after.matchKey(), saved.matchKey());
    }

    void neverCountOnTheLadder() {
        Database database(folder());
        saveFight(database, atItsFirstFight(database), true);
        QVERIFY(database.learning().beaten(GameId::Ring).empty());
    }

    void concedeTheFightOnGivingUp() {
        Database database(folder());
        const SavedRun saved = atItsFirstFight(database);
        saveFight(database, saved);
        database.runs().choose(saved, {Verb::GiveUp});
        QVERIFY(!database.matches().resumable());
        QVERIFY(!database.runs().underWay(GameId::Ring));
        const RunFacts facts = database.runs().facts().at(0);
        QVERIFY(facts.over && !facts.won && facts.endedDay > 0);
    }

    void areOneAtATimeBesideTheDaily() {
        Database database(folder());
        const SavedRun first = database.runs().begin(newRun());
        QCOMPARE(database.runs().begin(newRun({GameId::Ring, 1, 1, 6})).key, first.key);
        const run::Run daily = newRun(run::dailyDeal(GameId::Ring, 2'461'406));
        const SavedRun today = database.runs().begin(daily);
        QCOMPARE_NE(today.key, first.key);
        database.runs().choose(today, {Verb::GiveUp});
        QVERIFY(database.runs().begin(daily).run.isOver());
        QCOMPARE(database.runs().facts().size(), 2U);
    }

    void travelInTheProfileWithTheCardsThatTheyBeganWith() {
        Json document = CardSet::builtIn(GameId::Ring, Edition::Second)->json();
        document["rules"]["life"] = 37;
        const CardSetPtr earlier = CardSet::parse(document);
        const QString profile = folder() + "/profile.sqlite";
        Database database(folder());
        const SavedRun saved = database.runs().choose(
            database.runs().begin(newRun({GameId::Ring, 1, 2, 7}, earlier)), {.option = 1});
        database.exportProfile(profile);

        installProfile(*loadProfile(profile), folder() + "/other");
        Database other(folder() + "/other");
        const SavedRun moved = reloaded(other, saved);
        QVERIFY(moved.run.record() == saved.run.record());
        QCOMPARE(moved.run.cardSet()->rule("life"), 37);
    }

    void getTheirOutcomesBackFromTheHistoryInARecovery() {
        {
            Database database(folder());
            const SavedRun saved = atItsFirstFight(database);
            database.matches().reveal(saveFight(database, saved));
            saveFight(database, saved, true); // It counts as a draw.
            saveFight(database, reloaded(database, saved), true);
        }
        sql("DELETE FROM mode_outcomes");
        recoverProfile(folder());
        QCOMPARE(sql("SELECT group_concat(outcome) FROM mode_outcomes").toString(), "1,2");
        QCOMPARE(Database(folder()).runs().facts().at(0).wins, 1);
    }

    void thatAreDamagedStandInNobodysWay() {
        Database database(folder());
        const SavedRun damaged = atItsFirstFight(database);
        sql("UPDATE runs SET record = replace(record, 'take', 'pass')");
        QVERIFY(!database.runs().underWay(GameId::Ring));
        const SavedRun next = database.runs().begin(newRun());
        QCOMPARE_NE(next.key, damaged.key);
        QCOMPARE(database.runs().facts().size(), 1U);
        QCOMPARE(database.runs().facts().at(0).key, next.key);
    }

    void countAsDamageIfTheyNoLongerReplay() {
        {
            Database database(folder());
            atItsFirstFight(database);
        }
        Connection connection(file());
        QVERIFY(flawsIn(connection).empty());
        connection.run("UPDATE runs SET record = replace(record, 'take', 'pass')");
        QCOMPARE(flawsIn(connection).size(), 1U);
    }
};
RR_TEST_CLASS(StoredRuns);

} // namespace
} // namespace rr::db

#include "run_store_test.moc"
