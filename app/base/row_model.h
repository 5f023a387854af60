#pragma once

#include <QAbstractListModel>
#include <QQmlEngine>

namespace rr::app {

/// A list whose rows are made afresh at each change. It works out what moved, so that views keep
/// their delegates, focus and scroll position. Derive from it by its full name, for qmllint.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)

public:
    /// Values by role name. "key" is a role of every model, and is unique in it.
    using Row = QVariantMap;

    RowModel(const QByteArrayList& roles, QObject* parent);

    void setRows(const QList<Row>& rows);
    [[nodiscard]] const QList<Row>& rows() const { return rows_; }
    [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }
    /// Empty for an index out of range.
    Q_INVOKABLE QVariantMap at(int index) const { return rows_.value(index); }
    /// -1 if no row has that key.
    Q_INVOKABLE int indexOf(const QString& key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void rowsChanged();

private:
    void removeAllBut(const QList<Row>& kept);
    void update(int place, const Row& row);

    QByteArrayList roles_;
    QList<Row> rows_;
};

} // namespace rr::app
