#pragma once

#include "engine/match/record.h"

// A match as a file that opens on another machine.
namespace rr {

struct RecordFile {
    Record record;
    CardSetPtr cards; ///< Null unless the file carries its card set.
};

/// The record, followed by its cards unless they are the built-in ones.
std::string recordFileText(const Record& record, const CardSet& set);
/// Reads a file's text. Throws InputError. A record that
/// neither names nor carries its cards takes its game's among `usual`, if any.
RecordFile readRecordFile(std::string_view text, std::span<const CardSetPtr> usual = {});

} // namespace rr
