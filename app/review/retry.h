#pragma once

#include "app/base/game.h"
#include "app/review/exercise.h"
#include "app/review/stored_match.h"

namespace rr::app {

/// A second try at a move of a stored match, graded as the review grades.
class Retry : public rr::app::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY changed)
    /// The next of the user's blunders, as {id, move}; empty if there is none.
    Q_PROPERTY(QVariantMap next READ next NOTIFY changed)

public:
    using Exercise::Exercise;

    /// For `source`, see openStoredMatch.
    Q_INVOKABLE void open(const QVariantMap& source, int move);
    void retry() override;
    /// What the table screen takes to play on from what is shown.
    Q_INVOKABLE QVariantMap playOn() const;

    [[nodiscard]] Game::Id game() const { return match_.game(); }
    [[nodiscard]] QString title() const override { return tr("Try again"); }
    [[nodiscard]] QVariantMap next() const { return next_; }

private:
    void findNext();
    void gradeThen(const std::string& move, const std::function<void(const review::Grade&)>& done);
    void moveMade() override;
    [[nodiscard]] QString words() const override;
    [[nodiscard]] std::string bestMove() const override { return first_.best; }

    StoredMatchPtr stored_;
    int move_ = 0;
    review::Grade first_; ///< Of the move that was played in the match.
    review::Grade latest_;
    QVariantMap next_;
};

} // namespace rr::app
