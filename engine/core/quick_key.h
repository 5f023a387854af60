#pragma once

#include <cstdint>

namespace rr {

/// Stands for a few words in a search's cache, and is never stored. Keys have 63 bits, so a clash
/// is too rare to guard against.
class QuickKey {
public:
    void add(std::uint64_t word) {
        bits_ = (bits_ ^ word) * 0x9E3779B97F4A7C15;
        bits_ ^= bits_ >> 29;
    }
    /// Never 0, which marks a free slot. The high bits are the best mixed.
    [[nodiscard]] std::uint64_t bits() const { return bits_ * 0xBF58476D1CE4E5B9 | 1; }

private:
    /// Far from any word: a first word equal to it would give 0, and so be passed over.
    std::uint64_t bits_ = 0x2545F4914F6CDD1D;
};

} // namespace rr
