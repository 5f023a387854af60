#pragma once

#include "app/base/lab_job.h"
#include "app/review/replay.h"

namespace rr::app {

/// The moves of a replay's match, one a row, with their grades as they come.
class MatchReview : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Replay* replay READ replay CONSTANT)
    Q_PROPERTY(rr::app::LabJob* job READ job CONSTANT)
    /// Leaves out the rows with no label.
    Q_PROPERTY(bool mistakesOnly MEMBER mistakesOnly_ NOTIFY optionsChanged)
    Q_PROPERTY(bool complete READ isComplete NOTIFY rowsChanged)
    /// The viewer's win chance at each position, as far as it is known.
    Q_PROPERTY(QVariantList chances READ chances NOTIFY rowsChanged)
    /// [{position, label}] for the viewer's labelled moves.
    Q_PROPERTY(QVariantList marks READ marks NOTIFY rowsChanged)
    /// By side: {accuracy (-1 with no choice made), labels, lost, luck}. Empty until complete.
    Q_PROPERTY(QVariantList players READ players NOTIFY rowsChanged)
    /// Of the move about to be played: {move, label, title, text, change}.
    Q_PROPERTY(QVariantMap verdict READ verdict NOTIFY verdictChanged)

public:
    explicit MatchReview(QObject* parent = nullptr);

    /// Grades the match, unless that is done or under way.
    Q_INVOKABLE void start();
    /// Seeks the viewer's next labelled move, going round at the end. False if there is none.
    Q_INVOKABLE bool seekMistake();
    Q_INVOKABLE void showBetterLine();

    [[nodiscard]] Replay* replay() { return &replay_; }
    [[nodiscard]] LabJob* job() { return &job_; }
    [[nodiscard]] bool isComplete() const { return graded_ == replay_.length(); }
    [[nodiscard]] QVariantList chances() const;
    [[nodiscard]] QVariantList marks() const;
    [[nodiscard]] QVariantList players() const;
    [[nodiscard]] QVariantMap verdict() const;

    static QString labelName(review::Label label);

signals:
    void optionsChanged();
    void verdictChanged();

private:
    void take(int index, const review::Grade& grade);
    void refresh();
    [[nodiscard]] bool isGraded(int index) const;
    [[nodiscard]] double chanceAt(int position) const;
    [[nodiscard]] QVariantMap closingWords() const;

    Replay replay_{this};
    std::vector<review::Grade> grades_; ///< One that has not come yet has no move.
    int graded_ = 0;
    Seat shownFor_ = kNobody;
    bool mistakesOnly_ = false;
    QTimer soon_;
    LabJob job_{this};
};

} // namespace rr::app
