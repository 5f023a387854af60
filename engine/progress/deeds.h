#pragma once

#include "engine/match/record.h"

// What counts towards an achievement.
namespace rr::progress {

/// A step towards an achievement. The same part never counts twice.
struct Deed {
    std::string achievement;
    std::string part{}; ///< Such as a leader's id; empty where one deed is enough.

    auto operator<=>(const Deed&) const = default;
};

/// What the way in which a match was won earns its winner, by its events. Nothing for a match that
/// was conceded. Throws InputError if the record does not replay.
std::vector<Deed> featsOf(const CardSetPtr& set, const Record& record);

/// What a record does not say of its match.
struct Circumstances {
    bool savedDeck = false; ///< The person's deck is in their library.
    /// It is a fight of a run or a draft, where a character of the ladder is only a guest.
    bool inMode = false;
    /// It is never rated. Outside a mode, the other side may then be any program under any name.
    bool practice = false;
};

/// All that a finished match earns the one person who played it at this computer. Nothing if it was
/// assisted, began at a position, or was played with a custom set. Throws InputError.
std::vector<Deed> deedsOfMatch(const CardSetPtr& set, const Record& record, Circumstances how = {});

std::vector<Deed> deedsOfWonRun(int tier);
Deed deedOfWonDraft();
/// For one that was solved on the first try, with no hint.
Deed deedOfPuzzle(const std::string& id);
Deed deedOfDaily(std::int64_t julianDay);

} // namespace rr::progress
