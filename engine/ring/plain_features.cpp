#include "engine/ring/features.h"

namespace rr::ring {
namespace {

constexpr int kNumbers = 32;

constexpr FeatureBlock<2, 3> kPlainStage{0};
constexpr FeatureBlock<2, 4> kTurnFlag{kPlainStage.end()};
constexpr FeatureBlock<3, 6> kTime{kTurnFlag.end()};
constexpr FeatureBlock<2, 11> kLifeLeft{kTime.end()};
constexpr FeatureBlock<2, 7> kEnergyLeft{kLifeLeft.end()};
constexpr FeatureBlock<2, 12> kCardsHeld{kEnergyLeft.end()};
constexpr FeatureBlock<2, 3> kRoundsWon{kCardsHeld.end()};
constexpr FeatureBlock<6, 15> kDamageLead{kRoundsWon.end()};
constexpr FeatureBlock<2, kNumbers> kPunchCard{kDamageLead.end()};
constexpr FeatureBlock<2, 7> kPunchDamage{kPunchCard.end()};
constexpr FeatureBlock<kNumbers, 4> kInHand{kPunchDamage.end()};

} // namespace

const int Describer::kPlainInputs = kInHand.end();

void Describer::describePlainly(const Game::State& state, Seat seat, Features& features) const {
    const Table& table = state.table;
    const auto numberOf = [&](CardIndex card) { return game_->roster()[card].number % kNumbers; };
    features.clear();
    features.add(kPlainStage(table.active == seat, table.phase));
    const std::array flags{table.turn.leads > 0, table.turn.combatOver, table.turn.recovered,
                           table.turn.playedOnlyCard};
    for (std::size_t flag = 0; flag < flags.size(); ++flag) {
        if (flags[flag])
            features.add(kTurnFlag(table.active == seat, flag));
    }
    features.add(kTime(table.round - 1, table.clock));
    features.add(
        kDamageLead(table.clock, table.players[seat].dealt - table.players[other(seat)].dealt + 7));
    for (const Seat side : {0, 1}) {
        const bool foe = side != seat;
        features.add(kLifeLeft(foe, table.players[side].life));
        features.add(kEnergyLeft(foe, table.players[side].energy));
        features.add(kCardsHeld(foe, state.piles[side].hand.size()));
        features.add(kRoundsWon(foe, table.players[side].roundsWon));
    }
    if (table.phase == Phase::Answer) {
        features.add(kPunchCard(table.punch.target == seat, numberOf(table.punch.card)));
        features.add(kPunchDamage(table.punch.target == seat, table.punch.damage));
    }
    const CardBag& hand = state.piles[seat].hand;
    hand.kinds().forEach(
        [&](CardIndex card) { features.add(kInHand(numberOf(card), hand.count(card) - 1)); });
    features.endSection();
}

} // namespace rr::ring
