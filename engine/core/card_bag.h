#pragma once

#include "engine/core/types.h"

#include <bit>

namespace rr {

/// Calls `visit` with the position of each set bit, lowest first.
template <std::unsigned_integral Bits, class Visit>
constexpr void forEachBit(Bits bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// A set of different cards.
class CardMask {
public:
    constexpr void add(CardIndex card) { words_[card / 64] |= std::uint64_t{1} << (card % 64); }
    constexpr void removeIf(CardIndex card, bool condition) {
        words_[card / 64] &= ~(std::uint64_t{condition} << (card % 64));
    }
    [[nodiscard]] constexpr bool has(CardIndex card) const {
        return ((words_[card / 64] >> (card % 64)) & 1) != 0;
    }
    [[nodiscard]] constexpr bool any() const { return words_[0] != 0 || anyPastFirstWord(); }

    template <class Visit>
    constexpr void forEach(Visit&& visit) const {
        forEachBit(words_[0], [&](int bit) { visit(static_cast<CardIndex>(bit)); });
        if (!anyPastFirstWord()) [[likely]] // The built-in sets fit in one.
            return;
        for (int word = 1; word < kWords; ++word)
            forEachBit(words_[word],
                       [&](int bit) { visit(static_cast<CardIndex>(64 * word + bit)); });
    }

    constexpr CardMask operator&(CardMask rhs) const {
        for (int word = 0; word < kWords; ++word)
            rhs.words_[word] &= words_[word];
        return rhs;
    }
    constexpr CardMask operator|(CardMask rhs) const {
        for (int word = 0; word < kWords; ++word)
            rhs.words_[word] |= words_[word];
        return rhs;
    }
    constexpr CardMask operator~() const {
        CardMask rest;
        for (int word = 0; word < kWords; ++word)
            rest.words_[word] = ~words_[word];
        return rest;
    }
    bool operator==(const CardMask&) const = default;

private:
    static constexpr int kWords = 4;
    static_assert(64 * kWords >= kMaxCardKinds);

    [[nodiscard]] constexpr bool anyPastFirstWord() const {
        return (words_[1] | words_[2] | words_[3]) != 0;
    }

    std::array<std::uint64_t, kWords> words_{};
};

inline constexpr int kMaxCopies = 255;

/// Cards in no order, such as a hand. Having no order, it cannot leak one or sway chance.
class CardBag {
public:
    void add(CardIndex card) {
        ++counts_[card];
        ++size_;
        kinds_.add(card);
    }
    /// The card must be in the bag.
    void remove(CardIndex card) {
        --size_;
        kinds_.removeIf(card, --counts_[card] == 0);
    }

    [[nodiscard]] int count(CardIndex card) const { return counts_[card]; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const CardMask& kinds() const { return kinds_; }

    /// Visits every copy, in order of permanent number.
    template <class Visit>
    void forEachCopy(Visit&& visit) const {
        kinds_.forEach([&](CardIndex card) {
            for (int copy = 0; copy < counts_[card]; ++copy)
                visit(card);
        });
    }

    bool operator==(const CardBag&) const = default;

private:
    CardMask kinds_;
    int size_ = 0;
    std::array<std::uint8_t, kMaxCardKinds> counts_{};
};

} // namespace rr
