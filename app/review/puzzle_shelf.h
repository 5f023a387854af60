#pragma once

#include "database/learning_store.h"

#include "app/base/game.h"

#include <QQmlEngine>

namespace rr::app {

/// One game's puzzles, with what the user has solved.
class PuzzleShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY changed)
    /// For each difficulty, {name, solved, puzzles: [{id, number, goal, title, solved, unaided}]}.
    Q_PROPERTY(QVariantList grades READ grades NOTIFY changed)
    /// Like one of those puzzles, with `difficulty`; `solved` means today.
    Q_PROPERTY(QVariantMap daily READ daily NOTIFY changed)
    Q_PROPERTY(int blunderCount READ blunderCount NOTIFY changed)
    /// {id, move}
    Q_PROPERTY(QVariantMap firstBlunder READ firstBlunder NOTIFY changed)
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)

public:
    explicit PuzzleShelf(QObject* parent = nullptr);

    [[nodiscard]] Game::Id game() const;
    void setGame(Game::Id game);
    [[nodiscard]] QVariantList grades() const;
    [[nodiscard]] QVariantMap daily() const;
    [[nodiscard]] int blunderCount() const { return static_cast<int>(blunders_.size()); }
    [[nodiscard]] QVariantMap firstBlunder() const;
    [[nodiscard]] bool loaded() const { return loaded_; }

signals:
    void changed();

private:
    GameId game_ = GameId::Affinage;
    std::map<std::string, db::SolvedPuzzle> solved_;
    std::vector<db::Blunder> blunders_;
    bool loaded_ = false;
};

} // namespace rr::app
