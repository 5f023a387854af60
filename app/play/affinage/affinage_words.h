#pragma once

#include "app/play/affinage/last_turn.h"
#include "app/play/common/narrator.h"
#include "engine/affinage/cell_refusal.h"
#include "engine/affinage/forecast.h"

namespace rr::app {

/// Puts a position and its forecast into words. It must not outlive its arguments.
class AffinageWords {
    Q_DECLARE_TR_FUNCTIONS(AffinageWords)

public:
    enum class When : std::uint8_t { Now, Arriving, EnemyTurn, NextTurn };

    AffinageWords(const PlayerView& view, const Lineup& lineup, const affinage::Forecast& forecast,
                  const LastTurn& lastTurn)
        : view_(view), table_(view.table<affinage::Table>()), lineup_(lineup), forecast_(forecast),
          lastTurn_(lastTurn) {}

    [[nodiscard]] QString describe(const Option& option) const;
    [[nodiscard]] QList<TableNote> forecastNotes() const;
    [[nodiscard]] QString fateText(const affinage::Fate& fate, When when) const;
    [[nodiscard]] QString reserveNote(Seat owner) const;
    /// For a screen reader.
    [[nodiscard]] QString cellText(Cell cell) const;
    [[nodiscard]] QStringList changesOf(Cell cell) const;
    [[nodiscard]] QString refusal(affinage::CellRefusal why) const;

private:
    [[nodiscard]] QList<TableNote> attackNotes() const;
    [[nodiscard]] QList<TableNote> threatNotes() const;
    [[nodiscard]] QString threatText(const affinage::Fate& fate) const;
    [[nodiscard]] QString traceText(LastTurn::Trace trace) const;

    const PlayerView& view_;
    const affinage::Table& table_;
    const Lineup& lineup_;
    const affinage::Forecast& forecast_;
    const LastTurn& lastTurn_;
};

} // namespace rr::app
