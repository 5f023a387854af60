#pragma once

#include "engine/ai/net.h"

namespace rr::ai {

/// How good a position is for one player: their win chance in whole numbers, plus a little of its
/// log-odds. That little keeps better and worse moves apart when the match is all but decided.
using Score = int;

inline constexpr int kCertain = 1 << 20;
inline constexpr int kSureLogit = 8; ///< Log-odds beyond this count as this.
inline constexpr int kTiltPerLogit = 1024;
inline constexpr Score kLoss = 0;
inline constexpr Score kWin = kCertain + 2 * (kSureLogit + 1) * kTiltPerLogit;
inline constexpr Score kDraw = kWin / 2;

inline Score scoreOfLogit(int logit) {
    constexpr int kStepsPerLogit = 16;
    static constexpr auto kChances = [] {
        constexpr double kStepRatio = 0.9394130628134758; // exp(-1/16)
        std::array<int, 2 * kSureLogit * kStepsPerLogit + 2> chances{};
        double oddsAgainst = 2980.9579870417283; // exp(8)
        for (int& chance : chances) {
            chance = static_cast<int>(kCertain / (1 + oddsAgainst));
            oddsAgainst *= kStepRatio;
        }
        return chances;
    }();
    constexpr int kMost = kSureLogit * kLogitOne;
    constexpr int kStep = kLogitOne / kStepsPerLogit;
    const int raised = std::clamp(logit, -kMost, kMost) + kMost;
    const int below = kChances[raised / kStep];
    const int chance = below + (kChances[raised / kStep + 1] - below) * (raised % kStep) / kStep;
    return chance + kTiltPerLogit + raised / (kLogitOne / kTiltPerLogit);
}

constexpr Score scoreOfResult(const Result& result, Seat seat) {
    if (result.winner == kNobody)
        return kDraw;
    return result.winner == seat ? kWin : kLoss;
}

constexpr double winChanceOf(Score score) {
    return static_cast<double>(score) / kWin;
}

} // namespace rr::ai
