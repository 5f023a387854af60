#include "app/workshop/balance_study.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "database/worker.h"
#include "engine/cards/set_edits.h"
#include "engine/lab/balance.h"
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

QVariantMap summaryOf(const lab::Balance& balance, int lengthStep) {
    std::array<double, kLengthBars> shares{};
    for (const auto& [turns, matches] : balance.lengths)
        shares.at(std::clamp((turns - 1) / lengthStep, 0, kLengthBars - 1)) +=
            1.0 * matches / balance.games;
    QVariantList endings;
    for (const char* key : {"no-chief", "fatigue", "knockout", "points", "draw", "limit"}) {
        if (const auto found = balance.endings.find(key); found != balance.endings.end())
            endings << QVariantMap{{"key", key}, {"share", 1.0 * found->second / balance.games}};
    }
    return {{"name", qt(balance.set->name())},
            {"games", balance.games},
            {"score", balance.firstSeatScore},
            {"low", balance.firstSeatInterval[0]},
            {"high", balance.firstSeatInterval[1]},
            {"turns", balance.turns.value},
            {"turnsMargin", balance.turns.margin()},
            {"lengths", QVariantList(shares.begin(), shares.end())},
            {"endings", endings}};
}

QVariantMap figuresOf(const lab::CardBalance* card) {
    if (card == nullptr || card->drawn == 0)
        return {};
    QVariantMap figures{
        {"playRate", card->playRate},
        {"playMargin", (card->playRateInterval[1] - card->playRateInterval[0]) / 2}};
    if (card->worth)
        figures.insert({{"worth", card->worth->value},
                        {"low", card->worth->low()},
                        {"high", card->worth->high()}});
    return figures;
}

} // namespace

BalanceStudy::BalanceStudy(QObject* parent) : LabJob(parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, &BalanceStudy::reported);
}

void BalanceStudy::setEditor(SetEditor* editor) {
    editor_ = editor;
    emit editorChanged();
    if (editor == nullptr)
        return;
    connect(editor, &SetEditor::changed, this, &BalanceStudy::recall);
    recall();
}

void BalanceStudy::recall() {
    const db::CustomSet& active = CardSets::instance().active(editor_->set()->game());
    const std::pair wanted(active.key, active.set->hash());
    if (std::exchange(recalled_, wanted) == wanted)
        return;
    if (!sets_.isEmpty() && (key_ != active.key || game_ != active.set->game())) {
        sets_.clear();
        hash_.clear();
        cards_.setRows({});
        emit reported();
    }
    Services::instance().database().run(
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

bool BalanceStudy::isCurrent() const {
    return hash_ == editor_->set()->hash();
}

void BalanceStudy::run(const QString& player, int games) {
    CardSets::instance().endSitting(); // So that the version that is measured stays.
    const db::CustomSet& active = CardSets::instance().active(editor_->set()->game());
    lab::BalanceRequest request{active.set, games};
    request.player = ai::parsePlayer(player.toStdString());
    request.seed = freshSeed();
    request.threads = threads();
    request.player.net = active.net;
    if (active.origin->hash() != active.set->hash()) {
        request.origin = active.origin;
        request.originNet = CardSets::instance().netFor(*active.origin);
    }
    start([this, request, key = active.key](const std::stop_token& stop,
                                            const Report& report) mutable {
        request.stop = stop;
        request.onProgress = [&](double done) { report(done, {}); };
        report(1, [this, key, measured = lab::measureBalance(request)] {
            Services::instance().database().post(
                [key, hash = measured.own.set->hash(), text = lab::balanceText(measured)](
                    db::Database& stored) { stored.customSets().keepReport(key, hash, text); });
            show(measured, key);
        });
    });
}

void BalanceStudy::show(const lab::BalanceReport& report, const QString& key) {
    const lab::Balance& own = report.own;
    key_ = key;
    game_ = own.set->game();
    hash_ = own.set->hash();
    const int longest =
        std::max(usualLongest(own), report.origin ? usualLongest(*report.origin) : 1);
    lengthStep_ = (longest + kLengthBars - 1) / kLengthBars;
    sets_ = {summaryOf(own, lengthStep_)};
    if (report.origin)
        sets_ << summaryOf(*report.origin, lengthStep_);

    std::vector<lab::CardBalance> ranked = own.cards;
    std::ranges::stable_sort(ranked, std::greater{}, [](const lab::CardBalance& card) {
        return card.worth ? card.worth->value : -1;
    });
    reach_ = 2 * lab::kNotableWorth;
    QList<RowModel::Row> rows;
    for (const lab::CardBalance& card : ranked) {
        QVariantList figures{figuresOf(&card)};
        if (report.origin)
            figures << figuresOf(report.origin->find(card.id));
        if (card.worth)
            reach_ = std::clamp(std::abs(card.worth->value) + card.worth->margin(), reach_, 0.5);
        const auto change = static_cast<std::size_t>(
            sets::changeOf(*own.set, *report.origin.value_or(own).set, card.id));
        rows << RowModel::Row{{"key", qt(card.id)},
                              {"card", QVariant::fromValue(CardData(own.set, card.id))},
                              {"change", std::array{"", "changed", "new"}.at(change)},
                              {"verdict", qt(nameOf(card.verdict))},
                              {"shift", qt(nameOf(card.shift))},
                              {"figures", figures}};
    }
    cards_.setRows(rows);
    emit reported();
}

QString BalanceStudy::findings() const {
    QStringList sentences;
    const auto list = [&](const char* role, const char* value, const QString& sentence) {
        QStringList names;
        for (const RowModel::Row& row : cards_.rows()) {
            if (row[role] == value)
                names << row["card"].value<CardData>().name();
        }
        if (!names.isEmpty())
            sentences << sentence.arg(names.join(", "));
    };
    list("verdict", "dominant", tr("Dominant: %1."));
    list("verdict", "dead", tr("Dead: %1."));
    if (sentences.isEmpty())
        sentences << tr("No card stands out as dominant or dead.");
    list("shift", "stronger", tr("Stronger than before: %1."));
    list("shift", "weaker", tr("Weaker than before: %1."));
    return sentences.join(' ');
}

} // namespace rr::app
