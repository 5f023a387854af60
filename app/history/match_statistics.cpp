#include "app/history/match_statistics.h"

#include "app/base/card_sets.h"
#include "app/base/dates.h"
#include "app/base/names.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/decks/deck_facts.h"
#include "app/history/match_line.h"
#include "database/worker.h"
#include "engine/ai/series.h"

namespace rr::app {
namespace {

/// Few enough that a save never waits long behind them.
constexpr int kReplaysAtOnce = 150;

HistoryScore figuresOf(const db::Tally& tally) {
    const double low = tally.games() > 0 ? ai::intervalOf(tally.score(), tally.games())[0] : 0;
    return {.score = tally.score(),
            .low = low,
            .games = tally.games(),
            .wins = tally.wins,
            .draws = tally.draws,
            .losses = tally.losses};
}

} // namespace

struct MatchStatistics::Report {
    db::Tally overall;
    std::vector<db::Slice> slices;
    std::vector<db::Stretch> trend;
    db::CardRecords cards;
    db::LeaderRecords leaders;
};

MatchStatistics::MatchStatistics(QObject* parent) : RowList(HistorySlice(), parent) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &MatchStatistics::read);
    connect(this, &MatchStatistics::asked, this, [this] {
        ++question_;
        soon_.start(0);
    });
}

void MatchStatistics::setHistory(MatchHistory* history) {
    history_ = history;
    if (history != nullptr) {
        connect(history->filter(), &HistoryFilter::changed, this, &MatchStatistics::asked);
        connect(history, &MatchHistory::edited, this, &MatchStatistics::asked);
    }
    emit asked();
}

QString MatchStatistics::caveat() const {
    if (unread_ > 0)
        return tr("Reading %n more match(es)…", nullptr, unread_);
    if (overall_.games > db::LearningStore::kLatestMatches)
        return tr("The trend, the cards and the schools cover the latest %L1 matches.")
            .arg(db::LearningStore::kLatestMatches);
    return {};
}

void MatchStatistics::read() {
    if (!history_)
        return;
    const db::MatchFilter filter = history_->filter()->filter();
    database().run(
        this,
        [filter, facet = facet_](db::Database& stored) {
            db::LearningStore& learning = stored.learning();
            Report report{{}, {}, learning.trend(filter), {}, {}};
            const bool ofCards = facet >= Facet::Card;
            report.slices = learning.breakdown(filter, ofCards ? db::Facet::Game
                                                               : static_cast<db::Facet>(facet));
            for (const db::Slice& slice : report.slices) {
                report.overall.wins += slice.tally.wins;
                report.overall.draws += slice.tally.draws;
                report.overall.losses += slice.tally.losses;
            }
            if (ofCards)
                report.slices.clear();
            if (facet == Facet::Card)
                report.cards = learning.cardRecords(filter, kReplaysAtOnce);
            if (facet == Facet::School)
                report.leaders = learning.leaderRecords(filter);
            return report;
        },
        [this, question = question_](const Report& report) {
            if (question == question_)
                show(report);
        },
        [this](const db::Error& error) {
            problems().reportFailure(error);
            show({});
        });
}

QString MatchStatistics::nameOf(const db::Slice& slice) const {
    const QString value = slice.value.toString();
    const auto deckName = [&] {
        if (slice.deck.isEmpty())
            return tr("Unnamed deck");
        return slice.deckRemoved ? tr("%1 (deleted)").arg(slice.deck)
                                 : DeckFacts::titleOf(*slice.game, slice.deck.toStdString());
    };
    switch (facet_) {
    case Facet::Game: return Names::gameName(Game::withKey(value));
    case Facet::Foe: return MatchLine::whoIs(value);
    case Facet::Seat: return value == "0" ? tr("Playing first") : tr("Playing second");
    case Facet::Version:
        if (!slice.versionName.isEmpty())
            return deckName() + ", " + slice.versionName;
        return slice.version == 0
                   ? deckName()
                   : tr("%1, version %2").arg(deckName(), QString::number(slice.version));
    default: return deckName();
    }
}

void MatchStatistics::show(const Report& report) {
    QList<HistorySlice> rows;
    for (const db::Slice& slice : report.slices) {
        const Game::Id game = Game::of(slice.game);
        const QString value = slice.value.toString();
        rows << HistorySlice{
            .key =
                QStringList{QString::number(facet_), Game::key(game), value, slice.deck}.join('/'),
            .name = nameOf(slice),
            .facet = facet_,
            .game = game,
            .result = figuresOf(slice.tally),
            .value = slice.value,
            .deck = slice.deck};
    }
    for (const auto& [card, record] : report.cards.cards) {
        const Game::Id game = Game::of(card.first);
        CardData data = services().card(game, qt(card.second));
        for (const db::CustomSet& custom : cardSets().all()) {
            if (!data.valid() && custom.set->game() == card.first)
                data = {custom.set, card.second};
        }
        rows << HistorySlice{.key = Game::key(game) + '/' + qt(card.second),
                             .name = data.valid() ? data.name() : qt(card.second),
                             .facet = Facet::Card,
                             .game = game,
                             .result = figuresOf(record.drawn),
                             .second = figuresOf(record.played)};
    }
    for (const auto& [card, record] : report.leaders) {
        const Game::Id game = Game::of(card.first);
        const CardData leader(record.set, card.second);
        const QString school = leader.school().name;
        rows << HistorySlice{.key = "led/" + Game::key(game) + '/' + leader.cardId(),
                             .name =
                                 school.isEmpty() ? leader.name() : school + " · " + leader.name(),
                             .facet = Facet::School,
                             .game = game,
                             .result = figuresOf(record.with),
                             .second = figuresOf(record.against)};
    }
    // By the interval's lower end, so that a card which won its only match does not lead.
    if (report.slices.empty())
        std::ranges::stable_sort(rows, std::greater{},
                                 [](const HistorySlice& row) { return row.result.low; });

    trend_.clear();
    for (const db::Stretch& stretch : report.trend)
        trend_ << HistoryStretch{dateText(QDate::fromJulianDay(stretch.lastDay)),
                                 figuresOf(stretch.tally)};
    overall_ = figuresOf(report.overall);
    unread_ = report.cards.unread;
    loaded_ = unread_ == 0;
    if (unread_ > 0)
        soon_.start(0);
    // Another breakdown shares no row with this one, and is not worth comparing row by row.
    if (!rows.isEmpty() && indexOf(rows.first().key) < 0)
        setRows<HistorySlice>({});
    setRows(rows);
    emit answered();
}

} // namespace rr::app
