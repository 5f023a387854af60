#include "app/lab/lab_report.h"

#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"

namespace rr::app {
namespace {

LabEstimate scoreEstimate(const QString& key, const QString& name, const lab::Tally& tally) {
    const auto [low, high] = tally.interval();
    return {key, name, tally.score(), low, high};
}

} // namespace

void LabReport::begin() {
    connect(&settings(), &Settings::languageChanged, this, &LabReport::refresh);
}

void LabReport::show(const Test& test) {
    test_ = test;
    refresh();
}

LabEstimate LabReport::total() const {
    if (test_.found.total.games == 0)
        return {};
    LabEstimate total = scoreEstimate("total", tr("About even"), test_.found.total);
    if (total.low > 0.5)
        total.name = tr("Stronger than its opponents");
    else if (total.high < 0.5)
        total.name = tr("Weaker than its opponents");
    return total;
}

QString LabReport::conditions() const {
    const int decks = static_cast<int>(test_.opponents.size());
    return tr("%1 matches against %2, played by the %3 AI")
        .arg(QLocale().toString(test_.found.total.games),
             decks == 1 ? DeckLibrary::titleOf(test_.opponents.front())
                        : tr("%n deck(s)", nullptr, decks),
             test_.byPro ? Names::levelName("pro") : tr("Greedy"));
}

void LabReport::refresh() {
    const lab::DeckReport& found = test_.found;
    QList<LabEstimate> pairings;
    for (std::size_t index = 0; index < found.byOpponent.size(); ++index) {
        const db::SavedDeck& opponent = test_.opponents[index];
        pairings << scoreEstimate(DeckLibrary::keyOf(opponent), DeckLibrary::titleOf(opponent),
                                  found.byOpponent[index]);
    }
    if (!pairings.isEmpty()) {
        pairings << scoreEstimate("first", tr("Going first"), found.bySeat[0])
                 << scoreEstimate("second", tr("Going second"), found.bySeat[1]);
    }
    pairings_->setRows(pairings);

    QList<LabEstimate> worths;
    for (const lab::CardReport& card : found.cards) {
        if (!card.worth)
            continue;
        const auto [low, high] = card.worth->interval();
        const QString name = CardData(services().cardSet(test_.deck.game), card.id).name();
        worths << LabEstimate{qt(card.id), name, card.worth->value, low, high};
    }
    worths_->setRows(worths);
    emit changed();
}

} // namespace rr::app
