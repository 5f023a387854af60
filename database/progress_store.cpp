#include "database/progress_store.h"

#include "database/connection.h"
#include "database/database.h"
#include "database/schema.h"
#include "engine/ladder/rated_match.h"
#include "engine/match/editions.h"
#include "engine/progress/achievements.h"

namespace rr::db {

Migration progressTables() {
    return {
        R"(CREATE TABLE deeds (
    achievement TEXT NOT NULL,
    part TEXT NOT NULL,
    step INTEGER NOT NULL, -- How many parts came before it.
    source TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (achievement, part)
) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE gold_cards (
    game TEXT NOT NULL,
    card_id TEXT NOT NULL,
    PRIMARY KEY (game, card_id)
) STRICT, WITHOUT ROWID)",
        "CREATE TABLE daily_days (day INTEGER PRIMARY KEY) STRICT, WITHOUT ROWID",
        // The matches that have been read for deeds.
        R"(CREATE TABLE judged_matches (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
) STRICT)",
    };
}

bool Earnings::wants(const progress::Deed& deed) const {
    const auto known = byAchievement.find(deed.achievement);
    return known == byAchievement.end() ||
           (!known->second.parts.contains(deed.part) &&
            std::ssize(known->second.parts) < progress::findAchievement(deed.achievement)->goal);
}

Earnings ProgressStore::earnings() {
    Earnings earnings;
    for (const Row& row :
         connection_.run("SELECT achievement, part, source, day FROM deeds ORDER BY step")) {
        Headway& headway = earnings.byAchievement[textOf(row[0])];
        headway.parts.insert(textOf(row[1]));
        headway.source = row[2].toString();
        headway.day = row[3].toLongLong();
    }
    for (const GameId game : kGames) {
        for (const Row& row : connection_.run("SELECT card_id FROM gold_cards WHERE game = ?",
                                              {sqlText(nameOf(game))}))
            earnings.goldCards.emplace(game, textOf(row[0]));
    }
    for (const Row& row : connection_.run("SELECT day FROM daily_days"))
        earnings.dailyDays.insert(row[0].toLongLong());
    return earnings;
}

std::vector<ProgressStore::Finding> ProgressStore::findingsOfMatch(qint64 id) {
    std::vector<Finding> findings;
    try {
        const SavedMatch match = stores_.matches().peek(id).value_or(SavedMatch());
        const Seat user = ladder::userSeat(match.record);
        if (user == kNobody)
            return {};
        for (progress::Deed& deed :
             progress::deedsOfMatch(match.set, match.record,
                                    {.savedDeck = match.deckVersions[user] != 0,
                                     .inMode = !modeOf(match.key).isEmpty(),
                                     .practice = match.practice}))
            findings.push_back({std::move(deed), match.key});
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // A record that does not replay earns nothing, and must not hold up the others.
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Other) // Nor must one that cannot be read.
            throw;
    }
    return findings;
}

bool ProgressStore::catchUp(qint64 today) {
    std::vector<Finding> findings;
    const QList<Row> matches = connection_.run(
        "SELECT id FROM match_facts CROSS JOIN matches ON id = match_id "
        "WHERE (kind = ? AND outcome = ? OR kind = ? AND outcome < ?) "
        "AND match_id NOT IN (SELECT match_id FROM judged_matches) AND NOT imported "
        "ORDER BY saved_at DESC, id DESC LIMIT ?",
        {static_cast<int>(MatchKind::Solo), static_cast<int>(Outcome::Won),
         static_cast<int>(MatchKind::Friend), static_cast<int>(Outcome::Unfinished),
         kMatchesAtOnce});
    for (const Row& match : matches)
        std::ranges::move(findingsOfMatch(match[0].toLongLong()), std::back_inserter(findings));
    for (const auto& [id, how] : stores_.learning().solvedPuzzles()) {
        if (how.unaided)
            findings.push_back({progress::deedOfPuzzle(id)});
    }
    const Earnings before = earnings();
    Earnings after = before;
    for (const RunFacts& run : stores_.runs().facts()) {
        const QString source = "run/" + run.key;
        // One that was given up before any fight was not played.
        // A day's leeway is for midnight and time zones; an older code mends no streak.
        if (run.over && run.day != 0 && run.wins + run.losses > 0 && run.endedDay <= run.day + 1) {
            after.dailyDays.insert(run.day);
            findings.push_back({progress::deedOfDaily(run.day), source});
        }
        if (!run.won)
            continue;
        for (progress::Deed& deed : progress::deedsOfWonRun(run.day == 0 ? run.tier : 1))
            findings.push_back({std::move(deed), source});
        for (const std::string& card : run.deck)
            after.goldCards.emplace(run.game, card);
    }
    for (const DraftFacts& draft : stores_.drafts().facts()) {
        if (draft.won && editionOf(*draft.set))
            findings.push_back({progress::deedOfWonDraft(), "draft/" + draft.key});
    }

    // Most calls find nothing new, and must then work on a disk that cannot be written.
    std::erase_if(findings, [&](const Finding& one) { return !before.wants(one.deed); });
    if (matches.isEmpty() && findings.empty() && after.goldCards == before.goldCards &&
        after.dailyDays == before.dailyDays)
        return false;
    Transaction transaction(connection_);
    note(findings, today);
    for (const Row& match : matches)
        connection_.run("INSERT OR IGNORE INTO judged_matches SELECT id FROM matches WHERE id = ?",
                        match);
    for (const auto& [game, card] : after.goldCards) {
        if (!before.goldCards.contains({game, card}))
            connection_.run("INSERT OR IGNORE INTO gold_cards VALUES (?, ?)",
                            {sqlText(nameOf(game)), sqlText(card)});
    }
    for (const qint64 day : after.dailyDays) {
        if (!before.dailyDays.contains(day))
            connection_.run("INSERT OR IGNORE INTO daily_days VALUES (?)", {day});
    }
    transaction.commit();
    return matches.size() == kMatchesAtOnce;
}

void ProgressStore::solveDailyPuzzle(qint64 day, bool hinted) {
    Transaction transaction(connection_);
    connection_.run("INSERT OR IGNORE INTO daily_days VALUES (?)", {day});
    if (!hinted)
        note({{progress::deedOfDaily(day)}}, day);
    transaction.commit();
}

void ProgressStore::note(const std::vector<Finding>& findings, qint64 day) {
    Earnings now = earnings();
    for (const auto& [deed, source] : findings) {
        if (!now.wants(deed))
            continue;
        std::set<std::string>& parts = now.byAchievement[deed.achievement].parts;
        connection_.run("INSERT INTO deeds VALUES (?, ?, ?, coalesce(?, ''), ?)",
                        {sqlText(deed.achievement), sqlText(deed.part),
                         static_cast<int>(parts.size()), source, day});
        parts.insert(deed.part);
    }
}

} // namespace rr::db
