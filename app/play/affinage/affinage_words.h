#pragma once

#include "app/play/common/narrator.h"
#include "engine/affinage/cell_refusal.h"
#include "engine/affinage/forecast.h"

namespace rr::app {

/// Puts a position and its forecast into words. It must not outlive its arguments.
class AffinageWords {
    Q_DECLARE_TR_FUNCTIONS(AffinageWords)

public:
    AffinageWords(const PlayerView& view, const Lineup& lineup, const affinage::Forecast& forecast,
                  bool showsTime)
        : view_(view), table_(view.table<affinage::Table>()), lineup_(lineup), forecast_(forecast),
          showsTime_(showsTime) {}

    [[nodiscard]] QString describe(const Option& option) const;
    [[nodiscard]] QList<TableNote> forecastNotes() const;
    [[nodiscard]] QString fateText(const affinage::Fate& fate) const;
    /// For a screen reader.
    [[nodiscard]] QString cellText(Cell cell) const;
    [[nodiscard]] QStringList changesOf(Cell cell) const;
    [[nodiscard]] QString refusal(affinage::CellRefusal why) const;

private:
    const PlayerView& view_;
    const affinage::Table& table_;
    const Lineup& lineup_;
    const affinage::Forecast& forecast_;
    bool showsTime_;
};

} // namespace rr::app
