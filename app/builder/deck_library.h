#pragma once

#include "app/shell/row_model.h"
#include "database/deck_store.h"

namespace rr::app {

/// One game's decks, the built-in ones first. Roles: key, name, builtIn, size, legal, cover.
class DeckLibrary : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool loaded READ loaded NOTIFY rowsChanged)

public:
    explicit DeckLibrary(QObject* parent = nullptr);

    /// A built-in deck has the id 0, and goes by its permanent name.
    static QString keyOf(const db::SavedDeck& deck);

    [[nodiscard]] bool loaded() const { return loaded_; }
    void show(GameId game);
    /// Among the game's decks; null if there is none. Good until the library changes.
    [[nodiscard]] const db::SavedDeck* find(const QString& key) const;
    [[nodiscard]] const db::SavedDeck& standard() const { return builtIn_.front(); }
    Q_INVOKABLE QString listing(const QString& key) const;

    /// These two mirror a change that was made to the database.
    void put(const db::SavedDeck& deck);
    void drop(qint64 id);

signals:
    /// Once, when the saved decks have been read.
    void ready();

private:
    void refresh();

    GameId game_ = kGames.front();
    std::vector<db::SavedDeck> builtIn_;
    std::vector<db::SavedDeck> saved_; ///< Of both games.
    bool loaded_ = false;
};

} // namespace rr::app
