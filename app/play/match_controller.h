#pragma once

#include "app/base/game.h"
#include "app/play/affinage_model.h"
#include "app/play/cue.h"
#include "app/play/match_log.h"
#include "app/play/match_plan.h"
#include "app/play/match_session.h"
#include "app/play/playback.h"
#include "app/play/ring_model.h"
#include "app/play/thinker.h"

namespace rr::app {

/// Runs one match at a time: who moves next, the animation between moves, and saving. It alone
/// holds the Match; the table's models and the AI get views.
class MatchController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::AffinageModel* affinage READ affinage CONSTANT)
    Q_PROPERTY(rr::app::RingModel* ring READ ring CONSTANT)
    Q_PROPERTY(rr::app::MatchLog* log READ log CONSTANT)
    Q_PROPERTY(rr::app::TableModel* table READ table NOTIFY opened)
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY opened)
    Q_PROPERTY(bool lesson READ isLesson NOTIFY opened)
    Q_PROPERTY(QString historyKey READ historyKey NOTIFY opened)
    /// By side: the picture of a ladder's character, or empty.
    Q_PROPERTY(QStringList portraits READ portraits NOTIFY opened)
    Q_PROPERTY(bool animating READ isAnimating NOTIFY changed)
    Q_PROPERTY(bool settled READ isSettled NOTIFY changed)
    Q_PROPERTY(QString waitingFor READ waitingFor NOTIFY changed)
    Q_PROPERTY(QString curtainFor READ curtainFor NOTIFY changed)
    Q_PROPERTY(int viewerSide READ viewerSide NOTIFY changed)
    Q_PROPERTY(int yourSide READ yourSide NOTIFY opened)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool canHint READ canHint NOTIFY changed)
    Q_PROPERTY(bool canConcede READ canConcede NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(QVariantMap verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QStringList highlights READ highlights WRITE setHighlights NOTIFY changed)

public:
    explicit MatchController(QObject* parent = nullptr);
    ~MatchController() override;

    /// Throws InputError, and then changes nothing.
    void open(const MatchPlan& plan);
    /// Stops everything for good: no move, sound or save follows. The table stays as it is.
    Q_INVOKABLE void close();

    /// Jumps to the end of the animation.
    Q_INVOKABLE void skip();
    /// Takes back a half-made choice if there is one, or else the last move that was a choice.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void askHint();
    /// Gives the hint or the undo that helpWouldCost asked about.
    Q_INVOKABLE void acceptHelp();
    Q_INVOKABLE void liftCurtain();
    Q_INVOKABLE void concede();
    Q_INVOKABLE void rematch();

    /// For the rows, see pile_lists.h. Deck lists are empty behind the curtain.
    Q_INVOKABLE QVariantList deckList(int side) const;
    Q_INVOKABLE QVariantList discardPile(int side) const;
    Q_INVOKABLE QString nameOn(int side) const;

    /// For a lesson: only these moves are offered. Without a list, all are.
    void setAllowedMoves(std::optional<QStringList> moves);
    /// For a lesson: the moves of the "script" seat, which waits when it has none left.
    void setScript(QStringList moves);
    /// For a lesson: the objectNames of the things to point at.
    void setHighlights(const QStringList& spots);
    [[nodiscard]] QStringList highlights() const { return highlights_; }
    /// For a spectator: shows the next move, which must be legal, and the table must be settled.
    void watch(const std::string& move);
    /// The viewer's, after the latest move.
    [[nodiscard]] std::optional<PlayerView> view() const;
    /// The match must be open.
    [[nodiscard]] const Record& record() const { return session_->match().record(); }

    [[nodiscard]] AffinageModel* affinage() { return &affinage_; }
    [[nodiscard]] RingModel* ring() { return &ring_; }
    [[nodiscard]] MatchLog* log() { return &log_; }
    [[nodiscard]] TableModel* table() const { return table_; }
    /// Empty until a match is opened.
    [[nodiscard]] Game::Id game() const;
    /// Null until a match is opened.
    [[nodiscard]] const CardSetPtr& cardSet() const { return plan_.set; }
    [[nodiscard]] bool isLesson() const { return plan_.lesson; }
    [[nodiscard]] QString historyKey() const { return plan_.key; }
    [[nodiscard]] QStringList portraits() const;
    [[nodiscard]] bool isAnimating() const { return playback_.isRunning(); }
    /// Nothing more will happen until a person or a lesson acts.
    [[nodiscard]] bool isSettled() const;
    /// The name of the computer player whose decision it is.
    [[nodiscard]] QString waitingFor() const;
    /// The name of the person who should lift the curtain; empty while it is up.
    [[nodiscard]] QString curtainFor() const;
    [[nodiscard]] int viewerSide() const;
    /// -1 unless one person plays alone.
    [[nodiscard]] int yourSide() const;
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    [[nodiscard]] bool canHint() const;
    [[nodiscard]] bool canConcede() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] bool isAssisted() const { return session_ && record().assisted; }
    /// The match is over, and its last move has been shown.
    [[nodiscard]] bool isFinished() const;
    /// {headline, detail, names, winnerSide, byKnockout, happy}; empty until the match is finished.
    [[nodiscard]] QVariantMap verdict() const;

signals:
    void opened();
    void changed();
    /// An event is being shown.
    void happened(const rr::app::Cue& cue);
    /// The table has gone straight to another position, so effects under way are out of date.
    void jumped();
    /// The help that was asked for waits, as it would mark a rated match as assisted.
    void helpWouldCost(bool isUndo);
    void refused(const QString& why);
    void noticed(const QString& text);
    /// For screen readers.
    void announced(const QString& text);
    void movePlayed(int seat, const QString& notation);
    /// The table has become settled.
    void rested();

private:
    enum class Help : std::uint8_t { Hint, Undo };

    // match_controller.cpp: the flow of play
    void play(const std::string& move);
    void proceed();
    void startThinking();
    void offerChoices();
    void passOver(const std::string& move);
    [[nodiscard]] std::optional<std::string> moveToPassOver() const;
    void showStep(const Step& step, int millis);
    void followStep(const Step& step);
    void showAfresh();
    void jump();
    void halt();
    /// False if it has asked the user first.
    bool mayHelp(Help help);
    void give(Help help);
    void save();
    [[nodiscard]] const Match& match() const { return session_->match(); }
    [[nodiscard]] const Company& company() const { return session_->company(); }
    [[nodiscard]] Narrator narrator() const { return {company(), table_->view()}; }

    MatchPlan plan_;
    std::optional<MatchSession> session_;
    std::array<std::optional<ai::Player>, 2> computers_;
    bool live_ = false;
    Seat viewer_ = 0;
    bool curtain_ = false;
    std::optional<std::string> nextMove_; ///< Decided, and waiting for the animation to end.
    int computerMovesThisTurn_ = 0;
    std::optional<ai::Advice> advice_;
    std::optional<Help> helpWanted_;
    std::optional<QStringList> allowedMoves_;
    QStringList script_;
    QStringList highlights_;

    AffinageModel affinage_{this};
    RingModel ring_{this};
    TableModel* table_ = &affinage_;
    MatchLog log_{this};
    Playback playback_;
    Thinker opponent_;
    Thinker adviser_;
};

} // namespace rr::app
