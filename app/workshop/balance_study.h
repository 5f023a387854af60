#pragma once

#include "app/base/lab_job.h"
#include "app/base/row_model.h"
#include "app/workshop/set_editor.h"

namespace rr::lab {
struct BalanceReport;
}

namespace rr::app {

/// Runs the balance report on the editor's set, and shows the one that was kept for its cards.
class BalanceStudy : public rr::app::LabJob {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor READ editor WRITE setEditor NOTIFY editorChanged REQUIRED)
    /// The set, then the one that it came from if that plays otherwise: [{name, games, score, low,
    /// high, turns, turnsMargin, lengths: [share], endings: [{key, share}]}]. Empty with no report.
    Q_PROPERTY(QVariantList sets MEMBER sets_ NOTIFY reported)
    /// The turns that one entry of `lengths` spans.
    Q_PROPERTY(int lengthStep MEMBER lengthStep_ NOTIFY reported)
    /// The largest worth that the cards' chart must hold, either side of 0.
    Q_PROPERTY(qreal reach MEMBER reach_ NOTIFY reported)
    /// The best first. Roles: card, change, verdict, shift, and `figures`, which has one entry for
    /// each of `sets`: {playRate, playMargin, worth, low, high}, less what was not measured.
    Q_PROPERTY(rr::app::RowModel* cards READ cards CONSTANT)
    /// The report's findings, in a few sentences.
    Q_PROPERTY(QString findings READ findings NOTIFY reported)

public:
    explicit BalanceStudy(QObject* parent = nullptr);

    [[nodiscard]] SetEditor* editor() const { return editor_; }
    void setEditor(SetEditor* editor);
    [[nodiscard]] RowModel* cards() { return &cards_; }
    [[nodiscard]] QString findings() const;
    /// Whether the report is about the cards as they are now.
    Q_INVOKABLE bool isCurrent() const;
    /// `player` is a PLAYER of the command line.
    Q_INVOKABLE void run(const QString& player, int games);

signals:
    void editorChanged();
    void reported();

private:
    /// With no report kept for the editor's cards, that of another version of its set stays.
    void recall();
    void show(const lab::BalanceReport& report, const QString& key);

    SetEditor* editor_ = nullptr;
    // The set and the cards that the report shown is about, then those last looked up.
    QString key_;
    std::string hash_;
    std::pair<QString, std::string> recalled_;
    GameId game_ = GameId::Affinage;
    QVariantList sets_;
    int lengthStep_ = 1;
    qreal reach_ = 0.1;
    RowModel cards_{{"card", "change", "verdict", "shift", "figures"}, this};
};

} // namespace rr::app
