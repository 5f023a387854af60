#include "engine/lab/regression.h"

#include <algorithm>
#include <numeric>

namespace rr::lab {
namespace {

/// The standard deviation of a match's score, which is nearly that of a coin's toss.
constexpr double kScoreNoise = 0.48;

std::size_t rowStart(int row) {
    return static_cast<std::size_t>(row) * (row + 1) / 2;
}

/// Close to normal, with variance 1. The standard library's differs from one system to the next.
double bellCurve(Random& chance) {
    constexpr int kSteps = 1 << 20;
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw)
        sum += 2.0 * chance.below(kSteps) / kSteps - 1;
    return sum;
}

} // namespace

Regression::Regression(std::vector<double> spreads)
    : spreads_(std::move(spreads)),
      sums_{std::vector<double>(rowStart(terms())), std::vector<double>(terms())} {
    fit();
}

bool Regression::resume(const Sums& sums) {
    if (sums.products.size() != sums_.products.size() || sums.scores.size() != sums_.scores.size())
        return false;
    sums_ = sums;
    return true;
}

void Regression::add(const std::vector<double>& weights, double score) {
    for (int row = 0; row < terms(); ++row) {
        if (weights[row] == 0)
            continue;
        sums_.scores[row] += weights[row] * score;
        double* products = &sums_.products[rowStart(row)];
        for (int column = 0; column <= row; ++column)
            products[column] += weights[row] * weights[column];
    }
}

void Regression::fade(double share) {
    for (std::vector<double>* sums : {&sums_.products, &sums_.scores}) {
        for (double& sum : *sums)
            sum *= share;
    }
}

void Regression::fit() {
    factor_ = sums_.products;
    for (int row = 0; row < terms(); ++row) {
        double* line = &factor_[rowStart(row)];
        for (int column = 0; column < row; ++column) {
            const double* above = &factor_[rowStart(column)];
            line[column] = (line[column] - std::inner_product(line, line + column, above, 0.0)) /
                           above[column];
        }
        // Below 0 only through rounding.
        const double unexplained = line[row] - std::inner_product(line, line + row, line, 0.0);
        line[row] =
            std::sqrt(std::max(unexplained, 0.0) + std::pow(kScoreNoise / spreads_[row], 2));
    }
    effects_ = solveBackwards(solveForwards(sums_.scores));
}

std::vector<double> Regression::plausibleEffects(Random& chance, double boldness) const {
    std::vector<double> effects(terms());
    std::ranges::generate(effects, [&] { return boldness * kScoreNoise * bellCurve(chance); });
    effects = solveBackwards(std::move(effects));
    std::ranges::transform(effects, effects_, effects.begin(), std::plus());
    return effects;
}

Estimate Regression::estimate(const std::vector<double>& weights) const {
    const std::vector<double> doubt = solveForwards(weights);
    return {std::inner_product(weights.begin(), weights.end(), effects_.begin(), 0.0),
            kScoreNoise *
                std::sqrt(std::inner_product(doubt.begin(), doubt.end(), doubt.begin(), 0.0))};
}

std::vector<double> Regression::solveForwards(std::vector<double> values) const {
    for (int row = 0; row < terms(); ++row) {
        const double* line = &factor_[rowStart(row)];
        values[row] =
            (values[row] - std::inner_product(line, line + row, values.begin(), 0.0)) / line[row];
    }
    return values;
}

std::vector<double> Regression::solveBackwards(std::vector<double> values) const {
    for (int row = terms() - 1; row >= 0; --row) {
        const double* line = &factor_[rowStart(row)];
        values[row] /= line[row];
        for (int column = 0; column < row; ++column)
            values[column] -= line[column] * values[row];
    }
    return values;
}

} // namespace rr::lab
