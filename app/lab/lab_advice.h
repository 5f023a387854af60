#pragma once

#include "app/lab/lab_conditions.h"

namespace rr::app {

struct LabSwap {
    Q_GADGET
    QML_VALUE_TYPE(labSwap)
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::CardData, leaving)
    RR_FIELD(rr::app::CardData, coming) ///< Not valid if the deck only gets smaller.
    RR_FIELD(int, copies)
    RR_FIELD(qreal, gain)
    RR_FIELD(QString, reason)
    bool operator==(const LabSwap&) const = default;
};

/// The swaps on offer for the editor's deck, a LabSwap for each. They are stored, and come back
/// whenever the deck has the same cards and locks, under the same conditions.
class LabAdvice : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A DeckLab makes it")
    Q_PROPERTY(rr::app::LabSwap first READ first NOTIFY changed)
    /// Of all the swaps together.
    Q_PROPERTY(qreal gain READ gain NOTIFY changed)
    /// Whether the lab looked at this very deck, and found nothing better.
    Q_PROPERTY(bool finished READ finished NOTIFY changed)
    /// What to say when there is no swap to show.
    Q_PROPERTY(QString words READ words NOTIFY changed)

public:
    LabAdvice(LabConditions* conditions, QObject* parent);

    void follow(DeckEditor* editor);
    [[nodiscard]] LabSwap first() const { return rowAt<LabSwap>(0); }
    [[nodiscard]] qreal gain() const;
    [[nodiscard]] bool finished() const { return outcome_ == Outcome::Finished; }
    [[nodiscard]] QString words() const;

    /// What the lab found for the deck as it is now.
    void offer(const std::vector<lab::Swap>& swaps);
    /// Gives the deck these cards, and says which are new.
    void fillDeck(const CardCounts& cards);

    Q_INVOKABLE void make(int row);
    /// As one step to undo.
    Q_INVOKABLE void makeAll();
    /// Locks the card that this swap would take out.
    Q_INVOKABLE void keep(int row);

signals:
    void changed();
    /// The cards, their locks or the conditions changed, so work on the old ones is in vain.
    void outdated();

private:
    enum class Outcome : std::uint8_t { None, Finished, AllSettled, Completed };

    void followDeck();
    /// After `edit`, these swaps are still on offer.
    void carryOn(const std::vector<lab::Swap>& left, const std::function<void()>& edit);
    void show(const std::vector<lab::Swap>& swaps, Outcome outcome);
    void store();
    void refresh();

    LabConditions* conditions_;
    QPointer<DeckEditor> editor_;
    std::string topic_;
    std::string subject_;
    std::vector<lab::Swap> swaps_;
    Outcome outcome_ = Outcome::None;
    CardCounts beforeCompleting_;
    bool isEditing_ = false;
};

} // namespace rr::app
