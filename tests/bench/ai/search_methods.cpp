// Plays the shipped search against tree search, with the same net and the same time limit.
#include "engine/ai/series.h"
#include "engine/ai/thinker.h"
#include "engine/match/games.h"
#include "tests/bench/ai/tree_search.h"

#include <fmt/format.h>

namespace rr::bench {
namespace {

/// The best of those tried.
constexpr double kExploration = 0.1;

template <class G>
double shippedSearchScore(const G& game, const DeckPair& decks, int matches, int millis) {
    const ai::Net& net = *ai::Net::shipped(G::kId);
    const auto champion = std::make_unique<ai::Thinker<G>>(game, ai::Player{.millis = millis});
    const auto tree = std::make_unique<TreeSearch<G>>(game, net, kExploration);
    Random chance(1);
    double points = 0;
    for (int match = 0; match < matches; ++match) {
        const Seat championSeat = match % 2;
        auto state = game.start(decks, match / 2);
        while (!state.table.result) {
            const auto view = viewOf(game, state, state.table.actor());
            game.apply(state, view.seat == championSeat
                                  ? champion->decide(view, chance.next()).move
                                  : tree->run(view, ai::Budget({}, millis), chance));
        }
        points += ai::winChanceOf(ai::scoreOfResult(*state.table.result, championSeat));
    }
    return points / matches;
}

} // namespace
} // namespace rr::bench

int main(int count, char** arguments) {
    using namespace rr;
    if (count != 4) {
        fmt::print(stderr, "Usage: search_methods GAME MATCHES MILLIS\n");
        return 2;
    }
    const CardSetPtr& set = CardSet::builtIn(gameNamed(arguments[1]));
    const std::array decks{set->standardDeck(), set->standardDeck()};
    const int matches = std::stoi(arguments[2]);
    const double score = std::visit(
        [&](const auto& rules) {
            return bench::shippedSearchScore(*rules.game, stacksOf(rules.game->roster(), decks),
                                             matches, std::stoi(arguments[3]));
        },
        rulesFor(set, decks));
    const auto [low, high] = ai::intervalOf(score, matches);
    fmt::print("The shipped search scores {:.3f} ({:.3f} to {:.3f})\n", score, low, high);
}
