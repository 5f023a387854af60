#include "app/workshop/balance_study.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "database/worker.h"
#include "engine/cards/set_edits.h"
#include "engine/lab/stored_balance.h"

namespace rr::app {
namespace {

constexpr int kLengthBars = 18;

/// Leaves out the longest hundredth, which would squeeze the chart.
int usualLongest(const lab::Balance& balance) {
    int counted = 0;
    for (const auto& [turns, matches] : balance.lengths) {
        counted += matches;
        if (counted >= 0.99 * balance.games)
            return turns;
    }
    return 1;
}

BalanceTotals totalsOf(const lab::Balance& balance, int lengthStep) {
    QList<qreal> shares(kLengthBars);
    for (const auto& [turns, matches] : balance.lengths)
        shares[std::clamp((turns - 1) / lengthStep, 0, kLengthBars - 1)] +=
            1.0 * matches / balance.games;
    return {.name = qt(balance.set->name()),
            .games = balance.games,
            .score = balance.firstSeatScore,
            .low = balance.firstSeatInterval[0],
            .high = balance.firstSeatInterval[1],
            .turns = balance.turns.value,
            .turnsMargin = balance.turns.margin(),
            .lengths = shares};
}

BalanceFigures figuresOf(const lab::CardBalance* card) {
    if (card == nullptr || card->drawn == 0)
        return {};
    const lab::Estimate worth = card->worth.value_or(lab::Estimate());
    return {.drawn = true,
            .playRate = card->playRate,
            .playMargin = (card->playRateInterval[1] - card->playRateInterval[0]) / 2,
            .hasWorth = card->worth.has_value(),
            .worth = worth.value,
            .low = worth.low(),
            .high = worth.high()};
}

} // namespace

void BalanceStudy::componentComplete() {
    connect(&settings(), &Settings::languageChanged, this, &BalanceStudy::reported);
    connect(this, &BalanceStudy::reported, this, &BalanceStudy::staleChanged);
    connect(editor_, &SetEditor::changed, this, &BalanceStudy::recall);
    recall();
}

void BalanceStudy::recall() {
    const db::CustomSet& active = editor_->active();
    const std::pair wanted(active.key, active.set->hash());
    if (std::exchange(recalled_, wanted) == wanted)
        return;
    if (!balances_.empty() &&
        (key_ != active.key || balances_[0].set->game() != active.set->game())) {
        balances_.clear();
        sets_.clear();
        cards_.setRows(QList<BalanceCardRow>());
        emit reported();
    }
    emit staleChanged();
    database().run(
        this,
        [wanted, set = active.set, origin = active.origin](db::Database& stored) {
            return lab::readBalance(stored.customSets().report(wanted.first, wanted.second), set,
                                    origin);
        },
        [this, wanted](const std::optional<lab::BalanceReport>& report) {
            if (report && recalled_ == wanted)
                show(*report, wanted.first);
        });
}

bool BalanceStudy::stale() const {
    return !balances_.empty() && balances_[0].set->hash() != editor_->set()->hash();
}

void BalanceStudy::run(const QString& player, int games) {
    cardSets().endSitting(); // So that the version that is measured stays.
    const db::CustomSet& active = editor_->active();
    lab::BalanceRequest request{active.set, games};
    request.player = ai::parsePlayer(player.toStdString());
    request.seed = freshSeed();
    request.threads = threads();
    request.player.net = active.net;
    if (active.origin->hash() != active.set->hash()) {
        request.origin = active.origin;
        request.originNet = cardSets().netFor(*active.origin);
    }
    start([this, request, key = active.key](const std::stop_token& stop,
                                            const Report& report) mutable {
        request.stop = stop;
        request.onProgress = [&](double done) { report(done, {}); };
        report(1, [this, key, measured = lab::measureBalance(request)] {
            database().post([key, hash = measured.own.set->hash(),
                             text = lab::balanceText(measured)](db::Database& stored) {
                stored.customSets().keepReport(key, hash, text);
            });
            show(measured, key);
        });
    });
}

void BalanceStudy::show(const lab::BalanceReport& report, const QString& key) {
    const lab::Balance& own = report.own;
    key_ = key;
    balances_ = {own};
    if (report.origin)
        balances_.push_back(*report.origin);
    const int longest = std::max(usualLongest(own), usualLongest(balances_.back()));
    lengthStep_ = (longest + kLengthBars - 1) / kLengthBars;
    sets_.clear();
    for (const lab::Balance& balance : balances_)
        sets_ << totalsOf(balance, lengthStep_);

    std::vector<lab::CardBalance> ranked = own.cards;
    std::ranges::stable_sort(ranked, std::greater{}, [](const lab::CardBalance& card) {
        return card.worth ? card.worth->value : -1;
    });
    reach_ = 2 * lab::kNotableWorth;
    static_assert(CardMark::Dead == static_cast<int>(lab::Verdict::Dead) &&
                  CardMark::Weaker == static_cast<int>(lab::Shift::Weaker));
    QList<BalanceCardRow> rows;
    for (const lab::CardBalance& card : ranked) {
        BalanceCardRow row{qt(card.id),
                           {own.set, card.id},
                           static_cast<CardMark::CardChange>(
                               sets::changeOf(*own.set, *balances_.back().set, card.id)),
                           static_cast<CardMark::Verdict>(card.verdict),
                           static_cast<CardMark::Shift>(card.shift)};
        for (const lab::Balance& balance : balances_)
            row.figures << figuresOf(balance.find(card.id));
        rows << row;
        if (card.worth)
            reach_ = std::clamp(std::abs(card.worth->value) + card.worth->margin(), reach_, 0.5);
    }
    cards_.setRows(rows);
    emit reported();
}

QList<BalanceEnding> BalanceStudy::endings() const {
    const std::vector<std::pair<std::string, QString>> names{{"no-chief", tr("Last chief falls")},
                                                             {"fatigue", tr("With an empty deck")},
                                                             {"knockout", tr("Knockout")},
                                                             {"points", tr("On points")},
                                                             {"draw", tr("Drawn")},
                                                             {"limit", tr("Never ends")}};
    QList<BalanceEnding> endings;
    for (const auto& [key, name] : names) {
        BalanceEnding ending{name};
        for (const lab::Balance& balance : balances_)
            ending.shares << (balance.endings.contains(key)
                                  ? 1.0 * balance.endings.at(key) / balance.games
                                  : 0);
        if (ending.shares.count(0.0) < ending.shares.size())
            endings << ending;
    }
    return endings;
}

QString BalanceStudy::findings() const {
    QStringList sentences;
    const auto list = [&](auto field, auto value, const QString& sentence) {
        QStringList names;
        for (int place = 0; place < cards_.count(); ++place) {
            if (const auto row = cards_.rowAt<BalanceCardRow>(place); row.*field == value)
                names << row.card.name();
        }
        if (!names.isEmpty())
            sentences << sentence.arg(names.join(", "));
    };
    list(&BalanceCardRow::verdict, CardMark::Dominant, tr("Dominant: %1."));
    list(&BalanceCardRow::verdict, CardMark::Dead, tr("Dead: %1."));
    if (sentences.isEmpty())
        sentences << tr("No card stands out as dominant or dead.");
    list(&BalanceCardRow::shift, CardMark::Stronger, tr("Stronger than before: %1."));
    list(&BalanceCardRow::shift, CardMark::Weaker, tr("Weaker than before: %1."));
    return sentences.join(' ');
}

} // namespace rr::app
