#pragma once

#include "app/play/common/narrator.h"

#include <QSortFilterProxyModel>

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

    /// `past` has happened since `start`.
    void reset(const Narrator& narrator, const PlayerView& start, const std::vector<Event>& past);
    void add(const Event& event);
    /// After a change of language.
    void reword();
    [[nodiscard]] const Event& eventAt(int row) const { return entries_[row].event; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    /// Adds what the event leaves unsaid, and follows the board and the turns for the next.
    LogEntry entryFor(const Event& event);
    bool mergeIntoLast(const LogEntry& entry);

    std::optional<Narrator> narrator_;
    std::vector<LogEntry> entries_;
    std::array<CardIndex, kMaxCells> troops_{};
    int turnInRound_ = 0;
};

/// A log without what happens every turn, for a panel with few lines.
class BriefLog : public QSortFilterProxyModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    /// The heading of the other side's last turn, while the player on `side` has done nothing
    /// since; or else -1.
    Q_INVOKABLE int recapRow(int side) const;

private:
    [[nodiscard]] const Event& eventOf(int sourceRow) const;
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
};

} // namespace rr::app
