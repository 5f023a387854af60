#include "engine/ring/features.h"

namespace rr::ring {
namespace {

// The facets of a card
constexpr FeatureBlock<4, 6, 5> kPunchFacet{0};
constexpr FeatureBlock<8, 2, 4> kStopFacet{kPunchFacet.end()};
constexpr FeatureBlock<kExtras, 3> kExtraFacet{kStopFacet.end()};
constexpr FeatureBlock<3> kRecoveryFacet{kExtraFacet.end()};

/// The first three are the cards that stop each family.
enum Counted : std::uint8_t { Remises = 3, Ripostes, Punches, HeavyPunches, Recoveries, kCounted };

constexpr FeatureBlock<2, 3, 2, 16> kStage{0};
constexpr FeatureBlock<2, 2, 13> kLife{kStage.end()};
constexpr FeatureBlock<2, 2, 8> kEnergy{kLife.end()};
constexpr FeatureBlock<2, 2, 7, 10> kResources{kEnergy.end()};
constexpr FeatureBlock<3, 6, 2, 5> kClock{kResources.end()};
constexpr FeatureBlock<6, 2, 15> kRoundLead{kClock.end()};
constexpr FeatureBlock<3, 5, 9> kScorecard{kRoundLead.end()};
constexpr FeatureBlock<3, 5, 11> kLifeLead{kScorecard.end()};
constexpr FeatureBlock<2, 4, 7> kPunch{kLifeLead.end()};
constexpr FeatureBlock<2, 8, 4> kLifeIfTaken{kPunch.end()};
constexpr FeatureBlock<2, 6, 15> kLeadIfTaken{kLifeIfTaken.end()};
constexpr FeatureBlock<2, 4, 4, 7> kTargetMeans{kLeadIfTaken.end()};
constexpr FeatureBlock<2, 2, 5> kPunchExtra{kTargetMeans.end()};
constexpr FeatureBlock<2, 6> kOddsOfStop{kPunchExtra.end()};
constexpr FeatureBlock<kRecoveryFacet.end(), 2, 3> kHeld{kOddsOfStop.end()};
constexpr FeatureBlock<3, 4, 4> kCover{kHeld.end()};
constexpr FeatureBlock<2, 12> kReach{kCover.end()};
constexpr FeatureBlock<2, kCounted, 8> kUnseenShare{kReach.end()};
constexpr FeatureBlock<2, 8> kDeckSize{kUnseenShare.end()};
// From FeatureSet::Abilities on
constexpr FeatureBlock<2, 2, 5, 2> kHouse{kDeckSize.end()};
constexpr FeatureBlock<3, 2, 5> kUndrawn{kHouse.end()};
constexpr FeatureBlock<2, kAbilityFacets> kHeldAbility{kUndrawn.end()};
constexpr FeatureBlock<2, kAbilityFacets> kPowerAbility{kHeldAbility.end()};
constexpr FeatureBlock<2, kAbilityFacets> kPunchAbility{kPowerAbility.end()};
constexpr FeatureBlock<2, kTriggerRows> kPowerUsed{kPunchAbility.end()};
constexpr FeatureBlock<2, 2, kMaxNextPunch> kNextPunch{kPowerUsed.end()};
constexpr FeatureBlock<2, 6> kLongLife{kNextPunch.end()};
constexpr FeatureBlock<2, 4, 2> kCombination{kLongLife.end()};
constexpr FeatureBlock<2, 3, 8> kFoeStops{kCombination.end()};
constexpr FeatureBlock<2, 8> kFoeStopsThis{kFoeStops.end()};
constexpr FeatureBlock<2, 12> kFoeReach{kFoeStopsThis.end()};

/// kLife has no row for more.
constexpr int kMostLifeListed = 12;
constexpr int kDamageByte = 3;

std::array<int, kExtras> extrasOf(const Card& card) {
    std::array<int, kExtras> extras{
        card.draws,         card.followUpBonus, card.targetDiscards, card.targetLosesEnergy,
        int{card.onlyCard}, card.remiseDamage,  card.gainsEnergy,    card.gainsLife};
    for (const Ability& ability : card.abilities) {
        for (const Effect& effect : ability.effects)
            extras[term(effect.type).netRow] += effect.amount;
    }
    return extras;
}

int tallied(std::uint64_t tally, int counted) {
    return static_cast<int>(tally >> (8 * counted) & 0xFF);
}

int turnsLeftAfterThis(const Table& table, const House& house) {
    return 2 * house.turnsPerRound - table.clock - 1;
}

} // namespace

Describer::Describer(const Game& game, FeatureSet set)
    : game_(&game), set_(set), profiles_(game.roster().size()) {
    for (int index = 0; index < game.roster().size(); ++index) {
        const Card& card = game.card(index);
        auto& [facets, tally, abilities, means] = profiles_[index];
        if (card.punches())
            facets.push(kPunchFacet(card.family, card.damage, card.cost));
        if (card.stops != 0)
            facets.push(kStopFacet(card.stops, card.punches(), card.cost));
        if (card.recovers())
            facets.push(kRecoveryFacet(card.cost));
        const std::array extras = extrasOf(card);
        for (std::size_t extra = 0; extra < extras.size() && facets.size() < 5; ++extra) {
            if (extras[extra] > 0)
                facets.push(kExtraFacet(extra, extras[extra] - 1));
        }

        const std::array<bool, kCounted> counts{card.canStop(Family::Straight),
                                                card.canStop(Family::Hook),
                                                card.canStop(Family::Uppercut),
                                                card.remiseDamage > 0,
                                                card.kind == Kind::Riposte,
                                                card.punches(),
                                                card.damage >= 3,
                                                card.recovers()};
        for (int counted = 0; counted < kCounted; ++counted)
            tally |= std::uint64_t{counts[counted]} << (8 * counted);

        if (set == FeatureSet::Abilities)
            abilities = facetsOf(card);
        constexpr std::uint64_t kStopBytes = 0xFF'FF'FF;
        for (int energy = 1; energy <= std::ssize(means); ++energy) {
            const bool canPay = card.cost <= energy || energy == std::ssize(means);
            means[energy - 1] = (canPay ? tally & kStopBytes : 0) |
                                static_cast<std::uint64_t>(card.damage) << (8 * kDamageByte);
        }
    }
}

int Describer::inputs(FeatureSet set) {
    if (set == FeatureSet::Plain)
        return kPlainInputs;
    return set == FeatureSet::Roles ? kDeckSize.end() : kFoeReach.end();
}

void Describer::describe(const Game::State& state, Seat seat, Features& features,
                         int undrawn) const {
    if (set_ == FeatureSet::Plain)
        return describePlainly(state, seat, features);
    const Table& table = state.table;
    const Turn& turn = table.turn;
    features.clear();
    features.add(kStage(table.active == seat,
                        table.phase == Phase::Redraw ? Phase::Act : table.phase,
                        table.actor() == seat,
                        int{turn.leads > 0} + 2 * int{turn.combatOver} + 4 * int{turn.recovered} +
                            8 * int{turn.playedOnlyCard}));
    for (const Seat side : {seat, other(seat)}) {
        const Boxer& boxer = table.players[side];
        const bool foe = side != seat;
        const bool active = side == table.active;
        features.add(kLife(foe, active, boxer.life));
        features.add(kEnergy(foe, active, boxer.energy));
        const int coming = foe ? 0 : undrawn;
        features.add(kResources(foe, active, boxer.energy, state.piles[side].hand.size() + coming));
        features.add(kDeckSize(foe, (state.piles[side].deck.size() - coming) / 4));
    }
    describeScore(table, seat, features);
    if (table.phase == Phase::Answer)
        describePunch(state, seat, features);
    describeHand(state, seat, features);
    describeUnseen(state, seat, features);
    if (set_ == FeatureSet::Abilities) {
        const House& house = game_->house();
        features.add(kHouse(game_->hasAbilities(), house.strictTurns, house.bellEnergy - 1,
                            house.knockoutsOnly));
        if (undrawn > 0)
            features.add(kUndrawn(undrawn - 1, table.active == seat, table.players[seat].energy));
        if (game_->hasAbilities() && turn.leads > 0)
            features.add(
                kCombination(table.active == seat, turn.leads - 1, turn.landed[table.active]));
        describeBoxer(table, seat, seat, features);
        describeBoxer(table, seat, other(seat), features);
        describeFoesMeans(state, seat, features);
    }
    features.endSection();
}

void Describer::describeBoxer(const Table& table, Seat seat, Seat side, Features& features) const {
    const bool foe = side != seat;
    const Boxer& boxer = table.players[side];
    if (boxer.nextPunch > 0)
        features.add(kNextPunch(foe, side == table.active, boxer.nextPunch - 1));
    if (boxer.life > kMostLifeListed)
        features.add(kLongLife(foe, (boxer.life - kMostLifeListed - 1) / 2));
    const Powers& powers = table.powers[side];
    for (int place = 0; place < powers.size(); ++place) {
        features.add(kPowerAbility(foe, 0), profiles_[powers[place]].abilities);
        const std::vector<Ability>& abilities = game_->card(powers[place]).abilities;
        if (powers.isUsed(place) && !abilities.empty())
            features.add(kPowerUsed(foe, abilities.front().when));
    }
}

/// How many answers and how much damage the other hand holds on average, with its known cards.
void Describer::describeFoesMeans(const Game::State& state, Seat seat, Features& features) const {
    const Table& table = state.table;
    const Seat foe = other(seat);
    const Piles& piles = state.piles[foe];
    const int energy = table.players[foe].energy;
    const int level = std::clamp(energy, 1, 4) - 1;
    const auto sumOf = [&](const CardBag& cards) {
        std::uint64_t sum = 0;
        cards.kinds().forEach(
            [&](CardIndex card) { sum += profiles_[card].means[level] * cards.count(card); });
        return sum;
    };
    // Only the sum of their hidden cards and their deck is read, and that is public.
    const std::uint64_t known = sumOf(piles.known);
    std::uint64_t unseen = sumOf(piles.hand) - known;
    for (const CardIndex card : piles.deck)
        unseen += profiles_[card].means[level];
    const int hidden = piles.hand.size() - piles.known.size();
    const int share = (hidden << 12) / std::max(hidden + piles.deck.size(), 1);

    const auto stopsOf = [&](int family) {
        if (energy == 0)
            return 0;
        const int thirds = (tallied(unseen, family) * share * 3 + 0xFFF) >> 12;
        return tallied(known, family) > 0 ? 7 : std::min(thirds, 6);
    };
    for (int family = 0; family < 3; ++family)
        features.add(kFoeStops(table.active == seat, family, stopsOf(family)));
    if (table.phase == Phase::Answer && table.punch.target == foe) {
        const Family family = game_->card(table.punch.card).family;
        features.add(kFoeStopsThis(table.punch.damage >= table.players[foe].life,
                                   family == Family::None ? 0 : stopsOf(static_cast<int>(family))));
    }
    const auto damage = static_cast<int>((known >> (8 * kDamageByte)) +
                                         ((unseen >> (8 * kDamageByte)) * share >> 12));
    features.add(kFoeReach(table.active == seat, damage - table.players[seat].life + 7));
}

void Describer::describeScore(const Table& table, Seat seat, Features& features) const {
    const Boxer& own = table.players[seat];
    const Boxer& foe = table.players[other(seat)];
    const int roundsLeft = game_->house().rounds - table.round;
    const int turnsLeft = turnsLeftAfterThis(table, game_->house());
    const int roundsAhead = own.roundsWon - foe.roundsWon;
    features.add(kClock(roundsLeft, turnsLeft, table.active == seat, roundsAhead + 2));
    features.add(kRoundLead(turnsLeft, table.active == seat, own.dealt - foe.dealt + 7));
    features.add(kScorecard(roundsLeft, roundsAhead + 2, own.dealt - foe.dealt + 4));
    features.add(kLifeLead(roundsLeft, roundsAhead + 2, own.life - foe.life + 5));
}

void Describer::describePunch(const Game::State& state, Seat seat, Features& features) const {
    const Table& table = state.table;
    const Punch& punch = table.punch;
    const Card& card = game_->card(punch.card);
    const Boxer& target = table.players[punch.target];
    const bool atMe = punch.target == seat;
    const int leadIfTaken = table.players[other(punch.target)].dealt + punch.damage - target.dealt;
    features.add(kPunch(atMe, card.family, punch.damage));
    features.add(kLifeIfTaken(atMe, target.life - punch.damage, target.energy));
    features.add(kLeadIfTaken(atMe, turnsLeftAfterThis(table, game_->house()), leadIfTaken + 7));
    features.add(
        kTargetMeans(atMe, card.family, target.energy, state.piles[punch.target].hand.size()));
    if (card.targetDiscards > 0 || card.targetLosesEnergy > 0)
        features.add(kPunchExtra(atMe, card.targetDiscards > 0, target.energy));
    features.add(kPunchAbility(atMe, 0), profiles_[punch.card].abilities);
}

void Describer::describeHand(const Game::State& state, Seat seat, Features& features) const {
    const Table& table = state.table;
    const CardBag& hand = state.piles[seat].hand;
    const CardMask playable = table.actor() == seat ? game_->playableCards(table) : CardMask{};
    const int energy = table.players[seat].energy;
    std::uint64_t affordable = 0;
    int damage = 0;
    int held = 0;
    hand.kinds().forEach([&](CardIndex index) {
        if (++held > kMostKindsDescribed)
            return;
        const Card& card = game_->card(index);
        const int copies = hand.count(index);
        const bool canPay = energy > 0 && card.cost <= energy;
        for (const int facet : profiles_[index].facets)
            features.add(kHeld(facet, copies - 1, playable.has(index) ? 2 : int{canPay}));
        if (held <= kMostKindsDetailed)
            features.add(kHeldAbility(playable.has(index), 0), profiles_[index].abilities);
        affordable += canPay ? profiles_[index].tally * copies : 0;
        damage += card.damage * copies;
    });
    for (int family = 0; family < 3; ++family)
        features.add(kCover(family, tallied(affordable, family), energy - 1));
    features.add(kReach(table.active == seat, damage - table.players[other(seat)].life + 6));
}

void Describer::describeUnseen(const Game::State& state, Seat seat, Features& features) const {
    for (const Seat side : {seat, other(seat)}) {
        const Piles& piles = state.piles[side];
        const bool foe = side != seat;
        std::uint64_t tally = 0;
        int cards = piles.deck.size();
        for (const CardIndex card : piles.deck)
            tally += profiles_[card].tally;
        if (foe) { // Only the sum of their hand and deck is read, and that is public.
            cards += piles.hand.size();
            piles.hand.kinds().forEach(
                [&](CardIndex card) { tally += profiles_[card].tally * piles.hand.count(card); });
        }
        if (cards == 0)
            continue;
        const int share = (1 << 16) / cards;
        for (int counted = foe ? 0 : Punches; counted < kCounted; ++counted) {
            const int steps = counted == Punches ? 8 : 14;
            features.add(kUnseenShare(foe, counted,
                                      (tallied(tally, counted) * share * steps + 0xC000) >> 16));
        }
        const Table& table = state.table;
        if (foe && table.phase == Phase::Answer && table.punch.target == side) {
            const Family family = game_->card(table.punch.card).family;
            const int stoppers =
                family == Family::None ? 0 : tallied(tally, static_cast<int>(family));
            features.add(kOddsOfStop(table.players[side].energy > 0,
                                     (stoppers * share * piles.hand.size() * 2 + 0xFFFF) >> 16));
        }
    }
}

} // namespace rr::ring
