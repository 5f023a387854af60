#pragma once

#include "app/base/game.h"
#include "app/base/row_list.h"
#include "app/decks/deck_library.h"
#include "app/play/table_request.h"
#include "engine/ladder/ladder.h"

namespace rr::app {

struct LadderFoe {
    Q_GADGET
    QML_VALUE_TYPE(ladderFoe)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(QString, face)
    RR_FIELD(int, rating)
    RR_FIELD(bool, beaten)
    RR_FIELD(bool, open)
    RR_FIELD(QString, style)
    RR_FIELD(QString, greeting)
    RR_FIELD(QString, cards)
    /// The user's, from 0 to 1.
    RR_FIELD(double, chance)

    bool operator==(const LadderFoe&) const = default;
};

/// One game's characters, weakest first, and where the user stands among them.
class LadderModel : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    /// By the second edition's cards, which the ladder is always played with.
    Q_PROPERTY(rr::app::DeckLibrary* decks READ decks CONSTANT)
    /// A key of the library: see offeredDeck.
    Q_PROPERTY(QString myDeck READ myDeck WRITE setMyDeck NOTIFY myDeckChanged)
    Q_PROPERTY(QString myDeckName READ myDeckName NOTIFY myDeckChanged)
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY standingChanged)
    Q_PROPERTY(int rating READ rating NOTIFY standingChanged)
    Q_PROPERTY(bool provisional READ isProvisional NOTIFY standingChanged)
    Q_PROPERTY(int ratedMatches READ ratedMatches NOTIFY standingChanged)
    /// What the latest rated match did to the rating.
    Q_PROPERTY(int lastChange READ lastChange NOTIFY standingChanged)
    /// Whether that match took the rating higher than ever before.
    Q_PROPERTY(bool bestYet READ isBestYet NOTIFY standingChanged)
    /// The highest rung that it opened, or -1.
    Q_PROPERTY(int newlyOpen READ newlyOpen NOTIFY standingChanged)
    Q_PROPERTY(int beatenCount READ beatenCount NOTIFY standingChanged)
    Q_PROPERTY(int suggested READ suggested NOTIFY standingChanged)
    /// The character of that rung; blank until the standing has been read.
    Q_PROPERTY(rr::app::LadderFoe nextRival READ nextRival NOTIFY standingChanged)

public:
    explicit LadderModel(QObject* parent = nullptr);

    [[nodiscard]] DeckLibrary* decks() { return &decks_; }
    [[nodiscard]] QString myDeck() const { return DeckLibrary::keyOf(chosenDeck()); }
    [[nodiscard]] QString myDeckName() const { return DeckLibrary::titleOf(chosenDeck()); }
    void setMyDeck(const QString& key);
    [[nodiscard]] Game::Id game() const { return wantedGame_; }
    void setGame(Game::Id game);
    [[nodiscard]] int rating() const { return qRound(standing_.rating.value); }
    [[nodiscard]] bool isProvisional() const { return standing_.isProvisional(); }
    [[nodiscard]] int ratedMatches() const { return standing_.matches; }
    [[nodiscard]] int lastChange() const { return rating() - qRound(standing_.before); }
    [[nodiscard]] bool isBestYet() const { return standing_.isBestYet; }
    [[nodiscard]] int newlyOpen() const { return standing_.newlyOpen; }
    [[nodiscard]] int beatenCount() const;
    [[nodiscard]] int suggested() const;
    [[nodiscard]] LadderFoe nextRival() const { return rowAt<LadderFoe>(suggested()); }

    /// Whom to meet after a match against the character with that key, or against a level if it is
    /// empty. -1 if that would be the same character again.
    Q_INVOKABLE int nextAfter(const QString& rival, bool beaten) const;
    /// What the table screen takes for a match against that rung. A coin decides who starts.
    Q_INVOKABLE rr::app::TableRequest request(int rung) const;

signals:
    void loaded();
    void standingChanged();
    void myDeckChanged();

private:
    void begin() override;
    void refresh();
    [[nodiscard]] const db::SavedDeck& chosenDeck() const;

    DeckLibrary decks_{this};
    Game::Id wantedGame_ = Game::None;
    GameId game_ = GameId::Affinage; ///< That of the rows, which follow once they are read.
    ladder::Standing standing_;
};

} // namespace rr::app
