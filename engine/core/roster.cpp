#include "engine/core/roster.h"

namespace rr {

Roster::Roster(std::vector<const CardInfo*> cards) : cards_(std::move(cards)) {
    if (size() > kMaxCardKinds)
        throw InputError(phrase("match.many-kinds", {kMaxCardKinds, size()}));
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
        throw InputError(phrase("card.unknown", {excerpt(id)}));
    return card;
}

} // namespace rr
