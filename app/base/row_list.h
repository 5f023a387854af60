#pragma once

#include "app/base/field.h"
#include "app/base/model.h"

#include <QAbstractListModel>

namespace rr::app {

/// A list of gadgets that is made afresh at each change. It works out what moved, so that views
/// keep their delegates, focus and scroll position. Its one role is `row`, because qmllint checks
/// a gadget's fields but not a role's name. Derive from it by its full name, for qmllint.
class RowList : public QAbstractListModel, public ServiceUser {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    /// `blank` is a row as it is made by default, which at() gives for an index out of range.
    template <class Row>
    RowList(const Row& blank, QObject* parent)
        : QAbstractListModel(parent), blank_(QVariant::fromValue(blank)) {}

    /// A Row has `==`, and a QString `key` that is unique in the list.
    template <std::equality_comparable Row>
    void setRows(const QList<Row>& rows) {
        QList<Entry> entries;
        entries.reserve(rows.size());
        for (const Row& row : rows)
            entries << Entry{row.key, QVariant::fromValue(row)};
        setEntries(entries);
    }
    template <class Row>
    [[nodiscard]] Row rowAt(int index) const {
        return get<Row>(at(index));
    }

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    /// Give the result a typed property in QML, so that its fields are checked.
    Q_INVOKABLE QVariant at(int index) const;
    /// -1 if no row has that key.
    Q_INVOKABLE int indexOf(const QString& key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();
    /// After any change to the rows.
    void rowsChanged();

private:
    struct Entry {
        QString key;
        QVariant row;
        bool operator==(const Entry&) const = default;
    };

    template <class Row>
    static Row get(const QVariant& row) {
        Q_ASSERT(row.metaType() == QMetaType::fromType<Row>());
        return row.value<Row>();
    }
    static QSet<QString> keysOf(const QList<Entry>& entries);
    void setEntries(const QList<Entry>& entries);
    void removeAllBut(const QList<Entry>& kept);

    QVariant blank_;
    QList<Entry> entries_;
};

} // namespace rr::app
