#include "engine/remote/far_host.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/ui_test.h"
#include "tests/engine/remote/meeting.h"
#include "tests/engine/robustness/scale.h"

#include <QSignalSpy>

namespace rr::app {
namespace {

/// A seat checks each event and each view, but cannot know that they come in a sensible order.
class LyingReferee : public FirstEditionTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addSetRows(); }

    void cannotBreakTheTable() {
        open("table");
        MatchController& table = TableDriver(*this).match();
        for (int seed = 0; seed < test::numberFromEnvironment("RINDRING_REMOTE_MATCHES", 1);
             ++seed) {
            const FailureNote note("seed", seed);
            auto meeting = test::Meeting::dealt(test::currentSet(), seed);
            meeting.play(10);
            std::vector<Step> steps;
            for (const remote::News& news : meeting.sides[remote::kGuest].news) {
                if (const auto* moved = std::get_if<remote::Moved>(&news))
                    steps.insert(steps.end(), moved->steps.begin(), moved->steps.end());
            }
            remote::Position position = *meeting.guest().position();
            meeting.chance.shuffle(position.events);
            meeting.chance.shuffle(steps);
            for (std::size_t index = 0; index < steps.size(); ++index)
                steps[index].event = position.events[index];
            // As where a player's own move stops short of the cards that the bell deals.
            if (meeting.set->game() == GameId::Ring)
                steps.back().event = {.type = EventType::RoundEnded, .player = 0, .amount = 1};

            const auto host = std::make_shared<remote::FarHost>(
                remote::Arrived{position, {}},
                remote::FarHost::Wire{[](int, const std::string&) {}, {}});
            table.open({.set = meeting.set,
                        .record = position.record,
                        .can = {.warn = true},
                        .farHost = host});
            TableDriver(*this).settle();
            const int lines = table.log()->rowCount();
            table.followHost(
                host->follow(remote::Moved{position.at + 1, 0, "end", steps, position.view}));
            // The first few are drawn one by one, and the rest skipped.
            QSignalSpy drawn(&table, &MatchController::happened);
            waitFor([&] { return drawn.size() >= 2; }, 200);
            TableDriver(*this).settle();
            QCOMPARE_GT(table.log()->rowCount(), lines);
            QVERIFY(remote::isSameView(table.table()->view(), position.view));
        }
    }
};
RR_TEST_CLASS(LyingReferee);

} // namespace
} // namespace rr::app

#include "lying_referee_test.moc"
