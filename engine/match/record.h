#pragma once

#include "engine/core/powers.h"
#include "engine/match/card_set.h"

namespace rr {

/// A record is of the least format that holds it: 2 has head starts, and 3 borrowed cards.
inline constexpr int kRecordFormat = 3;
inline constexpr int kMaxRecordMoves = 20000;

/// The values of Seating::player that name no computer player.
inline constexpr std::string_view kHumanPlayer = "human";
inline constexpr std::string_view kScriptPlayer = "script";

/// Who held a seat. Every field may be empty.
struct Seating {
    std::string player; ///< One of those, or a PLAYER of the command line such as "pro".
    std::string name;
    std::string deckName;

    [[nodiscard]] bool isPerson() const { return player == kHumanPlayer; }
    bool operator==(const Seating&) const = default;
};

/// What a seat starts with besides its deck and its leader.
struct HeadStart {
    CardIds powers;
    OwnFigures figures;
    CardIds borrowed{}; ///< Cards that its deck may hold whatever their school.

    bool operator==(const HeadStart&) const = default;
};
using HeadStarts = std::array<HeadStart, 2>;

/// A match, whole: with its card set, enough to replay it move by move.
struct Record {
    GameId game = GameId::Affinage;
    int rulesVersion = kFirstRules; ///< A match raises it to what its cards need.
    std::string setHash;            ///< Empty means the built-in set.

    std::uint64_t seed = 0;
    std::optional<std::array<CardIds, 2>> decks; ///< The standard decks if left out.
    HeadStarts headStarts;
    std::shared_ptr<const Json> position; ///< If set, the start, in place of seed and decks.

    std::array<Seating, 2> seats;
    std::string startedAt; ///< ISO 8601 in UTC, or empty.
    bool assisted = false;

    std::vector<std::string> moves;
    std::optional<Result> result; ///< Empty while the match is unfinished.
};

class Fields;
/// The `decks` field of a record or a request, if it has one. Checks the form only.
std::optional<std::array<CardIds, 2>> readDecks(Fields& parent);

/// The same for its `headStarts`.
HeadStarts readHeadStarts(Fields& parent);

/// The hash of the cards that the game was first released with.
std::string_view firstSetHash(GameId game);
/// A PLAYER as a record holds it: a net goes by its file's name, without the folders.
std::string withoutLocalPath(std::string player);

/// Checks the form only; Match::replay checks the play. Throws InputError. What a record leaves
/// out is as in version 1, so that it means the same in every release.
Record readRecord(const Json& json);
/// A record that starts from the position in this JSON text. Throws InputError.
Record recordFromPosition(std::string_view text);
Json writeRecord(const Record& record);
/// The record as a file for people to read: a field a line, ending in a newline.
/// A card set, if given, is its last field.
std::string recordText(const Record& record, const Json* cardSet = nullptr);

} // namespace rr
