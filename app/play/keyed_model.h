#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace rr::app {

/// A list that is restated whole and changed as little as possible. A row that keeps its "key"
/// keeps its delegate, which is what lets a troop or a card glide to its new place.
class KeyedModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a table")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    /// Values by role name. Every row has "key" and each of the model's roles.
    using Row = QVariantHash;
    using Rows = QList<Row>;

    KeyedModel(const QStringList& roles, QObject* parent);

    void setRows(const Rows& rows);
    [[nodiscard]] const Rows& rows() const { return rows_; }
    [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    void update(int place, const Row& row);

    QStringList roles_;
    Rows rows_;
};

} // namespace rr::app
