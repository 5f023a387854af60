#include "database/worker.h"

#include <QCoreApplication>
#include <QThread>

namespace rr::db {

struct Worker::Thread {
    QThread loop;
    QObject inbox; ///< Lives in `loop`, like `database`.
    QString folder;
    std::unique_ptr<Database> database;
    int unanswered = 0; ///< For the owner's thread alone.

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
            return Error(Error::Kind::Other, folder, QString::fromUtf8(error.what()));
        }
    }
};

Worker::Worker(const QString& folder, QObject* parent)
    : QObject(parent), thread_(std::make_unique<Thread>()) {
    thread_->folder = folder;
    thread_->loop.setObjectName("database");
    thread_->inbox.moveToThread(&thread_->loop);
    thread_->loop.start();

    ++thread_->unanswered;
    QMetaObject::invokeMethod(&thread_->inbox, [this] {
        const auto open = [&](const QString& where) {
            return thread_->attempt([&] { thread_->database = Database::openOrHold(where); });
        };
        const std::optional<Error> error = open(thread_->folder);
        if (error)
            open({});
        else if (thread_->database->hindrance())
            announceHolding();
        QMetaObject::invokeMethod(this, [this, error] {
            --thread_->unanswered;
            if (error)
                emit openFailed(*error);
        });
    });
}

Worker::~Worker() {
    thread_->await([this] { thread_->database.reset(); });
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
        this, [this, why = *thread_->database->hindrance()] { emit heldInMemory(why); });
}

void Worker::enqueue(QObject* context, std::function<Reply(Database&)> job, OnFailure onFailure) {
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
                                      if (error && onFailure && context)
                                          onFailure(*error);
                                      else if (error)
                                          emit failed(*error);
                                      else if (context)
                                          reply();
                                  });
    });
}

} // namespace rr::db
