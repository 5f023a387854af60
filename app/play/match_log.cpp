#include "app/play/match_log.h"

namespace rr::app {

void MatchLog::reword() {
    if (!entries_.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::UserRole});
}

void MatchLog::reset(const Narrator& narrator, const std::vector<Event>& past) {
    beginResetModel();
    narrator_ = narrator;
    entries_.clear();
    for (const Event& event : past) {
        if (!mergeIntoLast(event) && !narrator.tell({event}).isEmpty())
            entries_.push_back({event});
    }
    endResetModel();
}

void MatchLog::add(const Event& event) {
    if (mergeIntoLast(event)) {
        emit dataChanged(index(rowCount() - 1), index(rowCount() - 1), {Qt::UserRole});
    } else if (!narrator_->tell({event}).isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount());
        entries_.push_back({event});
        endInsertRows();
    }
}

bool MatchLog::mergeIntoLast(const Event& event) {
    if (entries_.empty())
        return false;
    LogEntry& last = entries_.back();
    if (event.type == EventType::Drew && last.event.type == EventType::Drew &&
        event.player == last.event.player) {
        ++last.times;
        return true;
    }
    if (event.type == EventType::Changed && event.cause == Cause::Card &&
        last.event.type == EventType::Played) {
        last.target = event.card;
        return true;
    }
    return false;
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

} // namespace rr::app
