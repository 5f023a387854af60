#pragma once

#include "app/decks/deck_editor.h"

namespace rr::app {

struct DeckCard {
    Q_GADGET
    QML_VALUE_TYPE(deckCard)
    RR_FIELD(QString, key)
    RR_FIELD(QString, cardId) ///< Even of a card that the set lacks.
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(int, copies)
    RR_FIELD(bool, atFault)
    RR_FIELD(bool, locked)
    RR_FIELD(bool, maybe)      ///< It is on the maybeboard.
    RR_FIELD(QString, heading) ///< Of the group that this row starts, if it does.
    bool operator==(const DeckCard&) const = default;
};

/// An editor's deck as a list: a DeckCard for each different card, grouped and sorted as the user
/// last chose, and then the maybeboard.
class DeckOutline : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckEditor* editor READ editor WRITE setEditor NOTIFY arranged)
    Q_PROPERTY(Grouping grouping READ grouping WRITE setGrouping NOTIFY arranged)
    Q_PROPERTY(Order order READ order WRITE setOrder NOTIFY arranged)

public:
    /// The settings hold both by number, so new values go last.
    enum Grouping { Ungrouped, InKinds, InCosts };
    Q_ENUM(Grouping)
    enum Order { ByCost, ByName, ByCopies };
    Q_ENUM(Order)

    explicit DeckOutline(QObject* parent = nullptr);

    [[nodiscard]] DeckEditor* editor() const { return editor_; }
    void setEditor(DeckEditor* editor);
    [[nodiscard]] Grouping grouping() const;
    void setGrouping(Grouping grouping);
    [[nodiscard]] Order order() const;
    void setOrder(Order order);

    /// While held, the rows keep their order and none goes, so that none takes another's place.
    Q_INVOKABLE void holdRows(bool holds);

signals:
    void arranged();

private:
    /// The group's place, and its name.
    [[nodiscard]] std::pair<int, QString> groupOf(const DeckCard& row) const;
    [[nodiscard]] QList<DeckCard> rowsOf(CardCounts cards, bool maybe) const;
    void putInOrder(QList<DeckCard>& rows) const;
    void refresh();

    QPointer<DeckEditor> editor_;
    bool holdsRows_ = false;
};

} // namespace rr::app
