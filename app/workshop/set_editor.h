#pragma once

#include "app/base/card_data.h"
#include "app/base/game.h"
#include "app/base/row_model.h"

namespace rr::db {
struct CustomSet;
}

namespace rr::app {

/// Edits a game's active card set. The first edit of a built-in set makes a copy.
class SetEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool builtIn READ builtIn NOTIFY changed)
    /// Its version and origin, in words.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    /// Roles: key, card, change ("", "changed" or "new").
    Q_PROPERTY(rr::app::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(QString cardId READ cardId WRITE setCardId NOTIFY changed)
    Q_PROPERTY(rr::app::CardData card READ card NOTIFY changed)
    /// See field_rows.h.
    Q_PROPERTY(rr::app::RowModel* cardFields READ cardFields CONSTANT)
    Q_PROPERTY(rr::app::RowModel* houseFields READ houseFields CONSTANT)
    /// The names of our pictures, after those of the user's that the set has.
    Q_PROPERTY(QStringList arts READ arts NOTIFY changed)
    /// Why the last edit was refused, or else what it did to other cards.
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note_ NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// [{value, text}], the latest first, once listVersions has answered.
    Q_PROPERTY(QVariantList versions MEMBER versionOptions_ NOTIFY versionsListed)

public:
    explicit SetEditor(QObject* parent = nullptr);
    ~SetEditor() override;

    [[nodiscard]] const CardSetPtr& set() const;
    [[nodiscard]] Game::Id game() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool builtIn() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] RowModel* cards() { return &cards_; }
    [[nodiscard]] QString cardId() const { return QString::fromStdString(cardId_); }
    [[nodiscard]] CardData card() const { return {set(), cardId_}; }
    [[nodiscard]] RowModel* cardFields() { return &cardFields_; }
    [[nodiscard]] RowModel* houseFields() { return &houseFields_; }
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
    void versionsListed();

private:
    static constexpr std::size_t kPast = 0;
    static constexpr std::size_t kFuture = 1;
    struct Moment {
        CardSetPtr set;
        std::string cardId;
    };

    /// Edits in a row with the same `subject` are undone as one. False if it was refused.
    bool edit(const QString& subject, const std::function<CardSetPtr()>& change);
    void noteRefitting(const CardSet& before);
    void travel(std::size_t direction);
    void startAfresh();
    void refresh();

    GameId game_ = GameId::Affinage;
    std::string cardId_;
    RowModel cards_{{"card", "change"}, this};
    RowModel cardFields_{{"field"}, this};
    RowModel houseFields_{{"field"}, this};
    QString problem_;
    QString note_;
    QString lastSubject_;
    std::array<std::vector<Moment>, 2> undone_;
    std::vector<int> versions_;
    QVariantList versionOptions_;
};

} // namespace rr::app
