#include "database/draft_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "database/deck_store.h"
#include "database/mode_store.h"
#include "database/schema.h"
#include "database/unless_damaged.h"
#include "engine/core/json.h"
#include "engine/draft/document.h"
#include "engine/match/editions.h"

namespace rr::db {
namespace {

QString selectDrafts(const char* condition) {
    return QString("SELECT key, set_id, draft FROM drafts WHERE %1 "
                   "ORDER BY started_at DESC, rowid DESC")
        .arg(condition);
}

QString draftText(const draft::Draft& draft) {
    return sqlText(jsonLine(draft::writeDraft(draft)));
}

} // namespace

Migration draftTables() {
    return {R"(CREATE TABLE drafts (
    key TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    set_id INTEGER NOT NULL REFERENCES card_sets,
    started_at TEXT NOT NULL,
    draft TEXT NOT NULL -- JSON. Its results are in mode_outcomes.
) STRICT)"};
}

draft::Draft storedDraft(CardSetStore& sets, const QVariant& setRow, const QVariant& document) {
    const CardSetPtr set = sets.at(setRow.toLongLong());
    if (!set)
        throw InputError(phrase("draft.other-set"));
    return draft::readDraft(parseJson(textOf(document)), set);
}

QString SavedDraft::nextMatchKey() const {
    return modeMatchKey("draft", key, static_cast<int>(draft.finishes.size()));
}

SavedDraft DraftStore::read(const Row& row) {
    SavedDraft saved{row[0].toString(), storedDraft(sets_, row[1], row[2])};
    draft::Draft& draft = saved.draft;
    while (true) {
        const QString match = saved.nextMatchKey();
        saved.matchIds.push_back(modes_.matchId(match));
        const Outcome outcome = modes_.outcome(match);
        if (outcome == Outcome::Unfinished || draft.rivals.empty() || draft.isDecided())
            return saved;
        draft.finishes.push_back(outcome == Outcome::Won    ? draft::Finish::Win
                                 : outcome == Outcome::Lost ? draft::Finish::Loss
                                                            : draft::Finish::Draw);
    }
}

std::optional<SavedDraft> DraftStore::find(const QString& key) {
    const QList<Row> rows = connection_.run(selectDrafts("key = ?"), {key});
    return rows.isEmpty() ? std::nullopt : std::optional(read(rows.first()));
}

SavedDraft DraftStore::require(const QString& key) {
    std::optional<SavedDraft> saved = find(key);
    if (!saved)
        throw InputError(phrase("draft.gone"));
    return std::move(*saved);
}

std::optional<SavedDraft> DraftStore::latest(GameId game) {
    const QList<Row> rows =
        connection_.run(selectDrafts("game = ?") + " LIMIT 1", {sqlText(nameOf(game))});
    return rows.isEmpty() ? std::nullopt
                          : unlessDamaged<SavedDraft>([&] { return read(rows.first()); });
}

std::vector<DraftFacts> DraftStore::facts() {
    std::vector<DraftFacts> all;
    for (const Row& row : connection_.run(selectDrafts("TRUE"))) {
        const auto saved = unlessDamaged<SavedDraft>([&] { return read(row); });
        if (!saved)
            continue;
        const draft::Draft& draft = saved->draft;
        const CardSet& set = *draft.set;
        all.push_back({.key = saved->key,
                       .game = set.game(),
                       .level = std::string(ai::nameOf(draft.level)),
                       .leader = draft.start.empty() ? "" : set.cards()[draft.start.front()].id,
                       .set = draft.set,
                       .picked = static_cast<int>(draft.picks.size()),
                       .picks = draft.pickCount(),
                       .wins = draft.wins(),
                       .losses = draft.losses(),
                       .over = draft.isOver(),
                       .won = draft.isWon(),
                       .deck = draft::idsOf(set, draft.deck())});
    }
    return all;
}

SavedDraft DraftStore::add(const QString& key, const draft::Draft& draft) {
    const QString game = sqlText(nameOf(draft.set->game()));
    const qint64 setRow = sets_.rowOf(*draft.set);
    Transaction transaction(connection_);
    if (const auto last = latest(draft.set->game()); last && !last->draft.isOver())
        return *last;
    // Never before the last one, even if the clock was set back.
    connection_.run("INSERT OR IGNORE INTO drafts SELECT ?, ?, ?, max(?, coalesce(max(started_at), "
                    "'')), ? FROM drafts",
                    {key, game, setRow, timestampNow(), draftText(draft)});
    transaction.commit();
    return require(key);
}

SavedDraft DraftStore::change(const QString& key, const std::function<void(draft::Draft&)>& edit) {
    Transaction transaction(connection_);
    SavedDraft saved = require(key);
    edit(saved.draft);
    connection_.run("UPDATE drafts SET draft = ? WHERE key = ?", {draftText(saved.draft), key});
    transaction.commit();
    return saved;
}

SavedDraft DraftStore::pick(const QString& key, int picked, int bundle) {
    return change(key, [&](draft::Draft& draft) {
        if (!draft.isOver() && std::ssize(draft.picks) == picked && bundle >= 0 &&
            bundle < std::ssize(draft.offer))
            draft.take(draft::Dealer(draft.set), bundle);
    });
}

SavedDraft DraftStore::seatRivals(const QString& key, const std::vector<draft::Rival>& rivals) {
    return change(key, [&](draft::Draft& draft) {
        if (draft.rivals.empty())
            draft.rivals = rivals;
    });
}

SavedDraft DraftStore::noteReplay(const QString& key, const draft::Replay& replay) {
    return change(key, [&](draft::Draft& draft) { draft.replay = draft.replay.value_or(replay); });
}

SavedDraft DraftStore::giveUp(const QString& key) {
    modes_.concede(require(key).nextMatchKey());
    return change(key, [](draft::Draft& draft) { draft.givenUp = !draft.isDecided(); });
}

SavedDraft DraftStore::keepDeck(const QString& key, const std::string& name,
                                const std::string& setId) {
    return change(key, [&](draft::Draft& draft) {
        if (!std::exchange(draft.kept, true))
            decks_.addUncommitted({.game = draft.set->game(),
                                   .name = name,
                                   .cards = countCards(draft::idsOf(*draft.set, draft.deck())),
                                   .setId = setId});
    });
}

} // namespace rr::db
