#include "engine/review/arrows.h"

#include "engine/affinage/table.h"

namespace rr::review {

std::vector<Spot> spotsOf(const PlayerView& view, const Option& option) {
    const Move move = option.move;
    std::vector<Spot> spots;
    if (move.card != kNoCard)
        spots.push_back(cardSpot(view, move.card));
    for (const Cell cell : {move.first, move.second}) {
        if (cell != kNoCell)
            spots.push_back(
                {.kind = option.onLane ? Spot::Kind::Lane : Spot::Kind::Cell, .cell = cell});
    }
    if (move.verb == Verb::Spit)
        spots.push_back({Spot::Kind::Bucket});
    if (spots.empty())
        spots.push_back({Spot::Kind::Button});
    return spots;
}

Arrow arrowOf(const PlayerView& view, const Option& option) {
    const std::vector<Spot> spots = spotsOf(view, option);
    const Move move = option.move;
    if (move.verb == Verb::Attack)
        return {cellSpot(view.table<affinage::Table>().attacker), spots.back()};
    if (move.verb == Verb::Play && view.card(move.card).damage)
        return {spots.front(), {Spot::Kind::Life, other(view.seat())}};
    return {spots.front(), spots.back()};
}

} // namespace rr::review
