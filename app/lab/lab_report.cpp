#include "app/lab/lab_report.h"

#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/lab/lab_conditions.h"

namespace rr::app {
namespace {

LabFigure winRateFigure(const QString& key, const QString& name, const lab::Tally& tally) {
    return {key, name, tally.score(), leanOf(tally.interval(), 0.5)};
}

} // namespace

int leanOf(const std::array<double, 2>& interval, double even) {
    return (interval[0] > even ? 1 : 0) - (interval[1] < even ? 1 : 0);
}

void LabReport::begin() {
    connect(&settings(), &Settings::languageChanged, this, &LabReport::refresh);
}

void LabReport::show(const Deck& deck, const Test& test) {
    deck_ = deck;
    test_ = test;
    refresh();
}

LabFigure LabReport::total() const {
    if (test_.found.total.games == 0)
        return {};
    LabFigure total = winRateFigure("total", tr("About even"), test_.found.total);
    if (total.lean > 0)
        total.name = tr("Stronger than its opponents");
    else if (total.lean < 0)
        total.name = tr("Weaker than its opponents");
    return total;
}

QString LabReport::conditions() const {
    return LabConditions::inWords(deck_.game, test_.found.total.games, test_.opponents,
                                  test_.byPro);
}

void LabReport::refresh() {
    const lab::DeckReport& found = test_.found;
    QList<LabFigure> pairings;
    for (std::size_t index = 0; index < found.byOpponent.size(); ++index) {
        if (found.byOpponent[index].games == 0)
            continue;
        pairings << winRateFigure(QString::number(index),
                                  LabConditions::titleOf(deck_.game, test_.opponents[index]),
                                  found.byOpponent[index]);
    }
    if (!pairings.isEmpty()) {
        pairings << winRateFigure("first", tr("Going first"), found.bySeat[0])
                 << winRateFigure("second", tr("Going second"), found.bySeat[1]);
    }
    pairings_->setRows(pairings);

    QList<LabFigure> worths;
    for (const lab::CardReport& card : found.cards) {
        if (card.worth) {
            worths << LabFigure{qt(card.id),
                                CardData(services().cardSet(deck_.game), card.id).name(),
                                card.worth->value, leanOf(card.worth->interval(), 0)};
        }
    }
    worths_->setRows(worths);
    emit changed();
}

} // namespace rr::app
