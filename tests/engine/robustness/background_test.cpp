#include "engine/ai/series.h"
#include "engine/ai/training.h"
#include "engine/lab/advisor.h"
#include "engine/lab/balance.h"
#include "engine/review/review.h"
#include "tests/engine/support.h"

#include <atomic>
#include <thread>

// Work that would take hours, stopped from another thread as the app does on cancelling or
// quitting. .ci/full runs these under the thread sanitizer.
namespace rr::test {
namespace {

constexpr int kEndless = 100'000'000;
constexpr int kWorkers = 3;

class Background : public QObject {
    Q_OBJECT

    /// Stops `work` once it has called `underWay`, and waits for it.
    void stopMidway(const std::function<void(const std::stop_token&)>& work) {
        const std::jthread thread(work);
        begun_.wait(false);
    }
    void underWay() {
        begun_ = true;
        begun_.notify_one();
    }

    CardSetPtr set;

    std::atomic<bool> begun_ = false;

private slots:
    void initTestCase_data() { addGameRows(); }

    void init() { set = CardSet::builtIn(currentGame()); }

    void cleanup() { begun_ = false; }

    void thinkingStopsWithALegalMove() {
        const Match match = deal(currentGame(), 3);
        ai::Advice advice;
        stopMidway([&](const std::stop_token& stop) {
            underWay();
            advice = ai::advise(match.view(0), {.iterations = ai::kMaxIterations}, 1, stop);
        });
        QVERIFY(includes(match.moves(), advice.move));
    }

    void trainingStopsWithANet() {
        std::uint32_t played = 0;
        stopMidway([&](const std::stop_token& stop) {
            ai::Training training;
            training.set = set;
            training.recipe = ai::Recipe::Plain;
            training.matches = kEndless;
            training.threads = kWorkers;
            training.stop = stop;
            training.onProgress = [&](const auto&...) { underWay(); };
            played = ai::train(training).label().matchesPlayed;
        });
        QVERIFY(played > 0 && played < kEndless);
    }

    void adviceThatIsStoppedChangesNothing() {
        const lab::Opponents field = lab::builtInOpponents(*set);
        lab::Improvement found;
        stopMidway([&](const std::stop_token& stop) {
            found = lab::improveDeck(
                {set, {ai::Level::Greedy}, 1, kWorkers, stop},
                {field[0].cards, field, {kEndless}, 3, [&](double) { underWay(); }});
        });
        QCOMPARE(found.cards, field[0].cards);
    }

    void aBalanceReportStopsWithWhatItHas() {
        int games = 0;
        stopMidway([&](const std::stop_token& stop) {
            lab::BalanceRequest request{set, kEndless};
            request.threads = kWorkers;
            request.stop = stop;
            request.onProgress = [&](double) { underWay(); };
            games = lab::measureBalance(request).own.games;
        });
        QVERIFY(games > 0 && games < kEndless);
    }

    void aReviewThatIsStoppedGivesNoGrades() {
        Match match = deal(currentGame(), 3);
        while (!match.result())
            match.play(ai::advise(match.view(match.actor()), {ai::Level::Greedy}, 1).move);
        std::vector<review::Grade> grades(1);
        stopMidway([&](const std::stop_token& stop) {
            const auto awaitStop = [&](int, const review::Grade&) {
                underWay();
                while (!stop.stop_requested())
                    std::this_thread::yield();
            };
            grades = review::reviewMatch(set, match.record(), {kWorkers, stop, awaitStop});
        });
        QVERIFY(grades.empty());
    }
};
RR_TEST_CLASS(Background);

} // namespace
} // namespace rr::test

#include "background_test.moc"
