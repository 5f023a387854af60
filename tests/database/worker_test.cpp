#include "database/worker.h"
#include "tests/database/scratch.h"

#include <QThread>

namespace rr::db {
namespace {

class Working : public Scratch {
    Q_OBJECT

    QObject context;

private slots:
    void jobsRunInOrderOnAnotherThread() {
        Worker worker(folder());
        std::vector<std::string> names;
        worker.post([](Database& database) { database.decks().add(ringDeck("Rush")); });
        worker.run(
            &context,
            [](Database& database) {
                return std::pair(database.decks().add(ringDeck("Rush")), QThread::currentThread());
            },
            [&](const std::pair<SavedDeck, QThread*>& result) {
                QCOMPARE_NE(result.second, context.thread());
                QCOMPARE(QThread::currentThread(), context.thread());
                names.push_back(result.first.deck.name);
                worker.run(&context, [](Database&) {}, [&] { names.emplace_back("chained"); });
            });
        QVERIFY(names.empty());
        worker.finish();
        QCOMPARE(names, (Strings{"Rush (2)", "chained"}));
    }

    void quittingFinishesTheWaitingWrites() {
        {
            Worker worker(folder());
            for (int deck = 0; deck < 10; ++deck)
                worker.post([](Database& database) { database.decks().add(ringDeck("Rush")); });
        }
        QCOMPARE(Database(folder()).decks().list().size(), 10);
    }

    void aContextThatIsGoneGetsNoCallback() {
        Worker worker(folder());
        auto screen = std::make_unique<QObject>();
        bool called = false;
        worker.run(screen.get(), [](Database&) {}, [&] { called = true; });
        screen.reset();
        worker.finish();
        QVERIFY(!called);
    }

    void eachFailureIsReportedOnce() {
        Worker worker(folder());
        std::vector<std::string> reports;
        QObject::connect(&worker, &Worker::failed, &context, [&](const Error& error) {
            reports.push_back(error.detail().toStdString());
        });
        worker.post([](Database&) { throw InputError("first"); });
        worker.run(
            &context, [](Database&) { throw Error(Error::Kind::DiskFull, "x"); },
            [&] { reports.emplace_back("done"); },
            [&](const Error& error) {
                reports.emplace_back(error.kind() == Error::Kind::DiskFull ? "full" : "other");
            });
        worker.finish();
        QCOMPARE(reports, (Strings{"first", "full"}));
    }

    void withoutItsFileTheAppGoesOnInMemory() {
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
        QCOMPARE(reported, Error::Kind::Foreign);
        QCOMPARE(cards, 20);
        QVERIFY(fileBytes() == "my shopping list");
    }
};
RR_TEST_CLASS(Working);

} // namespace
} // namespace rr::db

#include "worker_test.moc"
