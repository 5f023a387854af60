#include "engine/core/position.h"

namespace rr {

CardIndex CardCensus::admit(std::string_view id, const Fields& fields, std::string_view key) {
    const CardIndex card = roster_->find(id);
    if (card == kNoCard)
        fields.refuse(key, phrase("card.unknown", {excerpt(id)}));
    if (cards_.count(card) == kMaxCopies)
        fields.refuse(key, phrase("position.many-copies", {kMaxCopies, id}));
    if (cards_.size() == kMaxHandCards)
        fields.refuse(key, phrase("position.many-cards", kMaxHandCards));
    cards_.add(card);
    return card;
}

std::vector<Fields> playerFields(Fields& position) {
    static const Json defaults = Json::object();
    std::vector<Fields> players = position.objects("players", 2);
    while (players.size() < 2)
        players.emplace_back(defaults, "position.players");
    return players;
}

Piles readPiles(Fields& player, const Roster& roster, CardCensus& census) {
    Piles piles;
    for (const std::string& id : player.strings("hand", kMaxHandCards))
        piles.hand.add(census.admit(id, player, "hand"));
    for (const std::string& id : player.strings("discard", kMaxHandCards))
        piles.discard.add(census.admit(id, player, "discard"));
    for (const std::string& id : player.strings("deck", kMaxDeckCards))
        piles.deck.push(census.admit(id, player, "deck"));
    std::ranges::reverse(piles.deck);

    for (const std::string& id : player.strings("known", kMaxHandCards)) {
        const CardIndex card = roster.find(id);
        if (card == kNoCard)
            player.refuse("known", phrase("card.unknown", {excerpt(id)}));
        if (piles.known.count(card) == piles.hand.count(card))
            player.refuse("known", phrase("position.known", {id}));
        piles.known.add(card);
    }
    return piles;
}

void writePiles(Json& player, const Piles& piles, const Roster& roster) {
    const auto idsOf = [&](const CardBag& cards) {
        Json ids = Json::array();
        cards.forEachCopy([&](CardIndex card) { ids.push_back(roster[card].id); });
        return ids;
    };
    Json deck = Json::array();
    for (int place = piles.deck.size() - 1; place >= 0; --place)
        deck.push_back(roster[piles.deck[place]].id);
    player["hand"] = idsOf(piles.hand);
    player["known"] = idsOf(piles.known);
    player["deck"] = std::move(deck);
    player["discard"] = idsOf(piles.discard);
}

std::optional<Result> readResult(Fields& parent) {
    if (!parent.has("result"))
        return std::nullopt;
    Fields fields = parent.object("result");
    const Result result{fields.integer("winner", 0, 1, kNobody), endingNamed(fields.string("by"))};
    fields.refuseOthers();
    return result;
}

Json writeResult(const std::optional<Result>& result) {
    if (!result)
        return nullptr;
    return {{"winner", result->winner == kNobody ? Json() : Json(result->winner)},
            {"by", nameOf(result->by)}};
}

Json namesOfBits(unsigned bits, Names names) {
    Json list = Json::array();
    forEachBit(bits, [&](int bit) { list.push_back(names[bit]); });
    return list;
}

} // namespace rr
