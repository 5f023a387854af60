#pragma once

#include "app/play/common/table_model.h"
#include "app/play/ring/exchange.h"
#include "app/play/ring/scorecard.h"
#include "app/play/ring/turn_order.h"
#include "engine/ring/forecast.h"

namespace rr::app {

/// Life and energy "after" are those that the move under the pointer would leave.
struct RingBoxer {
    Q_GADGET
    QML_VALUE_TYPE(ringBoxer)
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::TablePlayer, player)
    RR_FIELD(QString, look) ///< The drawing, in resources/art/boxers.
    RR_FIELD(int, wear)     ///< From 0, unmarked, to 3.
    RR_FIELD(bool, won)
    RR_FIELD(int, roundsWon)
    RR_FIELD(int, life)
    RR_FIELD(int, lifeAfter)
    RR_FIELD(int, mostLife)
    RR_FIELD(int, energy)
    RR_FIELD(int, energyAfter)
    RR_FIELD(int, mostEnergy)
    RR_FIELD(int, nextPunch)     ///< The bonus that waits for it.
    RR_FIELD(int, pointsForShow) ///< What the judges count this round, beyond the damage dealt.
    RR_FIELD(QStringList, known) ///< The ids of the cards that the viewer knows the other to hold.
    bool operator==(const RingBoxer&) const = default;
};

/// The punch that awaits its answer, if one is coming.
struct RingPunch {
    Q_GADGET
    QML_VALUE_TYPE(ringPunch)
    RR_FIELD(bool, coming)
    RR_FIELD(int, side) ///< The puncher's.
    RR_FIELD(QString, target)
    RR_FIELD(bool, atYou)
    RR_FIELD(QString, family)
    RR_FIELD(int, damage)
    RR_FIELD(QString, advice) ///< Only for the player who answers.
    bool operator==(const RingPunch&) const = default;
};

/// Ring's table.
class RingModel : public rr::app::TableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    Q_PROPERTY(rr::app::RowList* sides READ sides CONSTANT)
    Q_PROPERTY(rr::app::RowList* chain READ chain CONSTANT)
    Q_PROPERTY(rr::app::RowList* rounds READ rounds CONSTANT)
    /// The few that the card over the ring has room for.
    Q_PROPERTY(rr::app::RowList* latestRounds READ latestRounds CONSTANT)
    Q_PROPERTY(rr::app::RowList* turns READ turns CONSTANT)
    Q_PROPERTY(rr::app::RingNextTurn next MEMBER next_ NOTIFY changed)
    Q_PROPERTY(rr::app::RingBell bell MEMBER bell_ NOTIFY changed)
    Q_PROPERTY(bool hasRounds MEMBER hasRounds_ NOTIFY changed)
    Q_PROPERTY(int round MEMBER round_ NOTIFY changed)
    Q_PROPERTY(rr::app::RingPunch punch MEMBER punch_ NOTIFY punchChanged)
    Q_PROPERTY(bool knockedOut MEMBER knockedOut_ NOTIFY changed)
    Q_PROPERTY(bool canSpit MEMBER canSpit_ NOTIFY changed)
    Q_PROPERTY(bool spitEndsCombat MEMBER spitEndsCombat_ NOTIFY changed)
    Q_PROPERTY(bool spitHinted READ spitHinted NOTIFY changed)
    Q_PROPERTY(QString spitNote MEMBER spitNote_ NOTIFY changed)
    Q_PROPERTY(QString playText READ playText NOTIFY changed)

public:
    explicit RingModel(QObject* parent) : TableModel(parent) {}

    /// Spits the lifted card, or says why not.
    Q_INVOKABLE void spitSelected();
    /// Forecasts a spit in place of playing the lifted card.
    Q_INVOKABLE void previewSpit(bool shown);

    [[nodiscard]] RowList* sides() { return &sides_; }
    [[nodiscard]] RowList* chain() { return &chain_; }
    [[nodiscard]] RowList* rounds() { return &rounds_; }
    [[nodiscard]] RowList* latestRounds() { return &latestRounds_; }
    [[nodiscard]] RowList* turns() { return &turns_; }
    [[nodiscard]] bool spitHinted() const { return hint() && hint()->verb == Verb::Spit; }
    /// What playing the lifted card is called; empty if it cannot be played.
    [[nodiscard]] QString playText() const;
    [[nodiscard]] QString passNotice(const PlayerView& view) const override;

signals:
    void punchChanged();

private:
    void restart(const PlayerView& start) override;
    void track(const Event& event) override;
    Words present() override;
    void decorate(TableCard& row, CardIndex card) const override;
    std::optional<Warning> warningFor(const Option& option) override;
    [[nodiscard]] QString describe(const Option& option) const override;
    [[nodiscard]] RingBoxer boxerOn(int side) const;
    [[nodiscard]] RingPunch comingPunch() const;
    [[nodiscard]] Words words() const;
    [[nodiscard]] QList<TableNote> endNotes(const ring::Forecast& ending) const;
    [[nodiscard]] QString promptText() const;
    [[nodiscard]] QString spitText() const;
    [[nodiscard]] const Option* previewedOption() const;
    [[nodiscard]] const ring::Forecast& forecastFor(const Option& option) const;
    [[nodiscard]] const ring::Table& table() const { return view().table<ring::Table>(); }

    RowList sides_{RingBoxer{}, this};
    RowList chain_{RingLink{}, this};
    RowList rounds_{RingScore{}, this};
    RowList latestRounds_{RingScore{}, this};
    RowList turns_{RingTurn{}, this};
    RingExchange exchange_;
    RingScorecard scorecard_;
    mutable ForecastCache<ring::Forecast> forecasts_;
    bool previewsSpit_ = false;
    bool warnedOfCombat_ = false;

    bool hasRounds_ = true;
    int round_ = 1;
    RingNextTurn next_;
    RingBell bell_;
    RingPunch punch_;
    bool knockedOut_ = false;
    bool canSpit_ = false;
    bool spitEndsCombat_ = false;
    QString spitNote_;
};

} // namespace rr::app
