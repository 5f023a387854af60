#include "engine/remote/far_host.h"
#include "tests/engine/remote/meeting.h"
#include "tests/engine/robustness/scale.h"

namespace rr::test {
namespace {

using namespace remote;

class RemotePlay : public QObject {
    Q_OBJECT

    /// Past so many moves a player concedes. .ci/full has the matches played out.
    const int mostMoves = numberFromEnvironment("RINDRING_REMOTE_MOVES", 10);

    static void expectOneRecord(Meeting& meeting) {
        const Record truth = meeting.storedRecord();
        QVERIFY(truth.result);
        for (const Meeting::Side& side : meeting.sides) {
            QCOMPARE(faultOf(side), "none");
            QVERIFY(!side.history.empty());
            const Record& kept = side.history.back();
            QCOMPARE(kept.seed, truth.seed);
            QCOMPARE(kept.moves, truth.moves);
            QCOMPARE(Match::replay(meeting.set, kept).result(), truth.result);
        }
    }

    static void expectNothingHidden(const Json& json, Seat viewer) {
        if (json.is_object() && json.contains("players") && json.contains("game")) {
            const Json& foe = json["players"][other(viewer)];
            QCOMPARE(jsonLine(foe["hand"]), jsonLine(foe["known"]));
            QVERIFY(!json.contains("seed") && !foe.contains("deck") && !foe.contains("aside"));
        } else if (json.is_object() &&
                   (json.value("type", "") == "drew" || json.value("type", "") == "set-aside")) {
            QCOMPARE(json.contains("card"), json["player"] == viewer);
        } else if (json.is_structured()) {
            for (const Json& part : json)
                expectNothingHidden(part, viewer);
        }
    }

private slots:
    void initTestCase_data() { addSetRows(); }

    void bothKeepTheWholeRecordAndHearNoSecretBeforeIt() {
        Meeting meeting = Meeting::dealt(currentSet(), 1);
        meeting.play(9);
        meeting.dial(kGuest);
        meeting.settle();
        meeting.play(mostMoves);
        meeting.host().concede();
        meeting.settle();
        expectOneRecord(meeting);
        const Seat guestSeat = meeting.guest().ticket().match.seat;
        const Record& kept = meeting.sides[kGuest].history.at(0);
        QVERIFY(kept.seats[guestSeat] == (Seating{"human", "Bob", "his"}));
        QVERIFY(kept.seats[other(guestSeat)] == (Seating{"friend", "Ann", "hers"}));
        QVERIFY(meeting.host().ticket().match.settled && meeting.guest().ticket().match.settled);

        for (const Role role : {kHost, kGuest}) {
            const Ticket& foe = meeting.sides[other(role)].client.ticket();
            for (const std::string& line : meeting.sides[role].heard) {
                const Json message = parseJson(line);
                if (message.contains("end"))
                    break;
                QVERIFY(lacks(line, std::to_string(kept.seed)) && lacks(line, foe.share(1)));
                QVERIFY(lacks(line, foe.key));
                expectNothingHidden(message, other(foe.match.seat));
                if (message["type"] == "moved" && message["player"] == foe.match.seat)
                    QVERIFY(lacks(jsonLine(message["move"]), "redraw "));
            }
        }
    }

    void aRedrawnCardStaysHiddenOnRejoining() {
        Meeting meeting = Meeting::dealt(currentSet(), 1, First::Host);
        const std::string move = meeting.host().position()->view.options().back().notation;
        meeting.host().move(1, move);
        meeting.settle();
        meeting.dial(kGuest);
        meeting.settle();
        const bool redraws = currentSet()->rulesVersion() > kFirstRules;
        QCOMPARE(meeting.guest().position()->record.moves, Strings{redraws ? "redraw" : move});
        QCOMPARE(meeting.guest().position()->view.piles(0).asideSize, redraws ? 1 : 0);
    }

    void aViewsBytesOweNothingToWhatIsHidden() {
        const CardSetPtr set = currentSet();
        Random chance(2);
        Record record;
        record.game = set->game();
        Match match = Match::start(set, record);
        for (int move = 0; move < 30 && !match.result(); ++move) {
            const Seat viewer = other(match.actor());
            const Match twin = load(withOtherSecrets(match.position(), viewer, chance), set);
            QCOMPARE(jsonLine(SeatCodec::write(twin.view(viewer))),
                     jsonLine(SeatCodec::write(match.view(viewer))));
            const Strings moves = match.moves();
            match.play(moves[chance.below(static_cast<int>(moves.size()))]);
        }
    }

    void everyStepReadsBackAsItWas() {
        const CardSetPtr set = currentSet();
        for (int seed = 0; seed < numberFromEnvironment("RINDRING_REMOTE_MATCHES", 1); ++seed) {
            Random chance(seed);
            Record record;
            record.game = set->game();
            record.seed = seed;
            record.decks = {randomDeck(*set, chance), randomDeck(*set, chance)};
            const SeatCodec codec(set, *record.decks);
            MoveReport report;
            for (Match match = Match::start(set, record, &report);;) {
                const Seat seat = chance.below(2);
                const std::vector<Step>& steps = report.steps[seat];
                const Json written = codec.write(steps);
                std::vector<Step> read;
                const std::string problem = refusal([&] { read = codec.readSteps(written, seat); });
                QVERIFY2(problem == "(accepted)", about(problem, jsonLine(written)));
                for (std::size_t index = 0; index < steps.size(); ++index)
                    QVERIFY2(read.at(index).event == steps[index].event &&
                                 SeatCodec::write(read[index].view) == written[index]["view"],
                             about(seed, jsonLine(written[index])));
                QVERIFY(isSameView(codec.readView(SeatCodec::write(match.view(seat)), seat),
                                   match.view(seat)));
                if (match.result() || std::ssize(match.record().moves) > 2 * mostMoves)
                    break;
                const Strings moves = match.moves();
                match.play(moves[chance.below(static_cast<int>(moves.size()))], &(report = {}));
            }
        }
    }

    void killsAndCutsAtAnyMomentLoseNothing() {
        const int wanted = numberFromEnvironment("RINDRING_REMOTE_KILLS", 9);
        for (int blows = 0, seed = 0; blows < wanted; ++seed) {
            const FailureNote note("seed", seed);
            Meeting meeting(currentSet(), seed);
            meeting.guest().fetchCards();
            meeting.settle();
            meeting.guest().sit({"human", "Bob", ""}, meeting.set->standardDeck(), 0);
            meeting.seatStores(kGuest);
            std::array<Strings, 2> confirmed;
            for (int tick = 0;
                 !meeting.host().ticket().match.settled || !meeting.guest().ticket().match.settled;
                 ++tick) {
                QVERIFY(tick < 1'000'000);
                const Role role = meeting.chance.below(2);
                Meeting::Side& side = meeting.sides[role];
                QCOMPARE(faultOf(side), "none");
                // The start and the end have the most steps to get wrong.
                const bool isDelicate =
                    !side.client.position() || side.client.ticket().match.result;
                if (blows < wanted && meeting.chance.below(isDelicate ? 25 : 60) == 0) {
                    const int kind = ++blows % 3;
                    kind == 0   ? meeting.killReferee()
                    : kind == 1 ? meeting.killSeat(role)
                                : meeting.cut(role);
                }
                switch (side.link == 0 ? -1 : meeting.chance.below(5)) {
                case -1: meeting.dial(role); break;
                case 0:
                    side.client.ticket().match.moves < mostMoves ? meeting.offerAnyMove(role)
                                                                 : side.client.concede();
                    break;
                case 1: meeting.seatStores(role); break;
                case 2: meeting.refereeHears(role); break;
                case 3: meeting.refereeStores(); break;
                default: meeting.seatHears(role);
                }
                if (side.client.position() && !side.client.ticket().match.result) {
                    const Strings& moves = side.client.position()->record.moves;
                    QVERIFY(std::ranges::mismatch(confirmed[role], moves).in1 ==
                            confirmed[role].end());
                    confirmed[role] = moves;
                }
            }
            meeting.settle();
            expectOneRecord(meeting);
            QCOMPARE(meeting.sides[kHost].history.size() + meeting.sides[kGuest].history.size(),
                     2U);
        }
    }

    void aTakeBackNeedsTheOthersConsent() {
        Meeting meeting = Meeting::dealt(currentSet(), 3);
        const Role asker = meeting.actor();
        SeatClient& mine = meeting.sides[asker].client;
        SeatClient& theirs = meeting.sides[other(asker)].client;
        const PlayerView before = mine.position()->view;
        QVERIFY(!mine.mayAskBack());
        meeting.play(1);

        mine.askBack();
        meeting.settle();
        QVERIFY(theirs.company().friendAsksBack);
        meeting.sides[asker].sending.push_back(
            jsonLine({{"type", "answer-back"}, {"at", mine.position()->at}, {"accept", true}}));
        meeting.settle();
        QCOMPARE(meeting.storedRecord().moves.size(), 1U);
        theirs.answerBack(true);
        meeting.settle();
        QCOMPARE(meeting.storedRecord().moves.size(), 0U);
        QVERIFY(isSameView(mine.position()->view, before));

        meeting.play(1);
        mine.askBack();
        meeting.settle();
        theirs.answerBack(false);
        meeting.settle();
        QVERIFY(std::holds_alternative<Declined>(meeting.sides[asker].news.back()));
        QCOMPARE(meeting.storedRecord().moves.size(), 1U);
        QVERIFY(!mine.mayAskBack());
        theirs.concede();
        meeting.settle();
        expectOneRecord(meeting);
    }

    void aRematchNeedsBothAndChangesTheDealAndTheStarter() {
        Meeting meeting = Meeting::dealt(currentSet(), 4, First::Guest);
        QCOMPARE(meeting.guest().ticket().match.seat, 0);
        meeting.cut(kGuest);
        meeting.guest().concede();
        meeting.dial(kGuest);
        meeting.settle();
        QCOMPARE(meeting.storedRecord().result, (Result{1, Ending::Concede}));
        expectOneRecord(meeting);

        meeting.host().askRematch();
        meeting.settle();
        QVERIFY(meeting.guest().company().friendWantsRematch && meeting.isOver());
        meeting.guest().askRematch();
        meeting.settle();
        QCOMPARE(meeting.guest().ticket().match.seat, 1);
        meeting.host().concede();
        meeting.settle();
        expectOneRecord(meeting);
        const std::vector<Record>& history = meeting.sides[kGuest].history;
        QVERIFY(history.size() == 2 && history[0].seed != history[1].seed);
    }

    void aTableShowsOwnMovesBeforeTheRefereeAnswersAndNothingTwice() {
        Meeting meeting = Meeting::dealt(currentSet(), 5);
        Meeting::Side& side = meeting.sides[kGuest];
        FarHost table(std::get<Arrived>(side.news.back()),
                      {[&](int at, const std::string& move) { side.client.move(at, move); }, {}});
        side.news.clear();
        const Seat seat = side.client.ticket().match.seat;
        std::vector<Event> shown;
        const auto show = [&] {
            for (const Step& step : table.holder(seat)->latestSteps())
                shown.push_back(step.event);
        };
        show();
        int early = 0;
        while (!table.result() && std::ssize(table.record().moves) < 2 * mostMoves) {
            // Nothing passes on the link here, for as many moves as the table allows.
            while (table.actor() == seat && !table.isMidMove()) {
                const std::vector<Option> options = table.view(seat).options();
                const Move move =
                    options[meeting.chance.below(static_cast<int>(options.size()))].move;
                table.holder<PersonSeat>(seat)->choose(move);
                QVERIFY(table.advance());
                if (move.verb == Verb::Play) {
                    QVERIFY(table.holder(seat)->latestSteps().at(0).event.type ==
                            EventType::Played);
                    ++early;
                }
                show();
            }
            meeting.offerAnyMove(kHost);
            for (meeting.settle(); !side.news.empty(); meeting.settle()) {
                for (const News& news : std::exchange(side.news, {}))
                    QVERIFY(!table.follow(std::get<Moved>(news)));
            }
            while (table.advance())
                show();
        }
        QVERIFY(early > 0);
        QVERIFY(shown == side.client.position()->events);
        QCOMPARE(table.record().moves, side.client.position()->record.moves);
    }
};
RR_TEST_CLASS(RemotePlay);

} // namespace
} // namespace rr::test

#include "remote_play_test.moc"
