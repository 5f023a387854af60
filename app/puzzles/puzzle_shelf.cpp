#include "app/puzzles/puzzle_shelf.h"

#include "app/base/new_day.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/puzzles/puzzle_attempt.h"
#include "database/worker.h"

namespace rr::app {
namespace {

static_assert(PuzzleGoal::Chain == static_cast<int>(puzzles::Goal::Chain));

PuzzleTile tileOf(const puzzles::Puzzle& puzzle,
                  const std::map<std::string, db::SolvedPuzzle>& solved) {
    const auto found = solved.find(puzzle.id);
    return {.id = qt(puzzle.id),
            .number =
                static_cast<int>(&puzzle - puzzles::builtIn(puzzle.game, puzzle.edition).data()) +
                1,
            .goal = static_cast<PuzzleGoal::Id>(puzzle.goal),
            .title = PuzzleAttempt::goalName(puzzle),
            .difficulty = PuzzleAttempt::difficultyName(puzzle.difficulty),
            .solved = found != solved.end(),
            .unaided = found != solved.end() && found->second.unaided};
}

} // namespace

void PuzzleShelf::begin() {
    connect(&settings(), &Settings::languageChanged, this, &PuzzleShelf::changed);
    onNewDay(this, [this] { emit changed(); });
}

void PuzzleShelf::setGame(Game::Id game) {
    database().run(
        this,
        [game = Game::id(game)](db::Database& database) {
            return std::tuple(game, database.learning().solvedPuzzles(),
                              database.learning().blunders(game));
        },
        [this](const auto& progress) {
            std::tie(game_, solved_, blunders_) = progress;
            loaded_ = true;
            emit changed();
        });
}

QList<PuzzleGroup> PuzzleShelf::groups() const {
    if (!loaded_)
        return {};
    QList<PuzzleGroup> groups;
    for (int difficulty = 1; difficulty <= puzzles::kHardest; ++difficulty)
        groups << PuzzleGroup{.name = PuzzleAttempt::difficultyName(difficulty)};
    for (const puzzles::Puzzle& puzzle :
         puzzles::builtIn(game_, firstEdition_ ? Edition::First : Edition::Second)) {
        PuzzleGroup& group = groups[puzzle.difficulty - 1];
        group.puzzles << tileOf(puzzle, solved_);
        group.solved += group.puzzles.last().solved ? 1 : 0;
    }
    return groups;
}

PuzzleTile PuzzleShelf::daily() const {
    const qint64 today = QDate::currentDate().toJulianDay();
    const puzzles::Puzzle& puzzle = puzzles::daily(game_, today);
    PuzzleTile tile = tileOf(puzzle, solved_);
    tile.solved = solved_.contains(puzzle.id) && solved_.at(puzzle.id).day == today;
    return tile;
}

db::Blunder PuzzleShelf::firstBlunder() const {
    return blunders_.empty() ? db::Blunder() : blunders_.front();
}

} // namespace rr::app
