#include "app/review/retry.h"

#include "app/base/language.h"
#include "database/worker.h"

namespace rr::app {

void Retry::open(qint64 id, int move) {
    openStoredMatch(services(), this, id, {}, [this, move](const StoredMatchPtr& stored) {
        if (!stored || move < 0 || move >= stored->length())
            return setStage(Missing);
        stored_ = stored;
        move_ = move;
        findNext();
        sitDown(stored_->saved.set, stored_->upTo(move_), stored_->movers[move_]);
        gradeThen(stored_->saved.record.moves[move_], [this](const review::Grade& grade) {
            first_ = grade;
            setStage(Trying);
        });
    });
}

void Retry::findNext() {
    database().run(
        this,
        [game = stored_->saved.record.game](db::Database& database) {
            return database.learning().blunders(game);
        },
        [this](std::vector<db::Blunder> queue) {
            const db::Blunder own{stored_->id, move_};
            std::ranges::rotate(queue, std::ranges::find(queue, own));
            std::erase(queue, own);
            if (!queue.empty())
                next_ = queue.front();
            emit changed();
        });
}

void Retry::gradeThen(const std::string& move,
                      const std::function<void(const review::Grade&)>& done) {
    judge([before = Match::replay(stored_->saved.set, stored_->upTo(move_)), move,
           effort = review::effortFor(
               stored_->length())] { return review::gradeMove(before, move, effort); },
          done);
}

void Retry::retry() {
    if (first_.move.empty())
        return;
    sitDown(stored_->saved.set, stored_->upTo(move_), stored_->movers[move_]);
    setStage(Trying);
}

void Retry::moveMade() {
    gradeThen(match_.record().moves.back(), [this](const review::Grade& grade) {
        latest_ = grade;
        const bool sound = grade.label == review::Label::None;
        if (sound && !hinted_)
            database().post([blunder = db::Blunder{stored_->id, move_}](db::Database& database) {
                database.learning().mend(blunder);
            });
        setStage(sound ? Solved : Failed);
    });
}

TableRequest Retry::playOn() const {
    return {BranchedMatch{stored_->id, match_.record().moves, stored_->movers[move_]}};
}

QString Retry::words() const {
    switch (stage()) {
    case Solved:
        return latest_.best == latest_.move ? tr("Well found: that is the best move.")
                                            : tr("That will do: it is close to the best.");
    case Failed:
        return (latest_.move == first_.move  ? tr("That is the same move as in the match.")
                : latest_.loss < first_.loss ? tr("That is better, but you can do better still.")
                                             : tr("That is no better.")) +
               "\n\n" + inUiLanguage(latest_.nudge);
    case Judging: return tr("Thinking…");
    default:
        return tr("In the match, the move was “%1”. Find a better one.")
            .arg(inUiLanguage(stored_->words[move_].text));
    }
}

} // namespace rr::app
