#pragma once

#include "app/base/game.h"
#include "app/play/affinage/affinage_model.h"
#include "app/play/cue.h"
#include "app/play/match_help.h"
#include "app/play/match_log.h"
#include "app/play/playback.h"
#include "app/play/rerun.h"
#include "app/play/ring/ring_model.h"

namespace rr::app {

/// Paces a match on the screen: it shows the viewer's steps, and only then lets the host take the
/// next move.
class MatchController : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::AffinageModel* affinage READ affinage CONSTANT)
    Q_PROPERTY(rr::app::RingModel* ring READ ring CONSTANT)
    Q_PROPERTY(rr::app::MatchLog* log READ log CONSTANT)
    Q_PROPERTY(rr::app::MatchHelp* help READ help CONSTANT)
    Q_PROPERTY(rr::app::TableModel* table READ table NOTIFY opened)
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY opened)
    Q_PROPERTY(rr::app::TableCapabilities can READ can NOTIFY opened)
    Q_PROPERTY(QString historyKey READ historyKey NOTIFY opened)
    /// The screen of the run or the draft that the match belongs to, or empty.
    Q_PROPERTY(QString mode READ mode NOTIFY opened)
    /// By side: the picture of a ladder's character, or empty.
    Q_PROPERTY(QStringList portraits READ portraits NOTIFY opened)
    Q_PROPERTY(bool animating READ isAnimating NOTIFY changed)
    /// The animation waits at the bell, and skip() goes on from there.
    Q_PROPERTY(bool held READ isHeld NOTIFY changed)
    Q_PROPERTY(bool settled READ isSettled NOTIFY changed)
    Q_PROPERTY(QString waitingFor READ waitingFor NOTIFY changed)
    Q_PROPERTY(QString curtainFor READ curtainFor NOTIFY changed)
    Q_PROPERTY(int viewerSide READ viewerSide NOTIFY changed)
    Q_PROPERTY(int yourSide READ yourSide NOTIFY opened)
    Q_PROPERTY(bool canConcede READ canConcede NOTIFY changed)
    Q_PROPERTY(bool canWatchAgain READ canWatchAgain NOTIFY changed)
    Q_PROPERTY(bool watchingAgain READ isWatchingAgain NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(rr::app::TableVerdict verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QStringList highlights READ highlights NOTIFY highlightsChanged)

public:
    explicit MatchController(QObject* parent = nullptr);

    /// Throws InputError, and then changes nothing.
    void open(const MatchPlan& plan);
    /// Stops everything for good: no move or signal follows. The table stays as it is.
    Q_INVOKABLE void close();

    /// Jumps to the end of the animation.
    Q_INVOKABLE void skip();
    /// Shows the other player's last turn once more, and comes back.
    Q_INVOKABLE void watchAgain();
    Q_INVOKABLE void liftCurtain();
    Q_INVOKABLE void concede();
    Q_INVOKABLE void rematch();
    Q_INVOKABLE void returnToMode();

    Q_INVOKABLE QString nameOn(int side) const;

    /// For a lesson: only these moves are offered. Without a list, all are.
    void setAllowedMoves(const std::optional<QStringList>& moves);
    /// For a lesson: the moves of the script's seat, which waits when it has none left.
    void setScript(const QStringList& moves);
    /// For a lesson: the objectNames of the things to point at.
    void setHighlights(const QStringList& spots);
    [[nodiscard]] QStringList highlights() const { return highlights_; }
    /// For a spectator: shows the next move, which must be legal, and the table must be settled.
    void watch(const std::string& move);
    /// A far host has more to show or, if it `jumped`, has gone to another position.
    void followHost(bool jumped);
    /// The viewer's, after the latest move.
    [[nodiscard]] std::optional<PlayerView> view() const;
    /// The match must be open.
    [[nodiscard]] const Record& record() const { return host_->record(); }

    [[nodiscard]] AffinageModel* affinage() { return &affinage_; }
    [[nodiscard]] RingModel* ring() { return &ring_; }
    [[nodiscard]] MatchLog* log() { return &log_; }
    [[nodiscard]] MatchHelp* help() { return &help_; }
    [[nodiscard]] TableModel* table() const { return table_; }
    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    /// None until a match is opened.
    [[nodiscard]] Game::Id game() const { return host_ ? Game::of(record().game) : Game::None; }
    /// Null until a match is opened.
    [[nodiscard]] const CardSetPtr& cardSet() const { return plan_.set; }
    [[nodiscard]] const MatchPlan& plan() const { return plan_; }
    [[nodiscard]] TableCapabilities can() const { return plan_.can; }
    [[nodiscard]] QString historyKey() const { return plan_.key; }
    [[nodiscard]] QString mode() const;
    [[nodiscard]] QStringList portraits() const;
    [[nodiscard]] bool isAnimating() const { return playback_.isRunning(); }
    [[nodiscard]] bool isHeld() const { return playback_.isHeld(); }
    [[nodiscard]] bool isPractice() const { return plan_.practice; }
    /// Nothing more will happen until a person or a lesson acts.
    [[nodiscard]] bool isSettled() const;
    /// The name of the computer player whose decision it is.
    [[nodiscard]] QString waitingFor() const;
    /// The name of the person who should lift the curtain; empty while it is up.
    [[nodiscard]] QString curtainFor() const;
    [[nodiscard]] bool isCurtainDown() const { return curtain_; }
    [[nodiscard]] int viewerSide() const { return lineup_.sideOf(viewer_); }
    /// -1 unless one person plays alone.
    [[nodiscard]] int yourSide() const { return lineup_.isYou(viewer_) ? viewerSide() : -1; }
    [[nodiscard]] bool canConcede() const;
    [[nodiscard]] bool canWatchAgain() const;
    [[nodiscard]] bool isWatchingAgain() const { return watchingAgain_; }
    /// The match is over, and its last move has been shown.
    [[nodiscard]] bool isFinished() const;
    [[nodiscard]] TableVerdict verdict() const;

signals:
    void opened();
    void changed();
    void highlightsChanged();
    /// An event is being shown.
    void happened(const rr::app::Cue& cue);
    /// The same in the engine's terms; and the match's end, even if it is skipped.
    void eventShown(const rr::Event& event, int viewer, int millis);
    /// The move being shown has been dropped.
    void interrupted();
    void recordChanged();
    /// The table has gone straight to another position, so effects under way are out of date.
    void jumped();
    void refused(const QString& why);
    void noticed(const QString& text);
    /// For screen readers.
    void announced(const QString& text);
    void movePlayed(int seat, const QString& notation);
    /// The table has become settled.
    void rested();
    /// With a far host, a rematch takes the other player's agreement.
    void rematchWanted();

private:
    void begin() override;
    [[nodiscard]] std::unique_ptr<SeatHolder> holderFor(const MatchPlan& plan, Seat seat);
    void proceed();
    /// False if the actor has not decided yet.
    bool advance();
    void showMove(Seat mover);
    void prepareActor();
    void offerChoices();
    void takeFollowUp();
    void passOver(Move move);
    [[nodiscard]] std::optional<Move> moveToPassOver() const;
    void showStep(const Step& step, int millis);
    void followStep(const Step& step);
    void showAfresh();
    void jump();
    void halt();
    void keepForRerun();
    [[nodiscard]] Narrator narrator() const { return {lineup_, table_->view()}; }

    Adviser opponent_; ///< Before the host, whose seats use it.
    MatchPlan plan_;
    Lineup lineup_;
    std::shared_ptr<TableHost> host_;
    bool live_ = false;
    Seat viewer_ = 0;
    bool curtain_ = false;
    bool noticeShown_ = false; ///< Of the move that is about to be passed over.
    bool watchingAgain_ = false;
    std::array<Rerun, 2> reruns_;
    QStringList highlights_;

    AffinageModel affinage_{this};
    RingModel ring_{this};
    TableModel* table_ = &affinage_;
    MatchLog log_{this};
    MatchHelp help_{this};
    Playback playback_;
};

} // namespace rr::app
