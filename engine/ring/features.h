#pragma once

#include "engine/ring/card_features.h"
#include "engine/ring/game.h"

namespace rr::ring {

/// Describes positions to a net, reading only what the given seat may know.
class Describer {
public:
    Describer(const Game& game, FeatureSet set);

    static int inputs(FeatureSet set);
    /// The seat is about to draw `undrawn` cards, which only FeatureSet::Abilities can say.
    void describe(const Game::State& state, Seat seat, Features& features, int undrawn = 0) const;

private:
    static const int kPlainInputs;

    struct Profile {
        FixedList<std::uint8_t, 5> facets; ///< What the card does, as rows of the net.
        std::uint64_t tally = 0;           ///< One byte for each kind of card that is counted.
        Facets abilities;                  ///< Empty unless the net reads abilities.
        /// For 1 to 4 energy or more: a byte for each family that it could then stop, and its
        /// damage.
        std::array<std::uint64_t, 4> means{};
    };

    void describePlainly(const Game::State& state, Seat seat, Features& features) const;
    void describeBoxer(const Table& table, Seat seat, Seat side, Features& features) const;
    void describeFoesMeans(const Game::State& state, Seat seat, Features& features) const;
    void describeScore(const Table& table, Seat seat, Features& features) const;
    void describePunch(const Game::State& state, Seat seat, Features& features) const;
    void describeHand(const Game::State& state, Seat seat, Features& features) const;
    void describeUnseen(const Game::State& state, Seat seat, Features& features) const;

    const Game* game_;
    FeatureSet set_;
    std::vector<Profile> profiles_;
};

} // namespace rr::ring
