#pragma once

#include "app/play/affinage/cellar_rows.h"
#include "app/play/common/table_model.h"

namespace rr::app {

/// Affinage's table. Cells cross to QML as spots: see Lineup.
class AffinageModel : public rr::app::TableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    Q_PROPERTY(rr::app::RowList* sides READ sides CONSTANT)
    Q_PROPERTY(rr::app::RowList* troops READ troops CONSTANT)
    Q_PROPERTY(rr::app::RowList* cells READ cells CONSTANT)
    Q_PROPERTY(rr::app::RowList* marks READ marks CONSTANT)
    Q_PROPERTY(rr::app::RowList* losses READ losses CONSTANT)
    Q_PROPERTY(int turnStep READ turnStep NOTIFY changed)
    Q_PROPERTY(QString turnTitle READ turnTitle NOTIFY changed)
    Q_PROPERTY(int firstLitSpot READ firstLitSpot NOTIFY changed)
    Q_PROPERTY(bool showsTime READ showsTime WRITE setShowsTime NOTIFY changed)

public:
    explicit AffinageModel(QObject* parent) : TableModel(parent) {}

    /// A click on a cell, or a card dropped on it.
    Q_INVOKABLE void pickSpot(int spot);
    /// Takes hold of the chief there, to drop it with pickSpot.
    Q_INVOKABLE void pickUp(int spot);
    /// Forecasts the move that picking this cell would make; -1 for none.
    Q_INVOKABLE void previewSpot(int spot);
    /// The troop there, if any.
    Q_INVOKABLE rr::app::TableCloseUp inspect(int spot) const;

    /// The nearest lit spot after this one (`by` 1) or before it (-1); -1 if there is none.
    Q_INVOKABLE int nextLitSpot(int spot, int by) const;

    [[nodiscard]] RowList* sides() { return &sides_; }
    [[nodiscard]] RowList* troops() { return &troops_; }
    [[nodiscard]] RowList* cells() { return &cells_; }
    [[nodiscard]] RowList* marks() { return &marks_; }
    [[nodiscard]] RowList* losses() { return &losses_; }
    /// Which step of the turn is on, from 0; -1 before the first turn.
    [[nodiscard]] int turnStep() const { return static_cast<int>(step_); }
    [[nodiscard]] QString turnTitle() const { return turnTitle_; }
    [[nodiscard]] int firstLitSpot() const { return nextLitSpot(-1, 1); }
    /// Whether the marks show the next time flow in place of the attack.
    [[nodiscard]] bool showsTime() const { return showsTime_; }
    void setShowsTime(bool shows);

    [[nodiscard]] bool isHalfChosen() const override;
    [[nodiscard]] std::optional<Move> formality(const PlayerView& view) const override;

private:
    enum class TurnStep : std::int8_t { None = -1, Time, Draw, Play, Chiefs, Attack };

    void restart(const PlayerView& start) override;
    void track(const Event& event) override;
    void forgetChoice() override;
    std::optional<Warning> warningFor(const Option& option) override;
    [[nodiscard]] const affinage::Table& table() const { return view().table<affinage::Table>(); }
    [[nodiscard]] bool isCandidate(const Option& option) const;
    [[nodiscard]] affinage::CellMask litCells() const;
    /// The option that picking the cell completes.
    [[nodiscard]] const Option* optionAt(Cell cell) const;
    void refuseCell(Cell cell);
    const affinage::Forecast& forecastFor(const Option* option);
    [[nodiscard]] affinage::CellMask cellsOf(const Option& option) const override;
    [[nodiscard]] affinage::CellMask movableChiefs() const;
    [[nodiscard]] bool canPlayACard() const;
    Words present() override;
    [[nodiscard]] CellarPicture picture() const;
    [[nodiscard]] CellarSide sideRow(int side) const;
    [[nodiscard]] QString describe(const Option& option) const override;
    [[nodiscard]] Words words(bool previewing) const;
    [[nodiscard]] QString promptText() const;

    RowList sides_{CellarSide{}, this};
    RowList troops_{CellarTroop{}, this};
    RowList cells_{CellarCell{}, this};
    RowList marks_{CellarMark{}, this};
    RowList losses_{CellarLoss{}, this};
    LastTurn lastTurn_;
    bool playedACard_ = false;               ///< In this turn.
    std::array<int, kMaxCells> troopKeys_{}; ///< 0 for an empty cell.
    int lastTroopKey_ = 0;
    TurnStep step_ = TurnStep::Play;
    QString turnTitle_;
    Cell firstCell_ = kNoCell; ///< The chief to move, or the first of a card's two targets.
    Cell previewCell_ = kNoCell;
    bool showsTime_ = false;
    ForecastCache<affinage::Forecast> forecasts_;
    affinage::Forecast shown_;
};

} // namespace rr::app
