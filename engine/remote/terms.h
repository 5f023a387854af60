#pragma once

#include "engine/core/json.h"
#include "engine/match/record.h"

#include <chrono>

// What both ends of the protocol agree on. docs/protocol.md describes it.
namespace rr::remote {

inline constexpr int kProtocolVersion = 1;

/// The bytes of one line. A seat's longest is a deck, unless it brings the card set.
inline constexpr std::size_t kMaxSeatLine = 16U << 10;
inline constexpr std::size_t kMaxOpeningLine = 2U << 20;
inline constexpr std::size_t kMaxRefereeLine = 16U << 20;
/// Of one connection: a steady rate, and how many more may come at once.
inline constexpr int kMessagesPerSecond = 100;
inline constexpr int kMessageBurst = 400;
inline constexpr std::chrono::seconds kEmotePause(2);
inline constexpr std::chrono::days kIdleMatchLife(30);
inline constexpr int kMaxNameCharacters = 40;
/// A move with more steps than this arrives as a position.
inline constexpr int kMaxSteps = 500;
inline constexpr int kMaxEvents = 100'000;

/// Who made the invitation, and who took it. A role lasts through rematches, unlike a Seat.
using Role = int;
inline constexpr Role kHost = 0;
inline constexpr Role kGuest = 1;

enum class First : std::uint8_t { Host, Guest, Chance };
inline constexpr std::array<std::string_view, 3> kFirstNames{"host", "guest", "chance"};
constexpr Seat hostSeatBy(First first, Seat coin) {
    return first == First::Chance ? coin : static_cast<Seat>(first);
}
/// In a rematch, the other player starts.
constexpr First firstAfter(Seat hostSeat) {
    return hostSeat == 0 ? First::Guest : First::Host;
}

enum class Emote : std::uint8_t { Hello, WellPlayed, Oops, Thinking, Thanks, GoodGame };
inline constexpr std::array<std::string_view, 6> kEmoteNames{
    "hello", "well-played", "oops", "thinking", "thanks", "good-game"};

/// The value of Seating::player for a person at another computer.
inline constexpr std::string_view kFriendPlayer = "friend";

/// Why a referee refuses, then, from Impostor on, why a seat gives up by itself.
enum class Fault : std::uint8_t {
    OldSeat,
    OldReferee,
    Unknown,
    Taken,
    Full,
    Replaced,
    TooFast,
    TooLong,
    BadMessage,
    Illegal,
    Stale,
    Impostor,
    BadReply,
    Unfair,
};
inline constexpr auto kFaultNames = std::to_array<std::string_view>(
    {"old-seat", "old-referee", "unknown", "taken", "full", "replaced", "too-fast", "too-long",
     "bad-message", "illegal", "stale", "impostor", "bad-reply", "unfair"});
std::string_view nameOf(Fault fault);
Text describe(Fault fault);

class Refused : public InputError {
public:
    explicit Refused(Fault fault) : Refused(fault, describe(fault)) {}
    Refused(Fault fault, Text cause) : InputError(std::move(cause)), fault_(fault) {}
    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// What a player brings to a match.
struct Entry {
    Seating seating{};
    CardIds deck{};
    std::string commitment{};
    std::string avatar{}; ///< The id of a progress::Look, which the other side may not know.

    bool operator==(const Entry&) const = default;
};

/// Someone's text, on one line and cut to length.
std::string tidyName(std::string_view name, int mostCharacters = kMaxNameCharacters);
/// These throw InputError.
std::string readHex(Fields& fields, std::string_view key, std::size_t digits);
int readCount(Fields& fields, std::string_view key);
const Json& readAny(Fields& fields, std::string_view key);
First readFirst(Fields& fields);
Entry readEntry(Fields fields);
Json writeEntry(const Entry& entry);

} // namespace rr::remote
