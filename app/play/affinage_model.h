#pragma once

#include "app/play/affinage_forecast.h"
#include "app/play/table_model.h"

namespace rr::app {

/// Affinage's table. Cells cross to QML as spots: see Company.
class AffinageModel : public rr::app::TableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    Q_PROPERTY(rr::app::RowModel* troops READ troops CONSTANT)
    Q_PROPERTY(rr::app::RowModel* cells READ cells CONSTANT)
    Q_PROPERTY(rr::app::RowModel* marks READ marks CONSTANT)
    Q_PROPERTY(int turnStep READ turnStep NOTIFY changed)
    Q_PROPERTY(QString turnTitle READ turnTitle NOTIFY changed)
    Q_PROPERTY(int firstLitSpot READ firstLitSpot NOTIFY changed)
    Q_PROPERTY(bool showsTime READ showsTime WRITE setShowsTime NOTIFY changed)

public:
    explicit AffinageModel(QObject* parent = nullptr);

    /// A click on a cell, or a card dropped on it.
    Q_INVOKABLE void pickSpot(int spot);
    /// Forecasts the move that picking this cell would make; -1 for none.
    Q_INVOKABLE void previewSpot(int spot);
    /// {cardId, attack, defence, keywords, changes} of the troop there; empty if there is none.
    Q_INVOKABLE QVariantMap inspect(int spot) const;

    /// The nearest lit spot after this one (`by` 1) or before it (-1); -1 if there is none.
    Q_INVOKABLE int nextLitSpot(int spot, int by) const;

    [[nodiscard]] RowModel* troops() { return &troops_; }
    [[nodiscard]] RowModel* cells() { return &cells_; }
    [[nodiscard]] RowModel* marks() { return &marks_; }
    /// Which of a turn's seven steps is on, from 0.
    [[nodiscard]] int turnStep() const { return static_cast<int>(step_); }
    [[nodiscard]] QString turnTitle() const { return turnTitle_; }
    [[nodiscard]] int firstLitSpot() const { return nextLitSpot(-1, 1); }
    /// Whether the marks show the next time flow in place of the attack.
    [[nodiscard]] bool showsTime() const { return showsTime_; }
    void setShowsTime(bool shows);

    [[nodiscard]] bool isHalfChosen() const override;
    [[nodiscard]] bool deservesALook(const PlayerView& view) const override;
    [[nodiscard]] QString passNotice(const PlayerView& view) const override;

private:
    enum class TurnStep : std::uint8_t { Start, Time, Draw, Play, Chiefs, Attack, End };

    // affinage_model.cpp: following the match and choosing a move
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
    const AffinageForecast& forecastFor(const Option* option);
    [[nodiscard]] static affinage::CellMask cellsOf(const Option& option);
    [[nodiscard]] static bool isOnLane(const Option& option);

    // affinage_board.cpp: the rows that draw the board
    Words present() override;
    [[nodiscard]] RowModel::Row figuresOf(Seat seat) const override;
    /// Whether the choice at hand is for the troop on this cell.
    [[nodiscard]] bool isActing(Cell cell) const;
    [[nodiscard]] QList<RowModel::Row> troopRows() const;
    [[nodiscard]] QList<RowModel::Row> cellRows() const;
    [[nodiscard]] QList<RowModel::Row> markRows() const;

    // affinage_words.cpp
    [[nodiscard]] QString describe(const Option& option) const override;
    [[nodiscard]] Words words(bool previewing) const;
    [[nodiscard]] QString promptText() const;
    [[nodiscard]] std::vector<Note> forecastNotes() const;
    [[nodiscard]] QString fateText(const Fate& fate) const;
    [[nodiscard]] QString cellText(Cell cell) const;
    [[nodiscard]] QStringList changesOf(Cell cell) const;

    RowModel troops_;
    RowModel cells_;
    RowModel marks_;
    std::array<int, kMaxCells> troopKeys_{}; ///< 0 for an empty cell.
    int lastTroopKey_ = 0;
    TurnStep step_ = TurnStep::Play;
    QString turnTitle_;
    Cell firstCell_ = kNoCell; ///< The chief to move, or the first of a card's two targets.
    Cell previewCell_ = kNoCell;
    bool showsTime_ = false;
    std::map<std::string, AffinageForecast> forecasts_; ///< By move, for the decision at hand.
    AffinageForecast shown_;
};

} // namespace rr::app
