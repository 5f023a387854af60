#pragma once

#include "app/builder/deck_editor.h"

namespace rr::app {

/// What an editor's deck deals, kept up with each edit. A row for each of its cards. Roles: key
/// (the card's id), card, copies, chances (of having drawn it, for each of `turns`).
class DeckDraws : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckEditor* editor READ editor WRITE setEditor NOTIFY changed)
    /// The player's own turns; 0 is the opening hand.
    Q_PROPERTY(QVariantList turns READ turns CONSTANT)
    /// Card ids: a sample hand, then the cards drawn after it.
    Q_PROPERTY(QStringList hand READ hand NOTIFY changed)
    Q_PROPERTY(bool canDraw READ canDraw NOTIFY changed)
    /// [{family, answers, chance}], the chance being that of an answer in the opening hand.
    Q_PROPERTY(QVariantList covers READ covers NOTIFY changed)
    Q_PROPERTY(int emptyOnTurn READ emptyOnTurn NOTIFY changed)

public:
    explicit DeckDraws(QObject* parent = nullptr);

    [[nodiscard]] DeckEditor* editor() const { return editor_; }
    void setEditor(DeckEditor* editor);
    [[nodiscard]] static QVariantList turns() { return {0, 1, 2, 3, 5, 7, 9}; }
    [[nodiscard]] QStringList hand() const;
    [[nodiscard]] bool canDraw() const;
    [[nodiscard]] QVariantList covers() const;
    [[nodiscard]] int emptyOnTurn() const;

    Q_INVOKABLE void dealAgain();
    Q_INVOKABLE void draw();

signals:
    void changed();

private:
    [[nodiscard]] const CardSetPtr& set() const;
    void refresh();

    QPointer<DeckEditor> editor_;
    Deck deck_;
    CardIds shuffled_;
    int turn_ = 0;
};

} // namespace rr::app
