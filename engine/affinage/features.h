#pragma once

#include "engine/affinage/card_features.h"

namespace rr::affinage {

/// Describes positions to a net, reading only what the given seat may know.
class Describer {
public:
    Describer(const Game& game, FeatureSet set);

    static int inputs(FeatureSet set);
    /// The seat is about to draw `undrawn` cards, which only FeatureSet::Abilities can say.
    void describe(const Game::State& state, Seat seat, Features& features, int undrawn = 0) const;

private:
    static const int kPlainInputs;

    void describePlainly(const Game::State& state, Seat seat, Features& features) const;
    void describeStocks(const Game::State& state, Seat seat, Seat side, int undrawn,
                        Features& features) const;
    void describeChiefs(const Game::State& state, Seat seat, Seat side, std::uint64_t deckTally,
                        Features& features) const;
    void describeHands(const Game::State& state, Seat seat, Features& features) const;
    void describePowers(const Table& table, Seat seat, Seat side, Features& features) const;
    void describeProspects(const Game::State& state, Seat seat, Seat side, std::uint64_t deckTally,
                           Features& features) const;
    [[nodiscard]] std::uint64_t tallyOf(const CardStack& deck) const;

    const Game* game_;
    FeatureSet set_;
    std::array<std::uint8_t, kMaxCardKinds> roles_{};
    std::array<std::uint64_t, kMaxCardKinds> stocks_{};
    std::vector<CardFacets> facets_; ///< All empty unless the net reads abilities.
};

} // namespace rr::affinage
