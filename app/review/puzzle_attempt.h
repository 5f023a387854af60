#pragma once

#include "app/base/game.h"
#include "app/review/exercise.h"
#include "engine/puzzles/proof.h"

namespace rr::app {

/// A puzzle being solved. Any move that keeps the goal within reach is accepted.
class PuzzleAttempt : public rr::app::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY changed)
    Q_PROPERTY(QString difficulty READ difficulty NOTIFY changed)
    /// {foeHand, foeDraws, ownDraws}, each a list for OpenCards.
    Q_PROPERTY(QVariantMap shown READ shown NOTIFY shownChanged)
    /// The id of the next puzzle that is not yet solved; empty if there is none.
    Q_PROPERTY(QString next READ next NOTIFY changed)

public:
    explicit PuzzleAttempt(QObject* parent = nullptr);

    /// An empty id means today's puzzle of that game.
    Q_INVOKABLE void open(rr::app::Game::Id game, const QString& id);
    void retry() override;
    Q_INVOKABLE void restart();

    [[nodiscard]] Game::Id game() const;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString difficulty() const;
    [[nodiscard]] QVariantMap shown() const { return shown_; }
    [[nodiscard]] QString next() const { return next_; }

    static QString goalName(const puzzles::Puzzle& puzzle);
    static QString difficultyName(int difficulty);

signals:
    void shownChanged();

private:
    void resume(const std::vector<std::string>& moves);
    void moveMade() override;
    void follow(const puzzles::Standing& standing);
    void showCards();
    [[nodiscard]] QString task() const;
    [[nodiscard]] QString words() const override;
    [[nodiscard]] std::string bestMove() const override { return standing_.next; }

    const puzzles::Puzzle* puzzle_ = nullptr;
    Seat hero_ = 0;
    puzzles::Standing standing_;
    std::vector<std::string> soundMoves_; ///< Up to the latest decision with the goal in reach.
    bool slipped_ = false;
    QVariantMap shown_;
    QString next_;
};

} // namespace rr::app
