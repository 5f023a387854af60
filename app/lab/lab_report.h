#pragma once

#include "app/base/row_list.h"
#include "engine/lab/stored_results.h"

namespace rr::app {

/// A win rate, or a gain around zero.
struct LabFigure {
    Q_GADGET
    QML_VALUE_TYPE(labFigure)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(qreal, value)
    /// 1 if it is surely above even, -1 if surely below, and 0 if chance could explain it.
    RR_FIELD(int, lean)
    bool operator==(const LabFigure&) const = default;
};

int leanOf(const std::array<double, 2>& interval, double even);

/// What a test has found so far.
class LabReport : public rr::app::Model {
    Q_OBJECT
    QML_ANONYMOUS
    /// Named by its verdict. Blank until a match has been played.
    Q_PROPERTY(rr::app::LabFigure total READ total NOTIFY changed)
    Q_PROPERTY(QString conditions READ conditions NOTIFY changed)
    /// Win rates by opponent, then by seat.
    Q_PROPERTY(rr::app::RowList* pairings READ pairings CONSTANT)
    /// What drawing each card early adds to the win rate.
    Q_PROPERTY(rr::app::RowList* worths MEMBER worths_ CONSTANT)

public:
    using Test = lab::Trial<lab::DeckReport>;

    using Model::Model;

    [[nodiscard]] const Deck& deck() const { return deck_; }
    void show(const Deck& deck, const Test& test);
    [[nodiscard]] LabFigure total() const;
    [[nodiscard]] QString conditions() const;
    [[nodiscard]] RowList* pairings() const { return pairings_; }

signals:
    void changed();

private:
    void begin() override;
    void refresh();

    Deck deck_;
    Test test_;
    RowList* pairings_ = new RowList(LabFigure{}, this);
    RowList* worths_ = new RowList(LabFigure{}, this);
};

} // namespace rr::app
