#pragma once

#include "database/database.h"

#include <QObject>
#include <QPointer>

#include <functional>

namespace rr::db {

/// Keeps a Database on a thread of its own, and runs jobs there in the order given. Call it only
/// from the thread that made it, where its signals and callbacks arrive too.
class Worker : public QObject {
    Q_OBJECT

public:
    using Job = std::function<void(Database&)>;
    using OnFailure = std::function<void(const Error&)>;

    /// Returns at once. If the folder cannot be opened, openFailed is emitted and the jobs run on
    /// a database in memory, so that the app still works.
    explicit Worker(const QString& folder, QObject* parent = nullptr);
    /// Finishes the jobs that are waiting, without their callbacks, and keeps any held work.
    ~Worker() override;

    /// A job must own all that it uses, so capture by value; and it may be run a second time.
    void post(Job job);

    /// Calls `done` with what `job` returns, unless `context` is gone by then. If the job throws,
    /// `onFailure` is called instead, or without one failed is emitted. Any exception but an
    /// Error arrives as Kind::Other, with its message as the detail.
    template <class Query, class Done>
    void run(QObject* context, Query job, Done done, OnFailure onFailure = {}) {
        enqueue(
            context,
            [job = std::move(job), done = std::move(done)](Database& database) mutable -> Reply {
                if constexpr (std::is_void_v<std::invoke_result_t<Query&, Database&>>) {
                    job(database);
                    return std::move(done);
                } else {
                    return [result = job(database), done = std::move(done)]() mutable {
                        done(std::move(result));
                    };
                }
            },
            std::move(onFailure));
    }

    /// Blocks until every job so far has run and had its callback, and so have the jobs that those
    /// callbacks gave. For tests and for quitting.
    void finish();

signals:
    void openFailed(const rr::db::Error& error);
    /// The file cannot be written. The jobs go on in memory, the one that met the refusal included.
    void heldInMemory(const rr::db::Error& why);
    void failed(const rr::db::Error& error);
    /// Another program has replaced the data, so all that was read is stale. No write succeeds any
    /// more, and none is reported as failed: start again with a new Worker.
    void replaced();

private:
    using Reply = std::function<void()>;
    struct Thread;

    /// On the database's thread.
    void announceHolding();
    /// Notices what other programs did to the file, and empties the log while no job comes.
    void lookAfterFile();
    void noteReplacement();
    void enqueue(QObject* context, std::function<Reply(Database&)> job, OnFailure onFailure);

    std::unique_ptr<Thread> thread_;
};

} // namespace rr::db
