#pragma once

#include "app/base/field.h"
#include "app/base/game.h"
#include "app/base/model.h"
#include "database/learning_store.h"

namespace rr::app {

/// As puzzles::Goal.
namespace PuzzleGoal {
Q_NAMESPACE
QML_ELEMENT
enum Id { Win, Survive, Chain };
Q_ENUM_NS(Id)
} // namespace PuzzleGoal

struct PuzzleTile {
    Q_GADGET
    QML_VALUE_TYPE(puzzleTile)
    RR_FIELD(QString, id)
    RR_FIELD(int, number)
    RR_FIELD(rr::app::PuzzleGoal::Id, goal)
    RR_FIELD(QString, title)
    RR_FIELD(QString, difficulty)
    RR_FIELD(bool, solved)
    RR_FIELD(bool, unaided)

    bool operator==(const PuzzleTile&) const = default;
};

/// The puzzles of one difficulty.
struct PuzzleGroup {
    Q_GADGET
    QML_VALUE_TYPE(puzzleGroup)
    RR_FIELD(QString, name)
    RR_FIELD(int, solved)
    RR_FIELD(QList<rr::app::PuzzleTile>, puzzles)

    bool operator==(const PuzzleGroup&) const = default;
};

/// One game's puzzles, with what the user has solved.
class PuzzleShelf : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY changed)
    /// Whether the groups hold the first edition's puzzles, in place of the second's.
    Q_PROPERTY(bool firstEdition MEMBER firstEdition_ NOTIFY changed)
    Q_PROPERTY(QList<rr::app::PuzzleGroup> groups READ groups NOTIFY changed)
    /// Its `solved` means today.
    Q_PROPERTY(rr::app::PuzzleTile daily READ daily NOTIFY changed)
    Q_PROPERTY(int blunderCount READ blunderCount NOTIFY changed)
    /// Where the first of them is.
    Q_PROPERTY(int blunderMatch READ blunderMatch NOTIFY changed)
    Q_PROPERTY(int blunderMove READ blunderMove NOTIFY changed)
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)

public:
    using Model::Model;

    [[nodiscard]] Game::Id game() const { return Game::of(game_); }
    void setGame(Game::Id game);
    [[nodiscard]] QList<PuzzleGroup> groups() const;
    [[nodiscard]] PuzzleTile daily() const;
    [[nodiscard]] int blunderCount() const { return static_cast<int>(blunders_.size()); }
    [[nodiscard]] int blunderMatch() const { return static_cast<int>(firstBlunder().match); }
    [[nodiscard]] int blunderMove() const { return firstBlunder().move; }
    [[nodiscard]] bool loaded() const { return loaded_; }

signals:
    void changed();

private:
    void begin() override;
    [[nodiscard]] db::Blunder firstBlunder() const;

    GameId game_ = GameId::Affinage;
    std::map<std::string, db::SolvedPuzzle> solved_;
    std::vector<db::Blunder> blunders_;
    bool firstEdition_ = false;
    bool loaded_ = false;
};

} // namespace rr::app
