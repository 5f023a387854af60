#include "engine/match/games.h"

#include <set>

namespace rr {
namespace {

/// Cards that a position can hold without any list naming them.
bool alwaysInPlay(const affinage::Card& card) {
    return card.starting || card.kind == affinage::Kind::Token ||
           card.effect(affinage::EffectType::Seal) != nullptr;
}

bool alwaysInPlay(const ring::Card& /*card*/) {
    return false;
}

template <class G>
Rules<G> rulesOver(const CardSetPtr& set, const TypedCards<G>& all, const CardIds& cardsInPlay,
                   int version) {
    if (all.wholeGame && version <= all.house.rulesVersion)
        return {set, all.wholeGame};
    typename G::House house = all.house;
    house.rulesVersion = std::max(house.rulesVersion, version);
    const std::set<std::string> named(cardsInPlay.begin(), cardsInPlay.end());
    std::vector<typename G::Card> cards;
    std::vector<const CardInfo*> infos;
    for (std::size_t index = 0; index < all.cards.size(); ++index) {
        if (all.wholeGame || alwaysInPlay(all.cards[index]) ||
            named.contains(set->cards()[index].id)) {
            cards.push_back(all.cards[index]);
            infos.push_back(&set->cards()[index]);
        }
    }
    return {set, std::make_shared<const G>(house, std::move(cards), Roster(std::move(infos)))};
}

} // namespace

OfEitherGame<Rules> rulesFor(const CardSetPtr& set, const CardIds& cardsInPlay, int version) {
    return std::visit(
        [&](const auto& all) -> OfEitherGame<Rules> {
            return rulesOver(set, all, cardsInPlay, version);
        },
        set->definition().typed);
}

OfEitherGame<Rules> rulesFor(const CardSetPtr& set, const std::array<CardIds, 2>& decks) {
    CardIds cardsInPlay = decks[0];
    cardsInPlay.insert(cardsInPlay.end(), decks[1].begin(), decks[1].end());
    return rulesFor(set, cardsInPlay);
}

DeckPair stacksOf(const Roster& roster, const std::array<CardIds, 2>& decks) {
    DeckPair stacks;
    for (const Seat seat : {0, 1}) {
        for (const std::string& id : decks[seat])
            stacks[seat].push(roster.indexOf(id));
        std::ranges::sort(stacks[seat]);
    }
    return stacks;
}

} // namespace rr
