#pragma once

#include "app/decks/deck_facts.h"
#include "app/decks/deck_saver.h"

namespace rr::app {

struct DeckCopies {
    Q_GADGET
    QML_VALUE_TYPE(deckCopies)

public:
    Q_INVOKABLE int of(const QString& card) const;

    CardCounts cards;
};

/// The deck being built. Edits save themselves, and the first edit of a built-in deck makes a copy
/// of it.
class DeckEditor : public rr::app::Model {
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
    /// The title of the set that the deck was built for, if another is in use. A change of its
    /// cards is made to a copy, for that other.
    Q_PROPERTY(QString otherSet READ otherSet NOTIFY changed)
    Q_PROPERTY(bool builtIn READ builtIn NOTIFY changed)
    /// Whether the database holds the deck as it is now.
    Q_PROPERTY(bool saved READ saved NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

    Q_PROPERTY(bool legal READ legal NOTIFY cardsChanged)
    Q_PROPERTY(QString verdict READ verdict NOTIFY cardsChanged)
    Q_PROPERTY(QStringList reasons READ reasons NOTIFY cardsChanged)
    Q_PROPERTY(rr::app::DeckCopies copies READ copies NOTIFY cardsChanged)
    Q_PROPERTY(rr::app::DeckCopies maybe READ maybe NOTIFY labelsChanged)
    Q_PROPERTY(rr::app::CardData cover READ cover NOTIFY labelsChanged)
    Q_PROPERTY(rr::app::CardData leader READ leader NOTIFY cardsChanged)
    /// Those that the deck could have.
    Q_PROPERTY(QList<rr::app::CardData> leaders READ leaders NOTIFY opened)
    /// The cards that every deck starts with in hand.
    Q_PROPERTY(QList<rr::app::CardData> starters READ starters NOTIFY opened)
    Q_PROPERTY(rr::app::RowList* curve MEMBER curve_ CONSTANT)
    Q_PROPERTY(rr::app::RowList* kinds MEMBER kinds_ CONSTANT)

public:
    explicit DeckEditor(QObject* parent = nullptr);

    [[nodiscard]] DeckLibrary* library() const { return library_; }
    /// The deck under the name that it shows.
    [[nodiscard]] Deck deck() const;
    [[nodiscard]] db::DeckLabels labels() const;
    [[nodiscard]] DeckFacts facts() const { return {current(), cardSet()}; }
    [[nodiscard]] const CardCounts& cards() const { return current().cards; }
    [[nodiscard]] const CardSetPtr& cardSet() const;
    [[nodiscard]] Game::Id game() const { return Game::of(current().game); }
    [[nodiscard]] QString key() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] static int longestName() { return kMaxDeckName; }
    /// Stored tags that are longer than the limit are never cut.
    [[nodiscard]] int longestTags() const;
    [[nodiscard]] QString tags() const {
        return DeckLibrary::tagsOf(saver_.deck().labels).join(", ");
    }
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
    [[nodiscard]] DeckCopies maybe() const { return {saver_.deck().labels.maybe}; }
    [[nodiscard]] CardData cover() const { return facts().cover(saver_.deck().labels.cover); }
    [[nodiscard]] CardData leader() const { return facts().leader(); }
    [[nodiscard]] QList<CardData> leaders() const;
    [[nodiscard]] QString otherSet() const { return library_->otherSetOf(current()); }
    [[nodiscard]] QList<CardData> starters() const;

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

    /// False, with a word to the user, if the deck cannot hold another copy. A leader takes the
    /// place of any other.
    Q_INVOKABLE bool add(const QString& card);
    Q_INVOKABLE void remove(const QString& card);
    /// None for an empty id. The cards of another school go to the maybeboard.
    Q_INVOKABLE void setLeader(const QString& card);
    /// Puts a card on the maybeboard, or takes it off.
    Q_INVOKABLE void setMaybe(const QString& card, bool maybe);
    /// Moves all its copies from the deck to the maybeboard.
    Q_INVOKABLE void setAside(const QString& card);
    /// Moves one copy from the maybeboard to the deck. False as for add.
    Q_INVOKABLE bool bringIn(const QString& card);
    Q_INVOKABLE void setLocked(const QString& card, bool locked);
    Q_INVOKABLE void copyToSetInUse();
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void retag(const QString& tags);
    /// False, with a word to the user, if the notes would grow past their limit.
    Q_INVOKABLE bool annotate(const QString& notes);
    /// As one step to undo.
    void setCards(CardCounts cards);
    /// With no edit to take back, it brings back a deck that was just deleted.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo() { retrace(redo_, undo_); }

signals:
    /// Once, when the library has been read and the last deck is open.
    void ready();
    void changed();
    void cardsChanged();
    /// The locks, the maybeboard or the cover may have changed.
    void labelsChanged();
    /// Another deck took this one's place.
    void opened();

private:
    /// What undo and redo bring back.
    struct Step {
        CardCounts cards;
        CardCounts maybe;
        std::string setId;
        bool operator==(const Step&) const = default;
    };

    void begin() override;
    [[nodiscard]] const Deck& current() const { return saver_.deck().deck; }
    void load(const db::SavedDeck& deck, bool builtIn);
    void edit(const std::function<void(db::SavedDeck&)>& change);
    [[nodiscard]] Step present() const {
        return {cards(), saver_.deck().labels.maybe, current().setId};
    }
    /// Tells the user if not.
    bool hasRoomFor(const QString& card);
    void changeCopies(const QString& card, int inDeck, int inMaybe);
    void take(Step step);
    void retrace(std::vector<Step>& from, std::vector<Step>& to);
    void followSave(const db::SavedDeck& shown);
    void refresh();

    DeckLibrary* library_ = new DeckLibrary(this);
    RowList* curve_ = new RowList(DeckCost{}, this);
    RowList* kinds_ = new RowList(DeckKind{}, this);
    DeckSaver saver_{library_};
    QString deletedName_;
    bool builtIn_ = false;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
};

} // namespace rr::app
