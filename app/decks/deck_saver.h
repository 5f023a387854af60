#pragma once

#include "app/decks/deck_library.h"

#include <QTimer>

namespace rr::app {

/// Keeps one open deck in step with the database and the library. A save sends only what changed
/// since the last one, so that what another window saved meanwhile stays.
class DeckSaver : public rr::app::Model {
    Q_OBJECT

public:
    explicit DeckSaver(DeckLibrary* library);
    ~DeckSaver() override;

    /// The setting that holds the key of the deck that was last open.
    static QString lastDeckSetting(GameId game);

    /// With every edit. Its id is 0 until a first save has been answered.
    [[nodiscard]] const db::SavedDeck& deck() const { return deck_; }
    /// Whether an edit is yet to be written.
    [[nodiscard]] bool pending() const { return unsent_ || writes_ > 0; }

    /// Saves the deck that was open.
    void open(const db::SavedDeck& deck);
    /// Saved when the edits pause.
    void edit(const db::SavedDeck& deck);
    /// Now, and even a new deck that has had no edit.
    void save();
    void remove();
    /// Brings back the deck that was last removed.
    void restore();

signals:
    /// A save was answered. The deck differs from `shown` if another window changed it too.
    void written(const rr::db::SavedDeck& shown);
    void restored(const QString& key);

private:
    void begin() override;
    void flush();
    void confirm(const db::SavedDeck& stored);

    DeckLibrary* library_;
    db::SavedDeck deck_;
    db::SavedDeck sent_; ///< What the next save's changes are counted from.
    bool unsent_ = false;
    int writes_ = 0; ///< Sent, and not yet answered.
    /// Only database jobs read or write these ids. The database numbers a deck, and the jobs queued
    /// behind its first save cannot wait for the answer: the builder may have closed by then.
    std::shared_ptr<qint64> storedId_ = std::make_shared<qint64>(0);
    std::shared_ptr<qint64> removedId_;
    QTimer autosave_;
};

} // namespace rr::app
