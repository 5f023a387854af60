#pragma once

#include "app/decks/deck_library.h"
#include "engine/lab/deck_test.h"

namespace rr::app {

/// A score, or a gain around zero, with its 95% interval.
struct LabEstimate {
    Q_GADGET
    QML_VALUE_TYPE(labEstimate)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(qreal, value)
    RR_FIELD(qreal, low)
    RR_FIELD(qreal, high)
    bool operator==(const LabEstimate&) const = default;
};

/// What the lab's latest test has found so far.
class LabReport : public rr::app::Model {
    Q_OBJECT
    QML_ANONYMOUS
    /// Named by its verdict. Blank until a match has been played.
    Q_PROPERTY(rr::app::LabEstimate total READ total NOTIFY changed)
    Q_PROPERTY(QString conditions READ conditions NOTIFY changed)
    /// Estimates by opponent, then by seat.
    Q_PROPERTY(rr::app::RowList* pairings READ pairings CONSTANT)
    /// Estimates of what drawing each card early adds to the score.
    Q_PROPERTY(rr::app::RowList* worths MEMBER worths_ CONSTANT)

public:
    struct Test {
        Deck deck;
        std::vector<db::SavedDeck> opponents;
        bool byPro = false;
        lab::DeckReport found{};
    };

    using Model::Model;

    [[nodiscard]] const Test& test() const { return test_; }
    void show(const Test& test);
    [[nodiscard]] LabEstimate total() const;
    [[nodiscard]] QString conditions() const;
    [[nodiscard]] RowList* pairings() const { return pairings_; }

signals:
    void changed();

private:
    void begin() override;
    void refresh();

    Test test_;
    RowList* pairings_ = new RowList(LabEstimate{}, this);
    RowList* worths_ = new RowList(LabEstimate{}, this);
};

} // namespace rr::app
