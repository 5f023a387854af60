#include "app/workshop/balance_study.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/base/user_files.h"
#include "app/workshop/set_decks.h"
#include "database/worker.h"
#include "engine/cards/set_edits.h"
#include "engine/lab/balance_csv.h"
#include "engine/lab/stored_balance.h"
#include "engine/match/editions.h"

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
    QStringList decks;
    for (const std::string& name : balance.decks)
        decks << qt(name);
    return {.name = inUiLanguage(setTitle(*balance.set)),
            .games = balance.games,
            .score = balance.firstSeatScore,
            .low = balance.firstSeatInterval[0],
            .high = balance.firstSeatInterval[1],
            .decks = decks,
            .deckScore = balance.firstDeckScore,
            .deckMargin = (balance.firstDeckInterval[1] - balance.firstDeckInterval[0]) / 2,
            .turns = balance.turns.value,
            .turnsMargin = balance.turns.margin(),
            .lengths = shares};
}

BalanceFigures figuresOf(const lab::CardBalance* card) {
    if (card == nullptr)
        return {};
    const lab::Estimate worth = card->worth.value_or(lab::Estimate());
    return {.drawn = card->drawn > 0,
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
    const db::CustomSet& edited = editor_->edited();
    const std::pair wanted(edited.key, edited.set->hash());
    if (std::exchange(recalled_, wanted) == wanted)
        return;
    if (!balances_.empty() &&
        (key_ != edited.key || (key_.isEmpty() && balances_[0].set->hash() != wanted.second))) {
        balances_.clear();
        sets_.clear();
        cards_.setRows(QList<BalanceCardRow>());
        emit reported();
    }
    emit staleChanged();
    database().run(
        this,
        [wanted, set = edited.set, origin = edited.origin](db::Database& stored) {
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

QList<ChoiceOption> BalanceStudy::decks() const {
    QList<ChoiceOption> options;
    for (const Deck& deck : decks_)
        options << ChoiceOption{static_cast<int>(options.size()), qt(deck.name)};
    return options;
}

void BalanceStudy::listDecks() {
    database().run(
        this,
        [set = editor_->set(), language = uiLanguage().toStdString()](db::Database& stored) {
            std::vector<Deck> legal = decksForSet(stored, *set, language);
            std::erase_if(legal,
                          [&](const Deck& deck) { return !deckFaults(*set, deck.cards).empty(); });
            return legal;
        },
        [this](const std::vector<Deck>& legal) {
            const auto placeNow = [&](int place, int otherwise) {
                const auto found = place < 0 || place >= std::ssize(decks_)
                                       ? legal.end()
                                       : std::ranges::find(legal, decks_[place].name, &Deck::name);
                return found == legal.end() ? otherwise : static_cast<int>(found - legal.begin());
            };
            firstDeck_ = placeNow(firstDeck_, -1);
            secondDeck_ = placeNow(secondDeck_, 0);
            decks_ = legal;
            emit decksChanged();
        });
}

QUrl BalanceStudy::suggestedFile() const {
    return UserFiles::suggested(tr("%1, balance").arg(editor_->name()), "csv");
}

void BalanceStudy::exportTo(const QUrl& file) const {
    if (balances_.empty())
        return;
    lab::BalanceReport report{balances_.front(), {}};
    if (balances_.size() > 1)
        report.origin = balances_.back();
    const std::string text = UserFiles::forSpreadsheet(
        lab::balanceCsv(report, uiLanguage().toStdString(), UserFiles::hasDecimalComma()));
    UserFiles::save(services(), file, files::Kind::BalanceReport, QByteArray::fromStdString(text));
}

void BalanceStudy::run(const QString& player, int games) {
    cardSets().endSitting(); // So that the version that is measured stays.
    const db::CustomSet& edited = editor_->edited();
    lab::BalanceRequest request{edited.set, games};
    request.player = ai::parsePlayer(player.toStdString());
    request.seed = freshSeed();
    request.threads = threads();
    request.player.net = edited.net;
    if (firstDeck_ >= 0)
        request.decks = {decks_.at(firstDeck_), decks_.at(secondDeck_)};
    if (edited.origin->hash() != edited.set->hash()) {
        request.origin = edited.origin;
        request.originNet = cardSets().netFor(*edited.origin);
    }
    start([this, request, key = edited.key](const std::stop_token& stop,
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
    const CardSet& origin = report.origin ? *report.origin->set : *own.set;
    key_ = key;
    balances_ = {own};
    if (report.origin)
        balances_.push_back(*report.origin);
    const int longest = std::max(usualLongest(own), usualLongest(balances_.back()));
    lengthStep_ = (longest + kLengthBars - 1) / kLengthBars;
    sets_.clear();
    for (const lab::Balance& balance : balances_)
        sets_ << totalsOf(balance, lengthStep_);

    reach_ = 2 * lab::kNotableWorth;
    static_assert(CardMark::Dead == static_cast<int>(lab::Verdict::Dead) &&
                  CardMark::Weaker == static_cast<int>(lab::Shift::Weaker));
    QList<BalanceCardRow> rows;
    for (const lab::CardBalance& card : own.ranked()) {
        BalanceCardRow row{
            qt(card.id),
            {own.set, card.id},
            static_cast<CardMark::CardChange>(sets::changeOf(*own.set, origin, card.id)),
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
    QList<BalanceEnding> endings;
    for (const std::string key : {"no-chief", "fatigue", "knockout", "points", "draw", "limit"}) {
        BalanceEnding ending{inUiLanguage(phrase("balance.ending." + key))};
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
    list(&BalanceCardRow::verdict, CardMark::Dominant, tr("Too strong: %1."));
    list(&BalanceCardRow::verdict, CardMark::Dead, tr("Never worth playing: %1."));
    if (sentences.isEmpty())
        sentences << tr("No card stands out as too strong or too weak.");
    list(&BalanceCardRow::shift, CardMark::Stronger, tr("Stronger than before: %1."));
    list(&BalanceCardRow::shift, CardMark::Weaker, tr("Weaker than before: %1."));
    return sentences.join(' ');
}

} // namespace rr::app
