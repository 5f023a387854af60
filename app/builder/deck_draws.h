#pragma once

#include "app/base/choice_option.h"
#include "app/decks/deck_editor.h"

namespace rr::app {

struct DrawOdds {
    Q_GADGET
    QML_VALUE_TYPE(drawOdds)
    RR_FIELD(QString, key) ///< A card's id, or a group's name with a colon in it.
    RR_FIELD(QString, name)
    RR_FIELD(bool, group)
    RR_FIELD(int, copies)
    RR_FIELD(QList<double>, chances) ///< Of having drawn it, for each of DeckDraws::turns.
    bool operator==(const DrawOdds&) const = default;
};

/// How well a deck answers a family of punches.
struct DrawCover {
    Q_GADGET
    QML_VALUE_TYPE(drawCover)
    RR_FIELD(QString, family)
    RR_FIELD(int, answers)
    RR_FIELD(qreal, chance) ///< Of an answer in the opening hand.
    bool operator==(const DrawCover&) const = default;
};

/// What an editor's deck deals, kept up with each edit: DrawOdds for each group of its cards,
/// such as its mines, then for each card.
class DeckDraws : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckEditor* editor READ editor WRITE setEditor NOTIFY deckChanged)
    /// The player's own turns; 0 is the opening hand.
    Q_PROPERTY(QList<int> turns READ turns CONSTANT)
    /// Card ids: the starting chiefs and a sample hand, then the cards drawn after it.
    Q_PROPERTY(QStringList hand READ hand NOTIFY handChanged)
    Q_PROPERTY(bool canDraw READ canDraw NOTIFY handChanged)
    Q_PROPERTY(QList<rr::app::DrawCover> covers READ covers NOTIFY deckChanged)
    Q_PROPERTY(int emptyOnTurn READ emptyOnTurn NOTIFY deckChanged)
    Q_PROPERTY(QList<rr::app::ChoiceOption> subjects READ subjects NOTIFY deckChanged)
    /// Keys of rows. The first row stands in for a subject that the deck lacks.
    Q_PROPERTY(QString subjectId MEMBER subjectId_ NOTIFY subjectChanged)
    Q_PROPERTY(QString partnerId MEMBER partnerId_ NOTIFY subjectChanged)
    Q_PROPERTY(rr::app::DrawOdds subject READ subject NOTIFY subjectChanged)
    /// Of having drawn the subject and, if the deck has one, its partner too.
    Q_PROPERTY(QList<double> chances READ chances NOTIFY subjectChanged)

public:
    explicit DeckDraws(QObject* parent = nullptr);

    [[nodiscard]] DeckEditor* editor() const { return editor_; }
    void setEditor(DeckEditor* editor);
    [[nodiscard]] static QList<int> turns() { return {0, 1, 2, 3, 5, 7, 9}; }
    [[nodiscard]] QStringList hand() const;
    [[nodiscard]] bool canDraw() const;
    [[nodiscard]] QList<DrawCover> covers() const;
    [[nodiscard]] int emptyOnTurn() const;
    [[nodiscard]] QList<ChoiceOption> subjects() const;
    [[nodiscard]] QList<double> chances() const;
    [[nodiscard]] DrawOdds subject() const {
        return rowAt<DrawOdds>(std::max(0, indexOf(subjectId_)));
    }

    Q_INVOKABLE void dealAgain();
    Q_INVOKABLE void draw();

signals:
    void deckChanged();
    void handChanged();
    void subjectChanged();

private:
    [[nodiscard]] const CardSetPtr& set() const;
    void listOdds();
    void refresh();

    QPointer<DeckEditor> editor_;
    Deck deck_;
    QString subjectId_;
    QString partnerId_;
    std::map<QString, CardCounts> members_; ///< By row: the cards that its odds are about.
    CardIds shuffled_;
    int turn_ = 0;
};

} // namespace rr::app
