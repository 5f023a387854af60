#pragma once

#include "database/match_filter.h"

#include "app/base/game.h"

#include <QQmlEngine>

namespace rr::app {

/// Which matches the history's list and its statistics are about.
class HistoryFilter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Empty for both games.
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    /// The numbers of db::MatchKind and db::Outcome, or -1 for any.
    Q_PROPERTY(int kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(int outcome MEMBER outcome_ NOTIFY changed)
    /// How far back to go; 0 for ever.
    Q_PROPERTY(int days MEMBER days_ NOTIFY changed)
    Q_PROPERTY(QString search MEMBER search_ NOTIFY changed)
    /// What was picked from the statistics: [{facet, text}].
    Q_PROPERTY(QVariantList picks READ picks NOTIFY changed)
    /// The rows behind those, to be kept while the screen is away.
    Q_PROPERTY(QVariantList picked READ picked WRITE setPicked NOTIFY changed)
    /// Whether anything but the game is chosen.
    Q_PROPERTY(bool narrowed READ isNarrowed NOTIFY changed)

public:
    explicit HistoryFilter(QObject* parent = nullptr);

    [[nodiscard]] db::MatchFilter filter() const;
    [[nodiscard]] QVariantList picks() const;
    [[nodiscard]] QVariantList picked() const;
    void setPicked(const QVariantList& rows);
    [[nodiscard]] bool isNarrowed() const;

    /// Keeps only the matches that a row of MatchStatistics counts.
    Q_INVOKABLE void pick(const QVariantMap& row);
    Q_INVOKABLE void drop(int facet);
    Q_INVOKABLE void clear();

signals:
    void changed();

private:
    Game::Id game_ = Game::None;
    int kind_ = -1;
    int outcome_ = -1;
    int days_ = 0;
    QString search_;
    std::map<db::Facet, QVariantMap> picks_;
};

} // namespace rr::app
