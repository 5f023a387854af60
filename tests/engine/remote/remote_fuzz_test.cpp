#include "engine/remote/far_host.h"
#include "tests/engine/remote/meeting.h"
#include "tests/engine/robustness/mutator.h"
#include "tests/engine/robustness/scale.h"

namespace rr::test {
namespace {

using namespace remote;

/// Damages the messages of real matches, in each direction.
class RemoteFuzzing : public QObject {
    Q_OBJECT

    /// Once, or for as long as .ci/full asks.
    static void repeat(const std::function<void(std::uint64_t seed)>& round) {
        const QDeadlineTimer end(1000LL * numberFromEnvironment("RINDRING_FUZZ_SECONDS", 0));
        std::uint64_t seed = 0;
        do {
            const FailureNote note("seed", seed);
            round(seed++);
        } while (!end.hasExpired() && !QTest::currentTestFailed());
    }

    /// A short match in which every type of message is sent.
    static Meeting eventfulMeeting(std::uint64_t seed, int moves) {
        Meeting meeting = Meeting::dealt(currentSet(), seed);
        meeting.play(moves);
        for (const bool accepts : {false, true}) {
            meeting.guest().askBack();
            meeting.host().emote(Emote::Hello);
            meeting.guest().emote(Emote::Hello);
            meeting.settle();
            meeting.host().answerBack(accepts);
            meeting.settle();
            meeting.play(1);
        }
        meeting.host().concede();
        meeting.settle();
        meeting.host().askRematch();
        meeting.guest().askRematch();
        meeting.guest().ping();
        meeting.settle();
        return meeting;
    }

    /// What a table would go on to do with the news.
    static void playOn(const Position& before, const SeatClient::Work& work) {
        FarHost table({before, {}}, {[](int, const std::string&) {}, {}});
        for (const News& news : work.news) {
            if (const auto* arrived = std::get_if<Arrived>(&news))
                std::ignore = table.follow(*arrived);
            else if (const auto* moved = std::get_if<Moved>(&news))
                std::ignore = table.follow(*moved);
        }
        table.advance();
        std::ignore = table.forcedMove();
        const PlayerView view = table.view(0);
        if (const std::vector<Option> options = view.options(); !options.empty())
            table.play(view.seat(), options.front().move);
    }

private slots:
    void initTestCase_data() { addSetRows(); }

    void aSeatRefusesOrTakesWhateverARefereeSays() {
        int refused = 0;
        int taken = 0;
        repeat([&](std::uint64_t seed) {
            Meeting meeting = eventfulMeeting(seed, 6 + static_cast<int>(seed % 40));
            const Strings& heard = meeting.sides[kGuest].heard;
            Ticket ticket = meeting.guest().ticket();
            ticket.seated = false;
            ticket.set = nullptr;
            ticket.match = {};
            const CardIds deck = std::exchange(ticket.deck, {});
            SeatClient seat(ticket);
            seat.fetchCards();
            Mutator mutator(meeting.chance);
            for (const std::string& line : heard) {
                const Json message = parseJson(line);
                if (message["type"] == "moved" && message["move"].is_string() &&
                    message["player"] == seat.ticket().match.seat)
                    seat.move(seat.position()->at, message["move"]);
                for (int attempt = 0; attempt < 5; ++attempt) {
                    SeatClient victim = seat;
                    try {
                        victim.receive(mutator.mutated(attempt < 4 ? std::span(&line, 1) : heard));
                    } catch (const Refused&) {
                        ++refused;
                        continue;
                    }
                    ++taken;
                    const SeatClient::Work work = victim.takeWork();
                    if (work.ticket)
                        Ticket::read(meeting.set, work.ticket->stored());
                    if (work.record)
                        Match::replay(meeting.set, *work.record);
                    if (seat.position() && victim.position())
                        playOn(*seat.position(), work);
                }
                seat.receive(line);
                seat.sit(ticket.seating, deck, 0);
                seat.takeWork();
            }
            QCOMPARE(seat.ticket().match.number, 2);
        });
        QVERIFY2(refused > 20 && taken > 2, about(refused, taken));
    }

    void aRefereeKeepsItsMatchesWhateverASeatSays() {
        int refused = 0;
        repeat([&](std::uint64_t seed) {
            const Meeting model = eventfulMeeting(seed, 6);
            Strings corpus = model.sides[kHost].said;
            corpus.insert(corpus.end(), model.sides[kGuest].said.begin(),
                          model.sides[kGuest].said.end());
            Meeting meeting = Meeting::dealt(currentSet(), seed);
            Mutator mutator(meeting.chance);
            const auto tell = [&](LinkId link, const std::string& line) {
                meeting.referee.receive(link, line, meeting.now += std::chrono::seconds(1));
            };
            for (int attempt = 0; attempt < 40; ++attempt) {
                // As a stranger, as a host who opens a match, or as a guest who looks at one.
                Referee fresh(Meeting::kPass, 2, true);
                const Strings &hosts = model.sides[kHost].said, &guests = model.sides[kGuest].said;
                const std::array<std::pair<LinkId, std::string>, 4> opening{
                    {{1, hosts[0]}, {1, hosts[1]}, {2, guests[0]}, {2, guests[1]}}};
                const int damaged = attempt % 5 == 0 ? meeting.chance.below(4) : -1;
                for (int index = 0; index <= damaged; ++index) {
                    const std::string& line = opening[index].second;
                    fresh.connect(opening[index].first, meeting.now);
                    fresh.receive(opening[index].first,
                                  index < damaged ? line : mutator.mutated(std::span(&line, 1)),
                                  meeting.now);
                }
                for (const Stored& stored : fresh.takeWork().saved)
                    Referee(Meeting::kPass, 1, true).restore(stored);

                // As the guest in the middle of a match, whose own client is no longer heard.
                const LinkId link = meeting.sides[kGuest].link;
                tell(link, mutator.mutated(corpus));
                meeting.sides[kGuest].link = 0;
                meeting.offerAnyMove(kHost);
                meeting.settle();
                QCOMPARE(faultOf(meeting.sides[kHost]), "none");
                if (meeting.referee.isKnown(link)) {
                    meeting.sides[kGuest].link = link;
                } else {
                    ++refused;
                    tell(meeting.sides[kGuest].link = meeting.newLink(),
                         jsonLine(meeting.hello(meeting.guest().ticket().key)));
                }
            }
            meeting.killReferee();
            meeting.dial(kHost);
            meeting.settle();
            QCOMPARE(faultOf(meeting.sides[kHost]), "none");
            QVERIFY(meeting.host().isSeated());
        });
        QVERIFY(refused > 10);
    }
};
RR_TEST_CLASS(RemoteFuzzing);

} // namespace
} // namespace rr::test

#include "remote_fuzz_test.moc"
