#include "database/data_file.h"
#include "database/profile.h"
#include "tests/database/scratch.h"
#include "tests/engine/remote/meeting.h"

namespace rr::db {
namespace {

class RemoteMatches : public Scratch {
    Q_OBJECT

    static remote::Ticket keepHosted(Database& database, test::Meeting& meeting) {
        const remote::Ticket& ticket = meeting.host().ticket();
        database.remote().save(ticket);
        database.remote().saveRefereed(sqlText(ticket.id()), {meeting.disk.begin()->second}, {});
        return ticket;
    }

private slots:
    void travelInAProfileAndStayOutOfTheHistoryUntilTheyEnd() {
        auto meeting = test::Meeting::dealt(CardSet::builtIn(GameId::Ring), 1);
        meeting.play(5);
        const QString profile = folder() + ".sqlite";
        Database first(folder() + " first");
        const remote::Ticket ticket = keepHosted(first, meeting);
        first.exportProfile(profile);
        installProfile(*loadProfile(profile), folder());

        Database database(folder());
        QCOMPARE(database.remote().tickets().at(0).stored(), ticket.stored());
        const RemoteStore::Claim claim = database.remote().claim(sqlText(ticket.id()));
        QCOMPARE(claim.matches.at(0).state, meeting.disk.begin()->second.state);
        QVERIFY(!database.remote().claim(sqlText(ticket.id())).lock);
        QCOMPARE(database.matches().count(), 0);

        meeting.guest().concede();
        meeting.settle();
        for (int times = 0; times < 2; ++times)
            Database(folder()).remote().save(meeting.host().ticket(),
                                             meeting.sides[0].history.at(0));
        QCOMPARE(database.matches().count(), 1);
        QVERIFY(database.matches().peek(1)->practice);
    }

    void leaveNothingBehindOnceForgotten() {
        auto meeting = test::Meeting::dealt(CardSet::builtIn(GameId::Ring), 1);
        Database database(folder());
        database.remote().forget(keepHosted(database, meeting).id());
        for (const char* table : {"remote_seats", "refereed_matches", "remote_sets"})
            QCOMPARE(sql(QString("SELECT count(*) FROM ") + table).toInt(), 0);
    }

    void ofTheFirstFormatResume() {
        const CardSetPtr& set = CardSet::builtIn(GameId::Ring);
        const Json stored = parseJson(test::fixture("remote/format-1.json"));
        const remote::Ticket ticket = remote::Ticket::read(set, jsonLine(stored["ticket"]));
        test::Meeting meeting(set, 1);
        const std::string key = remote::digestOf(ticket.invitation.secret);
        meeting.disk = {{key, {key, set, jsonLine(stored["match"])}}};
        meeting.killReferee();
        meeting.guest() = remote::SeatClient(ticket);
        meeting.dial(remote::kGuest);
        meeting.settle();
        QVERIFY(ticket.match.moves > 0 && meeting.guest().position());
        QCOMPARE(meeting.guest().position()->record.moves, meeting.storedRecord().moves);
        meeting.guest().concede();
        meeting.settle();
        QCOMPARE(meeting.sides[remote::kGuest].history.size(), 1U);
    }
};
RR_TEST_CLASS(RemoteMatches);

} // namespace
} // namespace rr::db

#include "remote_store_test.moc"
