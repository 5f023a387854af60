#include "engine/ai/learner.h"

#include "engine/ai/logistic.h"
#include "engine/core/cpu.h"

#include <cmath>

namespace rr::ai {
namespace {

constexpr int kPlainHidden = 32;
constexpr int kBatchSamples = 1024;
constexpr float kLargestWeight = 7.9F;

using HiddenRow = Weights<float>::Row<kHidden>;
using SecondRow = Weights<float>::Row<kSecond>;

template <class Row>
void addScaled(Row& into, const Row& row, float scale) {
    RINDRING_NO_OVERLAP
    for (std::size_t at = 0; at < row.size(); ++at)
        into[at] += scale * row[at];
}

/// Summed in eight lanes, an order that vector code can keep.
template <class Row>
float dotProduct(const Row& left, const Row& right) {
    std::array<float, 8> lanes{};
    for (std::size_t at = 0; at < left.size(); at += lanes.size()) {
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            lanes[lane] += left[at + lane] * right[at + lane];
    }
    return ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) +
           ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]));
}

template <class Row>
Row activated(Row units) {
    for (float& unit : units) {
        unit = unit > 0 ? unit : 0;
        unit = unit < kUnitCeiling ? unit : kUnitCeiling;
    }
    return units;
}

/// The slopes that pass back through units with these activations.
template <class Row>
Row passedBack(Row slopes, const Row& units) {
    for (std::size_t at = 0; at < units.size(); ++at) {
        // With && the loop would branch, and not be vectorised.
        const int passes = int{units[at] > 0} & int{units[at] < kUnitCeiling};
        slopes[at] = passes != 0 ? slopes[at] : 0;
    }
    return slopes;
}

float scaleOfRow(bool isFirstLayer) {
    return isFirstLayer ? kUnitOne : kWeightOne;
}

} // namespace

int Samples::add(const Features& features) {
    samples_.push_back({static_cast<std::uint32_t>(features_.size()), features.sectionEnds, -1});
    features_.insert(features_.end(), features.active.begin(), features.active.end());
    return static_cast<int>(samples_.size()) - 1;
}

void Samples::append(const Samples& others) {
    for (Sample sample : others.samples_) {
        sample.firstFeature += features_.size();
        samples_.push_back(sample);
    }
    features_.insert(features_.end(), others.features_.begin(), others.features_.end());
}

void Samples::clear() {
    samples_.clear();
    features_.clear();
}

Learner::Learner(const NetLabel& label, std::uint64_t seed)
    : label_(label), inBatch_(inputsOf(label)) {
    for (Weights<float>* weights : {&weights_, &gradient_, &momentum_, &variance_})
        weights->input.resize(inputsOf(label));
    Random chance(seed);
    const auto randomise = [&](auto& row, int units, float most) {
        for (int unit = 0; unit < units; ++unit)
            row[unit] = most * static_cast<float>(chance.below(2001) - 1000) / 1000;
    };
    // A unit whose weights all start at zero never learns, which is how a Plain net stays small.
    const bool plain = label.features == FeatureSet::Plain;
    const int hidden = plain ? kPlainHidden : kHidden;
    for (HiddenRow& row : weights_.input)
        randomise(row, hidden, plain ? 0.05F : 0.03F);
    std::fill_n(weights_.hiddenBias.begin(), hidden, 0.1F);
    randomise(weights_.hiddenOutput, hidden, plain ? 0.6F : 0.04F);
    if (plain)
        return;
    for (SecondRow& row : weights_.second)
        randomise(row, kSecond, 0.1F);
    weights_.secondBias.fill(0.1F);
    randomise(weights_.secondOutput, kSecond, 0.2F);
}

Learner::Learner(const Net& net, FeatureSet features) : Learner({net.label().game, features}, 0) {
    Weights<std::int16_t> widened = net.weights();
    widened.input.resize(weights_.input.size());
    forEachRow(
        [](bool isFirstLayer, auto& row, const auto& whole) {
            for (std::size_t at = 0; at < row.size(); ++at)
                row[at] = whole[at] / scaleOfRow(isFirstLayer);
        },
        weights_, widened);
}

Net Learner::net(std::uint32_t matchesPlayed) const {
    Weights<std::int16_t> rounded;
    rounded.input.resize(weights_.input.size());
    forEachRow(
        [](bool isFirstLayer, auto& whole, const auto& row) {
            for (std::size_t at = 0; at < row.size(); ++at) {
                const float scaled =
                    std::clamp(row[at], -kLargestWeight, kLargestWeight) * scaleOfRow(isFirstLayer);
                whole[at] = static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
            }
        },
        rounded, weights_);
    return {{label_.game, label_.features, matchesPlayed}, std::move(rounded)};
}

double Learner::learn(const Samples& samples, float rate, const std::function<bool()>& hurry) {
    const bool plain = label_.features == FeatureSet::Plain;
    double squares = 0;
    int learned = 0;
    runVectorised([&] {
        for (const Samples::Sample& sample : samples.all()) {
            if (sample.target < 0)
                continue;
            const float error = addGradient(samples, sample, plain ? -rate : 1.0F / kBatchSamples,
                                            plain ? weights_ : gradient_);
            squares += error * error;
            const int count = sample.sectionEnds[sample.sectionEnds.size() - 1];
            for (const Feature feature : std::span(samples.featuresOf(sample), count))
                inBatch_[feature] = 1;
            if (++learned % kBatchSamples != 0)
                continue;
            if (!plain)
                takeAdamStep(rate);
            if (hurry && hurry())
                break;
        }
    });
    return std::sqrt(squares / std::max(learned, 1));
}

float Learner::addGradient(const Samples& samples, const Samples::Sample& sample, float scale,
                           Weights<float>& into) const {
    const Feature* features = samples.featuresOf(sample);
    const auto& ends = sample.sectionEnds;
    const int firstPart = ends.size() > 1 ? 1 : 0;
    const auto sumOf = [&](HiddenRow sum, int from, int to) {
        for (int at = from; at < to; ++at)
            addScaled(sum, weights_.input[features[at]], 1);
        return sum;
    };
    const auto startOf = [&](int part) { return ends[std::max(part - 1, 0)]; };

    const HiddenRow whole = sumOf(weights_.hiddenBias, 0, ends[0]);
    std::array<HiddenRow, 4> parts;
    HiddenRow pooled{};
    for (int part = firstPart; part < ends.size(); ++part) {
        parts[part] = activated(sumOf(whole, startOf(part), ends[part]));
        addScaled(pooled, parts[part], 1);
    }
    FixedList<int, kHidden + 1> firing;
    for (int unit = 0; unit < kHidden; ++unit) {
        firing.push(unit);
        firing.shrinkTo(firing.size() - (pooled[unit] > 0 ? 0 : 1));
    }
    SecondRow second = weights_.secondBias;
    for (const int unit : firing)
        addScaled(second, weights_.second[unit], pooled[unit]);
    second = activated(second);
    const float logit = weights_.outputBias[0] + dotProduct(pooled, weights_.hiddenOutput) +
                        dotProduct(second, weights_.secondOutput);
    const float error = logistic(logit) - sample.target;

    const float slope = scale * error;
    SecondRow secondSlopes{};
    addScaled(secondSlopes, weights_.secondOutput, slope);
    secondSlopes = passedBack(secondSlopes, second);
    HiddenRow pooledSlopes{};
    addScaled(pooledSlopes, weights_.hiddenOutput, slope);
    for (const int unit : firing) {
        pooledSlopes[unit] += dotProduct(weights_.second[unit], secondSlopes);
        addScaled(into.second[unit], secondSlopes, pooled[unit]);
    }
    into.outputBias[0] += slope;
    addScaled(into.secondOutput, second, slope);
    addScaled(into.hiddenOutput, pooled, slope);
    addScaled(into.secondBias, secondSlopes, 1);

    HiddenRow wholeSlopes{};
    for (int part = firstPart; part < ends.size(); ++part) {
        const HiddenRow slopes = passedBack(pooledSlopes, parts[part]);
        addScaled(wholeSlopes, slopes, 1);
        for (int at = startOf(part); at < ends[part]; ++at)
            addScaled(into.input[features[at]], slopes, 1);
    }
    for (int at = 0; at < ends[0]; ++at)
        addScaled(into.input[features[at]], wholeSlopes, 1);
    addScaled(into.hiddenBias, wholeSlopes, 1);
    return error;
}

void Learner::takeAdamStep(float rate) {
    constexpr float kMomentumKept = 0.9F;
    constexpr float kVarianceKept = 0.999F;
    constexpr float kDecay = 0.01F;
    constexpr float kTiny = 1e-12F; // Keeps idle weights off subnormal numbers, which are slow.
    constexpr int kWarmUpSteps = 200;
    ++steps_;
    const float warmed = rate * std::min(1.0F, static_cast<float>(steps_) / kWarmUpSteps);
    varianceBias_ *= kVarianceKept;
    const float step = warmed * static_cast<float>(std::sqrt(1 - varianceBias_));
    const float kept = 1 - warmed * kDecay;
    std::size_t row = 0;
    forEachRow(
        [=, this, &row](bool, auto& weights, auto& gradient, auto& momentum, auto& variance) {
            if (const std::size_t input = row++;
                input < inBatch_.size() && std::exchange(inBatch_[input], 0) == 0)
                return;
            RINDRING_NO_OVERLAP
            for (std::size_t at = 0; at < weights.size(); ++at) {
                const float slope = gradient[at] + kTiny;
                momentum[at] += (1 - kMomentumKept) * (slope - momentum[at]);
                variance[at] += (1 - kVarianceKept) * (slope * slope - variance[at]);
                weights[at] =
                    weights[at] * kept - step * momentum[at] / (std::sqrt(variance[at]) + 1e-6F);
                gradient[at] = 0;
            }
        },
        weights_, gradient_, momentum_, variance_);
}

} // namespace rr::ai
