#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/builder/deck_facts.h"
#include "app/lab/deck_lab.h"

// What a DeckLab says of its findings.
namespace rr::app {
namespace {

RowModel::Row intervalRow(const QString& key, const QString& name, double value,
                          const std::array<double, 2>& interval) {
    return {{"key", key},
            {"name", name},
            {"value", value},
            {"low", interval[0]},
            {"high", interval[1]}};
}

} // namespace

QString DeckLab::task() const {
    switch (task_) {
    case Task::Test: return tr("Playing matches…");
    case Task::Suggest: return tr("Trying swaps…");
    case Task::Complete: break;
    }
    return tr("Choosing cards…");
}

QVariantMap DeckLab::total() const {
    if (!test_ || test_->report.total.games == 0)
        return {};
    const lab::Tally& tally = test_->report.total;
    const auto [low, high] = tally.interval();
    const QString verdict = low > 0.5    ? tr("Stronger than its opponents")
                            : high < 0.5 ? tr("Weaker than its opponents")
                                         : tr("About even");
    const QString opponents =
        test_->field.size() == 1 ? DeckLibrary::titleOf(test_->field.front())
                                 : tr("%n deck(s)", nullptr, static_cast<int>(test_->field.size()));
    const QString player = test_->player == "pro" ? Names::levelName("pro") : tr("Greedy");
    return {{"games", tally.games},
            {"score", tally.score()},
            {"low", low},
            {"high", high},
            {"verdict", verdict},
            {"conditions", tr("%1 matches against %2, played by the %3 AI")
                               .arg(QLocale().toString(tally.games), opponents, player)}};
}

QString DeckLab::advice() const {
    switch (outcome_) {
    case Outcome::NothingBetter:
        return tr("No swap that was tried is clearly better than your deck.");
    case Outcome::AllApplied: return tr("All done. Ask again to look further.");
    case Outcome::Completed:
        return tr("Added: %1").arg(DeckFacts::changesBetween(beforeCompleting_, deck_));
    case Outcome::None: break;
    }
    if (canComplete())
        return tr("The lab can fill the rest of the deck around your cards.");
    return DeckFacts(deck_).legal()
               ? tr("The lab can look for swaps. It shows only those that gain on fresh deals too.")
               : tr("The lab needs a legal deck.");
}

void DeckLab::refresh() {
    const CardSetPtr& set = Services::instance().cardSet(deck_.game);
    QList<RowModel::Row> pairings;
    QList<RowModel::Row> worths;
    if (test_) {
        const auto addPairing = [&](const QString& key, const QString& name,
                                    const lab::Tally& tally) {
            pairings << intervalRow(key, name, tally.score(), tally.interval());
        };
        const lab::DeckReport& report = test_->report;
        for (std::size_t index = 0; index < report.byOpponent.size(); ++index) {
            const db::SavedDeck& opponent = test_->field[index];
            addPairing(DeckLibrary::keyOf(opponent), DeckLibrary::titleOf(opponent),
                       report.byOpponent[index]);
        }
        if (!pairings.isEmpty()) {
            addPairing("first", tr("Going first"), report.bySeat[0]);
            addPairing("second", tr("Going second"), report.bySeat[1]);
        }
        for (const lab::CardReport& card : report.cards) {
            if (card.worth)
                worths << intervalRow(qt(card.id), CardData(set, card.id).name(), card.worth->value,
                                      card.worth->interval());
        }
    }
    pairings_.setRows(pairings);
    worths_.setRows(worths);

    QList<RowModel::Row> swaps;
    for (const lab::Swap& swap : swaps_) {
        swaps << RowModel::Row{{"key", QString::number(swaps.size())},
                               {"leaving", QVariant::fromValue(CardData(set, swap.out))},
                               {"coming", QVariant::fromValue(CardData(set, swap.in))},
                               {"gain", swap.gain.value},
                               {"margin", swap.gain.margin()}};
    }
    swapRows_.setRows(swaps);
    emit changed();
}

} // namespace rr::app
