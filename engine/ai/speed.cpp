#include "engine/ai/speed.h"

#include "engine/ai/thinker.h"
#include "engine/match/games.h"

#include <fmt/format.h>

namespace rr::ai {
namespace {

constexpr std::int64_t kBenchMoves = 10'000'000;

/// Calls `work(game, decks)`, which returns how many things it did, and gives their rate.
template <class Work>
double perSecond(GameId id, Edition edition, Work&& work) {
    const CardSetPtr& set = CardSet::builtIn(id, edition);
    const std::array decks{set->standardDeck(), set->standardDeck()};
    return std::visit(
        [&](const auto& rules) {
            const DeckPair stacks = stacksOf(rules.game->roster(), decks);
            const auto began = std::chrono::steady_clock::now();
            const std::int64_t done = work(*rules.game, stacks);
            const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
            return static_cast<double>(done) / spent.count();
        },
        rulesFor(set, decks));
}

} // namespace

double randomMovesPerSecond(GameId game, Edition edition) {
    return perSecond(game, edition, []<class G>(const G& rules, const DeckPair& decks) {
        Random chance(1);
        typename G::MoveList moves;
        std::int64_t made = 0;
        while (made < kBenchMoves) {
            for (auto state = rules.start(decks, chance.next()); !state.table.result; ++made) {
                rules.listMoves(state, moves);
                rules.apply(state, rules.randomMove(state, moves, chance));
            }
        }
        return made;
    });
}

SearchSpeed measureSearch(GameId game, int matches, int simulations, Edition edition) {
    const Player champion{.iterations = simulations, .net = Net::shipped(game, edition)};
    std::uint64_t hash = 0;
    const double rate =
        perSecond(game, edition, [&]<class G>(const G& rules, const DeckPair& decks) {
            const auto thinker = std::make_unique<Thinker<G>>(rules, champion);
            Random chance(1);
            std::int64_t done = 0;
            for (int match = 0; match < matches; ++match) {
                for (auto state = rules.start(decks, chance.next()); !state.table.result;) {
                    const Decision decision =
                        thinker->decide(viewOf(rules, state, state.table.actor()), chance.next());
                    for (const unsigned char letter : rules.notation(state.table, decision.move))
                        hash = scramble(hash + letter + decision.score);
                    done += decision.simulations;
                    rules.apply(state, decision.move);
                }
            }
            return done;
        });
    return {rate, fmt::format("{:016x}", hash)};
}

} // namespace rr::ai
