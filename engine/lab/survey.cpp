#include "engine/lab/survey.h"

#include <numeric>

namespace rr::lab {
namespace {

constexpr int kChangedOneIn = 5;
constexpr double kKeptFromEarlierRuns = 0.35;
/// Pulls a card that was seldom seen towards the average, as this many neutral matches would.
constexpr double kRidge = 30;

/// Gauss-Seidel sweeps, which converge since the matrix is positive definite.
std::vector<double> solveRidge(const std::vector<double>& matrix, const std::vector<double>& sums) {
    constexpr int kSweeps = 300;
    const std::size_t size = sums.size();
    std::vector<double> solution(size);
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        for (std::size_t term = 0; term < size; ++term) {
            const double* row = &matrix[term * size];
            const double fitted = std::inner_product(row, row + size, solution.begin(), 0.0);
            solution[term] +=
                (sums[term] - fitted - kRidge * solution[term]) / (row[term] + kRidge);
        }
    }
    return solution;
}

} // namespace

std::vector<int> copiesByPlace(const CardSet& set, const Places& deck) {
    std::vector<int> copies(set.cards().size());
    for (const int place : deck)
        ++copies[place];
    return copies;
}

Survey::Survey(const Setup& setup, const Schedule& schedule)
    : setup_(setup), schedule_(schedule), cards_(static_cast<int>(setup.set->cards().size())),
      terms_(cards_ + 2 * schedule.opponents()), products_(terms_ * terms_), scores_(terms_),
      reached_(kMaxDeckSize), values_(cards_) {}

void Survey::run(const Places& deck, int firstFree, const Allowance& allowance, std::uint64_t seed,
                 const std::function<void(double)>& onProgress) {
    for (std::vector<double>* sums : {&products_, &scores_}) {
        for (double& sum : *sums)
            sum *= kKeptFromEarlierRuns;
    }
    const auto boutAt = [&](int deal) {
        return schedule_.bout(varied(deck, firstFree, Random(deriveSeed(~seed, deal))), deal, seed);
    };
    const auto take = [&](int deal, const Bout& bout, const Outcome& outcome) {
        const Seat seat = Schedule::seatIn(deal);
        note(deal, bout.decks[seat], outcome.seats[seat]);
    };
    playBouts(setup_, {allowance, boutAt, take, onProgress});
    fit(static_cast<int>(deck.size()));
}

Places Survey::varied(Places deck, int firstFree, Random chance) const {
    const std::span<const CardInfo> cards = setup_.set->cards();
    std::vector<int> copies = copiesByPlace(*setup_.set, deck);
    const int free = static_cast<int>(deck.size()) - firstFree;
    for (int changes = static_cast<int>(deck.size()) / kChangedOneIn + 1; changes > 0; --changes) {
        int& slot = deck[firstFree + chance.below(free)];
        --copies[slot];
        // The card that left always fits, so this ends.
        do {
            slot = chance.below(cards_);
        } while (copies[slot] >= cards[slot].maxCopies);
        ++copies[slot];
    }
    return deck;
}

void Survey::note(int deal, const Places& deck, const Showing& showing) {
    // A card counts by how often earlier matches got that deep. Whether this one did would depend
    // on how it went.
    std::map<int, double> terms{
        {cards_ + 2 * schedule_.opponentIn(deal) + Schedule::seatIn(deal), 4}};
    for (std::size_t depth = 0; depth < deck.size(); ++depth) {
        const double reach = (reached_[depth] + 1) / (reached_[0] + 1);
        terms[deck[showing.order[depth]]] += reach * reach;
    }
    for (const auto& [term, weight] : terms) {
        scores_[term] += weight * (showing.score - 0.5);
        for (const auto& [otherTerm, otherWeight] : terms)
            products_[term * terms_ + otherTerm] += weight * otherWeight;
    }
    for (std::size_t depth = std::min(showing.drawn.size(), deck.size()); depth-- > 0;)
        ++reached_[depth];
}

void Survey::fit(int deckSize) {
    double presence = 0;
    for (int depth = 0; depth < deckSize; ++depth)
        presence += std::pow((reached_[depth] + 1) / (reached_[0] + 1), 2) / deckSize;
    const std::vector<double> solution = solveRidge(products_, scores_);
    for (int place = 0; place < cards_; ++place)
        values_[place] = presence * solution[place];
}

} // namespace rr::lab
