#include "engine/lab/deck_test.h"

#include "engine/ai/series.h"
#include "engine/core/names.h"

namespace rr::lab {

Opponents builtInOpponents(const CardSet& set) {
    Opponents field;
    for (BuiltInDeck& builtIn : builtInDecks(set)) {
        if (deckFaults(set, builtIn.deck.cards).empty())
            field.push_back(std::move(builtIn.deck));
    }
    return field;
}

Schedule::Schedule(const CardSet& set, const Opponents& field) {
    if (field.empty())
        throw InputError(phrase("deck.no-opponent"));
    for (const Deck& deck : field) {
        const CardIds ids = cardIds(deck.cards);
        requireLegal(set, ids, phrase("deck.named", {excerpt(deck.name)}));
        decks_.push_back(placesOf(set, ids));
    }
}

Bout Schedule::bout(Places deck, int deal, std::uint64_t seed) const {
    Bout bout{{}, deriveSeed(seed, deal)};
    bout.decks[seatIn(deal)] = std::move(deck);
    bout.decks[other(seatIn(deal))] = decks_[opponentIn(deal)];
    return bout;
}

std::array<double, 2> Tally::interval() const {
    return games == 0 ? std::array{0.0, 1.0} : ai::intervalOf(score(), games);
}

DeckReport testDeck(const Setup& setup, const CardCounts& deck, const Opponents& field, int games,
                    const std::function<void(const DeckReport&)>& onProgress) {
    const CardSet& set = *setup.set;
    requireLegal(set, cardIds(deck), phrase("deck.this"));
    const Places places = placesOf(set, cardIds(deck));
    const Schedule schedule(set, field);

    DeckReport report;
    report.byOpponent.resize(field.size());
    CardWorth worths(set);
    const auto take = [&](int deal, const Bout&, const Outcome& outcome) {
        const Seat seat = Schedule::seatIn(deal);
        for (Tally* tally :
             {&report.total, &report.bySeat[seat], &report.byOpponent[schedule.opponentIn(deal)]})
            tally->add(outcome.seats[seat].score);
        worths.add(places, outcome.seats[seat]);
    };
    const auto sumUp = [&](double /*done*/) {
        report.cards.clear();
        for (const DeckEntry& entry : deckEntries(set, deck)) {
            if (entry.card->isLeader())
                continue;
            const auto place = static_cast<int>(entry.card - set.cards().data());
            report.cards.push_back(
                {entry.id, entry.count, worths.playRate(place), worths.worth(place)});
        }
        std::ranges::stable_sort(report.cards, std::greater(), [](const CardReport& card) {
            return card.worth.value_or(Estimate{}).value;
        });
        if (onProgress)
            onProgress(report);
    };
    const auto boutAt = [&](int deal) { return schedule.bout(places, deal, setup.seed); };
    playBouts(setup, {{games}, boutAt, take, sumUp});
    return report;
}

} // namespace rr::lab
