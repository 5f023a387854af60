#pragma once

#include <QDateTime>

// Dates and times as the user's region writes them, whatever the app's language.
namespace rr::app {

QString dateText(QDate date);
QString timeText(QTime time);
/// Both, in local time.
QString momentText(const QDateTime& moment);

} // namespace rr::app
