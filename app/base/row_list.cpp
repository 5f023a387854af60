#include "app/base/row_list.h"

namespace rr::app {

QVariant RowList::at(int index) const {
    return index >= 0 && index < count() ? entries_[index].row : blank_;
}

int RowList::indexOf(const QString& key) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
}

int RowList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant RowList::data(const QModelIndex& index, int role) const {
    // A delegate that is being removed asks once more, and cannot take "undefined".
    return role == Qt::UserRole ? at(index.row()) : QVariant();
}

QHash<int, QByteArray> RowList::roleNames() const {
    return {{Qt::UserRole, "row"}};
}

QSet<QString> RowList::keysOf(const QList<Entry>& entries) {
    QSet<QString> keys;
    for (const Entry& entry : entries)
        keys << entry.key;
    return keys;
}

void RowList::setEntries(const QList<Entry>& entries) {
    if (entries == entries_)
        return;
    const int countBefore = count();
    removeAllBut(entries);
    QSet<QString> unplaced = keysOf(entries_);
    const auto isKnown = [&](const Entry& entry) { return unplaced.contains(entry.key); };
    for (int place = 0; place < entries.size();) {
        const auto first = entries.begin() + place;
        if (const auto fresh =
                static_cast<int>(std::find_if(first, entries.end(), isKnown) - first)) {
            beginInsertRows({}, place, place + fresh - 1);
            entries_ = entries_.first(place) + entries.mid(place, fresh) + entries_.mid(place);
            endInsertRows();
            place += fresh;
            continue;
        }
        const auto found =
            std::ranges::find(entries_.cbegin() + place, entries_.cend(), first->key, &Entry::key);
        if (const auto from = static_cast<int>(found - entries_.cbegin()); from != place) {
            beginMoveRows({}, from, from, {}, place);
            entries_.move(from, place);
            endMoveRows();
        }
        unplaced.remove(first->key);
        if (std::exchange(entries_[place], *first) != *first)
            emit dataChanged(index(place), index(place), {Qt::UserRole});
        ++place;
    }
    if (count() != countBefore)
        emit countChanged();
    emit rowsChanged();
}

void RowList::removeAllBut(const QList<Entry>& kept) {
    const QSet<QString> keys = keysOf(kept);
    for (int last = count() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !keys.contains(entries_[first - 1].key))
            --first;
        if (first > last)
            continue;
        beginRemoveRows({}, first, last);
        entries_.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

} // namespace rr::app
