#pragma once

#include "engine/draft/draft.h"

#include <QVariantList>

namespace rr::db {

class CardSetStore;
class Connection;
class DeckStore;
class ModeStore;

struct SavedDraft {
    QString key;
    draft::Draft draft;
    /// In the history, for each of the draft's finishes and then for its next match. 0 for one that
    /// was deleted, or has not begun.
    std::vector<qint64> matchIds{};

    /// The key that its next match has in the history.
    [[nodiscard]] QString nextMatchKey() const;
};

/// What the home screen and the achievements know of a draft.
struct DraftFacts {
    QString key;
    GameId game = GameId::Affinage;
    std::string level;  ///< The rivals'.
    std::string leader; ///< Empty in a set that has none.
    CardSetPtr set;
    int picked = 0;
    int picks = 0;
    int wins = 0;
    int losses = 0;
    bool over = false;
    bool won = false;
    CardIds deck; ///< With the leader.
};

/// Every change returns the draft as it then is, and does nothing if it was made already, here or
/// in another window. One for an unknown key throws InputError.
class DraftStore {
public:
    DraftStore(Connection& connection, CardSetStore& sets, ModeStore& modes, DeckStore& decks)
        : connection_(connection), sets_(sets), modes_(modes), decks_(decks) {}

    /// A game has one draft under way at a time: if there is one, that is returned instead.
    SavedDraft add(const QString& key, const draft::Draft& draft);
    /// Takes a bundle of the offer that follows `picked` picks.
    SavedDraft pick(const QString& key, int picked, int bundle);
    SavedDraft seatRivals(const QString& key, const std::vector<draft::Rival>& rivals);
    SavedDraft noteReplay(const QString& key, const draft::Replay& replay);
    /// A match that has begun is conceded.
    SavedDraft giveUp(const QString& key);
    /// Adds its deck to the library.
    SavedDraft keepDeck(const QString& key, const std::string& name, const std::string& setId);

    std::optional<SavedDraft> find(const QString& key);
    /// The game's draft that was started last.
    std::optional<SavedDraft> latest(GameId game);
    /// Last started first.
    std::vector<DraftFacts> facts();

private:
    SavedDraft read(const QVariantList& row);
    SavedDraft require(const QString& key);
    SavedDraft change(const QString& key, const std::function<void(draft::Draft&)>& edit);

    Connection& connection_;
    CardSetStore& sets_;
    ModeStore& modes_;
    DeckStore& decks_;
};

/// Throws InputError unless it is a sound draft of the set in that row of `card_sets`.
draft::Draft storedDraft(CardSetStore& sets, const QVariant& setRow, const QVariant& document);

} // namespace rr::db
