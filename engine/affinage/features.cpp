#include "engine/affinage/features.h"

#include "engine/core/cpu.h"

namespace rr::affinage {
namespace {

/// The nets know the first five traits, and take a fixed aim for the right to aim at any troop.
constexpr int kNetTraits = 5;
unsigned netTraits(unsigned traits) {
    return (traits & FixedAim) != 0 ? (traits & ~FixedAim) | AnyTroop : traits;
}

// What a card is for. Troops come first; a bonus or spell goes by its first effect.
enum Role : std::uint8_t {
    AgelessChief,
    SteppingChief,
    OtherChief,
    Joiner,
    SmallMine,
    LargeMine,
    Thief,
    Soldier,
    kBoardRoles,
    Wall = kBoardRoles,
    Striker,
    NarrowBoost,
    Weakening,
    FirstTrait,
    FirstEffect = FirstTrait + kNetTraits,
    kRoles = FirstEffect + static_cast<int>(EffectType::StealCheese) + 1,
};

int roleOf(const Card& card) {
    if (card.kind == Kind::Chief) {
        if ((card.traits & Ageless) != 0)
            return AgelessChief;
        return card.steps ? SteppingChief : OtherChief;
    }
    if (card.isTroop()) {
        if (card.yield > 0)
            return card.yield > 1 ? LargeMine : SmallMine;
        if (card.joinsUp)
            return Joiner;
        if (!card.effects.empty())
            return Thief;
        if (card.figures.attack == 0)
            return Wall;
        return card.figures.attack > 1 ? Striker : Soldier;
    }
    if (card.effects.empty())
        return NarrowBoost;
    const Effect& effect = card.effects[0];
    if (effect.type == EffectType::GiveTrait)
        return FirstTrait + std::countr_zero(netTraits(effect.amount));
    if (effect.amount < 0)
        return Weakening;
    if (effect.type == EffectType::AddAttack && card.target.cardNumber != 0)
        return NarrowBoost;
    return FirstEffect + term(effect.type).netRow;
}

/// A side is the viewer's or the foe's, and is either waiting or has the turn.
constexpr int kStandings = 4;
int standingOf(const Table& table, Seat seat, Seat side) {
    return (side == seat ? 0 : 1) + (side == table.active ? 2 : 0);
}

// The whole position
constexpr FeatureBlock<2, 3> kStage{0};
constexpr FeatureBlock<16> kTurn{kStage.end()};
constexpr FeatureBlock<kStandings, 2, 16> kCheese{kTurn.end()};
constexpr FeatureBlock<kStandings, 14> kHandSize{kCheese.end()};
constexpr FeatureBlock<kStandings, 20> kDeckSize{kHandSize.end()};
constexpr FeatureBlock<kStandings, 4> kFatigue{kDeckSize.end()};
constexpr FeatureBlock<kStandings> kSkips{kFatigue.end()};
constexpr FeatureBlock<kStandings, 3, 3, 2, 3> kChiefs{kSkips.end()};
constexpr FeatureBlock<kRoles, 3, 3> kHeld{kChiefs.end()};
constexpr FeatureBlock<kRoles, 7> kHeldCost{kHeld.end()};
constexpr FeatureBlock<kRoles> kFoeHolds{kHeldCost.end()};
// One line
constexpr FeatureBlock<2> kFirstLine{kFoeHolds.end()};
constexpr FeatureBlock<kStandings> kSealed{kFirstLine.end()};
constexpr FeatureBlock<kStandings, 8, 4> kFront{kSealed.end()};
constexpr FeatureBlock<kStandings, kPeriods, kBoardRoles> kRole{kFront.end()};
constexpr FeatureBlock<kStandings, kPeriods, 6, 6> kFigures{kRole.end()};
constexpr FeatureBlock<kStandings, kPeriods, kNetTraits, 4> kTrait{kFigures.end()};
constexpr FeatureBlock<kStandings, kPeriods, 2> kMineCounter{kTrait.end()};
constexpr FeatureBlock<kStandings, kPeriods, 3> kNeighbour{kMineCounter.end()};
constexpr FeatureBlock<2, 2, 5> kYetToAttack{kNeighbour.end()};
constexpr FeatureBlock<2> kMoved{kYetToAttack.end()};
constexpr FeatureBlock<kStandings, kPeriods, 3, 6, 2> kChiefThreat{kMoved.end()};
// From FeatureSet::Abilities on: the whole position
constexpr FeatureBlock<2, 4, 2> kHouse{kChiefThreat.end()};
constexpr FeatureBlock<3, 6> kUndrawn{kHouse.end()};
constexpr FeatureBlock<kCardFacets> kHeldFacet{kUndrawn.end()};
constexpr FeatureBlock<2, kAbilityFacets> kPowerFacet{kHeldFacet.end()};
constexpr FeatureBlock<2, kEffectRows, 2> kPowerReady{kPowerFacet.end()};
constexpr FeatureBlock<kStandings, 6, 6> kChiefYears{kPowerReady.end()};
constexpr FeatureBlock<kStandings, 8, 7> kForces{kChiefYears.end()};
constexpr FeatureBlock<2, kStocks, 6> kUnseenStock{kForces.end()};
// and one line
constexpr FeatureBlock<2, kAbilityFacets> kTroopFacet{kUnseenStock.end()};
constexpr FeatureBlock<2, kPeriods, kTimedFacet.end()> kTroopTimed{kTroopFacet.end()};
constexpr FeatureBlock<2, kPeriods, 2> kTroopSort{kTroopTimed.end()};
static_assert(kTroopSort.end() <= Bundles::kFirstInput);

/// In a tally of cards, the byte after those of the stocks counts the chiefs that must be drawn.
constexpr int kDrawnChiefShift = 8 * kStocks;

/// The lines take the places before it.
constexpr int kHandBundle = kLines;

/// Describes the board line by line, with the attacks that are coming.
class BoardDescriber {
public:
    BoardDescriber(const Table& table, Seat seat, const std::uint8_t* roles,
                   const CardFacets* facets, Features& features)
        : table_(table), seat_(seat), roles_(roles), facets_(facets), features_(features) {
        CellMask spent = 0;
        if (table.attacker != kNoCell)
            spent = sideMask(table.active) & ~table.waiting & ~maskOf(table.attacker);
        forEachBit(table.occupied & ~spent, [&](int cell) {
            const Troop& troop = table.board[cell];
            const bool agesOut =
                sideOf(cell) != table.active && periodOf(cell) == kPeriods && !troop.has(Ageless);
            attackers_ |= CellMask{troop.attack > 0 && !agesOut} << cell;
            roaming_ |= CellMask{(troop.traits & (AnyLine | Sweep)) != 0} << cell;
        });
    }

    void addLine(int line) {
        features_.addBundle(line, keyOf(line), [&] { describeLine(line); });
        features_.endSection();
    }

private:
    /// Takes in everything that describeLine reads.
    [[nodiscard]] QuickKey keyOf(int line) const {
        const CellMask cells = laneMask(0, line) | laneMask(1, line);
        const CellMask attacker = table_.attacker == kNoCell ? 0 : maskOf(table_.attacker);
        QuickKey key;
        const auto addMasks = [&](CellMask first, CellMask second) {
            key.add(std::uint64_t{first & cells} << 32 | (second & cells));
        };
        key.add(seat_ + 2 * table_.active + 4 * static_cast<int>(table_.phase));
        addMasks(table_.chiefs, table_.moved);
        addMasks(table_.sealed, attacker);
        addMasks(attackers_, table_.occupied);
        const CellMask visitors = attackers_ & roaming_;
        key.add(visitors);
        forEachBit((table_.occupied & cells) | visitors,
                   [&](int cell) { key.add(std::bit_cast<std::uint64_t>(table_.board[cell])); });
        return key;
    }

    void describeLine(int line) {
        features_.add(kFirstLine(line == 0));
        for (const Seat side : {seat_, other(seat_)}) {
            const int standing = standingOf(table_, seat_, side);
            const CellMask lane = laneMask(side, line);
            const CellMask facing = table_.occupied & laneMask(other(side), line);
            int strength = 0;
            for (CellMask left = table_.occupied & lane; left != 0; left &= left - 1) {
                const int cell = std::countr_zero(left);
                describeTroop(cell, cell - std::countr_zero(lane), standing);
                strength += table_.board[cell].attack * static_cast<int>(attackers_ >> cell & 1);
                if ((table_.chiefs & maskOf(cell)) != 0)
                    describeChief(cell, line, standing);
            }
            const int opposition =
                ((facing & table_.chiefs) != 0 ? 1 : 0) + ((facing & ~table_.chiefs) != 0 ? 2 : 0);
            features_.add(kFront(standing, strength, opposition));
            if ((table_.sealed & lane) != 0)
                features_.add(kSealed(standing));
        }
    }

    void describeTroop(int cell, int age, int standing) {
        const Troop& troop = table_.board[cell];
        const int role = roles_[troop.card];
        features_.add(kRole(standing, age, role));
        features_.add(kFigures(standing, age, troop.attack, troop.defence + 2));
        forEachBit(netTraits(troop.traits),
                   [&](int trait) { features_.add(kTrait(standing, age, trait, troop.attack)); });
        const CardFacets& facets = facets_[troop.card];
        const int foe = standing % 2;
        features_.add(kTroopFacet(foe, 0), facets.inPlay);
        features_.add(kTroopTimed(foe, age, 0), facets.timed);
        if (facets.sort >= 0)
            features_.add(kTroopSort(foe, age, facets.sort));
        if ((troop.doubled | troop.blocked) != 0)
            features_.add(kMineCounter(standing, age, troop.blocked > 0));
        if (age + 1 < kPeriods) {
            const Troop& ahead = table_.board[cell + 1];
            if (ahead.has(Ageless) && !troop.has(Ageless))
                features_.add(kNeighbour(standing, age, roles_[ahead.card] <= OtherChief));
            else if (role == Joiner && ahead.card == troop.card)
                features_.add(kNeighbour(standing, age, 2));
        }
        if (table_.phase == Phase::Attack && standing >= 2 && (attackers_ & maskOf(cell)) != 0)
            features_.add(kYetToAttack(standing - 2, cell == table_.attacker, troop.attack - 1));
    }

    void describeChief(int cell, int line, int standing) {
        const Seat side = sideOf(cell);
        const int guards = std::popcount(table_.occupied & ~table_.chiefs & laneMask(side, line));
        const CellMask reach = laneMask(other(side), line) | (roaming_ & sideMask(other(side)));
        int threat = 0;
        forEachBit(attackers_ & reach, [&](int attacker) {
            threat += std::max(0, table_.board[attacker].attack - table_.board[cell].defence);
        });
        features_.add(kChiefThreat(standing, periodOf(cell) - 1, guards, threat,
                                   table_.phase == Phase::Play));
        if ((table_.moved & maskOf(cell)) != 0)
            features_.add(kMoved(standing - 2));
    }

    const Table& table_;
    Seat seat_;
    const std::uint8_t* roles_;
    const CardFacets* facets_;
    Features& features_;
    CellMask attackers_ = 0; ///< Troops that will attack in this turn, or else in their next.
    CellMask roaming_ = 0;   ///< Troops that reach other lines.
};

} // namespace

Describer::Describer(const Game& game, FeatureSet set)
    : game_(&game), set_(set), facets_(game.roster().size()) {
    for (int card = 0; card < game.roster().size(); ++card) {
        roles_[card] = static_cast<std::uint8_t>(roleOf(game.card(card)));
        const bool drawnChief = game.chiefCards().has(card) && !game.openCards().has(card);
        stocks_[card] = stocksOf(game.card(card)) | std::uint64_t{drawnChief} << kDrawnChiefShift;
        if (set == FeatureSet::Abilities)
            facets_[card] = facetsOf(game, game.card(card));
    }
}

int Describer::inputs(FeatureSet set) {
    if (set == FeatureSet::Plain)
        return kPlainInputs;
    return set == FeatureSet::Roles ? kChiefThreat.end() : kTroopSort.end();
}

void Describer::describe(const Game::State& state, Seat seat, Features& features,
                         int undrawn) const {
    if (set_ == FeatureSet::Plain)
        return describePlainly(state, seat, features);
    runVectorised([&] {
        const Table& table = state.table;
        features.clear();
        features.add(
            kStage(table.active == seat, table.phase == Phase::Redraw ? Phase::Play : table.phase));
        features.add(kTurn(table.turn < 8 ? table.turn : 6 + table.turn / 4));
        const std::array decks{tallyOf(state.piles[0].deck), tallyOf(state.piles[1].deck)};
        for (const Seat side : {seat, other(seat)}) {
            describeStocks(state, seat, side, side == seat ? undrawn : 0, features);
            describeChiefs(state, seat, side, decks[side], features);
        }
        describeHands(state, seat, features);
        if (set_ == FeatureSet::Abilities) {
            const House& house = game_->house();
            features.add(kHouse(game_->hasAbilities(), house.income, house.draws - 1));
            if (undrawn > 0)
                features.add(kUndrawn(undrawn - 1, table.players[seat].cheese));
            for (const Seat side : {seat, other(seat)}) {
                describePowers(table, seat, side, features);
                describeProspects(state, seat, side, decks[side], features);
            }
        }
        features.endSection();

        BoardDescriber board(table, seat, roles_.data(), facets_.data(), features);
        for (int line = 0; line < kLines; ++line)
            board.addLine(line);
    });
}

std::uint64_t Describer::tallyOf(const CardStack& deck) const {
    std::uint64_t tally = 0;
    for (const CardIndex card : deck)
        tally += stocks_[card];
    return tally;
}

void Describer::describeStocks(const Game::State& state, Seat seat, Seat side, int undrawn,
                               Features& features) const {
    const Table& table = state.table;
    const Player& player = table.players[side];
    const Piles& piles = state.piles[side];
    const int standing = standingOf(table, seat, side);
    const bool playing = side == table.active && table.phase == Phase::Play;
    const int deck = piles.deck.size() - undrawn;
    features.add(
        kCheese(standing, playing, player.cheese < 10 ? player.cheese : 7 + player.cheese / 3));
    features.add(kHandSize(standing, piles.hand.size() + undrawn));
    features.add(kDeckSize(standing, deck < 10 ? deck : 8 + deck / 4));
    if (player.fatigue > 0)
        features.add(kFatigue(standing, player.fatigue - 1));
    if (player.skipsTurn)
        features.add(kSkips(standing));
}

void Describer::describeChiefs(const Game::State& state, Seat seat, Seat side,
                               std::uint64_t deckTally, Features& features) const {
    const Table& table = state.table;
    const Piles& piles = state.piles[side];
    int spare = 0;
    int cheapest = game_->house().laterChiefCost;
    bool unseen = deckTally >> kDrawnChiefShift != 0;
    (game_->chiefCards() & piles.hand.kinds()).forEach([&](CardIndex card) {
        const bool inSight = side == seat || game_->openCards().has(card);
        const int held = inSight ? piles.hand.count(card) : piles.known.count(card);
        spare += held;
        if (held > 0)
            cheapest = std::min(cheapest, game_->cost(table, side, card));
        unseen = unseen || held < piles.hand.count(card);
    });
    const bool playing = side == table.active && table.phase == Phase::Play;
    const int means = playing ? 1 + (cheapest <= table.players[side].cheese ? 1 : 0) : 0;
    features.add(kChiefs(standingOf(table, seat, side),
                         std::popcount(table.chiefs & sideMask(side)), spare, unseen, means));
}

void Describer::describeHands(const Game::State& state, Seat seat, Features& features) const {
    const Table& table = state.table;
    const bool playing = seat == table.active && table.phase == Phase::Play;
    const CardBag& hand = state.piles[seat].hand;
    const Player& player = table.players[seat];
    QuickKey key;
    key.add(player.chiefsPlaced);
    key.add(playing ? player.cheese : -1);
    hand.kinds().forEach([&](CardIndex card) { key.add(card << 8 | hand.count(card)); });
    features.addBundle(kHandBundle, key, [&] {
        int held = 0;
        hand.kinds().forEach([&](CardIndex card) {
            if (++held > kMostKindsDescribed)
                return;
            const int cost = game_->cost(table, seat, card);
            const int means = playing ? 1 + (cost <= player.cheese ? 1 : 0) : 0;
            features.add(kHeld(roles_[card], hand.count(card) - 1, means));
            features.add(kHeldCost(roles_[card], cost));
            if (held <= kMostKindsDetailed)
                features.add(kHeldFacet(0), facets_[card].inHand);
        });
    });
    const Piles& foe = state.piles[other(seat)];
    int known = 0;
    (foe.known.kinds() | (foe.hand.kinds() & game_->openCards())).forEach([&](CardIndex card) {
        if (++known <= kMostKindsDescribed)
            features.add(kFoeHolds(roles_[card]));
    });
}

void Describer::describePowers(const Table& table, Seat seat, Seat side, Features& features) const {
    const Powers& powers = table.powers[side];
    const bool playing = side == table.active && table.phase == Phase::Play;
    for (int place = 0; place < powers.size(); ++place) {
        const Card& card = game_->card(powers[place]);
        features.add(kPowerFacet(side != seat, 0), facets_[powers[place]].inPlay);
        if (playing && !card.effects.empty() && !powers.isPlayed(place))
            features.add(kPowerReady(side != seat, card.effects[0].type,
                                     card.cost <= table.players[side].cheese));
    }
}

/// What no one line shows: the whole army, and the cards that may still come.
void Describer::describeProspects(const Game::State& state, Seat seat, Seat side,
                                  std::uint64_t deckTally, Features& features) const {
    const Table& table = state.table;
    std::array<int, 2> years{};
    int attack = 0;
    int yield = 0;
    forEachBit(table.occupied & sideMask(side), [&](int cell) {
        const Troop& troop = table.board[cell];
        const int left = kPeriods + 1 - periodOf(cell);
        attack += troop.attack;
        yield += left > 1 && troop.works() ? troop.yield(game_->card(troop.card).yield) : 0;
        if ((table.chiefs & maskOf(cell)) != 0)
            years = {std::max(years[0], left), std::max(years[1], std::min(years[0], left))};
    });
    const int standing = standingOf(table, seat, side);
    features.add(kChiefYears(standing, years[0], years[1]));
    features.add(kForces(standing, attack < 4 ? attack : 2 + attack / 2, yield));

    // Of the other player, only the sum of the hand and the deck is read, and that is public.
    const Piles& piles = state.piles[side];
    std::uint64_t stocks = deckTally;
    int cards = piles.deck.size();
    if (side != seat) {
        cards += piles.hand.size();
        piles.hand.kinds().forEach(
            [&](CardIndex card) { stocks += stocks_[card] * piles.hand.count(card); });
    }
    const int share = (10 << 16) / std::max(cards, 1);
    for (int stock = 0; stock < kStocks; ++stock) {
        const int count = static_cast<int>(stocks >> (8 * stock) & 0xFF);
        features.add(kUnseenStock(side != seat, stock, (count * share + 0xFFFF) >> 16));
    }
}

} // namespace rr::affinage
