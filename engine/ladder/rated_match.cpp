#include "engine/ladder/rated_match.h"

#include "engine/ladder/ladder.h"

namespace rr::ladder {

Seat userSeat(const Record& record) {
    const auto isPerson = [&](Seat seat) { return record.seats[seat].isPerson(); };
    if (isPerson(0) == isPerson(1))
        return kNobody;
    return isPerson(0) ? 0 : 1;
}

bool countsForRating(const CardSet& set) {
    return std::ranges::any_of(kEditions, [&](Edition edition) {
        return set.hash() == CardSet::builtIn(set.game(), edition)->hash();
    });
}

bool isRated(const Record& record, const CardSet& set) {
    const Seat user = userSeat(record);
    return user != kNobody && !record.position && !record.seats[user].deckName.empty() &&
           countsForRating(set) && Ladder::of(record.game).strengthOf(record.seats[other(user)]);
}

bool isLostByUser(const Record& record) {
    const Seat user = userSeat(record);
    return user != kNobody && record.result && record.result->winner == other(user);
}

std::optional<std::string> beatenOpponent(const Record& record) {
    const Seat user = userSeat(record);
    if (user == kNobody || record.assisted || !record.result || record.result->winner != user)
        return std::nullopt;
    const std::string& name = record.seats[other(user)].name;
    return name.empty() ? std::nullopt : std::optional(name);
}

} // namespace rr::ladder
