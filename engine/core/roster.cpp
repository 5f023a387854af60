#include "engine/core/roster.h"

#include "engine/core/names.h"

#include <fmt/format.h>

namespace rr {

Roster::Roster(std::vector<const CardInfo*> cards) : cards_(std::move(cards)) {
    if (size() > kMaxCardKinds)
        throw InputError(
            fmt::format("a match holds at most {} different cards, not {}", kMaxCardKinds, size()));
}

CardIndex Roster::find(std::string_view id) const {
    for (int card = 0; card < size(); ++card) {
        if (cards_[card]->id == id)
            return static_cast<CardIndex>(card);
    }
    return kNoCard;
}

CardIndex Roster::indexOf(std::string_view id) const {
    const CardIndex card = find(id);
    if (card == kNoCard)
        throw InputError("unknown card " + inQuotes(id));
    return card;
}

} // namespace rr
