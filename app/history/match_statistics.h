#pragma once

#include "app/history/match_history.h"

#include <QTimer>

namespace rr::app {

/// The results of a history's matches, broken down one way at a time.
class MatchStatistics : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchHistory* history READ history WRITE setHistory NOTIFY asked)
    /// The number of a db::Facet, or one more than the last for the cards.
    Q_PROPERTY(int facet MEMBER facet_ NOTIFY asked)
    /// {score, low, high, games, wins, draws, losses}, as in each row's `result` and `played`.
    Q_PROPERTY(QVariantMap overall READ overall NOTIFY rowsChanged)
    /// The same for each stretch of matches, with its last `day`.
    Q_PROPERTY(QVariantList trend READ trend NOTIFY rowsChanged)
    /// What the figures leave out, if anything.
    Q_PROPERTY(QString caveat READ caveat NOTIFY rowsChanged)
    Q_PROPERTY(bool loaded READ loaded NOTIFY rowsChanged)

public:
    explicit MatchStatistics(QObject* parent = nullptr);

    [[nodiscard]] MatchHistory* history() const { return history_; }
    void setHistory(MatchHistory* history);
    [[nodiscard]] QVariantMap overall() const { return figuresOf(overall_); }
    [[nodiscard]] QVariantList trend() const { return trend_; }
    [[nodiscard]] QString caveat() const;
    [[nodiscard]] bool loaded() const { return loaded_; }

signals:
    void asked();

private:
    struct Report;

    static QVariantMap figuresOf(const db::Tally& tally);
    void read();
    void show(const Report& report);
    [[nodiscard]] QString nameOf(const db::Slice& slice) const;

    QPointer<MatchHistory> history_;
    int facet_ = 0;
    QTimer soon_;
    int question_ = 0; ///< Answers to earlier ones are dropped.
    db::Tally overall_;
    QVariantList trend_;
    int unread_ = 0;
    bool loaded_ = false;
};

} // namespace rr::app
