#include "app/base/row_model.h"

namespace rr::app {
namespace {

QString keyOfRow(const RowModel::Row& row) {
    return row[QStringLiteral("key")].toString();
}

QSet<QString> keysOf(const QList<RowModel::Row>& rows) {
    QSet<QString> keys;
    for (const RowModel::Row& row : rows)
        keys << keyOfRow(row);
    return keys;
}

} // namespace

RowModel::RowModel(const QByteArrayList& roles, QObject* parent)
    : QAbstractListModel(parent), roles_(QByteArrayList{"key"} + roles) {}

int RowModel::indexOf(const QString& key) const {
    const auto found = std::ranges::find(rows_, key, keyOfRow);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return at(index.row()).value(roles_.value(role - Qt::UserRole));
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < roles_.size(); ++role)
        names[Qt::UserRole + role] = roles_[role];
    return names;
}

void RowModel::setRows(const QList<Row>& rows) {
    removeAllBut(rows);
    QSet<QString> unplaced = keysOf(rows_);
    const auto isKnown = [&](const Row& row) { return unplaced.contains(keyOfRow(row)); };
    for (int place = 0; place < rows.size();) {
        const auto first = rows.begin() + place;
        if (const auto fresh = static_cast<int>(std::find_if(first, rows.end(), isKnown) - first)) {
            beginInsertRows({}, place, place + fresh - 1);
            rows_ = rows_.first(place) + rows.mid(place, fresh) + rows_.mid(place);
            endInsertRows();
            place += fresh;
            continue;
        }
        const auto found =
            std::ranges::find(rows_.cbegin() + place, rows_.cend(), keyOfRow(*first), keyOfRow);
        if (const auto from = static_cast<int>(found - rows_.cbegin()); from != place) {
            beginMoveRows({}, from, from, {}, place);
            rows_.move(from, place);
            endMoveRows();
        }
        unplaced.remove(keyOfRow(*first));
        update(place++, *first);
    }
    emit rowsChanged();
}

void RowModel::update(int place, const Row& row) {
    if (rows_[place].isSharedWith(row))
        return;
    QList<int> changed;
    for (int role = 0; role < roles_.size(); ++role) {
        const QString name = roles_[role];
        if (rows_[place].value(name) != row.value(name))
            changed << Qt::UserRole + role;
    }
    rows_[place] = row;
    if (!changed.isEmpty())
        emit dataChanged(index(place), index(place), changed);
}

void RowModel::removeAllBut(const QList<Row>& kept) {
    const QSet<QString> keys = keysOf(kept);
    for (int last = count() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !keys.contains(keyOfRow(rows_[first - 1])))
            --first;
        if (first > last)
            continue;
        beginRemoveRows({}, first, last);
        rows_.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

} // namespace rr::app
