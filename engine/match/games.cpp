#include "engine/match/games.h"

#include <set>

namespace rr {
namespace {

/// Cards that a position can hold without any list naming them.
bool alwaysInPlay(const affinage::Card& card) {
    return card.starting || card.effect(affinage::EffectType::Seal) != nullptr;
}

bool alwaysInPlay(const ring::Card& /*card*/) {
    return false;
}

template <class G>
Rules<G> rulesOver(const CardSetPtr& set, const TypedCards<G>& all, const CardIds& cardsInPlay) {
    if (all.wholeGame)
        return {set, all.wholeGame};
    const std::set<std::string> named(cardsInPlay.begin(), cardsInPlay.end());
    std::vector<typename G::Card> cards;
    std::vector<const CardInfo*> infos;
    for (std::size_t index = 0; index < all.cards.size(); ++index) {
        if (alwaysInPlay(all.cards[index]) || named.contains(set->cards()[index].id)) {
            cards.push_back(all.cards[index]);
            infos.push_back(&set->cards()[index]);
        }
    }
    return {set, std::make_shared<const G>(all.house, std::move(cards), Roster(std::move(infos)))};
}

} // namespace

OfEitherGame<Rules> rulesFor(const CardSetPtr& set, const CardIds& cardsInPlay) {
    return std::visit(
        [&](const auto& all) -> OfEitherGame<Rules> { return rulesOver(set, all, cardsInPlay); },
        set->definition().typed);
}

CardStack stackOf(const Roster& roster, const CardIds& deck) {
    CardStack stack;
    for (const std::string& id : deck)
        stack.push(roster.indexOf(id));
    std::ranges::sort(stack);
    return stack;
}

} // namespace rr
