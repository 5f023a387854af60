#pragma once

#include "database/match_filter.h"
#include "engine/match/card_set.h"
#include "engine/match/record.h"

#include <set>

namespace rr::review {
struct Grade;
}
namespace rr::ladder {
struct Encounter;
}

namespace rr::db {

class MatchStore;

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Outcome outcome, int count = 1);
    [[nodiscard]] int games() const { return wins + draws + losses; }
    /// A draw counts half; 0.5 with no games.
    [[nodiscard]] double score() const { return games() ? (wins + draws / 2.0) / games() : 0.5; }
    bool operator==(const Tally&) const = default;
};

struct Totals {
    std::array<Tally, kMatchKinds> finished{}; ///< By MatchKind.
    int unfinished = 0;
    int all = 0;
};

/// The results with one value of a facet. Decks of the two games never share a slice.
struct Slice {
    std::optional<GameId> game; ///< Empty for a seat.
    QVariant value;
    QString deck;    ///< For a deck or a version: the name that the deck has now.
    int version = 0; ///< For a version: its number among that deck's versions, from 1.
    Tally tally;
    QString versionName{};
    bool deckRemoved = false;
};

/// Some matches in a row.
struct Stretch {
    qint64 lastDay = 0;
    Tally tally;
};

/// Results of the matches in which a card was in the deck, came to hand, and was played.
struct CardRecord {
    Tally held, drawn, played;
};

struct CardRecords {
    std::map<std::pair<GameId, std::string>, CardRecord> cards;
    int matches = 0;
    int unread = 0; ///< Matches that another call will add.
};

/// Results of the matches in which the near seat's deck had a leader, and in which the other's did.
struct LeaderRecord {
    CardSetPtr set; ///< One that has the leader.
    Tally with{}, against{};
};
/// By the leader's id.
using LeaderRecords = std::map<std::pair<GameId, std::string>, LeaderRecord>;

/// The user's results against the computer, with each deck and each version.
struct DeckRecords {
    std::map<qint64, Tally> byDeck;
    std::map<qint64, Tally> byVersion;
    std::map<std::pair<GameId, std::string>, Tally> byName; ///< Of decks that are not their own.
};

struct Blunder {
    qint64 match = 0;
    int move = 0;
    bool operator==(const Blunder&) const = default;
};

struct SolvedPuzzle {
    bool unaided = false;
    qint64 day = 0;
};

/// What is learnt from the history: statistics, reviews, and progress in puzzles and the ladder.
class LearningStore {
public:
    /// Trends and the records of cards and leaders read only this many of the latest matches.
    static constexpr int kLatestMatches = 3000;

    LearningStore(Connection& connection, MatchStore& matches)
        : connection_(connection), matches_(matches) {}

    // statistics.cpp
    Totals totals(const MatchFilter& filter);
    /// Of finished matches, like the next three. The most played come first.
    std::vector<Slice> breakdown(const MatchFilter& filter, Facet facet);
    DeckRecords deckRecords();
    /// Up to a dozen stretches of nearly equal length, oldest first.
    std::vector<Stretch> trend(const MatchFilter& filter);
    /// Replays at most `mostReplays` matches that were never read before.
    CardRecords cardRecords(const MatchFilter& filter, int mostReplays);
    LeaderRecords leaderRecords(const MatchFilter& filter);
    /// By card id, over the user's unassisted matches against the computer.
    std::map<std::string, CardRecord> cardRecords(GameId game);

    // learning_store.cpp
    /// Empty unless a review of the match as it now stands was kept.
    std::vector<review::Grade> review(qint64 match);
    /// Also queues the blunders of the people who played. Does nothing if the match has changed.
    void keepReview(qint64 match, const std::vector<review::Grade>& grades);
    /// Those not yet mended, from the latest match back.
    std::vector<Blunder> blunders(GameId game);
    void mend(const Blunder& blunder);

    std::map<std::string, SolvedPuzzle> solvedPuzzles();
    void solvePuzzle(const std::string& id, const SolvedPuzzle& how);

    /// The names of the opponents that the user has beaten unassisted.
    std::set<std::string> beaten(GameId game);
    /// The user's own matches from a deal of the built-in cards, oldest first. An assisted one
    /// counts only if it was lost, and a loss stands even if it was taken back.
    std::vector<ladder::Encounter> encounters(GameId game);

private:
    QVariantList readCards(qint64 match, Seat seat);

    Connection& connection_;
    MatchStore& matches_;
};

} // namespace rr::db
