#pragma once

#include "app/history/match_history.h"

#include <QTimer>

namespace rr::app {

/// The results of a history's matches, broken down one way at a time into HistorySlices.
class MatchStatistics : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchHistory* history READ history WRITE setHistory NOTIFY asked)
    Q_PROPERTY(rr::app::Facet::Id facet MEMBER facet_ NOTIFY asked)
    Q_PROPERTY(rr::app::HistoryScore overall READ overall NOTIFY answered)
    Q_PROPERTY(QList<rr::app::HistoryStretch> trend READ trend NOTIFY answered)
    /// What the figures leave out, if anything.
    Q_PROPERTY(QString caveat READ caveat NOTIFY answered)
    Q_PROPERTY(bool loaded READ loaded NOTIFY answered)

public:
    explicit MatchStatistics(QObject* parent = nullptr);

    [[nodiscard]] MatchHistory* history() const { return history_; }
    void setHistory(MatchHistory* history);
    [[nodiscard]] HistoryScore overall() const { return overall_; }
    [[nodiscard]] QList<HistoryStretch> trend() const { return trend_; }
    [[nodiscard]] QString caveat() const;
    [[nodiscard]] bool loaded() const { return loaded_; }

signals:
    void asked();
    void answered();

private:
    struct Report;

    void read();
    void show(const Report& report);
    [[nodiscard]] QString nameOf(const db::Slice& slice) const;

    QPointer<MatchHistory> history_;
    Facet::Id facet_ = Facet::Deck;
    QTimer soon_;
    int question_ = 0; ///< Answers to earlier ones are dropped.
    HistoryScore overall_;
    QList<HistoryStretch> trend_;
    int unread_ = 0;
    bool loaded_ = false;
};

} // namespace rr::app
