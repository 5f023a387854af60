#pragma once

#include "app/base/card_data.h"
#include "app/base/game.h"
#include "app/builder/deck_library.h"

#include <QTimer>

namespace rr::app {

/// The deck being built, a row for each different card. Roles: key (the card's id), card, copies,
/// atFault. Edits save themselves, and the first edit of a built-in deck makes a copy of it.
class DeckEditor : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckLibrary* library READ library CONSTANT)
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY changed)
    /// The deck's key in the library; empty until a new deck is first saved.
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    Q_PROPERTY(int longestTags READ longestTags NOTIFY changed)
    /// While true, a card's row stays when its last copy goes, so that no other takes its place.
    Q_PROPERTY(bool holdsRows READ holdsRows WRITE holdRows NOTIFY changed)
    /// With commas between them.
    Q_PROPERTY(QString tags READ tags NOTIFY changed)
    /// A built-in deck's say how to play it.
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    /// The name of the deck that undoDelete would bring back, or empty.
    Q_PROPERTY(QString deletedName READ deletedName NOTIFY changed)
    Q_PROPERTY(bool builtIn READ builtIn NOTIFY changed)
    /// Whether the database holds the deck as it is now.
    Q_PROPERTY(bool saved READ saved NOTIFY changed)
    Q_PROPERTY(bool legal READ legal NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QStringList reasons READ reasons NOTIFY changed)
    /// By card id.
    Q_PROPERTY(QVariantMap copies READ copies NOTIFY changed)
    Q_PROPERTY(QVariantList curve READ curve NOTIFY changed)
    Q_PROPERTY(QVariantList kinds READ kinds NOTIFY changed)
    Q_PROPERTY(rr::app::CardData cover READ cover NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    explicit DeckEditor(QObject* parent = nullptr);
    ~DeckEditor() override;

    [[nodiscard]] DeckLibrary* library() const { return library_; }
    /// The deck under the name that it shows.
    [[nodiscard]] Deck deck() const;
    [[nodiscard]] Game::Id game() const;
    [[nodiscard]] QString key() const { return key_; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] static int longestName() { return kMaxDeckName; }
    /// Stored tags that are longer than the limit are never cut.
    [[nodiscard]] int longestTags() const;
    [[nodiscard]] bool holdsRows() const { return holdsRows_; }
    void holdRows(bool holds);
    [[nodiscard]] const CardCounts& cards() const { return deck_.cards; }
    [[nodiscard]] QString tags() const;
    [[nodiscard]] QString notes() const;
    [[nodiscard]] QString deletedName() const { return deleted_.name; }
    [[nodiscard]] bool builtIn() const { return builtIn_; }
    [[nodiscard]] bool saved() const { return !key_.isEmpty() && confirmed_ == revision_; }
    [[nodiscard]] bool legal() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QStringList reasons() const;
    [[nodiscard]] QVariantMap copies() const;
    [[nodiscard]] QVariantList curve() const;
    [[nodiscard]] QVariantList kinds() const;
    [[nodiscard]] CardData cover() const;
    [[nodiscard]] bool canUndo() const { return !undo_.empty() || deleted_.id; }
    [[nodiscard]] bool canRedo() const { return !redo_.empty(); }

    /// Opens the deck that was last open in that game.
    Q_INVOKABLE void switchTo(rr::app::Game::Id game);
    Q_INVOKABLE void open(const QString& key);
    /// An empty deck, which is stored only once it is edited or saved.
    Q_INVOKABLE void startNew();
    Q_INVOKABLE void duplicate();
    /// Saves `deck` as a new one, and opens it.
    void adopt(const Deck& deck, const db::DeckLabels& labels = {});
    Q_INVOKABLE void deleteDeck();
    Q_INVOKABLE void undoDelete();

    /// False, with a word to the user, if the deck has all the copies that it may.
    Q_INVOKABLE bool add(const QString& card);
    Q_INVOKABLE void remove(const QString& card);
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void retag(const QString& tags);
    /// False, with a word to the user, if the notes would grow past their limit.
    Q_INVOKABLE bool annotate(const QString& notes);
    /// As one step to undo.
    void setCards(const CardCounts& cards);
    /// With no edit to take back, it brings back a deck that was just deleted.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo() { travel(redo_, undo_); }
    Q_INVOKABLE void save();
    /// Saves, then opens the set-up with this deck chosen.
    Q_INVOKABLE void play();

signals:
    void changed();
    /// Another deck took this one's place.
    void opened();

private:
    struct Deleted {
        std::shared_ptr<qint64> id;
        QString name;
    };

    // deck_editor.cpp: editing
    void setCopies(const std::string& card, int copies);
    void travel(std::vector<CardCounts>& from, std::vector<CardCounts>& to);
    void touch();
    void relabel(const db::DeckLabels& labels);
    void refresh();
    // deck_keeping.cpp: opening, saving and deleting
    void load(const db::SavedDeck& deck, const QString& key);
    [[nodiscard]] db::SavedDeck state() const { return {0, 0, deck_, {}, labels_}; }
    void flush();
    void confirm(const db::SavedDeck& stored, int revision);

    DeckLibrary* library_;
    Deck deck_;
    db::DeckLabels labels_;
    db::SavedDeck lastSent_; ///< What the next save's changes are counted from.
    Deleted deleted_;
    QString key_;
    bool builtIn_ = false;
    bool holdsRows_ = false;
    /// Touched only by database jobs, so that saves queued behind a deck's first one find its id.
    std::shared_ptr<qint64> storedId_;
    int revision_ = 0;  ///< Goes up at each edit,
    int sent_ = 0;      ///< of which this one was last queued,
    int confirmed_ = 0; ///< and this one last written.
    std::vector<CardCounts> undo_;
    std::vector<CardCounts> redo_;
    QTimer autosave_;
};

} // namespace rr::app
