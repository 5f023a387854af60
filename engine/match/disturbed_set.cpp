#include "engine/match/disturbed_set.h"

#include "engine/core/json.h"

namespace rr {

CardSetPtr disturbedSet(const CardSet& set, Random& chance) {
    constexpr int kChangedOneIn = 5;
    constexpr int kLargestChanged = 9;
    Json document = set.json();
    for (Json& card : document["cards"]) {
        for (const char* key : {"cost", "attack", "defence", "yield", "damage"}) {
            if (!card.contains(key) || chance.below(kChangedOneIn) != 0)
                continue;
            // Nothing falls to 0: free cards that draw would let a turn go on for ever.
            if (const int figure = card[key].get<int>(); figure <= kLargestChanged)
                card[key] = figure > 1 && chance.below(2) == 0 ? figure - 1 : figure + 1;
        }
    }
    return CardSet::parse(document);
}

} // namespace rr
