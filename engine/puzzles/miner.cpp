#include "engine/puzzles/miner.h"

#include "engine/affinage/table.h"
#include "engine/ai/player.h"
#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/decks/deck.h"
#include "engine/puzzles/proof.h"
#include "engine/ring/table.h"

#include <fmt/format.h>

#include <mutex>

namespace rr::puzzles {
namespace {

constexpr int kGlancePositions = 1'500;
constexpr int kMinedPositions = 15'000;
/// With more to choose from, a proof seldom ends within those bounds.
constexpr std::size_t kMostOptions = 40;
constexpr int kMostDraws = 3;
constexpr std::size_t kMostSolutionMoves = 16;
/// A puzzle that blind luck solves more often than this is none.
constexpr double kMostBlindChance = 0.15;

struct Find {
    Puzzle puzzle;
    double blindChance = 1;
};

/// Falls are counted in the discard pile, where a token or a troop that returns to hand never
/// stays.
bool fallsCanBeCounted(const PlayerView& view, affinage::CellMask side) {
    return affinage::troopsWhere(
               view.table<affinage::Table>(), side, [&](const affinage::Troop& troop) {
                   const CardInfo& card = view.card(troop.card);
                   return card.kind == "token" || std::ranges::count(card.effects, "return") > 0;
               }) == 0;
}

/// A cheap guess, which only saves time.
bool looksPromising(const PlayerView& view, Goal goal) {
    const Seat hero = view.seat();
    const Seat atRisk = goal == Goal::Survive ? hero : other(hero);
    const std::size_t options = view.options().size();
    if (view.active() != hero || options < 3 || options > kMostOptions)
        return false;
    if (view.cardSet()->game() == GameId::Ring) {
        const auto& table = view.table<ring::Table>();
        return table.phase == ring::Phase::Act && table.turn == ring::Turn{} &&
               (goal == Goal::Chain || table.players[atRisk].life <= 7);
    }
    const auto& table = view.table<affinage::Table>();
    const affinage::CellMask side = affinage::sideMask(atRisk);
    return table.phase == affinage::Phase::Play &&
           (goal == Goal::Chain
                ? std::popcount(table.occupied & side) >= 3 && fallsCanBeCounted(view, side)
                : std::popcount(table.chiefs & side) == 1);
}

/// Whether doing nothing for the rest of the turn is known to miss the goal.
bool passingFails(const Puzzle& puzzle, Match match) {
    const Seat hero = match.actor();
    std::vector<std::string> moves;
    while (match.actor() == hero && moves.size() < kMostSolutionMoves) {
        moves.push_back(match.moves().front());
        match.play(moves.back());
    }
    return outcomeAfter(puzzle, moves, kGlancePositions) == Outcome::Missed;
}

/// Raises the target as far as it can be forced. False if even the least cannot.
bool settleTarget(Puzzle& puzzle) {
    const int least = puzzle.game == GameId::Ring ? 4 : 3;
    puzzle.target = least;
    while (puzzle.target < 10 && outcomeAfter(puzzle, {}, kGlancePositions) == Outcome::Met)
        ++puzzle.target;
    return --puzzle.target >= least;
}

std::string idOf(const Puzzle& puzzle) {
    std::uint64_t hash = 0;
    for (const char letter : jsonLine(*puzzle.position))
        hash = scramble(hash + static_cast<unsigned char>(letter));
    return fmt::format("{}-{}-{:06x}", nameOf(puzzle.game),
                       kGoalNames[static_cast<int>(puzzle.goal)], hash & 0xFFFFFF);
}

std::optional<Find> puzzleAt(const Match& match, Edition edition, Goal goal) {
    Puzzle puzzle;
    puzzle.game = match.record().game;
    puzzle.edition = edition;
    puzzle.goal = goal;
    puzzle.draws = {kMostDraws, kMostDraws};
    puzzle.position = std::make_shared<const Json>(match.position());
    if (goal == Goal::Chain ? !settleTarget(puzzle) : !passingFails(puzzle, match))
        return std::nullopt;
    if (outcomeAfter(puzzle, {}, 2 * kGlancePositions) != Outcome::Met)
        return std::nullopt;
    const Proof proof = prove(puzzle, kMinedPositions);
    if (proof.outcome != Outcome::Met || proof.blindChance > kMostBlindChance ||
        proof.solution.size() > kMostSolutionMoves)
        return std::nullopt;

    // Only the draws that matter are shown.
    for (int& draws : puzzle.draws) {
        draws = 0;
        while (draws < kMostDraws && prove(puzzle, kMinedPositions).outcome != Outcome::Met)
            ++draws;
    }
    puzzle.solution = proof.solution;
    puzzle.id = idOf(puzzle);
    return Find{puzzle, proof.blindChance};
}

/// Two of the built-in decks, so that every school has its puzzles.
std::array<CardIds, 2> decksFor(const CardSet& set, std::uint64_t seed) {
    std::vector<BuiltInDeck> decks = builtInDecks(set);
    Random(seed).shuffle(decks);
    return {cardIds(decks.front().deck.cards), cardIds(decks.back().deck.cards)};
}

/// At most one for each goal, and one for each stretch of play, so that no two look alike.
std::vector<Find> mineMatch(GameId game, Edition edition, std::uint64_t seed) {
    constexpr std::size_t kMovesApart = 8;
    Record record;
    record.game = game;
    record.seed = seed;
    const CardSetPtr& set = CardSet::builtIn(game, edition);
    if (!set->schools().empty())
        record.decks = decksFor(*set, seed);
    Match match = Match::start(set, record);
    std::vector<Goal> wanted{Goal::Win, Goal::Survive, Goal::Chain};
    std::vector<Find> finds;
    for (std::size_t made = 0, nextLook = 0; !match.result(); ++made) {
        const PlayerView view = match.view(match.actor());
        std::erase_if(wanted, [&](Goal goal) {
            const std::optional<Find> found = made >= nextLook && looksPromising(view, goal)
                                                  ? puzzleAt(match, edition, goal)
                                                  : std::nullopt;
            if (found) {
                finds.push_back(*found);
                nextLook = made + kMovesApart;
            }
            return found.has_value();
        });
        const ai::Player player{.level = ai::Level::Pro, .iterations = 500};
        match.play(ai::advise(view, player, deriveSeed(seed, made)).move);
    }
    return finds;
}

} // namespace

std::vector<Puzzle> mine(const Mining& mining) {
    std::vector<std::vector<Find>> byMatch(mining.matches);
    std::mutex mutex;
    int searched = 0;
    forEachInParallel(mining.matches, mining.threads, [&](int index) {
        byMatch[index] = mineMatch(mining.game, mining.edition, deriveSeed(mining.seed, index));
        const std::scoped_lock lock(mutex);
        if (mining.onProgress)
            mining.onProgress(++searched);
    });

    std::array<std::vector<Find>, kGoalNames.size()> byGoal;
    for (const std::vector<Find>& finds : byMatch) {
        for (const Find& found : finds)
            byGoal[static_cast<int>(found.puzzle.goal)].push_back(found);
    }
    std::vector<Find> kept;
    for (std::vector<Find>& finds : byGoal) {
        std::ranges::stable_sort(finds, std::greater{}, &Find::blindChance);
        const std::size_t count = std::min<std::size_t>(finds.size(), mining.perGoal);
        for (std::size_t place = 0; place < count; ++place)
            kept.push_back(finds[(2 * place + 1) * finds.size() / (2 * count)]);
    }
    std::ranges::stable_sort(kept, std::greater{}, &Find::blindChance);
    std::vector<Puzzle> puzzles;
    for (Find& found : kept) {
        found.puzzle.difficulty = 1 + static_cast<int>(kHardest * puzzles.size() / kept.size());
        puzzles.push_back(found.puzzle);
    }
    return puzzles;
}

} // namespace rr::puzzles
