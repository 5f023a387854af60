#pragma once

#include "app/base/card_data.h"
#include "app/base/row_list.h"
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
    bool operator==(const SetCardRow&) const = default;
};

/// Edits a game's active card set. The first edit of a built-in set makes a copy.
class SetEditor : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY gameChanged)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool builtIn READ builtIn NOTIFY changed)
    /// Its version and origin, in words.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    /// Of SetCardRow.
    Q_PROPERTY(rr::app::RowList* cards READ cards CONSTANT)
    Q_PROPERTY(QString cardId READ cardId WRITE setCardId NOTIFY changed)
    Q_PROPERTY(rr::app::CardData card READ card NOTIFY changed)
    /// Of FormRow.
    Q_PROPERTY(rr::app::RowList* cardFields READ cardFields CONSTANT)
    Q_PROPERTY(rr::app::RowList* houseFields READ houseFields CONSTANT)
    /// The names of our pictures, after those of the user's that the set has.
    Q_PROPERTY(QStringList arts READ arts NOTIFY changed)
    /// Why the last edit was refused, or else what it did to other cards.
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note_ NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The latest first, once listVersions has answered.
    Q_PROPERTY(QList<rr::app::ChoiceOption> versions MEMBER versionOptions_ NOTIFY versionsListed)

public:
    using Model::Model;
    ~SetEditor() override;

    [[nodiscard]] const db::CustomSet& active() const;
    [[nodiscard]] const CardSetPtr& set() const;
    [[nodiscard]] Game::Id game() const { return Game::of(game_); }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool builtIn() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] RowList* cards() { return &cards_; }
    [[nodiscard]] QString cardId() const { return QString::fromStdString(cardId_); }
    [[nodiscard]] CardData card() const { return {set(), cardId_}; }
    [[nodiscard]] RowList* cardFields() { return &cardFields_; }
    [[nodiscard]] RowList* houseFields() { return &houseFields_; }
    [[nodiscard]] QStringList arts() const;
    [[nodiscard]] bool canUndo() const { return !undone_[kPast].empty(); }
    [[nodiscard]] bool canRedo() const { return !undone_[kFuture].empty(); }
    void setGame(Game::Id game);
    void setCardId(const QString& id);

    Q_INVOKABLE void setCardValue(const QString& key, const QVariant& value);
    Q_INVOKABLE void setHouseValue(const QString& key, const QVariant& value);
    Q_INVOKABLE void addCard(const QString& name, bool likeCurrent);
    Q_INVOKABLE void removeCard();
    /// Reads and shrinks the picture in the background.
    Q_INVOKABLE void usePicture(const QUrl& file);
    Q_INVOKABLE void undo() { travel(kPast); }
    Q_INVOKABLE void redo() { travel(kFuture); }

    Q_INVOKABLE void copySet(const QString& name);
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void removeSet();
    Q_INVOKABLE void listVersions();
    /// Makes a new version with the cards and rules of that entry of `versions`.
    Q_INVOKABLE void restore(int place);
    /// A new version of the active set, as an edit that can be undone.
    void replaceWith(const db::CustomSet& replacement);

signals:
    void changed();
    void gameChanged();
    void versionsListed();

private:
    static constexpr std::size_t kPast = 0;
    static constexpr std::size_t kFuture = 1;
    struct Moment {
        CardSetPtr set;
        std::string cardId;
    };

    void begin() override;
    /// Edits in a row with the same `subject` are undone as one. False if it was refused.
    bool edit(const QString& subject, const std::function<CardSetPtr()>& change);
    void noteRefitting(const CardSet& before);
    void travel(std::size_t direction);
    void forgetLastEdit();
    void startAfresh();
    void refresh();

    GameId game_ = GameId::Affinage;
    std::string cardId_;
    RowList cards_{SetCardRow(), this};
    RowList cardFields_{FormRow(), this};
    RowList houseFields_{FormRow(), this};
    QString problem_;
    QString note_;
    QString lastSubject_;
    std::array<std::vector<Moment>, 2> undone_;
    std::vector<int> versions_;
    QList<ChoiceOption> versionOptions_;
};

} // namespace rr::app
