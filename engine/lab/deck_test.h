#pragma once

#include "engine/decks/deck.h"
#include "engine/lab/card_worth.h"

namespace rr::lab {

/// The decks that another is tried against. Each must be legal.
using Opponents = std::vector<Deck>;

/// Every built-in deck that is legal with this set.
Opponents builtInOpponents(const CardSet& set);

/// The field in turn, from both seats: what decides whom a deck meets in its nth deal.
class Schedule {
public:
    /// Throws InputError for an empty field or an illegal deck in it.
    Schedule(const CardSet& set, const Opponents& field);

    [[nodiscard]] static Seat seatIn(int deal) { return deal % 2; }
    [[nodiscard]] int opponentIn(int deal) const { return deal / 2 % opponents(); }
    [[nodiscard]] int opponents() const { return static_cast<int>(decks_.size()); }
    /// Each opponent from each seat: the deals go round these.
    [[nodiscard]] int pairings() const { return 2 * opponents(); }
    [[nodiscard]] Bout bout(Places deck, int deal, std::uint64_t seed) const;

private:
    std::vector<Places> decks_;
};

struct Tally {
    int games = 0;
    double points = 0;

    void add(double result) {
        ++games;
        points += result;
    }
    [[nodiscard]] double score() const { return games == 0 ? 0.5 : points / games; }
    [[nodiscard]] std::array<double, 2> interval() const;
};

struct CardReport {
    std::string id;
    int copies = 0;
    double playRate = 0;
    std::optional<Estimate> worth; ///< See CardWorth.
};

struct DeckReport {
    Tally total;
    std::vector<Tally> byOpponent; ///< In the field's order.
    std::array<Tally, 2> bySeat;
    std::vector<CardReport> cards; ///< The most valuable first.
};

/// `onProgress`, if set, gets the report so far. Throws InputError for an illegal deck.
DeckReport testDeck(const Setup& setup, const CardCounts& deck, const Opponents& field, int games,
                    const std::function<void(const DeckReport&)>& onProgress = {});

} // namespace rr::lab
