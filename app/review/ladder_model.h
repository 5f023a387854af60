#pragma once

#include "app/base/game.h"
#include "app/builder/deck_library.h"
#include "engine/ladder/ladder.h"

namespace rr::app {

/// One game's characters, weakest first, and where the user stands among them.
class LadderModel : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    /// By the built-in cards, which the ladder is always played with.
    Q_PROPERTY(rr::app::DeckLibrary* decks READ decks CONSTANT)
    /// A key of the library. A deck that is gone or not legal gives way to the standard one.
    Q_PROPERTY(QString myDeck READ myDeck WRITE setMyDeck NOTIFY myDeckChanged)
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY rowsChanged)
    Q_PROPERTY(int rating READ rating NOTIFY rowsChanged)
    /// Half of the rating's 95% interval.
    Q_PROPERTY(int margin READ margin NOTIFY rowsChanged)
    Q_PROPERTY(int ratedMatches READ ratedMatches NOTIFY rowsChanged)
    /// What the latest rated match did to the rating.
    Q_PROPERTY(int lastChange READ lastChange NOTIFY rowsChanged)
    Q_PROPERTY(int suggested READ suggested NOTIFY rowsChanged)

public:
    explicit LadderModel(QObject* parent = nullptr);

    [[nodiscard]] DeckLibrary* decks() { return &decks_; }
    [[nodiscard]] QString myDeck() const { return DeckLibrary::keyOf(chosenDeck()); }
    void setMyDeck(const QString& key);
    [[nodiscard]] Game::Id game() const { return wantedGame_; }
    void setGame(Game::Id game);
    [[nodiscard]] int rating() const { return qRound(ratings_.back().value); }
    [[nodiscard]] int margin() const { return qRound(2 * ratings_.back().deviation); }
    [[nodiscard]] int ratedMatches() const { return static_cast<int>(ratings_.size()) - 1; }
    [[nodiscard]] int lastChange() const;
    [[nodiscard]] int suggested() const;

    /// What the table screen takes for a match against that rung. A coin decides who starts.
    Q_INVOKABLE QVariantMap request(int rung) const;

signals:
    void loaded();
    void myDeckChanged();

private:
    void refresh();
    [[nodiscard]] QString deckSetting() const;
    [[nodiscard]] const db::SavedDeck& chosenDeck() const;

    DeckLibrary decks_{this};
    Game::Id wantedGame_ = Game::None;
    GameId game_ = GameId::Affinage; ///< That of the rows, which follow once they are read.
    std::set<std::string> beaten_;
    std::vector<ladder::Rating> ratings_{{}}; ///< A newcomer's, then after each match.
};

} // namespace rr::app
