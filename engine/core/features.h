#pragma once

#include "engine/core/fixed_list.h"
#include "engine/core/quick_key.h"

#include <cstdint>
#include <span>

namespace rr {

/// Which description of a position a net reads. Net files hold this number, so a change to a
/// description needs a new one.
enum class FeatureSet : std::uint8_t {
    Plain = 1, ///< The yardstick's: cards by number.
    Roles = 2, ///< Cards by their broad role. Users' nets from 0.1.0 have it.
    /// The rows of Roles, then more for abilities, powers, and cards that are yet to be seen.
    Abilities = 3,
};

using Feature = std::uint16_t;

/// Of one hand, so that its features always fit. No deck holds more.
inline constexpr int kMostKindsDescribed = 128;

/// Of one hand, for the cards' facets.
inline constexpr int kMostKindsDetailed = 24;

/// Some of what one card does, each as a number within a block of inputs.
struct Facets {
    /// A card with more to say is known by its first facets.
    static constexpr int kMost = 10;

    std::array<Feature, 16> numbers{}; ///< As wide as a vector register.
    int size = 0;

    void add(int facet) {
        if (size < kMost && std::count(numbers.begin(), numbers.begin() + size, facet) == 0)
            numbers[size++] = static_cast<Feature>(facet);
    }
};

inline constexpr int kAmountSteps = 6;
constexpr int amountStep(int amount) {
    constexpr std::array kStepEnds{-2, -1, 1, 2, 4};
    return static_cast<int>(std::ranges::lower_bound(kStepEnds, amount) - kStepEnds.begin());
}

/// A move leaves most of a position as it was. This remembers bundles of inputs, such as those of
/// one line, so that each is described once, and from then on counts as a single input.
class Bundles {
public:
    /// A position has at most one bundle in each place, so its bundles never evict each other.
    static constexpr int kPlaces = 4;
    static constexpr int kSlotBits = 6;
    static constexpr int kSlots = kPlaces << kSlotBits;
    /// The input of slot 0, past those of any net.
    static constexpr int kFirstInput = 1 << 15;

    virtual void store(int slot, std::span<const Feature> inputs) = 0;

    std::array<std::uint64_t, kSlots> keys{};

protected:
    Bundles() = default;
    Bundles(Bundles&&) = default;
    ~Bundles() = default;
};

/// A position as one player sees it: the inputs of a net that are on. They come in sections. The
/// first is about the whole position; any others are parts, such as lines, that one set of
/// weights judges alike.
struct Features {
    FixedList<Feature, 2048> active;
    FixedList<std::uint16_t, 4> sectionEnds;
    Bundles* bundles = nullptr; ///< If null, every input is spelled out.

    void clear() {
        active.clear();
        sectionEnds.clear();
    }
    void add(int feature) { active.push(static_cast<Feature>(feature)); }
    /// `first` is the input of facet 0. Copying the spare numbers too costs less than a branch.
    void add(int first, const Facets& facets) {
        Feature* __restrict inputs = active.end();
        const Feature* __restrict numbers = facets.numbers.data();
        for (std::size_t at = 0; at < facets.numbers.size(); ++at)
            inputs[at] = static_cast<Feature>(numbers[at] + first);
        active.growTo(active.end() + facets.size);
    }
    /// Adds what `describe` would add.
    template <class Describe>
    void addBundle(int place, const QuickKey& key, Describe&& describe) {
        const std::uint64_t bits = key.bits();
        const int slot =
            place << Bundles::kSlotBits | static_cast<int>(bits >> (64 - Bundles::kSlotBits));
        if (bundles == nullptr || bundles->keys[slot] != bits) {
            const int start = active.size();
            describe();
            if (bundles == nullptr)
                return;
            bundles->keys[slot] = bits;
            bundles->store(slot, std::span(active).subspan(start));
            active.shrinkTo(start);
        }
        add(Bundles::kFirstInput + slot);
    }
    void endSection() { sectionEnds.push(static_cast<std::uint16_t>(active.size())); }
};

/// A run of inputs, one for each combination of a few small numbers. A number outside its range
/// counts as the nearest one inside.
template <int... Sizes>
struct FeatureBlock {
    int first = 0;

    [[nodiscard]] constexpr int end() const { return first + (Sizes * ...); }

    template <class... Numbers>
    constexpr int operator()(Numbers... numbers) const {
        int offset = 0;
        ((offset = offset * Sizes + std::min(std::max(static_cast<int>(numbers), 0), Sizes - 1)),
         ...);
        return first + offset;
    }
};

} // namespace rr
