#pragma once

#include "app/base/problems.h"
#include "database/worker.h"

namespace rr::app {

/// As Worker::run, for what a screen waits for. After a failure, the user is told and `take` gets
/// an empty result, so that the screen does not wait for ever.
template <class Query, class Take>
void readOrEmpty(Services& services, QObject* context, Query query, const Take& take) {
    services.database().run(context, std::move(query), take,
                            [&services, take](const db::Error& error) {
                                services.get<Problems>().reportFailure(error);
                                take(std::invoke_result_t<Query&, db::Database&>{});
                            });
}

} // namespace rr::app
