#include "app/workshop/metagame_rows.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/decks/deck_facts.h"

#include <numeric>
#include <set>

namespace rr::app {
namespace {

/// As many as fit beside the names with the largest text.
constexpr int kMostMetagameColumns = 8;
/// With fewer, a win rate may be out by more than 20 points.
constexpr int kFewestMatchesShown = 20;

QString percentOfWins(double score) {
    return MetagameRows::tr("%1%").arg(qRound(100 * score));
}

} // namespace

MetagameRows::MetagameRows(const lab::Metagame& found, CardSetPtr set)
    : found_(found), set_(std::move(set)), builtIn_(builtInDecks(*set_)),
      order_(found.decks.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, std::greater(), [&](int deck) {
        double score = 0;
        for (std::size_t rival = 0; rival < found.decks.size(); ++rival)
            score += found.decks[rival].share * found.table[deck][rival].score();
        return std::pair(found.decks[deck].share, score);
    });
}

int MetagameRows::columns() const {
    return std::min(static_cast<int>(order_.size()), kMostMetagameColumns);
}

bool MetagameRows::isBuiltIn(const Deck& deck) const {
    return std::ranges::any_of(builtIn_, [&](const BuiltInDeck& one) {
        return one.deck.name == deck.name && one.deck.cards == deck.cards;
    });
}

QString MetagameRows::nameOf(const Deck& deck) const {
    if (isBuiltIn(deck))
        return DeckFacts::titleOf(deck.game, deck.name);
    // The search names a deck after its leader and its round, as in "zaza-2".
    const QString round = qt(deck.name).section('-', -1);
    const CardData leader = DeckFacts(deck, set_).leader();
    return leader.valid() ? tr("%1’s deck no. %2").arg(leader.name(), round)
                          : tr("Deck no. %1").arg(round);
}

MetagameRow MetagameRows::rowOf(const Deck& deck) const {
    const DeckFacts facts(deck, set_);
    return {.key = qt(deck.name),
            .name = nameOf(deck),
            .leader = facts.leader(),
            .builtIn = isBuiltIn(deck),
            .scores = QList<qreal>(columns(), -1),
            .listing = facts.listing(),
            .cards = deck.cards};
}

QString MetagameRows::recordOf(int deck) const {
    QStringList beaten;
    QStringList feared;
    for (const int rival : std::span(order_).first(columns())) {
        const lab::Tally& tally = found_.table[deck][rival];
        if (tally.games < kFewestMatchesShown)
            continue;
        const std::array<double, 2> interval = tally.interval();
        if (interval[0] > 0.5 || interval[1] < 0.5)
            (tally.score() > 0.5 ? beaten : feared) << nameOf(found_.decks[rival].deck);
    }
    QStringList sentences;
    if (!beaten.isEmpty())
        sentences << tr("It beats: %1.").arg(beaten.join(", "));
    if (!feared.isEmpty())
        sentences << tr("It loses to: %1.").arg(feared.join(", "));
    return sentences.isEmpty()
               ? tr("The matches so far show no clear winner between it and the best decks.")
               : sentences.join('\n');
}

QList<MetagameRow> MetagameRows::rows() const {
    QList<MetagameRow> rows;
    for (const int deck : order_) {
        MetagameRow row = rowOf(found_.decks[deck].deck);
        row.share = found_.decks[deck].share;
        row.record = recordOf(deck);
        for (int column = 0; column < columns(); ++column) {
            if (const lab::Tally& tally = found_.table[deck][order_[column]];
                tally.games >= kFewestMatchesShown)
                row.scores[column] = tally.score();
        }
        rows << row;
    }
    const auto& reply = found_.bestReply;
    if (reply && std::ranges::count(rows, reply->deck.cards, &MetagameRow::cards) == 0) {
        rows << rowOf(reply->deck);
        rows.back().record = tr("The last deck found. It wins %1 against the best decks together.")
                                 .arg(percentOfWins(reply->tally.score()));
    }
    return rows;
}

QStringList MetagameRows::schoolsLeftOut() const {
    std::set<std::string> played;
    for (const lab::MetagameDeck& entry : found_.decks) {
        if (const CardInfo* leader = leaderOf(*set_, entry.deck.cards);
            leader != nullptr && entry.share > 0)
            played.insert(leader->school);
    }
    QStringList names;
    for (const School& school : set_->schools()) {
        if (!played.contains(school.id))
            names << inUiLanguage(school.name);
    }
    return names;
}

bool MetagameRows::isSketchy() const {
    const std::span best = std::span(order_).first(columns());
    int known = 0;
    for (const int deck : best) {
        for (const int rival : best)
            known += found_.table[deck][rival].games >= kFewestMatchesShown ? 1 : 0;
    }
    return 2 * known < columns() * (columns() - 1);
}

QString MetagameRows::findings() const {
    if (isSketchy())
        return tr("Too few matches were played to tell which decks are best. Search for longer.");
    const auto worthy = static_cast<int>(std::ranges::count_if(
        found_.decks, [](const lab::MetagameDeck& entry) { return entry.share > 0; }));
    QStringList sentences{
        worthy == 1
            ? tr("One deck does best against all the others: %1.")
                  .arg(nameOf(found_.decks[order_.front()].deck))
            : tr("%1 decks are worth playing, and none of them beats all the others.").arg(worthy)};
    if (const QStringList schools = schoolsLeftOut(); !schools.isEmpty())
        sentences << tr("No deck worth playing was found for: %1.").arg(schools.join(", "));
    const auto& reply = found_.bestReply;
    if (found_.settled)
        sentences << tr("The search could find nothing better.");
    else if (reply && reply->tally.interval()[0] > 0.5)
        sentences << tr("Time ran out while decks were still improving: %1 wins %2 against the "
                        "best. Search for longer.")
                         .arg(nameOf(reply->deck), percentOfWins(reply->tally.score()));
    else
        sentences << tr("A longer search may find better decks.");
    return sentences.join(' ');
}

} // namespace rr::app
