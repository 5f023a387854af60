#include "app/play/match_log.h"

#include "engine/affinage/forecast.h"
#include "engine/ring/table.h"

namespace rr::app {

void MatchLog::reword() {
    if (!entries_.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::UserRole});
}

void MatchLog::reset(const Narrator& narrator, const PlayerView& start,
                     const std::vector<Event>& past) {
    beginResetModel();
    narrator_ = narrator;
    entries_.clear();
    if (start.cardSet()->game() == GameId::Affinage)
        std::ranges::transform(start.table<affinage::Table>().board, troops_.begin(),
                               &affinage::Troop::card);
    else // A position starts within a turn, and a deal before the first.
        turnInRound_ = start.table<ring::Table>().clock + 1;
    for (const Event& event : past) {
        const LogEntry entry = entryFor(event);
        if (!mergeIntoLast(entry) && !narrator.tell(entry).isEmpty())
            entries_.push_back(entry);
    }
    endResetModel();
}

void MatchLog::add(const Event& event) {
    const LogEntry entry = entryFor(event);
    if (mergeIntoLast(entry)) {
        emit dataChanged(index(rowCount() - 1), index(rowCount() - 1), {Qt::UserRole});
    } else if (!narrator_->tell(entry).isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount());
        entries_.push_back(entry);
        endInsertRows();
    }
}

LogEntry MatchLog::entryFor(const Event& event) {
    LogEntry entry{event};
    if (event.type == EventType::Hit)
        entry.target = troops_[event.to];
    else if (event.type == EventType::Placed || event.type == EventType::Appeared)
        troops_[event.to] = event.card;
    else if (event.type == EventType::RoundBegan)
        turnInRound_ = 0;
    else if (event.type == EventType::TurnBegan) // Only Affinage's says which turn it is.
        entry.turn = event.amount > 0 ? turnOfPlayer(event.amount) : ++turnInRound_;
    affinage::followTroops(troops_, event, kNoCard);
    return entry;
}

bool MatchLog::mergeIntoLast(const LogEntry& entry) {
    const Event& event = entry.event;
    if (entries_.empty())
        return false;
    LogEntry& last = entries_.back();
    if (event.type == EventType::Drew && last.event.type == EventType::Drew &&
        event.player == last.event.player) {
        ++last.times;
        return true;
    }
    // A redraw is told once, and not as a draw too.
    if (event.type == EventType::Kept && last.event.type == EventType::Drew &&
        event.player == last.event.player && event.amount == last.times) {
        last = entry;
        return true;
    }
    // An ability's hit names its source, and says by how much its target ages.
    if (event.type == EventType::Hit && event.source != kNoCard &&
        last.event.type == EventType::AbilityActed && last.target == kNoCard) {
        last = entry;
        return true;
    }
    if (event.type == EventType::Advanced && event.cause == Cause::Card &&
        last.event.type == EventType::Hit && last.event.to == event.from)
        return true;
    if (event.type != EventType::Changed || event.cause != Cause::Card)
        return false;
    if (last.event.type == EventType::AbilityActed) {
        last.times += last.target != kNoCard && last.event.to != event.to ? 1 : 0;
        last.event.to = event.to;
    } else if (last.event.type != EventType::Played || event.to != last.event.to) {
        return false;
    }
    last.target = event.card;
    return true;
}

int MatchLog::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant MatchLog::data(const QModelIndex& index, int role) const {
    if (role != Qt::UserRole)
        return {};
    // A delegate that is being removed asks once more, and cannot take "undefined".
    if (!index.isValid())
        return QVariant::fromValue(TableLogLine{});
    const LogEntry& entry = entries_[index.row()];
    const Event& event = entry.event;
    return QVariant::fromValue(TableLogLine{.text = narrator_->tell(entry),
                                            .side = narrator_->lineup().sideOf(event.player),
                                            .face = narrator_->lineup().portrait(event.player),
                                            .heading = event.type == EventType::TurnBegan ||
                                                       event.type == EventType::RoundBegan});
}

QHash<int, QByteArray> MatchLog::roleNames() const {
    return {{Qt::UserRole, "row"}};
}

const Event& BriefLog::eventOf(int sourceRow) const {
    return static_cast<const MatchLog*>(sourceModel())->eventAt(sourceRow);
}

bool BriefLog::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const Event& event = eventOf(row);
    if (event.source != kNoCard)
        return true;
    return event.type != EventType::CheeseGained && event.type != EventType::Drew &&
           event.type != EventType::Joined && event.type != EventType::Unsealed;
}

int BriefLog::recapRow(int side) const {
    bool inOwnTurn = true;
    for (int row = rowCount() - 1; row >= 0; --row) {
        const QModelIndex line = index(row, 0);
        const EventType type = eventOf(mapToSource(line).row()).type;
        const bool own = line.data(Qt::UserRole).value<TableLogLine>().side == side;
        if (type == EventType::TurnBegan) {
            if (own != inOwnTurn)
                return -1;
            if (!std::exchange(inOwnTurn, false))
                return row;
        } else if (inOwnTurn && (type == EventType::Played || type == EventType::Placed ||
                                 type == EventType::ChiefMoved || type == EventType::Spat)) {
            return -1;
        }
    }
    return -1;
}

} // namespace rr::app
