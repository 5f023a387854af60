#include "engine/core/position.h"

namespace rr {

CardIndex CardCensus::admit(std::string_view id, const Fields& fields, std::string_view key) {
    const CardIndex card = roster_->find(id);
    if (card == kNoCard)
        fields.refuse(key, phrase("card.unknown", {excerpt(id)}));
    if ((*roster_)[card].paper)
        fields.refuse(key, phrase("card.paper", {id}));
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
    const auto cardsOf = [&](std::string_view key, int most) {
        std::vector<CardIndex> cards;
        for (const std::string& id : player.strings(key, most)) {
            const CardInfo& card = roster[cards.emplace_back(census.admit(id, player, key))];
            if (!card.isDrawn() && !card.starting)
                player.refuse(key, phrase("position.no-pile", {id}));
        }
        return cards;
    };
    Piles piles;
    for (const CardIndex card : cardsOf("hand", kMaxHandCards))
        piles.hand.add(card);
    for (const CardIndex card : cardsOf("discard", kMaxHandCards))
        piles.discard.add(card);
    for (const CardIndex card : cardsOf("deck", kMaxDeckCards))
        piles.deck.push(card);
    for (const CardIndex card : cardsOf("aside", kMaxOpeningHand))
        piles.aside.push(card);
    std::ranges::sort(piles.aside);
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
    for (const CardIndex card : piles.aside)
        player["aside"].push_back(roster[card].id);
}

Powers readPowers(Fields& player, const Roster& roster, CardCensus& census) {
    Powers powers;
    int lasting = 0;
    for (const std::string& id : player.strings("powers", kMaxPowers)) {
        const CardIndex card = census.admit(id, player, "powers");
        const bool lasts = roster[card].startsFaceUp();
        if (!lasts && roster[card].kind != "stance")
            player.refuse("powers", phrase("position.no-power", {id}));
        if (powers.placeOf(card) >= 0)
            player.refuse("powers", phrase("position.same-power", {id}));
        powers.add(card);
        lasting += lasts ? 1 : 0;
    }
    if (lasting == kMaxPowers || powers.size() > lasting + 1)
        player.refuse("powers", phrase("position.many-powers", kMaxPowers - 1));
    for (const auto& [key, mark] :
         {std::pair{"usedPowers", &Powers::markUsed}, {"playedPowers", &Powers::markPlayed}}) {
        for (const std::string& id : player.strings(key, kMaxPowers)) {
            const int place = powers.placeOf(roster.find(id));
            if (place < 0)
                player.refuse(key, phrase("position.lacks-power", {excerpt(id)}));
            (powers.*mark)(place);
        }
    }
    return powers;
}

void writePowers(Json& player, const Powers& powers, const Roster& roster) {
    player["powers"] = Json::array();
    for (int place = 0; place < powers.size(); ++place) {
        const std::string& id = roster[powers[place]].id;
        player["powers"].push_back(id);
        if (powers.isUsed(place))
            player["usedPowers"].push_back(id);
        if (powers.isPlayed(place))
            player["playedPowers"].push_back(id);
    }
}

void requireSoundRedraw(const std::array<Piles, 2>& piles, Seat redrawing, const Fields& position) {
    for (const Seat seat : {0, 1}) {
        const int most = seat == redrawing ? piles[seat].deck.size() : 0;
        if (piles[seat].aside.size() > most)
            position.refuse("players", phrase("position.aside"));
    }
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
