#include "app/play/match_log.h"

#include "app/base/settings.h"

namespace rr::app {

MatchLog::MatchLog(QObject* parent) : QAbstractListModel(parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, [this] {
        if (!deeds_.empty())
            emit dataChanged(index(0), index(rowCount() - 1), {TextRole});
    });
}

void MatchLog::reset(const Narrator& narrator, const std::vector<Event>& past) {
    beginResetModel();
    narrator_ = narrator;
    deeds_.clear();
    for (const Event& event : past) {
        if (!mergeIntoLast(event) && !narrator.tell({event}).isEmpty())
            deeds_.push_back({event});
    }
    endResetModel();
}

void MatchLog::add(const Event& event) {
    if (mergeIntoLast(event)) {
        emit dataChanged(index(rowCount() - 1), index(rowCount() - 1), {TextRole});
    } else if (!narrator_->tell({event}).isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount());
        deeds_.push_back({event});
        endInsertRows();
    }
}

bool MatchLog::mergeIntoLast(const Event& event) {
    if (deeds_.empty())
        return false;
    Deed& last = deeds_.back();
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
    return parent.isValid() ? 0 : static_cast<int>(deeds_.size());
}

QVariant MatchLog::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Deed& deed = deeds_[index.row()];
    switch (role) {
    case TextRole: return narrator_->tell(deed);
    case SideRole: return narrator_->company().sideOf(deed.event.player);
    case FaceRole: return narrator_->company().portrait(deed.event.player);
    case HeadingRole:
        return deed.event.type == EventType::TurnBegan || deed.event.type == EventType::RoundBegan;
    default: return {};
    }
}

QHash<int, QByteArray> MatchLog::roleNames() const {
    return {{TextRole, "text"}, {SideRole, "side"}, {HeadingRole, "heading"}, {FaceRole, "face"}};
}

} // namespace rr::app
