#pragma once

#include "app/workshop/set_editor.h"

namespace rr::app {

/// A position made by hand from the editor's cards. Each game's is remembered.
class Sandbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ WRITE setEditor NOTIFY changed REQUIRED)
    /// For each seat: {hand, deck, discard: [cardData], numbers: [field], board: {cell: {card,
    /// attack, defence, fields}}}. `deck` holds only the cards that were put on top.
    Q_PROPERTY(QVariantList sides MEMBER shownSides_ NOTIFY changed)
    /// Why the position cannot be played, or a slip that would end it at once.
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY changed)
    Q_PROPERTY(bool playable MEMBER playable_ NOTIFY changed)

public:
    using QObject::QObject;

    void setEditor(SetEditor* editor);

    /// `pile` is "hand", "deck" or "discard".
    Q_INVOKABLE void add(int seat, const QString& pile, const QString& id);
    Q_INVOKABLE void take(int seat, const QString& pile, int place);
    /// An empty id clears the cell.
    Q_INVOKABLE void place(int seat, const QString& cell, const QString& id);
    Q_INVOKABLE void setTroopValue(int seat, const QString& cell, const QString& key,
                                   const QVariant& value);
    Q_INVOKABLE void setNumber(int seat, const QString& key, int value);
    Q_INVOKABLE void reset();
    /// As JSON, with a new seed and a shuffled standard deck under each deck's top.
    Q_INVOKABLE QString position(int active) const;

signals:
    void changed();

private:
    struct Side {
        QMap<QString, QStringList> piles;
        QMap<QString, QVariantMap> board;
        QVariantMap numbers;
    };

    [[nodiscard]] Side openingSide() const;
    /// Without the cards that the set no longer has, and within the set's numbers.
    [[nodiscard]] Side fitted(const Side& side) const;
    [[nodiscard]] QVariantMap shown(const Side& side) const;
    static QVariantMap written(const Side& side);
    void load();
    void store();
    void refresh();

    SetEditor* editor_ = nullptr;
    CardSetPtr set_;
    std::array<Side, 2> sides_;
    QVariantList shownSides_;
    QString warning_;
    bool playable_ = false;
};

} // namespace rr::app
