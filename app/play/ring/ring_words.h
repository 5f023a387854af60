#pragma once

#include "app/play/common/narrator.h"
#include "engine/ring/forecast.h"

namespace rr::app {

/// Puts Ring's moves and their forecasts into words. It must not outlive its view.
class RingWords {
    Q_DECLARE_TR_FUNCTIONS(RingWords)

public:
    explicit RingWords(const PlayerView& view) : view_(view), table_(view.table<ring::Table>()) {}

    [[nodiscard]] QString describe(const Option& option) const;
    /// Labels a card of the hand with what playing it would do.
    void decorate(TableCard& row, CardIndex card, const ring::Forecast& forecast) const;
    [[nodiscard]] QList<TableNote> moveNotes(const ring::Forecast& forecast) const;
    /// None in a bout without rounds.
    [[nodiscard]] QList<TableNote> roundNotes(const ring::Table& table) const;
    [[nodiscard]] QString answerAdvice(const ring::Forecast& taken) const;

private:
    [[nodiscard]] QList<TableNote> foeNotes(const ring::Forecast& forecast) const;
    [[nodiscard]] QList<TableNote> cardNotes(const ring::Forecast& forecast) const;
    [[nodiscard]] QList<TableNote> abilityNotes(const ring::Forecast& forecast) const;
    [[nodiscard]] bool knocksOutIfItLands(const ring::Forecast& forecast) const;

    const PlayerView& view_;
    const ring::Table& table_;
};

} // namespace rr::app
