#include "engine/core/parallel.h"
#include "engine/match/games.h"
#include "engine/match/generated_set.h"
#include "engine/match/random_deck.h"
#include "engine/match/state_check.h"
#include "tests/engine/robustness/scale.h"
#include "tests/engine/support.h"

#include <atomic>
#include <thread>

namespace rr::test {
namespace {

constexpr int kMatchesPerTask = 100;

using Census = std::array<int, 256>;

template <class State>
Census censusOf(const State& state) {
    Census census{};
    for (const Piles& piles : state.piles) {
        for (const CardBag* bag : {&piles.hand, &piles.discard})
            bag->kinds().forEach([&](CardIndex card) { census[card] += bag->count(card); });
        for (const CardIndex card : piles.deck)
            ++census[card];
    }
    return census;
}

Census censusOf(const ring::Game& /*game*/, const ring::Game::State& state) {
    return censusOf(state);
}

Census censusOf(const affinage::Game& game, const affinage::Game::State& state) {
    Census census = censusOf(state);
    forEachBit(state.table.occupied, [&](int cell) { ++census[state.table.board[cell].card]; });
    census[game.roster().indexOf("wax")] += std::popcount(state.table.sealed) / affinage::kPeriods;
    return census;
}

/// Whether a random match on random decks ends, with the cards that it began with.
template <class G>
bool endsWhole(const CardSet& set, Random& chance) {
    const G& game = *std::get<TypedCards<G>>(set.definition().typed).wholeGame;
    const std::array decks{randomDeck(set, chance, true), randomDeck(set, chance)};
    auto state = game.start(stacksOf(game.roster(), decks), chance.next());
    const Census dealt = censusOf(game, state);
    typename G::MoveList moves;
    for (int made = 0; made < kMoveLimit && !state.table.result; ++made) {
        game.listMoves(state, moves);
        game.apply(state, game.randomMove(state, moves, chance));
    }
    return state.table.result && censusOf(game, state) == dealt;
}

/// Whether every move of a random match leaves a sound state, with a move to make. Generated cards
/// need not bring it to an end.
template <class G>
bool staysSound(const CardSet& set, Random& chance) {
    constexpr int kMostMoves = 300;
    const G& game = *std::get<TypedCards<G>>(set.definition().typed).wholeGame;
    const std::array decks{randomDeck(set, chance, true), randomDeck(set, chance)};
    auto state = game.start(stacksOf(game.roster(), decks), chance.next());
    typename G::MoveList moves;
    for (int made = 0; made < kMostMoves && !state.table.result; ++made) {
        const auto before = state;
        game.listMoves(state, moves);
        if (moves.empty())
            return false;
        game.apply(state, game.randomMove(state, moves, chance));
        if (!followsSoundly(game, before, state))
            return false;
    }
    return true;
}

class Soak : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void noRandomMatchStallsOrLosesACard() {
        const int matches = numberFromEnvironment("RINDRING_SOAK_MATCHES", 2000);
        const CardSet& set = *CardSet::builtIn(currentGame());
        const auto play =
            currentGame() == GameId::Ring ? endsWhole<ring::Game> : endsWhole<affinage::Game>;
        std::atomic<int> whole = 0;
        forEachInParallel(matches / kMatchesPerTask,
                          static_cast<int>(std::max(2U, std::thread::hardware_concurrency())),
                          [&](int task) {
                              Random chance(deriveSeed(1, task));
                              for (int match = 0; match < kMatchesPerTask; ++match)
                                  whole += play(set, chance) ? 1 : 0;
                          });
        QCOMPARE(whole, matches);
    }

    void noGeneratedAbilityHangsOrLosesACard() {
        constexpr int kMatchesPerSet = 10;
        // Each of these matches costs about ten of those above.
        const int sets =
            numberFromEnvironment("RINDRING_SOAK_MATCHES", 2000) / (10 * kMatchesPerSet);
        const auto play =
            currentGame() == GameId::Ring ? staysSound<ring::Game> : staysSound<affinage::Game>;
        for (int seed = 0; seed < sets; ++seed) {
            Random chance(deriveSeed(2, seed));
            const CardSetPtr set = generatedSet(currentGame(), chance);
            for (int match = 0; match < kMatchesPerSet; ++match)
                QVERIFY2(play(*set, chance), about("set", seed, "match", match));
        }
    }
};
RR_TEST_CLASS(Soak);

} // namespace
} // namespace rr::test

#include "soak_test.moc"
