#pragma once

#include "engine/core/features.h"
#include "engine/core/game.h"
#include "engine/match/card_set.h"

#include <memory>
#include <string>
#include <vector>

namespace rr::ai {

inline constexpr int kHidden = 128;
inline constexpr int kSecond = 32;

/// The weights of a value net. Each part of a position is added to the section about the whole,
/// and goes through the same hidden units. The parts' sum feeds a second layer, and both layers
/// feed the output: the log-odds that the viewer wins.
template <class Number>
struct Weights {
    template <int Size>
    struct alignas(32) Row : std::array<Number, Size> {};

    std::vector<Row<kHidden>> input;
    Row<kHidden> hiddenBias{};
    std::array<Row<kSecond>, kHidden> second{};
    Row<kSecond> secondBias{};
    Row<kHidden> hiddenOutput{};
    Row<kSecond> secondOutput{};
    Row<8> outputBias{}; ///< Only the first is used.
};

/// Calls `visit(isFirstLayer, row…)` with each row of several nets of one shape, in file order.
template <class Visit, class First, class... Others>
void forEachRow(Visit&& visit, First& first, Others&... others) {
    for (std::size_t row = 0; row < first.input.size(); ++row)
        visit(true, first.input[row], others.input[row]...);
    visit(true, first.hiddenBias, others.hiddenBias...);
    for (int row = 0; row < kHidden; ++row)
        visit(false, first.second[row], others.second[row]...);
    visit(false, first.secondBias, others.secondBias...);
    visit(false, first.hiddenOutput, others.hiddenOutput...);
    visit(false, first.secondOutput, others.secondOutput...);
    visit(false, first.outputBias, others.outputBias...);
}

/// What 1.0 is, in the first layer's weights and in every unit, then in the other weights.
inline constexpr int kUnitOne = 512;
inline constexpr int kWeightOne = 1024;
/// A unit's activation stops here.
inline constexpr int kUnitCeiling = 8;
/// What 1.0 is in a net's output.
inline constexpr int kLogitOne = kUnitOne * kWeightOne;

inline constexpr std::size_t kMaxNetBytes = 4U << 20;

struct NetLabel {
    GameId game = GameId::Affinage;
    FeatureSet features = FeatureSet::Abilities;
    std::uint32_t matchesPlayed = 0; ///< In all its training.
};

/// How many inputs such a net has.
int inputsOf(const NetLabel& label);

using InputRow = Weights<std::int16_t>::Row<kHidden>;

/// A value net in whole numbers, so that every machine judges alike. Immutable.
class Net {
public:
    Net(const NetLabel& label, Weights<std::int16_t> weights);

    /// Throws InputError for a file that is foreign, damaged or too new.
    static Net read(std::string_view bytes);
    [[nodiscard]] std::string write() const;
    static const std::shared_ptr<const Net>& shipped(GameId game, Edition edition = Edition::First);
    /// The second edition's net plays every set that has abilities.
    static const std::shared_ptr<const Net>& shippedFor(const CardSet& set);
    template <Game G>
    static const std::shared_ptr<const Net>& shippedFor(const G& game) {
        return shipped(G::kId, game.hasAbilities() ? Edition::Second : Edition::First);
    }

    [[nodiscard]] const NetLabel& label() const { return label_; }
    /// Its file's checksum, as eight hex digits. Empty for a net that was not read from a file.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Weights<std::int16_t>& weights() const { return weights_; }

    /// `bundleRows` has a row for each slot of `features.bundles`.
    [[nodiscard]] int logit(const Features& features, const InputRow* bundleRows = nullptr) const;
    /// The same result, without vector instructions.
    [[nodiscard]] int portableLogit(const Features& features,
                                    const InputRow* bundleRows = nullptr) const;
    void sumRows(std::span<const Feature> inputs, InputRow& sum) const;

private:
    NetLabel label_;
    std::string name_;
    Weights<std::int16_t> weights_;
    /// The second layer with each two hidden units side by side, as the vector code reads it.
    std::array<Weights<std::int16_t>::Row<2 * kSecond>, kHidden / 2> secondInPairs_{};
};

/// The sum of a net's rows for each bundle. Sums wrap around, so bundling changes no result.
class BundleRows final : public Bundles {
public:
    explicit BundleRows(const Net& net)
        : net_(&net), rows_(std::make_unique_for_overwrite<InputRow[]>(kSlots)) {}

    void store(int slot, std::span<const Feature> inputs) override {
        net_->sumRows(inputs, rows_[slot]);
    }
    [[nodiscard]] const InputRow* rows() const { return rows_.get(); }

private:
    const Net* net_;
    std::unique_ptr<InputRow[]> rows_; ///< Left unset, as a short match uses few.
};

/// Throws InputError if the net is for the other game.
void requireGame(const Net& net, GameId game);

} // namespace rr::ai
