#include "database/data_file.h"
#include "database/profile.h"
#include "engine/ladder/rated_match.h"
#include "tests/database/scratch.h"
#include "tests/engine/draft/drafting.h"

#include <QDate>

namespace rr::db {
namespace {

class Progress : public Scratch {
    Q_OBJECT

    /// A run notes the real day on which it ends.
    static inline const qint64 kToday = QDate::currentDate().toJulianDay();

    static SavedMatch winAgainst(const std::string& player, GameId game = GameId::Ring) {
        SavedMatch match{MatchStore::newKey(), CardSet::builtIn(game, Edition::Second), {}};
        match.record.game = game;
        match.record.seats = {Seating{"human", "", "standard"}, Seating{player, "", "standard"}};
        match.record.result = Result{0, Ending::Concede};
        return match;
    }

    static Strings begunIn(Database& database) {
        Strings ids;
        for (const auto& [id, headway] : database.progress().earnings().byAchievement)
            ids.push_back(id + ' ' + std::to_string(headway.parts.size()));
        return ids;
    }

    /// Every fight ends in that way.
    static SavedRun finishRun(Database& database, const run::Deal& deal, run::Choice::Verb end) {
        SavedRun saved =
            database.runs().begin({CardSet::builtIn(deal.game, Edition::Second), {deal, "lulu"}});
        while (!saved.run.isOver()) {
            const run::Phase phase = saved.run.phase();
            saved = database.runs().choose(saved, phase == run::Phase::Fight ? run::Choice{end}
                                                  : phase == run::Phase::Rival
                                                      ? run::Choice{}
                                                      : run::Choice{run::Choice::Verb::Pass});
        }
        return saved;
    }

    static void winDraft(Database& database, const QString& key, const CardSetPtr& set) {
        database.drafts().add(key, test::wholeDraft(set));
        for (int win = 0; win < 3; ++win) {
            const SavedDraft saved = database.drafts().find(key).value();
            SavedMatch match{saved.nextMatchKey(), set, saved.draft.nextMatch()};
            match.record.result = Result{ladder::userSeat(match.record), Ending::Concede};
            database.matches().save(match);
        }
    }

private slots:
    void aProgramOnAnotherComputerEarnsNothingWhateverItsName() {
        Database database(folder());
        SavedMatch remote = winAgainst("champion");
        remote.practice = true;
        database.matches().save(remote);
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), Strings{});
    }

    void aDeedIsNotedOnceAndOutlivesItsMatch() {
        Database database(folder());
        const SavedMatch first = winAgainst("pro");
        const qint64 id = database.matches().save(first);
        QVERIFY(!database.progress().catchUp(kToday));
        const SavedMatch second = winAgainst("pro", GameId::Affinage);
        database.matches().save(second);
        database.matches().save(winAgainst("pro"));
        database.matches().remove(id);
        database.progress().catchUp(kToday + 1);

        QCOMPARE(begunIn(database), (Strings{"both-games 2", "first-win 1"}));
        const Earnings earnings = database.progress().earnings();
        QCOMPARE(earnings.byAchievement.at("first-win").source, first.key);
        QCOMPARE(earnings.byAchievement.at("first-win").day, kToday);
        QCOMPARE(earnings.byAchievement.at("both-games").source, second.key);
    }

    void anOldHistoryIsReadABatchAtATimePastRecordsThatDoNotReplay() {
        Database database({});
        database.matches().save(winAgainst("champion"));
        SavedMatch broken = winAgainst("pro");
        broken.record.moves = {"play nothing"};
        broken.record.result = Result{0, Ending::Knockout};
        for (int match = 0; match < ProgressStore::kMatchesAtOnce; ++match) {
            broken.key = MatchStore::newKey();
            database.matches().save(broken);
        }
        QVERIFY(database.progress().catchUp(kToday));
        QCOMPARE(begunIn(database), Strings{});
        QVERIFY(!database.progress().catchUp(kToday));
        QCOMPARE(begunIn(database), (Strings{"both-games 1", "champion 1", "first-win 1"}));
    }

    void someoneElsesMatchEarnsNothing() {
        Database database({});
        const SavedMatch match = winAgainst("champion");
        database.matches().import(match.record, match.set);
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), Strings{});
    }

    void aHintKeepsTheStreakButEarnsNothing() {
        Database database({});
        database.progress().solveDailyPuzzle(kToday, true);
        database.learning().solvePuzzle("helped", {false, kToday});
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), Strings{});
        database.progress().solveDailyPuzzle(kToday + 1, false);
        database.learning().solvePuzzle("alone", {true, kToday + 1});
        database.progress().catchUp(kToday + 1);
        QCOMPARE(begunIn(database), (Strings{"dailies 1", "puzzles 1"}));
        QCOMPARE(database.progress().earnings().dailyDays,
                 (std::set<std::int64_t>{kToday, kToday + 1}));
    }

    void aLostDailyRunKeepsTheStreakAndAWonRunGildsItsDeck() {
        Database database({});
        finishRun(database, run::dailyDeal(GameId::Ring, kToday), run::Choice::Verb::Lose);
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), Strings{"dailies 1"});
        QCOMPARE(database.progress().earnings().dailyDays, std::set<std::int64_t>{kToday});
        QVERIFY(database.progress().earnings().goldCards.empty());

        const SavedRun won =
            finishRun(database, {GameId::Ring, run::kBookVersion, 3, 5}, run::Choice::Verb::Win);
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), (Strings{"dailies 1", "high-tier 1", "run 1"}));
        QCOMPARE(database.progress().earnings().goldCards.size(),
                 countCards(won.run.deckWithLeader()).size());
    }

    void anOldDailyRunsCodeMendsNoStreak() {
        Database database({});
        finishRun(database, run::dailyDeal(GameId::Ring, kToday - 2), run::Choice::Verb::Lose);
        database.progress().catchUp(kToday);
        QVERIFY(database.progress().earnings().dailyDays.empty());
        QCOMPARE(begunIn(database), Strings{});
    }

    void aDraftCountsOnlyWithTheGamesOwnCards() {
        Database database({});
        winDraft(database, "custom", test::draftedSet(GameId::Ring, [](Json& cards) {
                     cards["name"] = "Mine";
                     cards["rules"]["life"] = 30;
                 }));
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), Strings{});
        winDraft(database, "own", CardSet::builtIn(GameId::Ring, Edition::Second));
        database.progress().catchUp(kToday);
        QCOMPARE(database.progress().earnings().byAchievement.at("draft").source, "draft/own");
    }

    void travelsInAProfile() {
        Database database({});
        finishRun(database, run::dailyDeal(GameId::Ring, kToday), run::Choice::Verb::Win);
        database.progress().catchUp(kToday);
        const QTemporaryDir elsewhere;
        database.exportProfile(elsewhere.filePath("profile"));
        installProfile(*loadProfile(elsewhere.filePath("profile")), folder());
        Database imported(folder());
        QCOMPARE(begunIn(imported), (Strings{"dailies 1", "run 1"}));
        const Earnings earnings = imported.progress().earnings();
        QVERIFY(earnings.goldCards.contains({GameId::Ring, "lulu"}));
        QCOMPARE(earnings.dailyDays, std::set<std::int64_t>{kToday});
    }

    void whatWasEarnedWhileTheDiskWasFullJoinsTheRest() {
        Database database(folder());
        QVERIFY(database.holdInMemory(Error(Error::Kind::DiskFull, file())));
        database.matches().save(winAgainst("pro"));
        database.progress().catchUp(kToday);
        database.progress().solveDailyPuzzle(kToday, false);
        {
            Database other(folder());
            other.matches().save(winAgainst("pro", GameId::Affinage));
            other.progress().catchUp(kToday);
            other.progress().solveDailyPuzzle(kToday - 1, false);
        }
        database.saveHeldWork();
        Database merged(folder());
        QCOMPARE(begunIn(merged), (Strings{"both-games 2", "dailies 2", "first-win 1"}));
        QCOMPARE(merged.progress().earnings().dailyDays,
                 (std::set<std::int64_t>{kToday - 1, kToday}));
    }

    void matchesWithFriendsAreCountedApart() {
        Database database({});
        database.matches().save(winAgainst("friend"));
        const Totals totals = database.learning().totals({});
        QCOMPARE(totals.finished[static_cast<int>(MatchKind::Friend)].wins, 1);
        QCOMPARE(totals.finished[static_cast<int>(MatchKind::Solo)].wins, 0);
        QVERIFY(database.learning().deckRecords().byName.empty());
        database.progress().catchUp(kToday);
        QCOMPARE(begunIn(database), Strings{"friend 1"});
    }

    void soAreThoseOfAnEarlierRelease() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-4.sqlite")));
        sql("UPDATE matches SET player1 = 'friend' WHERE id = 1");
        Database database(folder());
        QCOMPARE(database.matches().list({.kind = MatchKind::Friend}).size(), 1U);
        QCOMPARE(database.matches().list({.kind = MatchKind::Friend}).front().id, 1);
    }
};
RR_TEST_CLASS(Progress);

} // namespace
} // namespace rr::db

#include "progress_store_test.moc"
