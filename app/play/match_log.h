#pragma once

#include "app/play/common/narrator.h"

#include <QAbstractListModel>

namespace rr::app {

struct TableLogLine {
    Q_GADGET
    QML_VALUE_TYPE(tableLogLine)
    RR_FIELD(QString, text)
    RR_FIELD(int, side)
    RR_FIELD(QString, face)
    RR_FIELD(bool, heading)
    bool operator==(const TableLogLine&) const = default;
};

/// What has happened, oldest first. It keeps events, so it can be read in another language.
class MatchLog : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")

public:
    using QAbstractListModel::QAbstractListModel;

    void reset(const Narrator& narrator, const std::vector<Event>& past);
    void add(const Event& event);
    /// After a change of language.
    void reword();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    bool mergeIntoLast(const Event& event);

    std::optional<Narrator> narrator_;
    std::vector<LogEntry> entries_;
};

} // namespace rr::app
