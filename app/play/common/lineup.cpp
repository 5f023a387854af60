#include "app/play/common/lineup.h"

#include "app/base/names.h"
#include "engine/affinage/table.h"
#include "engine/ai/player.h"
#include "engine/ladder/ladder.h"
#include "engine/run/book.h"

namespace rr::app {
namespace {

bool isLevel(std::string_view player) {
    return std::ranges::any_of(
        ai::kLevels, [&](ai::Level level) { return player.starts_with(ai::nameOf(level)); });
}

} // namespace

int Lineup::spotOf(Cell cell) const {
    return cell == kNoCell ? -1 : cell ^ (seatOn(0) * affinage::kSideStride);
}

Cell Lineup::cellAt(int spot) const {
    if (spot < 0 || spot >= kMaxCells)
        return kNoCell;
    return static_cast<Cell>(spot ^ (seatOn(0) * affinage::kSideStride));
}

QString Lineup::name(Seat seat) const {
    const Seating& seating = seats_[seat];
    if (!seating.name.empty())
        return QString::fromStdString(seating.name);
    if (!outfits_[seat].name.isEmpty())
        return outfits_[seat].name;
    if (isPerson(seat))
        return sharesScreen() ? tr("Player %1").arg(seat + 1) : tr("You");
    if (seating.player.empty())
        return tr("Player %1").arg(seat + 1);
    if (seating.player == kScriptPlayer)
        return tr("Gaspard");
    return Names::levelName(QString::fromStdString(seating.player).section(':', 0, 0));
}

QString Lineup::portrait(Seat seat) const {
    if (seat != kNobody && !outfits_[seat].face.isEmpty())
        return outfits_[seat].face;
    if (seat == kNobody || !isLevel(seats_[seat].player))
        return {};
    for (const GameId game : kGames) {
        for (const ladder::Character& character : ladder::Ladder::of(game).characters()) {
            if (character.name == seats_[seat].name)
                return "portraits/" + QString::fromStdString(character.id);
        }
        if (const run::Character* boss = run::Book::of(game)->named(seats_[seat].name))
            return "portraits/" + QString::fromStdString(boss->id);
    }
    return {};
}

} // namespace rr::app
