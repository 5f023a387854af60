#include "app/decks/deck_facts.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "engine/decks/deck_odds.h"

#include <cmath>

namespace rr::app {
namespace {

/// In one piece, so that a line does not break inside it.
QString counted(const QString& count, const CardSetPtr& set, const std::string& id) {
    const CardData card(set, id);
    return QString(count + ' ' + (card.valid() ? card.name() : qt(id))).replace(' ', QChar::Nbsp);
}

} // namespace

DeckFacts::DeckFacts(const Deck& deck, CardSetPtr set)
    : deck_(deck), set_(std::move(set)), faults_(deckFaults(*set_, deck.cards)) {}

QString DeckFacts::titleOf(GameId game, const std::string& name) {
    for (const BuiltInDeck& builtIn : builtInDecks(game)) {
        if (builtIn.deck.name == name)
            return inUiLanguage(builtIn.title);
    }
    return qt(name);
}

QString DeckFacts::planOf(const Deck& deck) {
    // Each edition has a standard deck, with a line of its own.
    QString plan;
    for (const BuiltInDeck& builtIn : builtInDecks(deck.game)) {
        if (builtIn.deck.name == deck.name && (plan.isEmpty() || builtIn.deck.setId == deck.setId))
            plan = inUiLanguage(builtIn.plan);
    }
    return plan;
}

QString DeckFacts::changesFrom(const CardCounts& before) const {
    QStringList gained;
    QStringList lost;
    for (const auto& [id, change] : deckChanges(before, deck_.cards)) {
        const QString sign = change > 0 ? "+" : "−";
        (change > 0 ? gained : lost) << counted(sign + QString::number(std::abs(change)), set_, id);
    }
    return (gained + lost).join(", ");
}

QString DeckFacts::verdict() const {
    const int size = this->size();
    const QString line = legal() ? tr("Legal: %n card(s) (%1 to %2)", nullptr, size)
                                 : tr("Not legal: %n card(s) (%1 to %2)", nullptr, size);
    return line.arg(set_->minDeck()).arg(set_->maxDeck());
}

QStringList DeckFacts::reasons(std::span<const db::CustomSet> known) const {
    QStringList reasons;
    if (std::ranges::count(faults_, DeckFault::Type::UnknownCard, &DeckFault::type) > 0) {
        if (deck_.awaitedSet != 0)
            return {tr("This deck needs the card set that its code was made with. Import that set "
                       "in the workshop.")};
        for (const db::CustomSet& custom : known) {
            if (custom.set->game() == deck_.game &&
                std::ranges::all_of(deckEntries(*custom.set, deck_.cards), &DeckEntry::card))
                return {tr("This deck needs the card set “%1”.").arg(qt(custom.set->name()))};
        }
    }
    for (const DeckFault& fault : faults_) {
        const QString name = CardData(set_, fault.card).name();
        switch (fault.type) {
        case DeckFault::Type::UnknownCard:
            reasons << tr("This game has no card “%1”.").arg(qt(fault.card));
            break;
        case DeckFault::Type::StartingCard:
        case DeckFault::Type::NotForDecks:
        case DeckFault::Type::WrongSchool: reasons << whyNot(*set_->find(fault.card)); break;
        case DeckFault::Type::SecondLeader:
            reasons << tr("%1: a deck has only one leader.").arg(name);
            break;
        case DeckFault::Type::TooManyCopies:
            reasons << tr("%1: %2 copies, but only %3 allowed.")
                           .arg(name, QString::number(fault.count), QString::number(fault.limit));
            break;
        case DeckFault::Type::TooFew:
            reasons << tr("Add at least %n more card(s).", nullptr, fault.limit - fault.count);
            break;
        case DeckFault::Type::TooMany:
            reasons << tr("Remove at least %n card(s).", nullptr, fault.count - fault.limit);
            break;
        }
    }
    return reasons;
}

CardData DeckFacts::leader() const {
    const CardInfo* leader = leaderOf(*set_, deck_.cards);
    return leader != nullptr ? CardData(set_, *leader) : CardData();
}

QString DeckFacts::whyNot(const CardInfo& card) const {
    const QString name = CardData(set_, card).name();
    if (card.starting)
        return tr("%1 starts in hand, never in a deck.").arg(name);
    if (!card.isDrawn())
        return tr("%1 never goes in a deck.").arg(name);
    if (suits(card, leaderOf(*set_, deck_.cards)))
        return {};
    return tr("%1 needs a leader of its school, %2.")
        .arg(name, inUiLanguage(set_->school(card.school)->name));
}

bool DeckFacts::isAtFault(const std::string& card) const {
    return std::ranges::find(faults_, card, &DeckFault::card) != faults_.end();
}

int DeckFacts::shortBy() const {
    const bool isShort = faults_.size() == 1 && faults_.front().type == DeckFault::Type::TooFew;
    return isShort ? faults_.front().limit - faults_.front().count : 0;
}

QString DeckFacts::flaw() const {
    if (legal())
        return {};
    if (shortBy() > 0)
        return tr("Needs %n more card(s)", nullptr, shortBy());
    if (const DeckFault& first = faults_.front(); first.type == DeckFault::Type::TooMany)
        return tr("%n card(s) too many", nullptr, first.count - first.limit);
    return tr("Not legal");
}

CardData DeckFacts::cover(const std::string& chosen) const {
    CardData cover(set_, chosen);
    if (cover.valid())
        return cover;
    // What sets the deck apart: a dear card, of which it holds more than the standard deck does.
    double most = 0;
    for (const DeckEntry& entry : deckEntries(*set_, deck_.cards)) {
        if (entry.card == nullptr)
            continue;
        // The leader has its own badge, so it is the cover only of a deck with nothing else.
        const double weight = entry.card->isLeader()
                                  ? 0
                                  : std::sqrt(entry.card->cost + 1.0) * entry.count /
                                        (entry.card->standardCopies + 1);
        if (weight >= most) {
            most = weight;
            cover = {set_, *entry.card};
        }
    }
    return cover;
}

QString DeckFacts::recordOf(const db::Tally& tally) {
    if (tally.games() == 0)
        return tr("Not played");
    return tr("%n won", nullptr, tally.wins) + ", " + tr("%n lost", nullptr, tally.losses) +
           (tally.draws > 0 ? ", " + tr("%n drawn", nullptr, tally.draws) : QString());
}

QString DeckFacts::shortRecordOf(const db::Tally& tally) {
    return tally.games() == 0 ? recordOf(tally)
                              : tr("%1 won, %2 lost").arg(tally.wins).arg(tally.losses);
}

QString DeckFacts::listing() const {
    std::vector<DeckEntry> entries = deckEntries(*set_, deck_.cards);
    std::ranges::stable_sort(entries, std::greater(), &DeckEntry::count);
    QStringList parts;
    for (const DeckEntry& entry : entries) {
        if (entry.card != nullptr && entry.card->isLeader())
            parts.prepend(CardData(set_, *entry.card).name());
        else
            parts << counted(QString::number(entry.count), set_, entry.id);
    }
    return parts.join(", ");
}

QList<DeckCost> DeckFacts::curve() const {
    constexpr int kLastBar = 6;
    std::map<int, int> bars;
    for (const CardInfo& card : set_->cards()) {
        if (!card.isDrawn())
            continue;
        const auto held = deck_.cards.find(card.id);
        bars[std::min(card.cost, kLastBar)] += held == deck_.cards.end() ? 0 : held->second;
    }
    if (bars.empty())
        return {};

    int tallest = 1;
    for (const auto& [cost, count] : bars)
        tallest = std::max(tallest, count);
    QList<DeckCost> curve;
    for (int cost = bars.begin()->first; cost <= bars.rbegin()->first; ++cost) {
        curve << DeckCost{.key = QString::number(cost) + (cost == kLastBar ? "+" : ""),
                          .count = bars[cost],
                          .share = static_cast<double>(bars[cost]) / tallest};
    }
    return curve;
}

QList<DeckKind> DeckFacts::kinds(const QStringList& order) const {
    QHash<QString, int> counts;
    for (const DeckEntry& entry : deckEntries(*set_, deck_.cards)) {
        if (entry.card != nullptr)
            counts[qt(entry.card->kind)] += entry.count;
    }
    QList<DeckKind> kinds;
    const CardInfo* leader = leaderOf(*set_, deck_.cards);
    for (const QString& kind : order) {
        if (std::ranges::any_of(set_->cards(), [&](const CardInfo& card) {
                return qt(card.kind) == kind && suits(card, leader);
            }))
            kinds << DeckKind{kind, Names::kindPlural(kind), counts.value(kind)};
    }
    return kinds;
}

} // namespace rr::app
