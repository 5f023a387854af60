#include "database/worker.h"
#include "tests/database/scratch.h"

#include <QThread>

namespace rr::db {
namespace {

using testing::ElementsAre;

class Working : public Scratch {
protected:
    QObject context;
};

TEST_F(Working, JobsRunInOrderOnAnotherThread) {
    Worker worker(folder());
    std::vector<std::string> names;
    worker.post([](Database& database) { database.decks().add(ringDeck("Rush")); });
    worker.run(
        &context,
        [](Database& database) {
            return std::pair(database.decks().add(ringDeck("Rush")), QThread::currentThread());
        },
        [&](const std::pair<SavedDeck, QThread*>& result) {
            EXPECT_NE(result.second, context.thread());
            EXPECT_EQ(QThread::currentThread(), context.thread());
            names.push_back(result.first.deck.name);
            worker.run(&context, [](Database&) {}, [&] { names.emplace_back("chained"); });
        });
    EXPECT_TRUE(names.empty());
    worker.finish();
    EXPECT_THAT(names, ElementsAre("Rush (2)", "chained"));
}

TEST_F(Working, QuittingFinishesTheWaitingWrites) {
    {
        Worker worker(folder());
        for (int deck = 0; deck < 10; ++deck)
            worker.post([](Database& database) { database.decks().add(ringDeck("Rush")); });
    }
    EXPECT_EQ(Database(folder()).decks().list().size(), 10);
}

TEST_F(Working, AContextThatIsGoneGetsNoCallback) {
    Worker worker(folder());
    auto screen = std::make_unique<QObject>();
    bool called = false;
    worker.run(screen.get(), [](Database&) {}, [&] { called = true; });
    screen.reset();
    worker.finish();
    EXPECT_FALSE(called);
}

TEST_F(Working, EachFailureIsReportedOnce) {
    Worker worker(folder());
    std::vector<std::string> reports;
    QObject::connect(&worker, &Worker::failed, &context,
                     [&](const Error& error) { reports.push_back(error.detail().toStdString()); });
    worker.post([](Database&) { throw InputError("first"); });
    worker.run(
        &context, [](Database&) { throw Error(Error::Kind::DiskFull, "x"); },
        [&] { reports.emplace_back("done"); },
        [&](const Error& error) {
            reports.emplace_back(error.kind() == Error::Kind::DiskFull ? "full" : "other");
        });
    worker.finish();
    EXPECT_THAT(reports, ElementsAre("first", "full"));
}

TEST_F(Working, WithoutItsFileTheAppGoesOnInMemory) {
    setFileBytes("my shopping list");
    Worker worker(folder());
    std::optional<Error::Kind> reported;
    QObject::connect(&worker, &Worker::openFailed, &context,
                     [&](const Error& error) { reported = error.kind(); });
    std::size_t cards = 0;
    worker.run(
        &context, [](Database& database) { return database.sets().current(GameId::Ring); },
        [&](const CardSetPtr& set) { cards = set->cards().size(); });
    worker.finish();
    EXPECT_EQ(reported, Error::Kind::Foreign);
    EXPECT_EQ(cards, 20);
    EXPECT_TRUE(fileBytes() == "my shopping list");
}

} // namespace
} // namespace rr::db
