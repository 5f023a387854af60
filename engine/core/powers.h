#pragma once

#include "engine/core/fixed_list.h"
#include "engine/core/types.h"

namespace rr {

/// One bit of a byte stands for each.
inline constexpr int kMaxPowers = 8;
/// That leaves room for a leader and a stance.
inline constexpr int kMaxStartingPowers = kMaxPowers - 2;

/// A player's face-up cards off the board, in the order gained.
class Powers {
public:
    /// There must be room.
    void add(CardIndex card) {
        assert(size_ < kMaxPowers);
        cards_[size_++] = card;
    }
    void removeAt(int place) {
        const auto without = [&](unsigned bits) {
            const unsigned below = (1U << place) - 1;
            return static_cast<std::uint8_t>((bits & below) | (bits >> 1 & ~below));
        };
        std::shift_left(cards_.begin() + place, cards_.end(), 1);
        cards_.back() = 0;
        --size_;
        used_ = without(used_);
        played_ = without(played_);
    }

    [[nodiscard]] int size() const { return size_; }
    CardIndex operator[](int place) const { return cards_[place]; }
    [[nodiscard]] const CardIndex* begin() const { return cards_.data(); }
    [[nodiscard]] const CardIndex* end() const { return cards_.data() + size_; }
    /// -1 if the player has no such power.
    [[nodiscard]] int placeOf(CardIndex card) const {
        const CardIndex* found = std::find(begin(), end(), card);
        return found == end() ? -1 : static_cast<int>(found - begin());
    }

    /// Whether its once-a-turn ability has acted in this turn.
    [[nodiscard]] bool isUsed(int place) const { return (used_ >> place & 1) != 0; }
    /// Whether it was played like a card in this turn.
    [[nodiscard]] bool isPlayed(int place) const { return (played_ >> place & 1) != 0; }
    void markUsed(int place) { used_ |= 1U << place; }
    void markPlayed(int place) { played_ |= 1U << place; }
    void beginTurn() { used_ = played_ = 0; }

    bool operator==(const Powers&) const = default;

private:
    std::array<CardIndex, kMaxPowers> cards_{};
    std::uint8_t size_ = 0;
    std::uint8_t used_ = 0;
    std::uint8_t played_ = 0;
};

/// What a seat starts with in place of the house's numbers. Each game reads those that it has.
struct OwnFigures {
    std::optional<int> hand;
    std::optional<int> cheese;
    std::optional<int> life; ///< Also the most.
    std::optional<int> energy;

    bool operator==(const OwnFigures&) const = default;
};

/// What a seat starts with besides its deck, as a boss does.
struct Opening {
    Powers powers;
    OwnFigures figures;
};
using Openings = std::array<Opening, 2>;

} // namespace rr
