#pragma once

#include "app/base/game.h"
#include "app/play/table_request.h"
#include "app/review/exercise.h"
#include "app/review/stored_match.h"
#include "database/learning_store.h"

namespace rr::app {

/// A second try at a move of a stored match, graded as the review grades.
class Retry : public rr::app::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY changed)
    /// Where the next of the user's blunders is; the match is 0 if there is none.
    Q_PROPERTY(int nextMatch READ nextMatch NOTIFY changed)
    Q_PROPERTY(int nextMove READ nextMove NOTIFY changed)

public:
    using Exercise::Exercise;

    /// An `id` of 0 means the latest finished match.
    Q_INVOKABLE void open(qint64 id, int move);
    void retry() override;
    /// What the table screen takes to play on from what is shown.
    Q_INVOKABLE rr::app::TableRequest playOn() const;

    [[nodiscard]] Game::Id game() const { return match_.game(); }
    [[nodiscard]] QString title() const override { return tr("Try again"); }
    [[nodiscard]] int nextMatch() const { return static_cast<int>(next_.match); }
    [[nodiscard]] int nextMove() const { return next_.move; }

private:
    void findNext();
    void gradeThen(const std::string& move, const std::function<void(const review::Grade&)>& done);
    void moveMade() override;
    [[nodiscard]] QString words() const override;
    [[nodiscard]] std::string bestMove() const override { return first_.best; }
    [[nodiscard]] const review::Grade* hintedGrade() const override {
        return first_.label == review::Label::None ? nullptr : &first_;
    }

    StoredMatchPtr stored_;
    int move_ = 0;
    review::Grade first_; ///< Of the move that was played in the match.
    review::Grade latest_;
    db::Blunder next_;
};

} // namespace rr::app
