#include "app/learn/move_guide.h"

#include "app/base/language.h"
#include "app/play/common/coach_arrows.h"
#include "engine/affinage/table.h"
#include "engine/review/wording.h"

namespace rr::app {
namespace {

QString wordsOfTarget(const review::Spot& spot, Seat viewer) {
    const bool isOwn = affinage::sideOf(spot.cell) == viewer;
    if (spot.kind == review::Spot::Kind::Lane)
        return (isOwn ? MoveGuide::tr("your lane %1") : MoveGuide::tr("the enemy’s lane %1"))
            .arg(inUiLanguage(review::lineName(spot.cell)));
    const QString cell = inUiLanguage(review::cellName(spot.cell));
    return isOwn ? cell : MoveGuide::tr("the enemy’s %1").arg(cell);
}

} // namespace

MoveGuide MoveGuide::of(const PlayerView& view, Move move, const QString& mainButton) {
    const std::vector<Option> options = view.options();
    const Option& option = *std::ranges::find(options, move, &Option::move);
    std::array<Seating, 2> seats;
    seats[view.seat()].player = kHumanPlayer;

    MoveGuide guide;
    QStringList targets;
    for (const review::Spot& spot : review::spotsOf(view, option)) {
        guide.spots << nameOfSpot(spot, Lineup(seats), view.seat());
        if (spot.cell != kNoCell)
            targets << wordsOfTarget(spot, view.seat());
    }
    const QString card = move.card == kNoCard ? QString() : inUiLanguage(view.card(move.card).name);
    switch (move.verb) {
    case Verb::MoveChief:
        guide.words = tr("Move the chief from %1 to %2").arg(targets[0], targets[1]);
        break;
    case Verb::Attack: guide.words = tr("Aim at %1").arg(targets[0]); break;
    case Verb::Spit: guide.words = tr("Put %1 in the bucket").arg(card); break;
    case Verb::Keep: guide.words = tr("Pick any cards, then confirm"); break;
    case Verb::Discard: guide.words = tr("Discard %1").arg(card); break;
    case Verb::Play:
        guide.words = targets.isEmpty()
                          ? tr("Play %1").arg(card)
                          : tr("Play %1 on %2").arg(card, targets.join(tr(", then on ")));
        break;
    default: guide.words = tr("Press “%1”").arg(mainButton);
    }
    return guide;
}

} // namespace rr::app
