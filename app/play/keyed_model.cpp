#include "app/play/keyed_model.h"

namespace rr::app {
namespace {

int placeOfKey(const KeyedModel::Rows& rows, const KeyedModel::Row& wanted) {
    const QVariant key = wanted.value("key");
    for (int place = 0; place < rows.size(); ++place) {
        if (rows[place].value("key") == key)
            return place;
    }
    return -1;
}

} // namespace

KeyedModel::KeyedModel(const QStringList& roles, QObject* parent)
    : QAbstractListModel(parent), roles_(roles + QStringList{"key"}) {}

void KeyedModel::setRows(const Rows& rows) {
    const int before = count();
    for (int place = count() - 1; place >= 0; --place) {
        if (placeOfKey(rows, rows_[place]) < 0) {
            beginRemoveRows({}, place, place);
            rows_.removeAt(place);
            endRemoveRows();
        }
    }
    for (int place = 0; place < rows.size(); ++place) {
        const int found = placeOfKey(rows_, rows[place]);
        if (found < 0) {
            beginInsertRows({}, place, place);
            rows_.insert(place, rows[place]);
            endInsertRows();
            continue;
        }
        if (found != place) {
            beginMoveRows({}, found, found, {}, place);
            rows_.move(found, place);
            endMoveRows();
        }
        update(place, rows[place]);
    }
    if (count() != before)
        emit countChanged();
}

void KeyedModel::update(int place, const Row& row) {
    QList<int> changed;
    for (int role = 0; role < roles_.size(); ++role) {
        if (rows_[place].value(roles_[role]) != row.value(roles_[role]))
            changed.append(Qt::UserRole + role);
    }
    rows_[place] = row;
    if (!changed.isEmpty())
        emit dataChanged(index(place), index(place), changed);
}

int KeyedModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant KeyedModel::data(const QModelIndex& index, int role) const {
    return rows_.value(index.row()).value(roles_.value(role - Qt::UserRole));
}

QHash<int, QByteArray> KeyedModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < roles_.size(); ++role)
        names.insert(Qt::UserRole + role, roles_[role].toUtf8());
    return names;
}

} // namespace rr::app
