#pragma once

#include "app/base/model.h"
#include "app/history/history_terms.h"
#include "database/match_filter.h"

namespace rr::app {

/// Which matches the history's list and its statistics are about.
class HistoryFilter : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    /// None for both games.
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    Q_PROPERTY(rr::app::MatchKind::Id kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(rr::app::MatchOutcome::Id outcome MEMBER outcome_ NOTIFY changed)
    /// How far back to go; 0 for ever.
    Q_PROPERTY(int days MEMBER days_ NOTIFY changed)
    Q_PROPERTY(QString search MEMBER search_ NOTIFY changed)
    /// What was picked from the statistics, one at most for each facet.
    Q_PROPERTY(QList<rr::app::HistorySlice> picks READ picks WRITE setPicks NOTIFY changed)
    /// Whether anything but the game is chosen.
    Q_PROPERTY(bool narrowed READ isNarrowed NOTIFY changed)

public:
    using Model::Model;

    [[nodiscard]] db::MatchFilter filter() const;
    [[nodiscard]] QList<HistorySlice> picks() const { return picks_.values(); }
    void setPicks(const QList<HistorySlice>& picks);
    [[nodiscard]] bool isNarrowed() const;

    /// Keeps only the matches that a row of MatchStatistics counts.
    Q_INVOKABLE void pick(const rr::app::HistorySlice& slice);
    Q_INVOKABLE void drop(rr::app::Facet::Id facet);
    Q_INVOKABLE void clear();

signals:
    void changed();

private:
    void begin() override;

    Game::Id game_ = Game::None;
    MatchKind::Id kind_ = MatchKind::Any;
    MatchOutcome::Id outcome_ = MatchOutcome::Any;
    int days_ = 0;
    QString search_;
    QMap<Facet::Id, HistorySlice> picks_;
};

} // namespace rr::app
