#include "app/review/puzzle_shelf.h"

#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/review/puzzle_attempt.h"
#include "database/worker.h"

namespace rr::app {
namespace {

QVariantMap tileOf(const puzzles::Puzzle& puzzle,
                   const std::map<std::string, db::SolvedPuzzle>& solved) {
    const auto found = solved.find(puzzle.id);
    return {{"id", qt(puzzle.id)},
            {"number", static_cast<int>(&puzzle - puzzles::builtIn(puzzle.game).data()) + 1},
            {"goal", qt(puzzles::kGoalNames[static_cast<int>(puzzle.goal)])},
            {"title", PuzzleAttempt::goalName(puzzle)},
            {"solved", found != solved.end()},
            {"unaided", found != solved.end() && found->second.unaided}};
}

} // namespace

PuzzleShelf::PuzzleShelf(QObject* parent) : QObject(parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, &PuzzleShelf::changed);
}

Game::Id PuzzleShelf::game() const {
    return Game::of(game_);
}

void PuzzleShelf::setGame(Game::Id game) {
    Services::instance().database().run(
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

QVariantList PuzzleShelf::grades() const {
    QVariantList grades;
    for (int difficulty = 1; loaded_ && difficulty <= puzzles::kHardest; ++difficulty) {
        QVariantList tiles;
        int solved = 0;
        for (const puzzles::Puzzle& puzzle : puzzles::builtIn(game_)) {
            if (puzzle.difficulty == difficulty) {
                tiles << tileOf(puzzle, solved_);
                solved += solved_.contains(puzzle.id) ? 1 : 0;
            }
        }
        grades << QVariantMap{{"name", PuzzleAttempt::difficultyName(difficulty)},
                              {"solved", solved},
                              {"puzzles", tiles}};
    }
    return grades;
}

QVariantMap PuzzleShelf::daily() const {
    const qint64 today = QDate::currentDate().toJulianDay();
    const puzzles::Puzzle& puzzle = puzzles::daily(game_, today);
    QVariantMap tile = tileOf(puzzle, solved_);
    tile["solved"] = solved_.contains(puzzle.id) && solved_.at(puzzle.id).day == today;
    tile["difficulty"] = PuzzleAttempt::difficultyName(puzzle.difficulty);
    return tile;
}

QVariantMap PuzzleShelf::firstBlunder() const {
    if (blunders_.empty())
        return {};
    return {{"id", blunders_.front().match}, {"move", blunders_.front().move}};
}

} // namespace rr::app
