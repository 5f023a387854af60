#include "database/learning_store.h"

#include "database/connection.h"
#include "database/match_store.h"
#include "engine/ladder/ladder.h"
#include "engine/review/review.h"

namespace rr::db {

std::vector<review::Grade> LearningStore::review(qint64 match) {
    const QVariant text =
        connection_.value("SELECT grades FROM reviews WHERE match_id = ?", {match});
    return review::readGrades(textOf(text)).value_or(std::vector<review::Grade>());
}

void LearningStore::keepReview(qint64 match, const std::vector<review::Grade>& grades) {
    Transaction transaction(connection_);
    const std::optional<SavedMatch> saved = matches_.peek(match);
    if (!saved || !std::ranges::equal(saved->record.moves, grades, {}, {}, &review::Grade::move))
        return;
    connection_.run("INSERT INTO reviews VALUES (?, ?) "
                    "ON CONFLICT DO UPDATE SET grades = excluded.grades",
                    {match, sqlText(review::writeGrades(grades))});
    connection_.run("DELETE FROM blunders WHERE match_id = ? AND NOT mended", {match});
    for (int move = 0; move < std::ssize(grades); ++move) {
        if (grades[move].label == review::Label::Blunder &&
            saved->record.seats[grades[move].player].isPerson())
            connection_.run("INSERT OR IGNORE INTO blunders VALUES (?, ?, 0)", {match, move});
    }
    transaction.commit();
}

std::vector<Blunder> LearningStore::blunders(GameId game) {
    std::vector<Blunder> queue;
    for (const Row& row :
         connection_.run("SELECT match_id, move FROM blunders CROSS JOIN match_facts "
                         "USING (match_id) WHERE game = ? AND NOT mended "
                         "ORDER BY match_id DESC, move",
                         {sqlText(nameOf(game))}))
        queue.push_back({row[0].toLongLong(), row[1].toInt()});
    return queue;
}

void LearningStore::mend(const Blunder& blunder) {
    connection_.run("UPDATE blunders SET mended = 1 WHERE match_id = ? AND move = ?",
                    {blunder.match, blunder.move});
}

std::map<std::string, SolvedPuzzle> LearningStore::solvedPuzzles() {
    std::map<std::string, SolvedPuzzle> solved;
    for (const Row& row : connection_.run("SELECT id, unaided, day FROM solved_puzzles"))
        solved[textOf(row[0])] = {row[1].toBool(), row[2].toLongLong()};
    return solved;
}

void LearningStore::solvePuzzle(const std::string& id, const SolvedPuzzle& how) {
    connection_.run("INSERT INTO solved_puzzles VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
                    "SET unaided = max(unaided, excluded.unaided), day = excluded.day",
                    {sqlText(id), how.unaided ? 1 : 0, how.day});
}

std::set<std::string> LearningStore::beaten(GameId game) {
    std::set<std::string> names;
    for (const Row& row :
         connection_.run("SELECT foe FROM ladder_wins WHERE game = ?", {sqlText(nameOf(game))}))
        names.insert(textOf(row[0]));
    return names;
}

std::vector<ladder::Encounter> LearningStore::encounters(GameId game) {
    std::vector<ladder::Encounter> encounters;
    // A match from a position has no deck names.
    for (const Row& row : connection_.run(
             "SELECT iif(seat, player0, player1), iif(seat, name0, name1), "
             "iif(was_lost, 0, outcome), day, "
             "set_id IN (SELECT id FROM card_sets WHERE hash LIKE ? || '%') "
             "FROM match_facts JOIN matches ON id = match_id "
             "WHERE kind IN (0, 1) AND (was_lost OR kind = 0 AND outcome < 3) "
             "AND match_facts.game = ? AND deck <> '' AND NOT imported AND NOT practice "
             "AND set_id IN (SELECT id FROM card_sets JOIN rated_sets "
             "ON rated_sets.hash = substr(card_sets.hash, 1, length(rated_sets.hash))) "
             "ORDER BY saved_at, id",
             {sqlText(firstSetHash(game)), sqlText(nameOf(game))})) {
        encounters.push_back({{textOf(row[0]), textOf(row[1]), {}},
                              row[2].toInt() / 2.0,
                              row[3].toLongLong(),
                              row[4].toBool() ? Edition::First : Edition::Second});
    }
    return encounters;
}

} // namespace rr::db
