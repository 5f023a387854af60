#pragma once

#include "engine/core/random.h"
#include "engine/lab/estimate.h"

#include <vector>

namespace rr::lab {

/// Bayesian least squares: it fits scores to weighted terms, and knows how sure each fit is.
class Regression {
public:
    /// The normal equations, which hold all that the scores have shown.
    struct Sums {
        std::vector<double> products; ///< The lower triangle, row by row.
        std::vector<double> scores;
    };

    /// `spreads` has the standard deviation of each term's effect, before any score is seen.
    explicit Regression(std::vector<double> spreads);

    [[nodiscard]] int terms() const { return static_cast<int>(spreads_.size()); }
    [[nodiscard]] const Sums& sums() const { return sums_; }
    /// False, with nothing changed, for the sums of another number of terms.
    bool resume(const Sums& sums);

    void add(const std::vector<double>& weights, double score);
    /// Makes all that was added so far count for this share.
    void fade(double share);
    /// The functions below tell of the last fit.
    void fit();

    [[nodiscard]] const std::vector<double>& effects() const { return effects_; }
    /// Effects that the scores do not rule out. A `boldness` of 1 draws them by their likelihood.
    [[nodiscard]] std::vector<double> plausibleEffects(Random& chance, double boldness) const;
    [[nodiscard]] Estimate estimate(const std::vector<double>& weights) const;

private:
    [[nodiscard]] std::vector<double> solveForwards(std::vector<double> values) const;
    [[nodiscard]] std::vector<double> solveBackwards(std::vector<double> values) const;

    std::vector<double> spreads_;
    Sums sums_;
    std::vector<double> factor_; ///< Cholesky's, laid out as the products are.
    std::vector<double> effects_;
};

} // namespace rr::lab
