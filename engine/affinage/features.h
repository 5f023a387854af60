#pragma once

#include "engine/affinage/game.h"
#include "engine/core/features.h"

namespace rr::affinage {

/// Describes positions to a net, reading only what the given seat may know.
class Describer {
public:
    explicit Describer(const Game& game);

    static int inputs(FeatureSet set);
    void describe(const Game::State& state, Seat seat, Features& features) const;
    void describePlainly(const Game::State& state, Seat seat, Features& features) const;

private:
    static const int kPlainInputs;

    void describeStocks(const Game::State& state, Seat seat, Seat side, Features& features) const;
    void describeHands(const Game::State& state, Seat seat, Features& features) const;

    const Game* game_;
    std::array<std::uint8_t, kMaxCardKinds> roles_{};
};

} // namespace rr::affinage
