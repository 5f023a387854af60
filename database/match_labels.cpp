#include "database/match_labels.h"

#include "database/connection.h"
#include "engine/core/names.h"
#include "engine/core/unicode.h"

#include <QDateTime>
#include <QTimeZone>
#include <fmt/format.h>

namespace rr::db {
namespace {

constexpr std::array kSeatLabels{std::pair{"player", &Seating::player},
                                 std::pair{"name", &Seating::name},
                                 std::pair{"deckName", &Seating::deckName}};

bool isTooLong(const std::string& label) {
    return sqlText(label).toUcs4().size() > kMaxLabelCharacters;
}

} // namespace

QString startInUtc(const Record& record) {
    QDateTime start = QDateTime::fromString(sqlText(record.startedAt).trimmed(), Qt::ISODate);
    // With no offset, the format says UTC, where Qt would take this machine's time.
    if (start.timeSpec() == Qt::LocalTime)
        start = QDateTime(start.date(), start.time(), QTimeZone::utc());
    return start.toUTC().toString(Qt::ISODate);
}

void checkLabels(const Record& record) {
    if (!record.startedAt.empty() && startInUtc(record).isEmpty())
        throw InputError(
            fmt::format("record.startedAt: {} is not a date such as 2026-03-01T18:30:00Z",
                        inQuotes(record.startedAt)));
    for (const Seat seat : {0, 1}) {
        for (const auto& [field, label] : kSeatLabels) {
            if (isTooLong(record.seats[seat].*label))
                throw InputError(fmt::format("record.seats[{}].{}: is longer than {} characters",
                                             seat, field, kMaxLabelCharacters));
        }
    }
}

void mendLabels(Record& record) {
    if (startInUtc(record).isEmpty())
        record.startedAt.clear();
    for (Seating& seating : record.seats) {
        for (const auto& [field, label] : kSeatLabels) {
            if (isTooLong(seating.*label))
                seating.*label = firstCharacters(seating.*label, kMaxLabelCharacters / 2);
        }
    }
}

} // namespace rr::db
