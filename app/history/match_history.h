#pragma once

#include "app/shell/row_model.h"
#include "database/match_store.h"

namespace rr::app {

/// The stored matches, newest first, read a page at a time. The roles are MatchLine's.
class MatchHistory : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    /// Empty for both games.
    Q_PROPERTY(QString game MEMBER game_ NOTIFY gameChanged)
    /// How many there are, read yet or not.
    Q_PROPERTY(int total READ total NOTIFY rowsChanged)
    Q_PROPERTY(bool loaded READ loaded NOTIFY rowsChanged)

public:
    explicit MatchHistory(QObject* parent = nullptr);

    [[nodiscard]] int total() const { return total_; }
    [[nodiscard]] bool loaded() const { return loaded_; }

    Q_INVOKABLE void remove(const QString& key);
    Q_INVOKABLE QUrl suggestedFile(const QString& key) const;
    /// Writes the match's record, as `rindring-cli history export` does.
    Q_INVOKABLE void saveAs(const QString& key, const QUrl& file);

    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void gameChanged();

private:
    /// The matches older than `before`, or with 0 the newest, in place of those shown.
    void read(qint64 before);
    void refresh();

    QString game_;
    std::vector<db::MatchSummary> matches_;
    int total_ = 0;
    int readsPending_ = 0;
    bool loaded_ = false;
    bool hasMore_ = false;
};

} // namespace rr::app
