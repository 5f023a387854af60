#pragma once

#include <cstdint>
#include <utility>

namespace rr {

/// Seeds fit in 53 bits so that every JSON reader keeps them exact.
inline constexpr std::uint64_t kMaxSeed = (std::uint64_t{1} << 53) - 1;

/// SplitMix64's finaliser.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// The seed of an independent stream, one for each `stream` number.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t stream) {
    return scramble(scramble(seed + 0x2545F4914F6CDD1D) + stream) & kMaxSeed;
}

/// The project's own chance. Stored matches replay through it, so its output must never change.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : seed_(seed & kMaxSeed) {}

    /// The whole state: Random(r.seed()) carries on exactly as r does.
    [[nodiscard]] constexpr std::uint64_t seed() const { return seed_; }

    constexpr std::uint64_t next() {
        seed_ = (seed_ + 0x9E3779B97F4A7C15) & kMaxSeed;
        return scramble(seed_);
    }

    /// From 0 to bound - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    template <class List>
    constexpr void shuffle(List& list) {
        for (int last = static_cast<int>(list.size()) - 1; last > 0; --last)
            std::swap(list[last], list[below(last + 1)]);
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t seed_ = 0;
};

} // namespace rr
