#include "app/play/what_if.h"

#include "engine/core/json.h"

namespace rr::app {
namespace {

Match startFrom(const CardSetPtr& set, Json position) {
    Record record;
    record.game = set->game();
    record.position = std::make_shared<const Json>(std::move(position));
    return Match::start(set, std::move(record));
}

} // namespace

bool isOpenlyForced(const PlayerView& onlooker) {
    const Match imagined = onlooker.imagine(0);
    if (imagined.moves().size() != 1)
        return false;
    const SeenPiles& piles = onlooker.piles(onlooker.actor());
    if (piles.hand.size() == piles.handSize)
        return true;

    // With every card that they might hold in hand at once, is there still no other move?
    Json position = imagined.position();
    Json& player = position["players"][onlooker.actor()];
    for (const Json& card : player["deck"])
        player["hand"].push_back(card);
    player["deck"] = Json::array();
    return startFrom(onlooker.cardSet(), std::move(position)).moves().size() == 1;
}

Match withTurnSkipped(const Match& match, Seat seat) {
    Json position = match.position();
    position["players"][seat]["skipsTurn"] = true;
    return startFrom(match.cardSet(), std::move(position));
}

Record recordFromPosition(std::string_view text) {
    Record record;
    record.position = std::make_shared<const Json>(parseJson(text));
    record.game = gameNamed(Fields(*record.position, "position").string("game"));
    return record;
}

} // namespace rr::app
