#include "app/play/common/turn_gesture.h"

#include "engine/affinage/table.h"

namespace rr::app {
namespace {

bool isAffinageIn(const PlayerView& view, affinage::Phase phase) {
    return view.cardSet()->game() == GameId::Affinage && !view.result() &&
           view.table<affinage::Table>().phase == phase;
}

} // namespace

std::optional<PlayerView> viewAfterCards(const PlayerView& view) {
    if (view.actor() != view.seat() || !isAffinageIn(view, affinage::Phase::Play))
        return std::nullopt;
    Match imagined = view.imagine(0);
    imagined.play(makeMove(Verb::Next));
    return imagined.view(view.seat());
}

bool stopsMidGesture(const Record& record, const PlayerView& now) {
    if (now.piles(now.seat()).asideSize > 0)
        return !record.moves.empty();
    if (!isAffinageIn(now, affinage::Phase::Move) || record.moves.empty() ||
        now.table<affinage::Table>().moved != 0)
        return false;
    Record before = record;
    before.moves.pop_back();
    return Match::replay(now.cardSet(), before).moves().size() > 1;
}

} // namespace rr::app
