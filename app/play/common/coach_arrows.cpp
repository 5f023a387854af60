#include "app/play/common/coach_arrows.h"

#include "app/base/qt_text.h"
#include "engine/affinage/table.h"

namespace rr::app {

QString nameOfSpot(const review::Spot& spot, const Lineup& lineup, Seat viewer) {
    using Kind = review::Spot::Kind;
    const QString plate = lineup.sideOf(spot.seat) == 0 ? "me" : "foe";
    const auto lane = [&] {
        return QString(lineup.sideOf(affinage::sideOf(spot.cell) % 2) == 0 ? "" : "x") +
               QChar('A' + affinage::lineOf(spot.cell));
    };
    switch (spot.kind) {
    case Kind::Cell: return "cell:" + lane() + QString::number(affinage::periodOf(spot.cell));
    case Kind::Lane: return "lane:" + lane();
    case Kind::Card: return spot.seat == viewer ? "card:" + qt(spot.cardId) : plate;
    case Kind::Pit: return "pit";
    case Kind::Button: return "action";
    case Kind::Bucket: return "bucket";
    case Kind::Life: return "life:" + plate;
    case Kind::Energy: return "energy:" + plate;
    case Kind::Cheese: return "cheese:" + plate;
    }
    return {};
}

QList<CoachArrow> arrowsToDraw(const std::vector<review::Arrow>& arrows, const Lineup& lineup,
                               Seat viewer) {
    QList<CoachArrow> drawn;
    for (const review::Arrow& arrow : arrows)
        drawn << CoachArrow{nameOfSpot(arrow.from, lineup, viewer),
                            nameOfSpot(arrow.to, lineup, viewer),
                            static_cast<ArrowTone::Id>(arrow.tone)};
    return drawn;
}

} // namespace rr::app
