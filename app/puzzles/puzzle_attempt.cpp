#include "app/puzzles/puzzle_attempt.h"

#include "app/base/qt_text.h"
#include "app/review/stored_match.h"
#include "database/worker.h"

namespace rr::app {

using puzzles::Goal;

PuzzleAttempt::PuzzleAttempt(QObject* parent) : Exercise(parent) {
    connect(&match_, &MatchController::rested, this, &PuzzleAttempt::showCards);
}

void PuzzleAttempt::open(Game::Id game, const QString& id) {
    puzzle_ = id.isEmpty() ? &puzzles::daily(Game::id(game), QDate::currentDate().toJulianDay())
                           : puzzles::find(id.toStdString());
    if (puzzle_ == nullptr)
        return setStage(Missing);
    openedOn_ = QDate::currentDate().toJulianDay();
    hero_ = puzzle_->start().actor();
    restart();
    database().run(
        this, [](db::Database& database) { return database.learning().solvedPuzzles(); },
        [this](const std::map<std::string, db::SolvedPuzzle>& solved) {
            const std::vector<puzzles::Puzzle>& all =
                puzzles::builtIn(puzzle_->game, puzzle_->edition);
            for (std::size_t step = all.size() - 1; step > 0; --step) {
                const puzzles::Puzzle& later = all[(puzzle_ - all.data() + step) % all.size()];
                if (!solved.contains(later.id))
                    next_ = qt(later.id);
            }
            emit changed();
        });
}

void PuzzleAttempt::restart() {
    resume({});
}

void PuzzleAttempt::retry() {
    resume(stage() == Failed ? soundMoves_ : std::vector<std::string>());
}

void PuzzleAttempt::resume(const std::vector<std::string>& moves) {
    Record record = puzzle_->record();
    record.moves = moves;
    sitDown(puzzle_->cards(), record, hero_);
    showCards();
    moveMade();
}

void PuzzleAttempt::moveMade() {
    judge([puzzle = puzzle_,
           moves = match_.record().moves] { return puzzles::standingAfter(*puzzle, moves); },
          [this](const puzzles::Standing& standing) { follow(standing); });
}

void PuzzleAttempt::follow(const puzzles::Standing& standing) {
    standing_ = standing;
    slipped_ |= !standing.onTrack;
    if (!standing.next.empty() && match_.view()->actor() != hero_)
        return match_.setScript({qt(standing.next)});
    if (!standing.onTrack)
        return setStage(Failed);
    if (!standing.over) {
        soundMoves_ = match_.record().moves;
        return setStage(Trying);
    }
    const db::SolvedPuzzle how{!slipped_ && !hinted_, QDate::currentDate().toJulianDay()};
    database().post([id = puzzle_->id, how](db::Database& database) {
        database.learning().solvePuzzle(id, how);
    });
    // One that was begun before midnight counts for the day on which it was opened.
    const qint64 day =
        how.day == openedOn_ + 1 && puzzle_ == &puzzles::daily(puzzle_->game, openedOn_) ? openedOn_
                                                                                         : how.day;
    if (puzzle_ == &puzzles::daily(puzzle_->game, day))
        database().post([day, hinted = hinted_](db::Database& database) {
            database.progress().solveDailyPuzzle(day, hinted);
        });
    setStage(Solved);
}

void PuzzleAttempt::showCards() {
    const CardSetPtr& set = puzzle_->cards();
    const Match now = Match::replay(set, match_.record());
    const Seat foe = other(hero_);
    foeHand_ = cardsToShow(set, handOf(now.view(foe)));
    foeDraws_ = cardsToShow(set, puzzles::shownDraws(*puzzle_, now, foe));
    ownDraws_ = cardsToShow(set, puzzles::shownDraws(*puzzle_, now, hero_));
    emit shownChanged();
}

Game::Id PuzzleAttempt::game() const {
    return puzzle_ != nullptr ? Game::of(puzzle_->game) : Game::None;
}

QString PuzzleAttempt::goalName(const puzzles::Puzzle& puzzle) {
    return std::array{tr("Force the win"), tr("Survive"),
                      tr("Find the combination")}[static_cast<int>(puzzle.goal)];
}

QString PuzzleAttempt::difficultyName(int difficulty) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[difficulty - 1];
}

QString PuzzleAttempt::title() const {
    return puzzle_ != nullptr ? goalName(*puzzle_) : QString();
}

QString PuzzleAttempt::difficulty() const {
    return puzzle_ != nullptr ? difficultyName(puzzle_->difficulty) : QString();
}

QString PuzzleAttempt::task() const {
    const bool isRing = puzzle_->game == GameId::Ring;
    switch (puzzle_->goal) {
    case Goal::Win:
        return isRing ? tr("Win the bout this turn, whatever the answers.")
                      : tr("Play this turn so that the enemy has no chief left, and cannot place "
                           "another.");
    case Goal::Survive:
        return isRing ? tr("Be on your feet when your next turn begins, whatever comes at you.")
                      : tr("Begin your next turn with a chief on the board, whatever the enemy "
                           "does.");
    case Goal::Chain: break;
    }
    return isRing ? tr("Deal %n damage this turn, whatever the answers.", nullptr, puzzle_->target)
                  : tr("Make %n enemy troop(s) fall before the enemy can act. Those that fall as "
                       "their time flows count too.",
                       nullptr, puzzle_->target);
}

QString PuzzleAttempt::words() const {
    if (stage() == Solved)
        return slipped_ || hinted_
                   ? tr("Solved. No reply could have stopped that.")
                   : tr("Solved on the first try! No reply could have stopped that.");
    if (stage() == Failed)
        return tr("After that move, a good reply can stop you.") + "\n\n" + task();
    return task();
}

} // namespace rr::app
