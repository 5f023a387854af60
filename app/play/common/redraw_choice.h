#pragma once

#include "app/play/common/table_rows.h"
#include "engine/match/player_view.h"

#include <QCoreApplication>
#include <QMap>

namespace rr::app {

/// The cards that a player has marked to redraw. No move is made until they confirm, so a mark can
/// be taken off again.
class RedrawChoice {
    Q_DECLARE_TR_FUNCTIONS(RedrawChoice)

public:
    /// Marks the card at that place of the hand, or unmarks it. Returns why not, or nothing.
    QString toggle(const PlayerView& view, const QString& key, CardIndex card);
    void clear() { marked_.clear(); }
    [[nodiscard]] bool isEmpty() const { return marked_.isEmpty(); }
    /// One for each card, and then the one that keeps the rest.
    [[nodiscard]] std::vector<Move> moves() const;

    void decorate(TableCard& row, bool canBeRedrawn) const;
    [[nodiscard]] QString action(const PlayerView& view) const;
    static QString prompt();
    static QString title();
    static QList<TableNote> notes();
    static QString describe(const PlayerView& view, Move move);

private:
    QMap<QString, CardIndex> marked_;
};

} // namespace rr::app
