#include "engine/match/disturbed_set.h"

#include "engine/affinage/table.h"
#include "engine/core/json.h"
#include "engine/ring/table.h"

namespace rr {
namespace {

constexpr int kChangedOneIn = 6;
constexpr int kLargestChanged = 9;

/// Most changes are of one point, as a designer's are. A few are far larger.
void disturbFigure(Json& owner, const char* key, int least, Random& chance) {
    if (!owner.contains(key) || chance.below(kChangedOneIn) != 0)
        return;
    const int figure = owner[key].get<int>();
    const int step = chance.below(4) != 0 ? 1 : 2 + chance.below(3);
    if (figure <= kLargestChanged)
        owner[key] = figure - step >= least && chance.below(2) == 0 ? figure - step : figure + step;
}

void disturbAffinageCard(Json& card, Random& chance) {
    disturbFigure(card, "attack", 0, chance);
    disturbFigure(card, "defence", -kLargestChanged, chance);
    // Giants and weaklings, so that a net knows the whole range.
    if (card["kind"] == "troop" && chance.below(2 * kChangedOneIn) == 0) {
        card["attack"] = chance.below(kLargestChanged);
        card["defence"] = chance.below(kLargestChanged + 2) - 4;
    }
    disturbFigure(card, "yield", 1, chance);
    if (card["kind"] == "troop" && !card.contains("traits") && chance.below(2 * kChangedOneIn) == 0)
        card["traits"] = {affinage::kTraitNames[chance.below(affinage::kTraitNames.size() - 1)]};
    if (!card.contains("effects"))
        return;
    for (Json& effect : card["effects"]) {
        const bool isSigned = effect["type"] == "add-attack" || effect["type"] == "add-defence";
        if (isSigned || effect["type"] == "advance" || effect["type"] == "steal-cheese")
            disturbFigure(effect, "amount", 1, chance);
        if (isSigned && effect["amount"] == 0)
            effect["amount"] = 1;
    }
}

void disturbRingCard(Json& card, Random& chance) {
    for (const char* key : {"damage", "draws", "gainsEnergy", "gainsLife"})
        disturbFigure(card, key, 1, chance);
    const auto family = [&] { return ring::kFamilyNames[chance.below(3)]; };
    if (chance.below(kChangedOneIn) != 0)
        return;
    if (card["kind"] == "attack" && card["family"] != "none" && card["cost"] > 0) {
        constexpr std::array kExtras{"draws", "followUpBonus", "targetDiscards",
                                     "targetLosesEnergy"};
        card[kExtras[chance.below(kExtras.size())]] = 1;
        card["family"] = family();
    } else if (card.contains("stops")) {
        if (const Json more = family(); std::ranges::count(card["stops"], more) == 0)
            card["stops"].push_back(more);
    }
}

} // namespace

CardSetPtr disturbedSet(const CardSet& set, Random& chance) {
    Json document = set.json();
    for (Json& card : document["cards"]) {
        if (card.value("paper", false))
            continue;
        // No cost falls to 0: free cards that draw would let a turn go on for ever.
        if (!set.find(card["id"].get<std::string>())->startsFaceUp())
            disturbFigure(card, "cost", 1, chance);
        if (set.game() == GameId::Affinage)
            disturbAffinageCard(card, chance);
        else
            disturbRingCard(card, chance);
    }
    return CardSet::parse(document);
}

} // namespace rr
