#pragma once

#include "app/base/game.h"
#include "app/base/job.h"
#include "app/decks/deck_library.h"
#include "app/play/table_request.h"

namespace rr::app {

/// The choices before a match, each remembered for its game as soon as it is made.
class MatchSetup : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckLibrary* decks READ decks CONSTANT)
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY changed)
    /// The levels, weakest first, and last a second player on this screen.
    Q_PROPERTY(QStringList opponents READ opponents CONSTANT)
    Q_PROPERTY(QString opponent READ opponent WRITE setOpponent NOTIFY changed)
    Q_PROPERTY(bool againstFriend READ againstFriend NOTIFY changed)
    Q_PROPERTY(Starter first READ first WRITE setFirst NOTIFY changed)
    /// Keys of the library, empty until it is read. The user's is offeredDeck. The opponent's, if
    /// it is gone, not legal or never chosen, is a built-in deck of like strength.
    Q_PROPERTY(QString myDeck READ myDeck WRITE setMyDeck NOTIFY pairingChanged)
    Q_PROPERTY(QString foeDeck READ foeDeck WRITE setFoeDeck NOTIFY pairingChanged)
    /// How the two decks compare, in words; empty until that is known.
    Q_PROPERTY(QString pairing READ pairing NOTIFY pairingChanged)
    Q_PROPERTY(bool uneven READ uneven NOTIFY pairingChanged)
    Q_PROPERTY(bool canEvenUp READ canEvenUp NOTIFY pairingChanged)
    Q_PROPERTY(bool settled READ settled NOTIFY pairingChanged)
    /// For two players; may be empty.
    Q_PROPERTY(QString myName READ myName WRITE setMyName NOTIFY changed)
    Q_PROPERTY(QString foeName READ foeName WRITE setFoeName NOTIFY changed)

public:
    enum Starter { Me, Foe, Coin };
    Q_ENUM(Starter)

    using Model::Model;

    [[nodiscard]] DeckLibrary* decks() const { return decks_; }
    [[nodiscard]] Game::Id game() const { return game_; }
    [[nodiscard]] static QStringList opponents();
    [[nodiscard]] QString opponent() const;
    [[nodiscard]] bool againstFriend() const { return opponent().toStdString() == kHumanPlayer; }
    [[nodiscard]] Starter first() const;
    [[nodiscard]] QString myDeck() const;
    [[nodiscard]] QString foeDeck() const;
    [[nodiscard]] QString pairing() const;
    [[nodiscard]] bool uneven() const;
    [[nodiscard]] bool canEvenUp() const;
    [[nodiscard]] bool settled() const { return decks_->loaded() && !weighing_.running(); }
    [[nodiscard]] QString myName() const { return choice("myName"); }
    [[nodiscard]] QString foeName() const { return choice("foeName"); }

    void setGame(Game::Id game);
    void setOpponent(const QString& opponent) { choose("opponent", opponent); }
    void setFirst(Starter first);
    void setMyDeck(const QString& key);
    void setFoeDeck(const QString& key) { choose("foeDeck", key); }
    void setMyName(const QString& name) { choose("myName", name); }
    void setFoeName(const QString& name) { choose("foeName", name); }

    /// Gives the opponent the built-in deck that makes the evenest match.
    Q_INVOKABLE void evenUp();

    /// What the table screen takes, with the seats in playing order. Tosses the coin if need be.
    Q_INVOKABLE rr::app::TableRequest request() const;

signals:
    void changed();
    void pairingChanged();

private:
    void begin() override;
    [[nodiscard]] QString choice(const QString& name) const;
    void choose(const QString& name, const QString& value);
    [[nodiscard]] const db::SavedDeck& mine() const;
    [[nodiscard]] const db::SavedDeck& foes() const;
    [[nodiscard]] const db::SavedDeck& likeliestRival() const;
    [[nodiscard]] const db::SavedDeck& evenestRival() const;
    /// The built-in decks among which the opponent's is picked.
    [[nodiscard]] std::vector<const db::SavedDeck*> rivals() const;
    /// The user's deck's, if it is known.
    [[nodiscard]] std::optional<double> scoreAgainst(const db::SavedDeck& rival) const;
    void weighDecks();

    DeckLibrary* decks_ = new DeckLibrary(this);
    Game::Id game_ = Game::None;
    QString keptFoeDeck_; ///< Stands while the user has chosen none, and is not remembered.
    std::map<std::pair<CardCounts, CardCounts>, double> scores_;
    Job weighing_;
};

} // namespace rr::app
