#include "app/base/dates.h"

#include "app/base/language.h"

#include <QRegularExpression>

namespace rr::app {
namespace {

/// LC_TIME may name a region where LANG does not.
bool regionHasDates() {
    return QLocale::system().dateFormat(QLocale::ShortFormat) !=
           QLocale::c().dateFormat(QLocale::ShortFormat);
}

} // namespace

QString dateText(QDate date) {
    if (!regionHasDates())
        return uiLocale().toString(date, "d MMM yyyy");
    // In figures, as the region's month names may not be in the app's language.
    static const QRegularExpression year("y+");
    const QLocale region = QLocale::system();
    return region.toString(date, region.dateFormat(QLocale::ShortFormat).replace(year, "yyyy"));
}

QString timeText(QTime time) {
    return (regionHasDates() ? QLocale::system() : uiLocale()).toString(time, QLocale::ShortFormat);
}

QString momentText(const QDateTime& moment) {
    const QDateTime local = moment.toLocalTime();
    return dateText(local.date()) + ", " + timeText(local.time());
}

} // namespace rr::app
