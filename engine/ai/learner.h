#pragma once

#include "engine/ai/net.h"
#include "engine/core/random.h"

#include <functional>
#include <span>

namespace rr::ai {

/// Positions, each with the win chance that a net should give it.
class Samples {
public:
    struct Sample {
        std::uint32_t firstFeature;
        FixedList<std::uint16_t, 4> sectionEnds;
        float target;
    };

    /// Returns the sample's index. Its target comes later, once the match is over.
    int add(const Features& features);
    void setTarget(int index, float target) { samples_[index].target = target; }
    void append(const Samples& others);
    void clear();
    void shuffle(Random& chance) { chance.shuffle(samples_); }

    [[nodiscard]] std::span<const Sample> all() const { return samples_; }
    [[nodiscard]] const Feature* featuresOf(const Sample& sample) const {
        return &features_[sample.firstFeature];
    }

private:
    std::vector<Sample> samples_;
    std::vector<Feature> features_;
};

/// A net in floating point, which learns by gradient descent on the cross-entropy.
/// A Plain net has 32 hidden units and no second layer, and takes plain steps, one per sample.
/// Any other takes Adam steps over batches.
class Learner {
public:
    Learner(const NetLabel& label, std::uint64_t seed);
    /// `features` may have more inputs than the net, and those start with no effect.
    Learner(const Net& net, FeatureSet features);

    /// One pass, cut short once `hurry()` is true. Returns the root of the mean squared error.
    double learn(const Samples& samples, float rate, const std::function<bool()>& hurry = {});
    [[nodiscard]] Net net(std::uint32_t matchesPlayed) const;

private:
    /// Adds `scale` times the sample's gradient to `into`, and returns the error.
    float addGradient(const Samples& samples, const Samples::Sample& sample, float scale,
                      Weights<float>& into) const;
    void takeAdamStep(float rate);

    NetLabel label_;
    Weights<float> weights_;
    Weights<float> gradient_;
    Weights<float> momentum_;
    Weights<float> variance_;
    std::vector<std::uint8_t> inBatch_; ///< For each input. A step passes over the others.
    int steps_ = 0;
    double varianceBias_ = 1; ///< What is left, in the variances, of their start at zero.
};

} // namespace rr::ai
