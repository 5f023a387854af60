#include "engine/draft/verdict.h"

#include "engine/ai/series.h"

#include <cmath>

namespace rr::draft {
namespace {

/// A deck is strong or weak from this far off an even score, where "6 in 10" and "4 in 10" begin.
constexpr double kTellingEdge = 0.05;
/// A result is surprising if one as lopsided comes less often than this.
constexpr double kSurprising = 0.1;

/// The chance that something of chance `each` happens `times` or more in so many tries.
double chanceOfAtLeast(int times, int tries, double each) {
    if (times <= 0 || tries <= 0)
        return times <= 0 ? 1 : 0;
    return each * chanceOfAtLeast(times - 1, tries - 1, each) +
           (1 - each) * chanceOfAtLeast(times, tries - 1, each);
}

Text inTen(double score) {
    const auto tenths = static_cast<int>(std::lround(10 * score));
    if (tenths == 0 || tenths == 10)
        return phrase(tenths == 0 ? "draft.hardly-any" : "draft.nearly-all");
    return phrase("draft.in-ten", tenths);
}

} // namespace

Replay replayDeck(const Draft& draft, const lab::Setup& setup, const lab::Allowance& allowance,
                  const std::function<void(double)>& onProgress) {
    const Places deck = draft.deck();
    const int rivals = draft.rivalsMet();
    const auto boutAt = [&](int index) {
        lab::Bout bout{.decks = {}, .seed = deriveSeed(setup.seed, index)};
        bout.decks[index % 2] = deck;
        bout.decks[other(index % 2)] = draft.rivals.at(index / 2 % rivals).deck;
        return bout;
    };
    double points = 0;
    const auto take = [&](int index, const lab::Bout&, const lab::Outcome& outcome) {
        points += outcome.seats[index % 2].score;
    };
    const int matches = lab::playBouts(setup, {allowance, boutAt, take, onProgress});
    return {matches, points / std::max(matches, 1)};
}

Text verdictOn(const Replay& replay, int wins, int losses) {
    const auto [low, high] = ai::intervalOf(replay.score, replay.matches);
    const bool isStrong = low > 0.5 && replay.score >= 0.5 + kTellingEdge;
    const bool isWeak = high < 0.5 && replay.score < 0.5 - kTellingEdge;
    const bool wentWell = wins > losses;
    const int played = wins + losses;
    // By the end of the replay's interval that makes the result least surprising.
    const double likelihood =
        wentWell ? chanceOfAtLeast(wins, played, high) : chanceOfAtLeast(losses, played, 1 - low);
    std::string key = wentWell ? "draft.verdict.good-" : "draft.verdict.bad-";
    if (likelihood < kSurprising)
        key += "play";
    else if (wentWell ? isStrong : isWeak)
        key += "deck";
    else if (isStrong || isWeak)
        key += "despite";
    else
        key = "draft.verdict.unclear";
    return phrase(key, {inTen(replay.score), phrase("draft.matches", played)});
}

} // namespace rr::draft
