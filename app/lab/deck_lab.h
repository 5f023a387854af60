#pragma once

#include "app/lab/lab_advice.h"
#include "app/lab/lab_comparison.h"
#include "app/lab/lab_report.h"

namespace rr::app {

/// Tests, improves and completes an editor's deck in the background.
class DeckLab : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckEditor* editor READ editor WRITE setEditor NOTIFY editorChanged)
    Q_PROPERTY(rr::app::Job* job READ job CONSTANT)
    /// What the job is doing, in words.
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(rr::app::LabConditions* conditions READ conditions CONSTANT)
    /// The latest test of these cards, or else of the deck before its last changes.
    Q_PROPERTY(rr::app::LabReport* report READ report CONSTANT)
    /// Whether the deck has changed since that test.
    Q_PROPERTY(bool stale READ stale NOTIFY changed)
    Q_PROPERTY(rr::app::LabAdvice* advice READ advice CONSTANT)
    Q_PROPERTY(rr::app::LabComparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(bool canComplete READ canComplete NOTIFY changed)

public:
    /// How much may be played for a piece of advice. The matches decide it; the clock only bounds
    /// the wait on a slow machine, or with a slow player.
    struct Allowances {
        lab::Allowance toSuggest{20'000, std::chrono::seconds(40)};
        lab::Allowance toComplete{6000, std::chrono::seconds(15)};
    };

    using Model::Model;

    void allow(const Allowances& allowances) { allowances_ = allowances; }

    [[nodiscard]] DeckEditor* editor() const { return editor_; }
    void setEditor(DeckEditor* editor);
    [[nodiscard]] Job* job() { return &job_; }
    [[nodiscard]] QString task() const;
    [[nodiscard]] LabConditions* conditions() const { return conditions_; }
    [[nodiscard]] LabReport* report() const { return report_; }
    [[nodiscard]] bool stale() const { return report_->deck().cards != deck_.cards; }
    [[nodiscard]] LabAdvice* advice() const { return advice_; }
    [[nodiscard]] LabComparison* comparison() const { return comparison_; }
    [[nodiscard]] bool canComplete() const;

    Q_INVOKABLE void test();
    Q_INVOKABLE void suggest();
    Q_INVOKABLE void complete();
    /// Opens a new deck with that card locked in it, and completes it.
    Q_INVOKABLE void buildAround(const QString& card);
    /// See LabComparison::setUp.
    Q_INVOKABLE void compareWith(const QString& key = {}, int version = 0);

signals:
    void editorChanged();
    void changed();
    void comparisonWanted();

private:
    enum class Task : std::uint8_t { Test, Suggest, Complete };
    using Advisor = lab::Improvement (*)(const lab::Setup&, const lab::Brief&);

    void begin() override;
    void followDeck();
    void recallNotebooks();
    void keepTest(const LabReport::Test& test, bool againstBuiltInDecks);
    void consult(Task task, Advisor advisor, lab::Brief brief,
                 const std::function<void(const lab::Improvement&)>& use);
    void start(Task task, const std::function<void(const lab::Setup&, const Job::Report&)>& work);

    QPointer<DeckEditor> editor_;
    Deck deck_;
    Task task_ = Task::Test;
    Allowances allowances_;
    std::string notebooksTopic_;
    std::vector<std::string> notebooks_; ///< As they are stored.
    LabConditions* conditions_ = new LabConditions(this);
    LabReport* report_ = new LabReport(this);
    LabAdvice* advice_ = new LabAdvice(conditions_, this);
    LabComparison* comparison_ = new LabComparison(conditions_, this);
    Job job_;
};

} // namespace rr::app
