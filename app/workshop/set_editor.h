#pragma once

#include "app/base/card_data.h"
#include "app/base/row_list.h"
#include "app/decks/deck_library.h"
#include "app/workshop/card_mark.h"
#include "app/workshop/form_row.h"

namespace rr::db {
struct CustomSet;
}

namespace rr::app {

struct SetCardRow {
    Q_GADGET
    QML_VALUE_TYPE(setCardRow)
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(rr::app::CardMark::CardChange, change)
    RR_FIELD(bool, paper)
    RR_FIELD(bool, flagged)
    bool operator==(const SetCardRow&) const = default;
};

/// Edits one of a game's card sets, which need not be the one that the game is played with. The
/// first edit of a built-in set makes a copy.
class SetEditor : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY gameChanged)
    /// One of the options of CardSets.games. Each game's is remembered.
    Q_PROPERTY(QString setId READ setId WRITE open NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// What a copy of it would be called.
    Q_PROPERTY(QString nameOfCopy READ nameOfCopy NOTIFY changed)
    Q_PROPERTY(bool builtIn READ builtIn NOTIFY changed)
    /// The rest of the app plays the game with this set.
    Q_PROPERTY(bool inUse READ inUse NOTIFY changed)
    /// Its version and origin, in words.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    /// A query of the gallery's, which narrows `cards`.
    Q_PROPERTY(QString search MEMBER search_ WRITE setSearch NOTIFY changed)
    /// Of SetCardRow.
    Q_PROPERTY(rr::app::RowList* cards READ cards CONSTANT)
    Q_PROPERTY(QString cardId READ cardId WRITE setCardId NOTIFY changed)
    /// The card's row; -1 if the search leaves it out.
    Q_PROPERTY(int place READ place NOTIFY changed)
    Q_PROPERTY(rr::app::CardData card READ card NOTIFY changed)
    /// What makes no sense on the card, in sentences.
    Q_PROPERTY(QString warnings READ warnings NOTIFY changed)
    /// Of FormRow.
    Q_PROPERTY(rr::app::RowList* cardFields READ cardFields CONSTANT)
    Q_PROPERTY(rr::app::RowList* houseFields READ houseFields CONSTANT)
    /// The option of the field "school" that asks for a new one.
    Q_PROPERTY(QString newSchoolOption READ newSchoolOption CONSTANT)
    /// Of ClauseRow.
    Q_PROPERTY(rr::app::RowList* clauses READ clauses CONSTANT)
    /// The names of our pictures, after those of the user's that the set has.
    Q_PROPERTY(QStringList arts READ arts NOTIFY changed)
    /// Why the last edit was refused, or else what more it did.
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note_ NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    using Model::Model;
    ~SetEditor() override;

    [[nodiscard]] const db::CustomSet& edited() const;
    [[nodiscard]] const CardSetPtr& set() const;
    [[nodiscard]] Game::Id game() const { return Game::of(game_); }
    [[nodiscard]] QString setId() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString nameOfCopy() const;
    [[nodiscard]] bool builtIn() const;
    [[nodiscard]] bool inUse() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] RowList* cards() { return &cards_; }
    [[nodiscard]] QString cardId() const { return QString::fromStdString(cardId_); }
    [[nodiscard]] int place() const { return cards_.indexOf(cardId()); }
    [[nodiscard]] CardData card() const { return {set(), cardId_}; }
    [[nodiscard]] QString warnings() const;
    [[nodiscard]] RowList* cardFields() { return &cardFields_; }
    [[nodiscard]] RowList* houseFields() { return &houseFields_; }
    [[nodiscard]] RowList* clauses() { return &clauses_; }
    static QString newSchoolOption() { return "+"; }
    [[nodiscard]] QStringList arts() const;
    [[nodiscard]] bool canUndo() const { return !undo_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redo_.empty(); }
    void setGame(Game::Id game);
    void open(const QString& id);
    void setSearch(const QString& query);
    void setCardId(const QString& id);

    Q_INVOKABLE void setCardValue(const QString& key, const QVariant& value);
    Q_INVOKABLE void setHouseValue(const QString& key, const QVariant& value);
    Q_INVOKABLE void addCard(const QString& name, bool likeCurrent);
    Q_INVOKABLE void removeCard();
    Q_INVOKABLE void undo() { travel(undo_, redo_); }
    Q_INVOKABLE void redo() { travel(redo_, undo_); }
    /// Edits in a row with the same `subject` are undone as one. False if it was refused.
    bool edit(const QString& subject, const std::function<CardSetPtr()>& change,
              const QString& cardKey = {});

    Q_INVOKABLE void copySet(const QString& name);
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void removeSet();
    /// Has the rest of the app play the game with this set.
    Q_INVOKABLE void use();
    /// A new version of the set, as an edit that can be undone.
    void replaceWith(const db::CustomSet& replacement);
    /// So that it lists and judges its decks by the set as it is being edited.
    Q_INVOKABLE void lendCardsTo(rr::app::DeckLibrary* library) const { library->keepTo(set()); }

signals:
    void changed();
    void gameChanged();

private:
    struct Moment {
        CardSetPtr set;
        std::string cardId;
    };

    void begin() override;
    [[nodiscard]] QString settingOfSet() const;
    void rememberSet(const QString& id);
    void makeCopy(const QString& name);
    void travel(std::vector<Moment>& from, std::vector<Moment>& to);
    void forgetLastEdit();
    void resetEditing();
    void listCards();
    void refresh();

    GameId game_ = GameId::Affinage;
    std::string cardId_;
    QString search_;
    RowList cards_{SetCardRow(), this};
    RowList cardFields_{FormRow(), this};
    RowList houseFields_{FormRow(), this};
    RowList clauses_{ClauseRow(), this};
    QString problem_;
    QString note_;
    QString lastSubject_;
    std::vector<Moment> undo_;
    std::vector<Moment> redo_;
};

} // namespace rr::app
