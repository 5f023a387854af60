#include "engine/affinage/features.h"

namespace rr::affinage {
namespace {

constexpr int kNumbers = 32;
constexpr int kFirstTraits = 5;
constexpr int kSideCells = kLines * kPeriods;

constexpr FeatureBlock<2, 3> kPlainStage{0};
constexpr FeatureBlock<2, kSideCells, kNumbers> kCardAt{kPlainStage.end()};
constexpr FeatureBlock<2, kSideCells, 6> kAttackAt{kCardAt.end()};
constexpr FeatureBlock<2, kSideCells, 6> kDefenceAt{kAttackAt.end()};
constexpr FeatureBlock<2, kPeriods, kFirstTraits> kTraitAt{kDefenceAt.end()};
constexpr FeatureBlock<2, kPeriods, 2, 8> kLineThreat{kTraitAt.end()};
constexpr FeatureBlock<kNumbers, 4> kInHand{kLineThreat.end()};
constexpr FeatureBlock<2, 16> kStock{kInHand.end()};
constexpr FeatureBlock<2, 16> kCardsHeld{kStock.end()};
constexpr FeatureBlock<2, 16> kCardsLeft{kCardsHeld.end()};
constexpr FeatureBlock<2, 4, 4> kChiefCount{kCardsLeft.end()};
constexpr FeatureBlock<2> kWillSkip{kChiefCount.end()};

} // namespace

const int Describer::kPlainInputs = kWillSkip.end();

void Describer::describePlainly(const Game::State& state, Seat seat, Features& features) const {
    const Table& table = state.table;
    const auto numberOf = [&](CardIndex card) { return game_->roster()[card].number % kNumbers; };
    features.clear();
    features.add(kPlainStage(table.active == seat, table.phase));
    forEachBit(table.occupied, [&](int cell) {
        const Troop& troop = table.board[cell];
        const Seat side = sideOf(cell);
        const bool foe = side != seat;
        const int place = cell % kSideStride;
        features.add(kCardAt(foe, place, numberOf(troop.card)));
        features.add(kAttackAt(foe, place, troop.attack));
        features.add(kDefenceAt(foe, place, troop.defence + 2));
        forEachBit(unsigned{troop.traits},
                   [&](int trait) { features.add(kTraitAt(foe, periodOf(cell) - 1, trait)); });
        if ((table.chiefs & maskOf(cell)) == 0)
            return;
        int threat = 0;
        forEachBit(table.occupied & laneMask(other(side), lineOf(cell)),
                   [&](int attacker) { threat += table.board[attacker].attack; });
        const bool guarded = (table.occupied & ~table.chiefs & laneMask(side, lineOf(cell))) != 0;
        features.add(kLineThreat(foe, periodOf(cell) - 1, guarded, threat));
    });
    const CardBag& hand = state.piles[seat].hand;
    hand.kinds().forEach(
        [&](CardIndex card) { features.add(kInHand(numberOf(card), hand.count(card) - 1)); });
    for (const Seat side : {0, 1}) {
        const bool foe = side != seat;
        const Player& player = table.players[side];
        features.add(kStock(foe, player.cheese));
        features.add(kCardsHeld(foe, state.piles[side].hand.size()));
        features.add(kCardsLeft(foe, state.piles[side].deck.size() / 4));
        features.add(
            kChiefCount(foe, std::popcount(table.chiefs & sideMask(side)), player.chiefsPlaced));
        if (player.skipsTurn)
            features.add(kWillSkip(foe));
    }
    features.endSection();
}

} // namespace rr::affinage
