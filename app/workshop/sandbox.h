#pragma once

#include "app/play/table_request.h"
#include "app/workshop/set_editor.h"

namespace rr::app {

/// Its card is not valid for an empty cell.
struct SandboxTroop {
    Q_GADGET
    QML_VALUE_TYPE(sandboxTroop)
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(int, attack)
    RR_FIELD(int, defence)
    RR_FIELD(QList<rr::app::FormRow>, fields)
    bool operator==(const SandboxTroop&) const = default;
};

struct SandboxPlayer {
    Q_GADGET
    QML_VALUE_TYPE(sandboxPlayer)
    RR_FIELD(QList<rr::app::CardData>, hand)
    RR_FIELD(QList<rr::app::CardData>, deck)
    RR_FIELD(QList<rr::app::CardData>, discard)
    RR_FIELD(QList<rr::app::CardData>, powers)
    RR_FIELD(QList<rr::app::FormRow>, numbers)
    QMap<QString, SandboxTroop> board{};

    Q_INVOKABLE rr::app::SandboxTroop troopOn(const QString& cell) const { return board[cell]; }
    bool operator==(const SandboxPlayer&) const = default;
};

/// A position made by hand from the editor's cards. Each game's is remembered.
class Sandbox : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        rr::app::SetEditor* editor MEMBER editor_ WRITE setEditor NOTIFY editorChanged REQUIRED)
    Q_PROPERTY(QList<rr::app::SandboxPlayer> sides MEMBER shownSides_ NOTIFY changed)
    /// Why the position cannot be played, or a slip that would end it at once.
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY changed)
    Q_PROPERTY(bool playable MEMBER playable_ NOTIFY changed)
    /// The set has cards that lie face up beside a player.
    Q_PROPERTY(bool hasPowers READ hasPowers NOTIFY changed)
    /// The opponent that stands for playing both sides.
    Q_PROPERTY(QString byHand READ byHand CONSTANT)

public:
    /// Of the deck, only the cards that were put on top.
    enum Pile { Hand, Deck, Discard, Powers };
    Q_ENUM(Pile)

    using Model::Model;

    [[nodiscard]] bool hasPowers() const;
    static QString byHand();
    void setEditor(SetEditor* editor);

    /// These two tell the user why, if the card cannot go there.
    Q_INVOKABLE void add(int seat, Pile pile, const QString& id);
    Q_INVOKABLE void place(int seat, const QString& cell, const QString& id);
    Q_INVOKABLE void take(int seat, Pile pile, int place);
    Q_INVOKABLE void clear(int seat, const QString& cell);
    Q_INVOKABLE void setTroopValue(int seat, const QString& cell, const QString& key,
                                   const QVariant& value);
    Q_INVOKABLE void setNumber(int seat, const QString& key, int value);
    Q_INVOKABLE void reset();
    /// `opponent` is a Seating's player.
    Q_INVOKABLE rr::app::TableRequest request(int active, const QString& opponent) const;

signals:
    void editorChanged();
    void changed();

private:
    /// In the terms of a position's JSON, as it is also stored among the settings.
    struct Side {
        std::array<QStringList, 4> piles;
        QMap<QString, QVariantMap> board;
        QVariantMap numbers;
    };

    /// As JSON, with a new seed and a shuffled standard deck under each deck's top.
    [[nodiscard]] std::string position(int active) const;
    [[nodiscard]] Side openingSide() const;
    /// Without the cards that the set no longer has, and within the set's numbers.
    [[nodiscard]] Side fitted(const Side& side) const;
    [[nodiscard]] SandboxPlayer shown(const Side& side) const;
    /// Why the card cannot lie there; empty if it can. With no pile, on the board.
    [[nodiscard]] QString objectionTo(const QString& id, std::optional<Pile> pile) const;
    static QVariantMap written(const Side& side);
    void load();
    void store();
    void refresh();

    SetEditor* editor_ = nullptr;
    CardSetPtr set_;
    std::array<Side, 2> sides_;
    QList<SandboxPlayer> shownSides_;
    QString warning_;
    bool playable_ = false;
};

} // namespace rr::app
