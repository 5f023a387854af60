#pragma once

#include "engine/match/record.h"

#include <QString>

// A record's date and names, which replaying it does not check.
namespace rr::db {

/// Of a seat's player, name or deck name: far more than the app lets anyone type.
inline constexpr int kMaxLabelCharacters = 500;

/// The record's start as ISO 8601 in UTC; empty if it has none that reads.
QString startInUtc(const Record& record);
/// Throws InputError, naming the field, for a date that does not read or a name that is too long.
void checkLabels(const Record& record);
/// Makes a record that an earlier release took unchecked pass checkLabels.
void mendLabels(Record& record);

} // namespace rr::db
