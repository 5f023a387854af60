#pragma once

#include "app/base/card_data.h"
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
    Q_PROPERTY(QList<rr::app::CardData> foeHand MEMBER foeHand_ NOTIFY shownChanged)
    Q_PROPERTY(QList<rr::app::CardData> foeDraws MEMBER foeDraws_ NOTIFY shownChanged)
    Q_PROPERTY(QList<rr::app::CardData> ownDraws MEMBER ownDraws_ NOTIFY shownChanged)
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
    qint64 openedOn_ = 0;                 ///< A Julian day.
    bool slipped_ = false;
    QList<CardData> foeHand_;
    QList<CardData> foeDraws_;
    QList<CardData> ownDraws_;
    QString next_;
};

} // namespace rr::app
