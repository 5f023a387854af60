#include "engine/ladder/ladder.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class MatchKeeping : public Scratch {
    Q_OBJECT

    static std::vector<double> scores(Database& database) {
        std::vector<double> all;
        for (const ladder::Encounter& encounter : database.learning().encounters(GameId::Ring))
            all.push_back(encounter.score);
        return all;
    }

    static SavedMatch wonBy(Seat winner, bool assisted) {
        SavedMatch match = playedMatch(GameId::Ring, 0);
        match.record.result = Result{winner, Ending::Concede};
        match.record.assisted = assisted;
        return match;
    }

    static Record startedAt(const char* date) {
        Record record = playedMatch(GameId::Ring, 0).record;
        record.startedAt = date;
        return record;
    }

    static std::vector<std::string> starts(const std::vector<MatchSummary>& matches) {
        std::vector<std::string> dates;
        dates.reserve(matches.size());
        for (const MatchSummary& match : matches)
            dates.push_back(match.startedAt.toStdString());
        return dates;
    }

private slots:
    void helpVoidsAWinButNotALoss() {
        Database database(folder());
        database.matches().save(wonBy(0, true));
        QCOMPARE(scores(database), std::vector<double>{});
        database.matches().save(wonBy(1, true));
        QCOMPARE(scores(database), std::vector<double>{0});

        SavedMatch practice = wonBy(1, true);
        practice.practice = true;
        database.matches().save(practice);
        QCOMPARE(scores(database), std::vector<double>{0});
    }

    void aLossThatIsTakenBackStands() {
        Database database(folder());
        SavedMatch match = wonBy(1, false);
        database.matches().save(match);
        match.record = wonBy(0, true).record;
        database.matches().save(match);
        QCOMPARE(scores(database), std::vector<double>{0});
    }

    void aMatchStaysRatedOnceTheCardsHaveChanged() {
        Database database(folder());
        sql("DELETE FROM rated_sets");
        database.matches().save(wonBy(0, false));
        // As a later release would find it.
        sql("UPDATE rated_sets SET hash = '0123456789abcdef'");
        sql("UPDATE card_sets SET hash = '0123456789abcdef' WHERE name = 'Ring'");
        QCOMPARE(scores(database), std::vector<double>{1});
    }

    void listsByTheDatePlayedPageByPage() {
        Database database(folder());
        MatchStore& matches = database.matches();
        for (const char* date : {"2026-03-05T01:00:00Z", "2026-03-04T23:00:00-0500", "2026-03-01",
                                 "2026-03-05 04:30:00+02:00", "2026-03-05T03:00:00"})
            matches.import(startedAt(date));
        const std::vector<MatchSummary> first = matches.list({}, 2);
        QCOMPARE(starts(first), (Strings{"2026-03-05T04:00:00Z", "2026-03-05T03:00:00Z"}));
        QCOMPARE(starts(matches.list({}, 5, first.back().id)),
                 (Strings{"2026-03-05T02:30:00Z", "2026-03-05T01:00:00Z", "2026-03-01T00:00:00Z"}));
    }

    void refusesADateOrANameThatIsUnfit() {
        Database database(folder());
        const auto refusalOf = [&](const Record& record) {
            return test::refusal([&] { database.matches().import(record); });
        };
        for (const char* date :
             {"yesterday", "01/02/2026", "2026-02-30T10:00:00Z", "2026-03-01T25:00:00Z"})
            QVERIFY2(contains(refusalOf(startedAt(date)), "startedAt"), about(date));
        Record record = startedAt("");
        record.seats[1].name = std::string(3'000'000, 'x');
        QVERIFY(contains(refusalOf(record), "seats[1].name: is longer"));
        QCOMPARE(database.matches().count(), 0);
    }

    void aMoveNeverOverwritesAnotherMatchThatTookItsId() {
        Database database(folder());
        SavedMatch match = playedMatch(GameId::Ring, 1);
        const qint64 id = database.matches().save(match);
        sql("UPDATE matches SET key = 'another'");
        match.record = playedMatch(GameId::Ring, 2).record;
        QCOMPARE_NE(database.matches().save(match), id);
        QCOMPARE(database.matches().peek(id)->record.moves.size(), 1);
    }

    void aMatchRevealedElsewhereStaysOneAssistedMatch() {
        Database window(folder());
        SavedMatch match = playedMatch(GameId::Ring, 1);
        const qint64 id = window.matches().save(match);
        QVERIFY(Database(folder()).matches().reveal(id)->record.assisted);
        match.record = playedMatch(GameId::Ring, 2).record;
        QCOMPARE(window.matches().save(match), id);
        QVERIFY(window.matches().peek(id)->record.assisted);
        QCOMPARE(window.matches().peek(id)->record.moves.size(), 2);
        QVERIFY(!window.matches().reveal(window.matches().save(wonBy(0, false)))->record.assisted);
    }

    void anUnreadableRecordHidesNoStatistics() {
        Database database(folder());
        const qint64 damaged = database.matches().save(playedMatch(GameId::Ring, 1000));
        database.matches().save(playedMatch(GameId::Ring, 1000));
        sql(QString("UPDATE match_records SET record = '[]' WHERE match_id = %1").arg(damaged));
        QVERIFY(!database.learning().cardRecords({}, 10).cards.empty());
        QVERIFY(!errorOf([&] { database.learning().leaderRecords({}); }));
    }

    void whatSchemaTwoTookUncheckedIsMended() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2.sqlite")));
        const qint64 id = sql("SELECT min(id) FROM matches").toLongLong();
        const QByteArray before = fileBytes();
        for (const auto& [stored, shown] :
             {std::pair{"2026-03-04T23:00:00-0500", "2026-03-05T04:00:00Z"},
              {"yesterday", "2026-01-02T03:04:05.000Z"}}) {
            setFileBytes(before);
            sql(QString(
                    "UPDATE matches SET started_at = '%1', saved_at = '2026-01-02T03:04:05.000Z', "
                    "player1 = 'greedy:net=/a/private/my.net:millis=5'")
                    .arg(stored));
            sql(QString("UPDATE match_records SET record = json_set(record, '$.startedAt', '%1', "
                        "'$.seats[1].player', 'greedy:net=/a/private/my.net:millis=5')")
                    .arg(stored));
            Database database(folder());
            const MatchSummary summary = database.matches().list().back();
            QCOMPARE(summary.startedAt.toStdString(), shown);
            QCOMPARE(summary.seats[1].player, "greedy:net=my.net:millis=5");
            const SavedMatch match = *database.matches().reveal(id);
            QCOMPARE(match.record.seats[1].player, "greedy:net=my.net:millis=5");
            QVERIFY(Database(QString()).matches().import(match.record, match.set).isNew);
        }
    }
};
RR_TEST_CLASS(MatchKeeping);

} // namespace
} // namespace rr::db

#include "match_keeping_test.moc"
