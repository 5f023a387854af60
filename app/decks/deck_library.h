#pragma once

#include "app/base/card_data.h"
#include "app/base/row_list.h"
#include "database/deck_store.h"

namespace rr::app {

struct LibraryDeck {
    Q_GADGET
    QML_VALUE_TYPE(libraryDeck)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(QString, tags)
    RR_FIELD(bool, builtIn)
    RR_FIELD(int, size)
    RR_FIELD(bool, legal)
    RR_FIELD(rr::app::CardData, cover)
    bool operator==(const LibraryDeck&) const = default;
};

/// One game's decks: the user's by name, then the built-in ones.
class DeckLibrary : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool loaded READ loaded NOTIFY decksChanged)
    /// Only the decks whose name or tags hold all these words are rows.
    Q_PROPERTY(QString filter MEMBER filter_ NOTIFY filterChanged)

public:
    explicit DeckLibrary(QObject* parent = nullptr);

    /// A built-in deck has the id 0, and goes by its permanent name.
    static QString keyOf(const db::SavedDeck& deck);
    static QString titleOf(const db::SavedDeck& deck);
    static QString tagsOf(const db::DeckLabels& labels);

    [[nodiscard]] bool loaded() const { return loaded_; }
    void show(GameId game);
    /// Lists and judges the decks by the built-in cards, whatever set is in use.
    void keepToBuiltInCards();
    /// The game's decks in order, whatever the filter. Good until the library changes, as is find.
    [[nodiscard]] std::vector<const db::SavedDeck*> decks() const;
    /// Null if the game has no such deck.
    [[nodiscard]] const db::SavedDeck* find(const QString& key) const;
    [[nodiscard]] const std::vector<db::SavedDeck>& builtIn() const { return builtIn_; }
    [[nodiscard]] const db::SavedDeck& standard() const { return builtIn_.front(); }
    [[nodiscard]] bool isLegal(const db::SavedDeck& deck) const;
    Q_INVOKABLE QString listing(const QString& key) const;
    Q_INVOKABLE QString notesOn(const QString& key) const;

    /// These two mirror a change that was made to the database.
    void put(const db::SavedDeck& deck);
    void drop(qint64 id);
    /// Stores a finished test of those cards, played with the set in use.
    void keepLabResult(const CardCounts& cards, const db::LabResult& result);

signals:
    /// Once, when the saved decks have been read.
    void ready();
    /// After any change, even one that leaves the rows as they were.
    void decksChanged();
    void filterChanged();

private:
    /// Worked out once for each saved state, so that a save costs the same with 1,000 decks.
    struct Summary {
        LibraryDeck row;
        std::string words; ///< Folded, for the filter.
    };

    void begin() override;
    const Summary& summaryOf(const db::SavedDeck& deck);
    [[nodiscard]] const CardSetPtr& cardSet() const;
    void refresh();

    GameId game_ = kGames.front();
    std::vector<db::SavedDeck> builtIn_;
    std::vector<db::SavedDeck> saved_; ///< Of both games, by name.
    std::map<QString, Summary> summaries_;
    QString filter_;
    bool loaded_ = false;
    bool builtInCards_ = false;
};

} // namespace rr::app
