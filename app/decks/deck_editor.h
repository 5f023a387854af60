#pragma once

#include "app/decks/deck_facts.h"
#include "app/decks/deck_saver.h"

namespace rr::app {

struct DeckCard {
    Q_GADGET
    QML_VALUE_TYPE(deckCard)
    RR_FIELD(QString, key) ///< The card's id.
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(int, copies)
    RR_FIELD(bool, atFault)
    bool operator==(const DeckCard&) const = default;
};

struct DeckCopies {
    Q_GADGET
    QML_VALUE_TYPE(deckCopies)

public:
    Q_INVOKABLE int of(const QString& card) const;

    CardCounts cards;
};

/// The deck being built, a DeckCard for each different card. Edits save themselves, and the first
/// edit of a built-in deck makes a copy of it.
class DeckEditor : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckLibrary* library READ library CONSTANT)
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY opened)
    /// The deck's key in the library; empty until a new deck is first saved.
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    Q_PROPERTY(int longestTags READ longestTags NOTIFY changed)
    /// With commas between them.
    Q_PROPERTY(QString tags READ tags NOTIFY changed)
    /// A built-in deck's say how to play it.
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    /// The name of the deck that undoDelete would bring back, or empty.
    Q_PROPERTY(QString deletedName READ deletedName NOTIFY changed)
    Q_PROPERTY(bool builtIn READ builtIn NOTIFY changed)
    /// Whether the database holds the deck as it is now.
    Q_PROPERTY(bool saved READ saved NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

    Q_PROPERTY(bool legal READ legal NOTIFY cardsChanged)
    Q_PROPERTY(QString verdict READ verdict NOTIFY cardsChanged)
    Q_PROPERTY(QStringList reasons READ reasons NOTIFY cardsChanged)
    Q_PROPERTY(rr::app::DeckCopies copies READ copies NOTIFY cardsChanged)
    Q_PROPERTY(rr::app::CardData cover READ cover NOTIFY cardsChanged)
    Q_PROPERTY(rr::app::RowList* curve MEMBER curve_ CONSTANT)
    Q_PROPERTY(rr::app::RowList* kinds MEMBER kinds_ CONSTANT)

public:
    explicit DeckEditor(QObject* parent = nullptr);

    [[nodiscard]] DeckLibrary* library() const { return library_; }
    /// The deck under the name that it shows.
    [[nodiscard]] Deck deck() const;
    [[nodiscard]] const CardCounts& cards() const { return current().cards; }
    [[nodiscard]] const CardSetPtr& cardSet() const;
    [[nodiscard]] Game::Id game() const { return Game::of(current().game); }
    [[nodiscard]] QString key() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] static int longestName() { return kMaxDeckName; }
    /// Stored tags that are longer than the limit are never cut.
    [[nodiscard]] int longestTags() const;
    [[nodiscard]] QString tags() const { return DeckLibrary::tagsOf(saver_.deck().labels); }
    [[nodiscard]] QString notes() const;
    /// Those of the deck that the lab must keep.
    [[nodiscard]] std::set<std::string> lockedCards() const;
    [[nodiscard]] QString deletedName() const { return deletedName_; }
    [[nodiscard]] bool builtIn() const { return builtIn_; }
    [[nodiscard]] bool saved() const { return !key().isEmpty() && !saver_.pending(); }
    [[nodiscard]] bool canUndo() const { return !undo_.empty() || !deletedName_.isEmpty(); }
    [[nodiscard]] bool canRedo() const { return !redo_.empty(); }
    [[nodiscard]] bool legal() const { return facts().legal(); }
    [[nodiscard]] QString verdict() const { return facts().verdict(); }
    [[nodiscard]] QStringList reasons() const;
    [[nodiscard]] DeckCopies copies() const { return {cards()}; }
    [[nodiscard]] CardData cover() const { return facts().cover(); }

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
    Q_INVOKABLE void save();
    /// Calls `next` once the save is answered, when a new deck has its key.
    void saveThen(QObject* context, const std::function<void()>& next);
    /// Saves, then opens the set-up with this deck chosen.
    Q_INVOKABLE void play();

    /// False, with a word to the user, if the deck has all the copies that it may.
    Q_INVOKABLE bool add(const QString& card);
    Q_INVOKABLE void remove(const QString& card);
    Q_INVOKABLE void setLocked(const QString& card, bool locked);
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void retag(const QString& tags);
    /// False, with a word to the user, if the notes would grow past their limit.
    Q_INVOKABLE bool annotate(const QString& notes);
    /// As one step to undo.
    void setCards(CardCounts cards);
    /// With no edit to take back, it brings back a deck that was just deleted.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo() { retrace(redo_, undo_); }
    /// While held, a card's row stays when its last copy goes, so that no other takes its place.
    Q_INVOKABLE void holdRows(bool holds);

signals:
    void changed();
    void cardsChanged();
    /// The locks, the maybeboard or the cover may have changed.
    void labelsChanged();
    /// Another deck took this one's place.
    void opened();

private:
    void begin() override;
    [[nodiscard]] const Deck& current() const { return saver_.deck().deck; }
    [[nodiscard]] DeckFacts facts() const { return {current(), cardSet()}; }
    void load(const db::SavedDeck& deck, bool builtIn);
    void edit(const std::function<void(db::SavedDeck&)>& change);
    void changeCopies(const QString& card, int by);
    void retrace(std::vector<CardCounts>& from, std::vector<CardCounts>& to);
    void followSave(const CardCounts& shown);
    void refresh();

    DeckLibrary* library_ = new DeckLibrary(this);
    RowList* curve_ = new RowList(DeckCost{}, this);
    RowList* kinds_ = new RowList(DeckKind{}, this);
    DeckSaver saver_{library_};
    QString deletedName_;
    bool builtIn_ = false;
    bool holdsRows_ = false;
    std::vector<CardCounts> undo_;
    std::vector<CardCounts> redo_;
};

} // namespace rr::app
