#pragma once

#include <QDate>
#include <QTimer>

namespace rr::app {

/// Calls `then` within a minute of each change of the local date, for as long as `owner` lives.
/// It polls, because a timer set for midnight would not count the time that a laptop sleeps.
template <class Then>
void onNewDay(QObject* owner, Then then) {
    auto* timer = new QTimer(owner);
    timer->setObjectName("dayWatch");
    QObject::connect(timer, &QTimer::timeout, owner, [then, day = QDate::currentDate()]() mutable {
        if (const QDate today = QDate::currentDate(); std::exchange(day, today) != today)
            then();
    });
    timer->start(std::chrono::minutes(1));
}

} // namespace rr::app
