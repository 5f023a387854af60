#pragma once

#include "database/match_filter.h"
#include "engine/match/record.h"

namespace rr::db {

class CardSetStore;
class Connection;

/// All that is stored of a match.
struct SavedMatch {
    QString key; ///< From MatchStore::newKey, once for each match.
    CardSetPtr set;
    Record record;
    std::array<qint64, 2> deckVersions{}; ///< SavedDeck::version by seat, or 0.
    bool practice = false; ///< Never rated: imported, remote, taken over, or of a mode.

    /// Whether seeing its seed or its hands would help a person who may yet finish it.
    [[nodiscard]] bool hasSecrets() const;
};

/// A line of the history.
struct MatchSummary {
    qint64 id = 0;
    GameId game = GameId::Affinage;
    std::array<Seating, 2> seats;
    QString startedAt; ///< ISO 8601 in UTC, like the next.
    QString savedAt;
    int moves = 0;
    bool assisted = false;
    std::optional<Result> result; ///< Empty while the match is unfinished.
};

class MatchStore {
public:
    MatchStore(Connection& connection, CardSetStore& sets) : connection_(connection), sets_(sets) {}

    /// Needs no database, so a table can save its first moves without waiting for an id.
    static QString newKey();

    /// Call it after every move, undo and ending: the key's one row then holds this record, even
    /// if earlier saves failed. If another window has played on the same match meanwhile, both
    /// lines of play are kept. Returns the id.
    qint64 save(const SavedMatch& match);

    struct Imported {
        qint64 id = 0;
        bool isNew = false; ///< False if the history already held this very record.
    };
    /// Replays the record, then stores it. Throws InputError if it does not replay, if its
    /// date or names are unfit, or if its card set is unknown here and is not given as `cards`.
    Imported import(const Record& record, CardSetPtr cards = nullptr);
    /// False if there is no such match.
    bool remove(qint64 id);

    /// To play on: later saves will notice if another window has done so too.
    std::optional<SavedMatch> load(qint64 id);
    /// Only to look at.
    std::optional<SavedMatch> peek(qint64 id);
    /// To show or export whole. A match that has secrets is first marked as assisted, for good.
    std::optional<SavedMatch> reveal(qint64 id);
    std::optional<SavedMatch> lastSaved();
    /// The row that this connection saves that key to; 0 if it has not.
    [[nodiscard]] qint64 idOf(const QString& key) const;
    /// The unfinished match with a human player that was saved last.
    std::optional<SavedMatch> resumable(std::optional<GameId> game = {});

    /// Newest first, by the date played. For the next page, give the last id of this one as
    /// `before`.
    std::vector<MatchSummary> list(const MatchFilter& filter = {}, int limit = 100,
                                   qint64 before = 0);
    int count(const MatchFilter& filter = {});

private:
    /// The row that a key's saves go to, and the line of play that this connection last saw there.
    /// It goes by the row's key, as an id may come to name another match.
    struct Claim {
        qint64 id = 0;
        QString rowKey;
        qint64 line = 0;
    };

    std::optional<std::pair<SavedMatch, Claim>> read(qint64 id);
    // These four run within a transaction.
    qint64 insert(const SavedMatch& match, qint64 setRow, const QString& key);
    void update(const SavedMatch& match, qint64 id);
    void writeRecordOf(const SavedMatch& match, qint64 id);
    void noteLadderProgress(const SavedMatch& match, qint64 id);

    Connection& connection_;
    CardSetStore& sets_;
    std::map<QString, Claim> claims_;
};

} // namespace rr::db
