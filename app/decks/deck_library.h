#pragma once

#include "app/base/card_data.h"
#include "app/base/row_list.h"
#include "database/deck_store.h"
#include "database/learning_store.h"

namespace rr::app {

struct LibraryDeck {
    Q_GADGET
    QML_VALUE_TYPE(libraryDeck)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(QStringList, tags)
    RR_FIELD(bool, builtIn)
    RR_FIELD(bool, favourite)
    RR_FIELD(int, size)
    RR_FIELD(QString, otherSet) ///< The title of its own set, if another is in use.
    RR_FIELD(bool, legal)       ///< With the set in use. All the rest goes by its own.
    RR_FIELD(QString, flaw)     ///< What is wrong with it, in short.
    RR_FIELD(bool, isShort)     ///< More cards are all that it needs.
    RR_FIELD(rr::app::CardData, cover)
    RR_FIELD(rr::app::CardData, leader)
    RR_FIELD(bool, mayHaveLeader) ///< Its set has leaders.
    RR_FIELD(QString, record)
    RR_FIELD(QString, shortRecord)
    RR_FIELD(bool, tested)
    RR_FIELD(qreal, labScore)
    bool operator==(const LibraryDeck&) const = default;
};

/// One game's decks: the favourites, the user's others by name, then the built-in ones.
class DeckLibrary : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY decksChanged)
    /// Of the set in use.
    Q_PROPERTY(QList<rr::app::SchoolData> schools MEMBER schools_ NOTIFY schoolsChanged)
    Q_PROPERTY(bool loaded READ loaded NOTIFY decksChanged)

public:
    explicit DeckLibrary(QObject* parent = nullptr);

    /// A built-in deck has the id 0, and goes by its permanent name.
    static QString keyOf(const db::SavedDeck& deck);
    static QString titleOf(const db::SavedDeck& deck);
    static QStringList tagsOf(const db::DeckLabels& labels);
    /// A deck as its owner sees it: a built-in one has its title, and its plan for notes.
    static db::SavedDeck asShown(db::SavedDeck deck);
    /// The same, as a new deck that is named a copy.
    static db::SavedDeck copyOf(const db::SavedDeck& deck);

    [[nodiscard]] bool loaded() const { return loaded_; }
    [[nodiscard]] Game::Id game() const { return Game::of(game_); }
    void setGame(Game::Id game) { show(Game::id(game)); }
    void show(GameId game);
    /// Lists and judges the decks by that set, whose game it shows, whatever set is in use.
    void keepTo(CardSetPtr set);
    /// The set in use.
    [[nodiscard]] const CardSetPtr& cardSet() const;
    /// Its id, as Deck::setId has it.
    [[nodiscard]] std::string setInUse() const;
    /// The set that the deck was built for.
    [[nodiscard]] const CardSetPtr& setOf(const Deck& deck) const;
    /// That set's title; empty if it is the one in use.
    [[nodiscard]] QString otherSetOf(const Deck& deck) const;
    /// A new deck with the same cards, for the set in use and named after it.
    [[nodiscard]] db::SavedDeck copyForSetInUse(const db::SavedDeck& deck) const;
    /// Puts that deck's own set in use, and says so if it was not.
    Q_INVOKABLE void useSetOf(const QString& key);
    /// What to tell someone who picks a deck that is not legal.
    Q_INVOKABLE QString whyNotPlayable(const QString& key);
    /// The user's by name, then the built-in ones. Good until the library changes, as is find.
    [[nodiscard]] std::vector<const db::SavedDeck*> decks() const;
    /// Null if the game has no such deck.
    [[nodiscard]] const db::SavedDeck* find(const QString& key) const;
    [[nodiscard]] const std::vector<db::SavedDeck>& builtIn() const { return builtIn_; }
    [[nodiscard]] const db::SavedDeck& standard() const { return builtIn_.front(); }
    [[nodiscard]] bool isLegal(const db::SavedDeck& deck) const;
    /// Worked out once for each saved state, so that a save costs the same with 1,000 decks.
    const LibraryDeck& rowOf(const db::SavedDeck& deck);
    /// Against the computer: over all its versions, or with that one alone.
    [[nodiscard]] db::Tally recordOf(const db::SavedDeck& deck) const;
    [[nodiscard]] db::Tally recordOfVersion(qint64 version) const;
    [[nodiscard]] std::optional<double> labScoreOf(const CardSet& set,
                                                   const CardCounts& cards) const;
    Q_INVOKABLE QString listing(const QString& key) const;
    Q_INVOKABLE QString notesOn(const QString& key) const;

    /// These two mirror a change that was made to the database.
    void put(const std::vector<db::SavedDeck>& decks);
    void drop(const std::vector<qint64>& ids);
    /// Changes those decks' names or labels, and stores that. A built-in deck keeps only its star.
    void relabel(const QStringList& keys, const std::function<void(db::SavedDeck&)>& change);
    /// Stores a finished test of those cards, played with the set in use.
    void keepLabResult(const CardCounts& cards, const db::LabResult& result);

signals:
    /// Once, when the saved decks have been read.
    void ready();
    /// After any change, even one that leaves the rows as they were.
    void decksChanged();
    void schoolsChanged();

private:
    struct Contents {
        std::vector<db::SavedDeck> saved; ///< Of both games, by name.
        std::map<QString, double> labScores;
        db::DeckRecords records;
    };

    void begin() override;
    /// The setting that holds the keys of the built-in decks with a star.
    [[nodiscard]] QString starsSetting() const;
    void refresh();
    void refreshAll();

    GameId game_ = kGames.front();
    std::vector<db::SavedDeck> builtIn_;
    QList<SchoolData> schools_;
    Contents contents_;
    std::map<QString, LibraryDeck> rows_;
    bool loaded_ = false;
    CardSetPtr keptSet_;
};

} // namespace rr::app
