#pragma once

#include "engine/decks/deck.h"

#include <QVariant>

#include <set>

namespace rr::db {

class Connection;
class CustomSetStore;
struct CustomSet;

/// Those of the user's sets that a deck code's set number stands for, by any name they have had.
std::vector<CardSetPtr> setsNumbered(std::span<const CustomSet> sets, GameId game, int number);

/// What the user keeps with a deck. It belongs to no version.
struct DeckLabels {
    std::vector<std::string> tags{}; ///< Each on one line.
    std::string notes{};
    bool favourite = false;
    std::string cover{};            ///< A card's id; empty to leave the choice to the app.
    std::set<std::string> locked{}; ///< The cards that the lab must keep.
    CardCounts maybe{};             ///< The maybeboard: cards under thought, which are not played.

    bool operator==(const DeckLabels&) const = default;
};

/// The tags in a text that has commas or semicolons between them, each once.
std::vector<std::string> tagsIn(std::string_view typed);

/// A deck of the library, at one of its versions.
struct SavedDeck {
    qint64 id = 0;
    qint64 version = 0; ///< Names these very cards for good, among all decks.
    Deck deck;
    QString savedAt; ///< ISO 8601 in UTC.
    DeckLabels labels{};
    std::string versionName{};
};

/// The latest version of the deck of that game and name, if it holds those very cards; else 0.
qint64 versionHolding(Connection& connection, const Deck& deck);

/// How some cards did in the lab, against its usual opponents.
struct LabResult {
    double score = 0;
    double margin = 0;
    int games = 0;
    std::string player{};
    QString testedAt{}; ///< ISO 8601 in UTC. The store sets it.
};

/// What a result is kept under: the cards and the set's hash. So every version and copy that holds
/// those cards has it, and none has it once the set has changed.
QString labKey(const CardSet& set, const CardCounts& cards);

/// The deck library. No two decks of a game share a name, letter case aside, and none has a
/// built-in deck's: a name that is taken gets a number, as in "Rush (2)". So use the returned name.
/// A deck that awaits a set is read with that set's cards, once one set alone answers to its code.
class DeckStore {
public:
    DeckStore(Connection& connection, CustomSetStore& sets)
        : connection_(connection), sets_(sets) {}

    /// Always makes a new deck, legal or not. An empty name becomes "Deck".
    SavedDeck add(const Deck& deck);
    /// As add, within the caller's transaction.
    SavedDeck addUncommitted(const Deck& deck) { return write({}, deck, {}); }
    /// Renames the deck, and adds a version if its cards differ. A deck that was removed meanwhile
    /// comes back, and an unknown id, such as 0, adds one. Without `labels`, it keeps its own.
    SavedDeck update(qint64 id, const Deck& deck, const std::optional<DeckLabels>& labels = {});
    /// As update, but applies only what changed from `before` to `after`, so that what another
    /// program saved meanwhile stays. An unknown id adds `after`. A sitting's edits make one
    /// version: each takes the place of the last, unless that was played, named, or left for an
    /// hour.
    SavedDeck edit(qint64 id, const SavedDeck& before, const SavedDeck& after);
    /// The deck's next edit will start a version of its own.
    void endSitting(qint64 id) { lastEdits_.erase(id); }
    /// An empty name takes the name away.
    void nameVersion(qint64 version, std::string_view name);
    /// Gives the deck of that game and name these cards, as a new version, or else adds it
    /// with `labelsIfNew`.
    SavedDeck replace(const Deck& deck, const DeckLabels& labelsIfNew = {});
    /// Hides the deck. Its versions stay, for the history and for restore.
    void remove(qint64 id);
    std::optional<SavedDeck> restore(qint64 id);

    /// The latest version of each deck, by name.
    std::vector<SavedDeck> list(std::optional<GameId> game = {});
    std::optional<SavedDeck> find(qint64 id);
    /// The latest version of the deck that has this version, unless it was removed.
    std::optional<SavedDeck> findByVersion(qint64 version);
    /// Of either game, letter case aside.
    std::vector<SavedDeck> named(std::string_view name);
    /// Newest first.
    std::vector<SavedDeck> versions(qint64 id);

    /// In place of any earlier result of those cards.
    void keepLabResult(const CardSet& set, const CardCounts& cards, const LabResult& result);
    std::optional<LabResult> labResult(const CardSet& set, const CardCounts& cards);
    /// Every result's score, by labKey.
    std::map<QString, double> labScores();

private:
    std::vector<SavedDeck> select(const QString& condition, const QVariantList& values);
    /// Removed or not.
    std::optional<SavedDeck> latest(qint64 id);
    /// Whether this sitting wrote the version, and may still replace it.
    bool isReplaceable(const SavedDeck& stored);
    /// Within a transaction.
    SavedDeck write(const std::optional<SavedDeck>& stored, const Deck& deck,
                    const std::optional<DeckLabels>& labels);

    Connection& connection_;
    CustomSetStore& sets_;
    std::map<qint64, qint64> lastEdits_; ///< By deck, the last version that edit() wrote.
};

} // namespace rr::db
