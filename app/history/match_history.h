#pragma once

#include "app/base/row_list.h"
#include "app/history/history_filter.h"
#include "database/learning_store.h"
#include "database/match_store.h"

namespace rr::app {

/// The stored matches, newest first, read a page at a time. Its rows are MatchLines.
class MatchHistory : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::HistoryFilter* filter READ filter CONSTANT)
    /// How many pass the filter, read yet or not.
    Q_PROPERTY(int total READ total NOTIFY pageRead)
    /// The same matches, counted kind by kind.
    Q_PROPERTY(QString summary READ summary NOTIFY pageRead)
    Q_PROPERTY(bool loaded READ loaded NOTIFY pageRead)
    Q_PROPERTY(bool reading READ isReading NOTIFY pageRead)
    /// How many have been read. Setting it reads at least that many.
    Q_PROPERTY(int reach READ reach WRITE setReach NOTIFY pageRead)

public:
    explicit MatchHistory(QObject* parent = nullptr);

    [[nodiscard]] HistoryFilter* filter() { return &filter_; }
    [[nodiscard]] int total() const { return totals_.all; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] bool loaded() const { return loaded_; }
    [[nodiscard]] bool isReading() const { return readsPending_ > 0; }
    [[nodiscard]] int reach() const { return static_cast<int>(matches_.size()); }
    void setReach(int count);

    Q_INVOKABLE void remove(const QString& key);
    Q_INVOKABLE QUrl suggestedFile(const QString& key) const;
    /// As `rindring-cli history export` and `history import` do.
    Q_INVOKABLE void saveAs(const QString& key, const QUrl& file);
    Q_INVOKABLE void importFile(const QUrl& file);

    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void pageRead();
    /// A match was added, removed or marked as assisted.
    void edited();

private:
    void begin() override;
    /// The matches older than `before`, or with 0 the newest, in place of those shown.
    void read(qint64 before, int count);
    void refresh();

    HistoryFilter filter_{this};
    std::vector<db::MatchSummary> matches_;
    std::set<qint64> atStake_;
    db::Totals totals_;
    int readsPending_ = 0;
    bool loaded_ = false;
    bool hasMore_ = false;
};

} // namespace rr::app
