#pragma once

#include "app/base/job.h"
#include "app/base/row_list.h"
#include "app/review/replay.h"
#include "app/review/review_rows.h"

namespace rr::app {

/// The real choices of a replay's match, as ReviewMoves, with their grades as they come.
class MatchReview : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Replay* replay READ replay CONSTANT)
    Q_PROPERTY(rr::app::Job* job READ job CONSTANT)
    /// Leaves out the rows with no label.
    Q_PROPERTY(bool mistakesOnly MEMBER mistakesOnly_ NOTIFY optionsChanged)
    Q_PROPERTY(bool complete READ isComplete NOTIFY gradesChanged)
    /// The viewer's win chance at each position, as far as it is known.
    Q_PROPERTY(QList<double> chances READ chances NOTIFY gradesChanged)
    /// The viewer's labelled moves.
    Q_PROPERTY(QList<rr::app::ReviewMark> marks READ marks NOTIFY gradesChanged)
    /// By side. Empty until complete.
    Q_PROPERTY(QList<rr::app::ReviewPlayer> players READ players NOTIFY gradesChanged)
    /// Of the move about to be played.
    Q_PROPERTY(rr::app::ReviewVerdict verdict READ verdict NOTIFY verdictChanged)
    /// Its reason, drawn; none while the table is on its way elsewhere.
    Q_PROPERTY(QList<rr::app::CoachArrow> arrows READ arrows NOTIFY arrowsChanged)

public:
    explicit MatchReview(QObject* parent = nullptr);

    /// As Replay::open. With a `move` of -1 it goes to the turning point once that is known,
    /// unless the user has gone elsewhere by then.
    Q_INVOKABLE void open(qint64 id, const QString& key, int move);
    /// Grades the match, unless that is done or under way.
    Q_INVOKABLE void start();
    /// Seeks the viewer's next labelled move, going round at the end. False if there is none.
    Q_INVOKABLE bool seekMistake();
    Q_INVOKABLE void showBetterLine();

    [[nodiscard]] Replay* replay() { return &replay_; }
    [[nodiscard]] Job* job() { return &job_; }
    [[nodiscard]] bool isComplete() const { return graded_ == replay_.length(); }
    [[nodiscard]] QList<double> chances() const;
    [[nodiscard]] QList<ReviewMark> marks() const;
    [[nodiscard]] QList<ReviewPlayer> players() const;
    [[nodiscard]] ReviewVerdict verdict() const;
    [[nodiscard]] QList<CoachArrow> arrows() const;

signals:
    void optionsChanged();
    void gradesChanged();
    void verdictChanged();
    void arrowsChanged();

private:
    void begin() override;
    void finish();
    void take(int index, const review::Grade& grade);
    void refresh();
    [[nodiscard]] bool isGraded(int index) const;
    [[nodiscard]] double chanceAt(int position) const;
    [[nodiscard]] ReviewVerdict closingWords() const;

    Replay replay_{this};
    std::vector<review::Grade> grades_; ///< One that has not come yet has no move.
    int graded_ = 0;
    int turningPoint_ = -1;
    bool seeksTurningPoint_ = false;
    Seat shownFor_ = kNobody;
    bool mistakesOnly_ = false;
    QTimer soon_;
    Job job_{this};
};

} // namespace rr::app
