#include "database/worker.h"

#include <QCoreApplication>
#include <QThread>
#include <QTimer>

namespace rr::db {
namespace {

constexpr std::chrono::milliseconds kLookInterval(500);
constexpr std::chrono::seconds kPatienceAtQuitting(10);

} // namespace

struct Worker::Thread {
    QThread loop;
    QObject inbox; ///< Lives in `loop`, like `database`.
    QString folder;
    std::unique_ptr<Database> database;
    // For the owner's thread alone.
    QTimer looks;
    int unanswered = 0;
    bool hadJob = false;
    bool isReplaced = false;

    /// Runs `last` after all that is waiting, and returns when it has run.
    template <class Function>
    void await(Function last) {
        QMetaObject::invokeMethod(&inbox, std::move(last), Qt::BlockingQueuedConnection);
    }

    /// What `action` throws, as an Error.
    template <class Action>
    std::optional<Error> attempt(Action action) const {
        try {
            action();
            return std::nullopt;
        } catch (const Error& error) {
            return error;
        } catch (const std::exception& error) {
            return Error(Error::Kind::Other, folder, error);
        }
    }
};

Worker::Worker(const QString& folder, QObject* parent)
    : QObject(parent), thread_(std::make_unique<Thread>()) {
    thread_->folder = folder;
    thread_->loop.setObjectName("database");
    thread_->inbox.moveToThread(&thread_->loop);
    thread_->loop.start();
    connect(&thread_->looks, &QTimer::timeout, this, &Worker::lookAfterFile);
    thread_->looks.start(kLookInterval);

    ++thread_->unanswered;
    QMetaObject::invokeMethod(&thread_->inbox, [this] {
        const auto open = [&](const QString& where) {
            return thread_->attempt([&] { thread_->database = Database::openOrHold(where); });
        };
        const std::optional<Error> error = open(thread_->folder);
        if (error)
            open({});
        else if (thread_->database->obstacle())
            announceHolding();
        QMetaObject::invokeMethod(this, [this, error] {
            --thread_->unanswered;
            if (error)
                emit openFailed(*error);
        });
    });
}

Worker::~Worker() {
    thread_->await([this] {
        if (thread_->database)
            thread_->database->keepHeldWork(kPatienceAtQuitting);
        thread_->database.reset();
    });
    thread_->loop.quit();
    thread_->loop.wait();
}

void Worker::post(Job job) {
    run(this, std::move(job), [] {});
}

void Worker::finish() {
    while (thread_->unanswered > 0) {
        thread_->await([] {});
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Worker::announceHolding() {
    QMetaObject::invokeMethod(
        this, [this, why = *thread_->database->obstacle()] { emit heldInMemory(why); });
}

void Worker::lookAfterFile() {
    if (thread_->unanswered > 0 || thread_->isReplaced)
        return;
    const bool isIdle = !thread_->hadJob;
    run(
        this,
        [isIdle](Database& database) {
            database.requireSameFile();
            try {
                if (isIdle)
                    database.checkpoint();
            } catch (const Error&) { // NOLINT(bugprone-empty-catch)
                // Nothing is lost: the log still holds it all.
            }
        },
        [] {}, [](const Error&) { /* The next real job meets it too, and tells the user. */ });
    thread_->hadJob = false;
}

void Worker::noteReplacement() {
    if (!std::exchange(thread_->isReplaced, true))
        emit replaced();
}

void Worker::enqueue(QObject* context, std::function<Reply(Database&)> job, OnFailure onFailure) {
    thread_->hadJob = true;
    ++thread_->unanswered;
    QMetaObject::invokeMethod(&thread_->inbox, [this, context = QPointer(context),
                                                job = std::move(job),
                                                onFailure = std::move(onFailure)]() mutable {
        Reply reply;
        std::optional<Error> error = thread_->attempt([&] {
            if (!thread_->database)
                throw Error(Error::Kind::CannotOpen, thread_->folder);
            try {
                reply = job(*thread_->database);
            } catch (const Error& failure) {
                if (!thread_->database->holdInMemory(failure))
                    throw;
                announceHolding();
                reply = job(*thread_->database);
            }
        });
        QMetaObject::invokeMethod(this,
                                  [this, context, reply = std::move(reply),
                                   error = std::move(error), onFailure = std::move(onFailure)] {
                                      --thread_->unanswered;
                                      if (error && error->kind() == Error::Kind::Replaced)
                                          noteReplacement();
                                      else if (error && onFailure && context)
                                          onFailure(*error);
                                      else if (error)
                                          emit failed(*error);
                                      else if (context)
                                          reply();
                                  });
    });
}

} // namespace rr::db
