#include "engine/cards/rulings.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/match/editions.h"

namespace rr {

std::span<const Ruling> allRulings() {
    static const std::vector<Ruling> rulings = [] {
        constexpr std::size_t kLongest = 400;
        const Json json = parseJson(embeddedFile("cards/rulings.json"));
        std::vector<Ruling> read;
        for (const GameId game : kGames) {
            for (Fields& entry : Fields(json, "rulings").objects(nameOf(game), kLongest))
                read.push_back(
                    {game, entry.strings("cards", kLongest), entry.text("text", kLongest)});
        }
        return read;
    }();
    return rulings;
}

std::vector<const Ruling*> rulingsOn(const CardSet& set, std::string_view card) {
    const auto isAsShipped = [&](const std::string& id) {
        const CardInfo* own = set.find(id);
        const CardInfo* shipped = CardSet::builtIn(set.game(), basisOf(set))->find(id);
        return own != nullptr && shipped != nullptr && own->cost == shipped->cost &&
               own->highestCost == shipped->highestCost &&
               own->name.byLanguage == shipped->name.byLanguage &&
               own->text.byLanguage == shipped->text.byLanguage;
    };
    std::vector<const Ruling*> found;
    for (const Ruling& ruling : allRulings()) {
        if (ruling.game == set.game() && std::ranges::count(ruling.cards, card) > 0 &&
            std::ranges::all_of(ruling.cards, isAsShipped))
            found.push_back(&ruling);
    }
    return found;
}

} // namespace rr
