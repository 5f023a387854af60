#pragma once

#include "engine/ai/score.h"

#include <span>

namespace rr::ai {

inline constexpr int kMaxRunners = 32;

/// Compares options that are all scored in the same worlds, and drops those that fall behind.
/// Pairing by world cancels most of the luck. Whole numbers keep it the same on every machine.
class Race {
public:
    /// `priors` are the options' scores until a world has been added, best first.
    explicit Race(std::span<const Score> priors);

    /// The options still in the race, best first.
    [[nodiscard]] std::span<const int> runners() const { return runners_; }
    [[nodiscard]] int worlds() const { return worlds_; }
    [[nodiscard]] Score meanScore(int option) const;

    /// `scores` is indexed by option; only the runners' are read.
    void addWorld(std::span<const Score> scores);
    /// Keeps at most `most` runners, and none that is clearly behind the leader.
    void narrow(int most);

private:
    [[nodiscard]] bool clearlyBehind(int option, int leader) const;

    FixedList<int, kMaxRunners> runners_;
    int worlds_ = 0;
    std::array<std::int64_t, kMaxRunners> priors_{};
    std::array<std::int64_t, kMaxRunners> totals_{};
    /// Sums of the products of two options' scores, from which their gap's variance follows.
    std::array<std::array<std::int64_t, kMaxRunners>, kMaxRunners> products_{};
};

/// More would overflow the sums.
inline constexpr int kMaxWorlds = 1 << 14;

} // namespace rr::ai
