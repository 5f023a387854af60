#pragma once

#include "engine/core/features.h"
#include "engine/ring/game.h"

namespace rr::ring {

/// Describes positions to a net, reading only what the given seat may know.
class Describer {
public:
    explicit Describer(const Game& game);

    static int inputs(FeatureSet set);
    void describe(const Game::State& state, Seat seat, Features& features) const;
    void describePlainly(const Game::State& state, Seat seat, Features& features) const;

private:
    static const int kPlainInputs;

    struct Profile {
        FixedList<std::uint8_t, 5> facets; ///< What the card does, as rows of the net.
        std::uint64_t tally = 0;           ///< One byte for each kind of card that is counted.
    };

    void describeScore(const Table& table, Seat seat, Features& features) const;
    void describePunch(const Game::State& state, Seat seat, Features& features) const;
    void describeHand(const Game::State& state, Seat seat, Features& features) const;
    void describeUnseen(const Game::State& state, Seat seat, Features& features) const;

    const Game* game_;
    std::array<Profile, kMaxCardKinds> profiles_;
};

} // namespace rr::ring
